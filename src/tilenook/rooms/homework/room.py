"""A piece of work on this server. A pupil's logs are read only when someone needs them."""

import asyncio
from collections.abc import Callable
from typing import NamedTuple

from tilenook.core.errors import TilenookError
from tilenook.database.transactions import StoreError
from tilenook.rooms import limits
from tilenook.rooms.homework import requests
from tilenook.rooms.homework.assignment import Assignment
from tilenook.rooms.homework.classes import TEACHER, Classes, Terms, is_closed
from tilenook.rooms.homework.course import Course
from tilenook.rooms.homework.facts import Accepted, Allowed, TeachersFact
from tilenook.rooms.homework.marks import summary_of
from tilenook.rooms.homework.views import Standing, pupil_view, teacher_view
from tilenook.rooms.lobby.facts import read_fact
from tilenook.rooms.open_room import OpenRoom, no_such_room
from tilenook.rooms.people.client import Client
from tilenook.rooms.play.table import Venue
from tilenook.rooms.storage.store import Store
from tilenook.rooms.wire import About, Hello, LobbyRequest, Named, PlayRequest, RoomView
from tilenook.rooms.work import epoch_ms, in_background, weakly


class _Visitor(NamedTuple):
    token: str
    named: Named


class Homework(OpenRoom):
    """Its class says who may come and until when, and keeps a summary of each pupil's work."""

    assignment: Assignment
    _terms: Terms

    def __init__(
        self, store: Store, code: str, drop: Callable[[OpenRoom], None], classes: Classes
    ) -> None:
        super().__init__(store, code, drop, classes)
        self._venue = Venue(store, code, self.clients, lambda ended: None, weakly(self._give_up))
        self._visitors: dict[Client, _Visitor] = {}
        # For each pupil of the class, their seat here.
        self.seat_of: dict[int, int] = {}
        self._seats: set[int] = set()
        self._removed: set[int] = set()
        self._courses: dict[int, Course] = {}
        # For each seat, the version of the summary that this copy last stored.
        self._kept: dict[int, int] = {}

    @property
    def is_closed(self) -> bool:
        return is_closed(self._terms.closes_at, self._terms.takes_late)

    @property
    def keeps_key(self) -> bool:
        """Say whether this is a test that anyone may still answer."""
        if not self.assignment.is_test:
            return False
        return not (self.is_closed or self._terms.all_done) or any(
            seat not in self._courses or len(self._courses[seat].played) < attempt
            for seat, attempt in self.assignment.allowed
            if seat in self._seats and seat not in self._removed
        )

    def about(self) -> About:
        assignment = self.assignment
        return {
            "game": assignment.game,
            "use": "homework",
            "title": self._terms.title,
            "class_code": assignment.class_code,
        }

    async def catch_up(self) -> None:
        if not self.log.count:
            await self.log.catch_up()
            if not self.log.count:
                return
        courses = list(self._courses.values())
        names = [log.name for course in courses for log in course.logs]
        if (lengths := await self._read_lobby(names)) is None:
            return
        await self._ask_class()
        for seat in {seat for seat, _ in self.assignment.allowed} & self._seats:
            await self.course(seat)
        for course in courses:
            if course.seat in self._seats:
                await course.catch_up(lengths)
                await self.settle(course)
        self.announce()

    async def enter(self, client: Client, hello: Hello) -> None:
        self._require_socket_free()
        named = await self._require_seat(hello["token"])
        await self.catch_up()
        course = None if named["seat"] == TEACHER else await self.course(named["seat"])
        number = course and course.next_round(self.is_closed)
        # Someone who comes to see their mark is not thrown into another attempt.
        if course and number and (number == 1 or not self.assignment.is_test):
            await course.deal(number)
        if not self._welcome(client, named["seat"]):
            return
        self._visitors[client] = _Visitor(hello["token"], named)
        self.announce(client.seat)
        if course and course.table and course.table.round.number == number:
            await course.table.show_to(client)

    def leave(self, client: Client) -> None:
        if self._visitors.pop(client, None) is None:
            return
        self.presence.remove(client)
        course = self._courses.get(client.seat)
        if course and course.table and not self._dropped:
            if all(one.following != course.table.log.name for one in self.clients):
                course.table.pause()
            in_background(self.settle(course))

    async def answer(self, client: Client, request: LobbyRequest | PlayRequest) -> object:
        return await requests.answer(self, client, request)

    async def course(self, seat: int) -> Course:
        if seat not in self._courses:
            course = Course(self._venue, self.assignment, seat)
            await course.log.catch_up()
            await self.settle(self._courses.setdefault(seat, course))
        return self._courses[seat]

    async def all_courses(self) -> dict[int, Course]:
        await self.catch_up()
        return {pupil: await self.course(seat) for pupil, seat in self.seat_of.items()}

    def has_seat(self, seat: int) -> bool:
        return seat in self._seats

    def has_summary(self, seat: int) -> bool:
        return seat in self._kept

    async def settle(self, course: Course) -> None:
        """Store the result of a round that is over, and then the summary if it has changed."""
        await course.store_result()
        summary, seat = summary_of(self.assignment, course), course.seat
        if summary and summary.version > self._kept.get(seat, -1):
            await self._classes.keep(self.assignment.class_code, self.code, seat, summary)
            self._kept[seat] = max(summary.version, self._kept.get(seat, -1))

    async def decree(self, fact: Accepted | Allowed) -> None:
        """Commit a teacher's decision, and mark everyone's work again."""

        async def decide() -> TeachersFact | None:
            return None if self.assignment.holds(fact) else fact

        courses = await self.all_courses()
        await self.log.append(decide, limits.LOBBY_FACTS)
        await asyncio.gather(*map(self.settle, courses.values()))
        self.announce()

    def announce(self, seat: int | None = None) -> None:
        """Send the room to everyone, or to one seat's devices, unless they have it as it is."""
        standing = Standing(self.assignment, self._terms, self.is_closed, self.keeps_key)
        for client, visitor in self._visitors.items():
            if seat not in (None, client.seat) or client.closing:
                continue
            view: RoomView
            if client.seat == TEACHER:
                view = teacher_view(standing)
            elif course := self._courses.get(client.seat):
                view = pupil_view(standing, course, visitor.named)
            else:
                continue
            if view != client.last_told:
                client.last_told, sent = view, view.copy()
                sent["now"] = epoch_ms()
                client.send(sent)

    def close(self) -> None:
        super().close()
        for course in self._courses.values():
            course.stop()

    async def _require_seat(self, token: str) -> Named:
        return await self._classes.person(self.assignment.class_code, self.code, token)

    async def _ask_class(self) -> None:
        class_code = self.assignment.class_code
        try:
            self._terms = await self._classes.terms(class_code, self.code)
        except StoreError:
            raise
        except TilenookError as reason:
            self._send_everyone_away(reason)
            raise
        self.seat_of = await self._classes.pupils(class_code, self.code)
        self._seats = set(self.seat_of.values())
        self._removed = (await self._classes.roll(class_code, list(self._seats))).gone
        for client in list(self._visitors):
            await self._check_visitor(client)
        for seat in self._courses.keys() - self._seats:
            self._courses.pop(seat).stop()

    async def _check_visitor(self, client: Client) -> None:
        if (visitor := self._visitors.get(client)) is None:
            return
        try:
            named = await self._require_seat(visitor.token)
        except StoreError:
            raise
        except TilenookError as reason:
            client.dismiss(reason)
            return
        if named["seat"] != client.seat:
            # Two rows were joined. The page reconnects, and gets the seat whose work was kept.
            client.close()
        elif client in self._visitors:
            self._visitors[client] = visitor._replace(named=named)

    async def _apply(self, stored: list[object]) -> None:
        for one in stored:
            fact: TeachersFact = read_fact(one, TeachersFact)
            if fact["kind"] == "assigned":
                self.assignment = Assignment(fact)
            elif hasattr(self, "assignment"):
                self.assignment.apply(fact)
            else:
                # This fact came as its room was being deleted.
                raise no_such_room()
