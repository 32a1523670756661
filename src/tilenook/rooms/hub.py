"""The rooms that this server has in memory, and their upkeep."""

import asyncio
import gc
from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager
from itertools import count
from time import monotonic
from typing import Any

from tilenook.core.errors import IllegalMoveError, TilenookError
from tilenook.core.words import Message
from tilenook.database.budget import Budget
from tilenook.games import GAMES
from tilenook.rooms import limits
from tilenook.rooms.codes import is_code, new_code
from tilenook.rooms.failures import surviving_errors
from tilenook.rooms.founding import founding_fact
from tilenook.rooms.homework.classes import TEACHER, Classes
from tilenook.rooms.homework.room import Homework
from tilenook.rooms.kinds import KINDS
from tilenook.rooms.open_room import OpenRoom, no_such_room
from tilenook.rooms.room import Room
from tilenook.rooms.storage.short_codes import ShortCodes
from tilenook.rooms.storage.store import Store
from tilenook.rooms.wire import NewRoom
from tilenook.rooms.work import compute, in_background, run_search

_POLLS_PER_CLEANING = 360
_ENTERING_SECONDS = 2
_THINNING_SECONDS, _COLLECTING_SECONDS = 1, 60


class Hub:
    # Whoever serves classes sets this, since they lie above rooms.
    classes: Classes

    def __init__(self, store: Store) -> None:
        # A room of any other game is neither made nor opened, but stays stored.
        self.games = GAMES
        self.rooms: dict[str, OpenRoom] = {}
        self.sockets = Budget(limits.SOCKETS)
        self.short_codes = ShortCodes(store)
        self.store = store
        self._thinned_at = self._collected_at = float("-inf")
        store.space.memory.make_room = self._drop_empty_rooms
        self._loading: dict[str, asyncio.Task[OpenRoom]] = {}

    async def create(self, asked: NewRoom, is_large: bool, maker: int) -> str:
        # Even a short request may be for a huge board, so none is checked on the event loop.
        fact, pictures = await (
            compute(lambda: founding_fact(asked), heavy=True)
            if is_large
            else asyncio.to_thread(founding_fact, asked)
        )
        self._check_offered(fact["game"])
        await run_search(GAMES[fact["game"]].verify_setup(fact["setup"]), heavy=False)
        code = new_code()
        class_code = fact.get("class_code")
        if class_code is not None:
            person = await self.classes.person(class_code, code, asked["token"])
            if person["seat"] != TEACHER:
                raise IllegalMoveError(Message("Only a teacher can do that."), "not-host")
        await self.store.create(
            code, fact, pictures, KINDS[fact["use"]].is_lasting, class_code, maker
        )
        if class_code is not None:
            await self.classes.begin_lesson(class_code, code, fact["title"])
        return code

    def refresh(self, codes: Iterable[str]) -> None:
        """Have these rooms, if they are in memory, ask again how their class stands."""
        for code in self.rooms.keys() & set(codes):
            in_background(self.rooms[code].catch_up())

    async def find(self, code: str) -> OpenRoom:
        if code in self.rooms:
            self.rooms[code].presence.expect_someone()
            return self.rooms[code]
        if code not in self._loading:
            self._loading[code] = asyncio.create_task(self._load(code))
            self._loading[code].add_done_callback(lambda _: self._loading.pop(code))
        return await asyncio.shield(self._loading[code])

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        tasks = [asyncio.create_task(self._poll_for_ever())]
        if self.store.shared:
            # Imported here: psycopg is an extra.
            from tilenook.rooms.storage.notifications import listen

            tasks.append(
                asyncio.create_task(listen(self.store, self._receive_news, self._catch_up))
            )
        yield
        for task in tasks:
            task.cancel()
        with surviving_errors():
            await self.store.space.recount()

    async def _load(self, code: str) -> OpenRoom:
        if not is_code(code):
            raise no_such_room()
        is_work = await self.store.begins_with(code, "assigned")
        room = (Homework if is_work else Room)(self.store, code, self._drop, self.classes)
        try:
            await room.catch_up()
            self._check_loaded(room)
        except Exception:
            room.close()
            raise
        self.rooms[code] = room
        in_background(self.store.touch([code]))
        return room

    def _check_loaded(self, room: OpenRoom) -> None:
        if not room.log.count:
            raise no_such_room()
        self._check_offered(room.about()["game"])

    def _check_offered(self, game: str) -> None:
        if game not in self.games:
            raise TilenookError(Message("This server offers only the word games."), "no-room")

    def _drop_empty_rooms(self) -> None:
        if (now := monotonic()) < self._thinned_at + _THINNING_SECONDS:
            return
        self._thinned_at = now
        for code in list(self.rooms):
            if self.rooms[code].presence.empty_for > _ENTERING_SECONDS:
                self._drop(self.rooms[code])
        # A room that has failed is in a cycle with its error, and collections are rare.
        if now > self._collected_at + _COLLECTING_SECONDS:
            self._collected_at = now
            asyncio.get_running_loop().call_soon(gc.collect)

    def _drop(self, room: OpenRoom) -> None:
        """Take a room out of memory. Its players reconnect, and it is read from the database."""
        if self.rooms.get(room.code) is room:
            del self.rooms[room.code]
        room.close()
        for client in room.clients:
            # A request that has just failed gets its reply before its socket closes.
            asyncio.get_running_loop().call_soon(client.close)

    def _receive_news(self, news: dict[str, Any]) -> None:
        unread = {(code, log) for code, log in news.get("logs", ())}
        for code, log, seq, entry in news.get("moves", ()):
            its_room = self.rooms.get(code)
            if its_room and (table := its_room.shared_table(log)):
                in_background(table.log.take(seq, entry))
            else:
                unread.add((code, log))
        self.refresh(code for code, _ in unread)
        for code, log in unread:
            self.classes.hear(code, log)
        if room := self.rooms.get(news.get("room", "")):
            room.take_news(news)

    def _catch_up(self) -> None:
        for room in self.rooms.values():
            in_background(room.catch_up())

    async def _poll_for_ever(self) -> None:
        """Read the logs again in case a notice was lost, and drop idle rooms from memory."""
        for polls in count():
            with surviving_errors():
                if polls % _POLLS_PER_CLEANING == 0:
                    await self.store.touch(list(self.rooms))
                    await self.store.delete_idle()
            with surviving_errors():
                await self.store.space.recount()
            codes = list(self.rooms)
            await asyncio.sleep(0 if codes else limits.POLL_SECONDS)
            # The rooms are spread over the interval, so that the poll never comes as a burst.
            for code in codes:
                await asyncio.sleep(limits.POLL_SECONDS / len(codes))
                with surviving_errors():
                    self._poll(code)

    def _poll(self, code: str) -> None:
        room = self.rooms.get(code)
        if room and room.presence.empty_for > limits.IDLE_SECONDS:
            self._drop(room)
        elif room and room.clients:
            in_background(room.catch_up())
            room.presence_changed()
