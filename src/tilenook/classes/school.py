"""The classes that this server has in memory, their upkeep, and their answers to their rooms."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial
from time import monotonic

from tilenook.classes import decisions
from tilenook.classes.names.reading import read_names
from tilenook.classes.school_class import SchoolClass, no_such_class
from tilenook.classes.wire import NewClass, NewWork, Work, WorkAddress
from tilenook.rooms import limits
from tilenook.rooms.codes import code_from, is_code
from tilenook.rooms.failures import surviving_errors
from tilenook.rooms.homework.assignment import assigned_fact
from tilenook.rooms.homework.classes import TEACHER, Roll, Terms, WorkSummary
from tilenook.rooms.hub import Hub
from tilenook.rooms.lobby.lobby import key_of
from tilenook.rooms.people.names import tidy_name
from tilenook.rooms.storage.schema import row_of_class
from tilenook.rooms.storage.summaries import SUMMARIES, Summary
from tilenook.rooms.wire import LONGEST_TITLE, Named
from tilenook.rooms.work import compute, epoch_ms, in_background
from tilenook.sync.copies import Copies

_TOUCH_SECONDS = 3600


def _code_of_class(token: str) -> str:
    """The code follows from the maker's token, so a repeated request makes no second class."""
    return code_from(f"class {token}")


class School:
    """It gives the hub's rooms what `rooms.homework.classes.Classes` describes."""

    def __init__(self, hub: Hub, copies: Copies | None) -> None:
        # By the code under which each is stored.
        self.classes: dict[str, SchoolClass] = {}
        self._hub, self._store = hub, hub.store
        # Copies from before sync was switched off must still be erased with their pupils.
        self._copies = copies or Copies(hub.store.engine)
        self._loading: dict[str, asyncio.Task[SchoolClass]] = {}
        hub.classes = self

    async def create(self, asked: NewClass, maker: int) -> str:
        key, found = key_of(asked["token"]), await asyncio.to_thread(read_names, asked["pupils"])
        code = _code_of_class(asked["token"])
        fact = decisions.founding(asked["name"], "code", key, found.names)
        await self._store.create(row_of_class(code), fact, {}, lasting=True, maker=maker)
        return (await self.find(code)).code

    async def set_work(
        self, code: str | None, asked: NewWork, is_large: bool, maker: int
    ) -> WorkAddress:
        """Without a class's code, the work gets a class of its own, which admits by name."""
        key, closes_at = key_of(asked["token"]), decisions.checked_date(asked.get("closes_at"))
        title = tidy_name(asked["title"], LONGEST_TITLE)
        is_own_class = code is None
        code = code or _code_of_class(asked["token"])
        if not is_own_class:
            (await self.opened_by(code, key)).register.teacher(key)
        # The deck is checked first, so that a refusal leaves no empty class behind.
        fact, pictures = await compute(partial(assigned_fact, asked, code), is_large)
        if is_own_class:
            founded = decisions.founding(title, "name", key, [])
            await self._store.create(row_of_class(code), founded, {}, lasting=True, maker=maker)
        found, room = (
            await self.find(code),
            code_from(f"work {code} {asked['token']} {asked['id']}"),
        )
        if decisions.is_new_work(found.register, room):
            await self._store.create(
                room, fact, pictures, lasting=True, class_code=code, maker=maker
            )
            work: Work = {
                "room": room,
                "title": title,
                "game": fact["game"],
                "mode": fact["mode"],
                "words": fact["words"],
                "set_at": epoch_ms(),
                "closes_at": closes_at,
                "takes_late": found.register.admits == "code" and fact["mode"] != "test",
            }
            await found.set_work(key, work)
        return {"class_code": code, "room": room}

    async def find(self, code: str) -> SchoolClass:
        if found := self.classes.get(row_of_class(code)):
            found.used_at = monotonic()
            return found
        if code not in self._loading:
            self._loading[code] = asyncio.create_task(self._load(code))
            self._loading[code].add_done_callback(lambda _: self._loading.pop(code))
        return await asyncio.shield(self._loading[code])

    async def opened_by(self, code: str, key: str) -> SchoolClass:
        """Find a class, with any key that another server has only just given."""
        found = await self.find(code)
        if not found.register.knows(key):
            await found.catch_up()
        return found

    async def person(self, class_code: str, room: str, token: str) -> Named:
        key = key_of(token)
        register = (await self.opened_by(class_code, key)).register
        person = register.who(key)
        if person.is_teacher:
            return {"seat": TEACHER, "name": ""}
        row = register.rows[person.id]
        return {"seat": row.seat_in(room), "name": row.name}

    async def pupils(self, class_code: str, room: str) -> dict[int, int]:
        rows = (await self.find(class_code)).register.rows
        return {row.id: row.seat_in(room) for row in rows.values()}

    async def roll(self, class_code: str, seated: list[int]) -> Roll:
        found = await self.find(class_code)
        if max(seated, default=0) >= found.register.next_pupil:
            await found.catch_up()
        rows = {seat: row for row in found.register.rows.values() for seat in row.seats}
        gone = {seat for seat in seated if seat not in rows or rows[seat].removed}
        return Roll({seat: row.name for seat, row in rows.items()}, gone)

    async def begin_lesson(self, class_code: str, room: str, title: str) -> None:
        await (await self.find(class_code)).begin_lesson(room, title)

    async def terms(self, class_code: str, room: str) -> Terms:
        found = await self.find(class_code)
        if room not in found.register.work:
            await found.catch_up()
        work = found.register.work_in(room)
        all_done = work["mode"] == "test" and found.markbook.all_done(room)
        return Terms(work["title"], work["closes_at"], work["takes_late"], all_done)

    async def keep(self, class_code: str, room: str, seat: int, summary: WorkSummary) -> None:
        await (await self.find(class_code)).keep(Summary(room, seat, *summary))

    def hear(self, row: str, log: str) -> None:
        if found := self.classes.get(row):
            in_background(found.read_summaries() if log == SUMMARIES else found.check_log())

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        polling = asyncio.create_task(self._poll_for_ever())
        yield
        polling.cancel()

    async def _load(self, code: str) -> SchoolClass:
        found = SchoolClass(code, self._hub, self._copies, self._drop)
        if is_code(code):
            await found.catch_up()
        if not found.is_founded:
            raise no_such_class()
        await found.carry_out_deletions()
        if found.register.deleted:
            raise no_such_class()
        await found.read_summaries()
        self.classes[row_of_class(code)] = found
        in_background(self._store.touch([row_of_class(code)]))
        # Notices that came while it was loading found nobody to tell.
        in_background(found.catch_up())
        in_background(found.read_summaries())
        return found

    def _drop(self, found: SchoolClass) -> None:
        """Take a class out of memory. Its pages reconnect, and it is read from the database."""
        if self.classes.get(row_of_class(found.code)) is found:
            del self.classes[row_of_class(found.code)]
        found.is_dropped = True
        for client in found.audience.pages if found.is_founded else ():
            asyncio.get_running_loop().call_soon(client.close)

    async def _poll_for_ever(self) -> None:
        """Read again in case a notice was lost, and drop idle classes from memory."""
        touched_at = monotonic()
        while True:
            await asyncio.sleep(limits.POLL_SECONDS)
            for found in list(self.classes.values()):
                with surviving_errors():
                    await self._poll(found)
            if monotonic() > touched_at + _TOUCH_SECONDS:
                touched_at = monotonic()
                in_background(self._store.touch(list(self.classes)))

    async def _poll(self, found: SchoolClass) -> None:
        await found.check_log()
        await found.read_summaries()
        await found.sweep()
        # A room that has people in it keeps asking for its class, which counts as use.
        if found.audience.pages:
            found.used_at = monotonic()
        elif monotonic() > found.used_at + limits.IDLE_SECONDS:
            self._drop(found)
