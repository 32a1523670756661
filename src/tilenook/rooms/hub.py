"""The rooms that this server has in memory, and their upkeep."""

import asyncio
import re
import secrets
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from itertools import count
from typing import Any

from tilenook.core.errors import SetupError, TilenookError
from tilenook.games import GAMES
from tilenook.rooms import limits
from tilenook.rooms.client import broadcast
from tilenook.rooms.lobby import founding_fact
from tilenook.rooms.messages import NewRoom
from tilenook.rooms.room import Room
from tilenook.rooms.store import Store, StoreError
from tilenook.rooms.work import compute, in_background

# 79 bits, with no two signs that look alike.
_ALPHABET = "abcdefghjkmnpqrstuvwxyz23456789"
_CODE_LENGTH = 16
_POLLS_PER_CLEANING = 360


class Hub:
    def __init__(self, store: Store) -> None:
        self.rooms: dict[str, Room] = {}
        self.sockets = 0
        self._store = store
        self._loading: dict[str, asyncio.Task[Room]] = {}

    async def create(self, asked: NewRoom) -> str:
        rules = GAMES.get(asked["game"])
        if rules is None or asked["way"] not in rules.ways:
            raise SetupError("That game cannot be played that way.")
        fact = founding_fact(asked)
        await compute(lambda: rules.start(asked["setup"]), heavy=True)
        code = "".join(secrets.choice(_ALPHABET) for _ in range(_CODE_LENGTH))
        await self._store.create(code, fact)
        return code

    async def find(self, code: str) -> Room:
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
        if self._store.shared:
            # Imported here: psycopg is an extra.
            from tilenook.rooms.listening import listen

            tasks.append(asyncio.create_task(listen(self._store, self._hear, self._catch_up)))
        yield
        for task in tasks:
            task.cancel()

    async def _load(self, code: str) -> Room:
        room = Room(self._store, code)
        if re.fullmatch(f"[{_ALPHABET}]{{{_CODE_LENGTH}}}", code):
            await room.catch_up()
        if not room.log.count:
            days = limits.KEPT_DAYS
            message = f"There is no such room. A room is deleted after {days} days without a visit."
            raise TilenookError(message, "no-room")
        if (
            _is_heavy(room)
            and sum(map(_is_heavy, self.rooms.values())) >= limits.HEAVY_ROOMS_IN_MEMORY
        ):
            room.close()
            raise TilenookError("This server has too many huge boards open.", "server-full")
        self.rooms[code] = room
        in_background(self._store.touch([code]))
        return room

    def _hear(self, news: dict[str, Any]) -> None:
        for code, log in news.get("logs", ()):
            if code in self.rooms:
                in_background(self.rooms[code].catch_up(log))
        room = self.rooms.get(news.get("room", ""))
        if room and "cursor" in news:
            broadcast(room.clients, news["cursor"])
        elif room and room.presence.hear(news["from"], news["seats"]):
            room.presence_changed()
        elif room:
            room.announce()

    def _catch_up(self) -> None:
        for room in self.rooms.values():
            in_background(room.catch_up())

    async def _poll_for_ever(self) -> None:
        """Cover for lost notices, and let idle rooms go."""
        for polls in count():
            with suppress(StoreError):
                if polls % _POLLS_PER_CLEANING == 0:
                    await self._store.touch(list(self.rooms))
                    await self._store.delete_idle()
            rooms = list(self.rooms.values())
            await asyncio.sleep(0 if rooms else limits.POLL_SECONDS)
            # Spread over the interval, so that the poll never comes as a burst.
            for room in rooms:
                await asyncio.sleep(limits.POLL_SECONDS / len(rooms))
                if room.presence.empty_for > limits.IDLE_SECONDS:
                    self.rooms.pop(room.code).close()
                elif room.clients:
                    in_background(room.catch_up())
                    room.presence_changed()


def _is_heavy(room: Room) -> bool:
    return room.lobby.rules.is_heavy(room.lobby.setup)
