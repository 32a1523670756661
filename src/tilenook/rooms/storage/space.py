"""What rooms and classes take of the disk and the memory, and whom each is counted against."""

import json
from collections import Counter
from typing import Any

from sqlalchemy import Connection, bindparam, case, func, select, update

from tilenook.database.budget import Budget, Holder
from tilenook.database.disk import established_before, measure
from tilenook.database.transactions import Database
from tilenook.deck.pictures import Picture
from tilenook.rooms import limits
from tilenook.rooms.storage.schema import DELETED, room_pictures, rooms, row_of_class

# What rows and their indexes are counted as, beside their contents.
ROOM_BYTES, FACT_BYTES, _PICTURE_BYTES = 10_000, 150, 500

_CLASS = func.coalesce(
    rooms.c.owner, case((rooms.c.code.startswith(row_of_class("")), rooms.c.code))
)
_GROWING = (
    update(rooms)
    .where(rooms.c.code == bindparam("room"), rooms.c.touched != DELETED)
    .values(stored=rooms.c.stored + bindparam("size"))
)
_encode = json.JSONEncoder(ensure_ascii=False).encode


def body_of(fact: object) -> str:
    """Escapes would take up to six times the space, so only half a surrogate pair gets one."""
    return _encode(fact).encode(errors="backslashreplace").decode()


def size_of_fact(body: str) -> int:
    return len(body.encode()) + FACT_BYTES


def memory_for(body: str) -> int:
    """Estimate what JSON takes once it is read, and a game has copied parts of it."""
    parts = 250 * body.count("{") + 100 * body.count("[") + 60 * body.count(",")
    return parts + len(body) * (2 if body.isascii() else 5)


def size_of_pictures(named: dict[str, Picture]) -> int:
    return sum(len(picture.data) + _PICTURE_BYTES for picture in named.values())


class Space:
    """Growth is written down at each recount, which spares every move a second statement."""

    def __init__(self, database: Database, most_bytes: int, memory_bytes: int) -> None:
        self.disk, self.memory = Budget(most_bytes), Budget(memory_bytes)
        self._database, self._most_bytes = database, most_bytes
        self._grown = Counter[str]()
        self._holders: dict[str, Holder] = {}

    async def holder_of(self, room: str) -> Holder:
        if room in self._holders:
            return self._holders[room]
        wanted = select(rooms.c.maker, rooms.c.made, _CLASS).where(rooms.c.code == room)
        row = await self._database.transact(lambda one: one.execute(wanted).first())
        if row is None:
            return Holder(0)
        maker, made, its_class = row
        is_established = its_class and made < established_before()
        self._holders[room] = Holder(its_class if is_established else maker, bool(its_class))
        return self._holders[room]

    def grow(self, room: str, holder: Holder, size: int) -> None:
        self.disk.count(holder, size)
        self._grown[room] += size

    async def take_pictures(self, room: str, named: dict[str, Picture]) -> None:
        """Raises a TilenookError if those that the room lacks do not fit."""
        its = select(room_pictures.c.name).filter_by(room=room)
        known = await self._database.transact(lambda one: set(one.scalars(its)))
        size = size_of_pictures({name: named[name] for name in named.keys() - known})
        self.disk.take(await self.holder_of(room), size)
        self._grown[room] += size

    async def recount(self) -> None:
        grown = self._grown.copy()

        def work(connection: Connection) -> Any:
            if grown:
                # Every server updates in the same order, so that two cannot deadlock.
                rows = [{"room": room, "size": grown[room]} for room in sorted(grown)]
                connection.execute(_GROWING, rows)
            return measure(connection, rooms, _CLASS, self._most_bytes, limits.SPARE_DISK_BYTES)

        self._grown.clear()
        self._holders.clear()
        try:
            self.disk.recount(*await self._database.transact(work))
        except Exception:
            self._grown += grown
            raise
