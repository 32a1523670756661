"""Tells open pages that their copy has changed."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager
from time import time

from sqlalchemy import bindparam, select

from tilenook.database.transactions import Database
from tilenook.sync.copy import copies

_CURSORS = select(copies.c.name, copies.c.cursor, copies.c.ended)
_OF_ONE = _CURSORS.where(copies.c.name == bindparam("name"))
_USED_SINCE = _CURSORS.where(copies.c.used >= bindparam("since"))
# Another server's clock may be behind, and a change is timed before it is committed.
_OVERLAP_SECONDS = 15


class Listener:
    """Only the latest cursor is held, so a slow page costs no memory."""

    def __init__(self) -> None:
        self.cursor: str | None = None
        self._has_heard = False
        self._changed = asyncio.Event()

    def tell(self, cursor: str | None) -> None:
        if cursor != self.cursor or not self._has_heard:
            self.cursor, self._has_heard = cursor, True
            self._changed.set()

    async def next(self) -> str | None:
        await self._changed.wait()
        self._changed.clear()
        return self.cursor


class Listeners:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._by_copy: dict[str, set[Listener]] = {}
        self._polled_at = time()

    @contextmanager
    def listening(self, name: str) -> Iterator[Listener]:
        listener = Listener()
        self._by_copy.setdefault(name, set()).add(listener)
        try:
            yield listener
        finally:
            self._by_copy[name].remove(listener)
            if not self._by_copy[name]:
                del self._by_copy[name]

    def tell(self, name: str, cursor: str | None) -> None:
        for listener in self._by_copy.get(name, ()):
            listener.tell(cursor)

    async def look_up(self, name: str) -> None:
        row = await self._database.transact(
            lambda one: one.execute(_OF_ONE, {"name": name}).first()
        )
        self.tell(name, row.cursor if row and not row.ended else None)

    async def poll(self) -> None:
        """One query finds what came through other servers, however many pages listen."""
        now, lately = time(), {"since": int(self._polled_at) - _OVERLAP_SECONDS}
        if self._by_copy:
            rows = await self._database.transact(lambda one: one.execute(_USED_SINCE, lately).all())
            for name, cursor, ended in rows:
                self.tell(name, None if ended else cursor)
        self._polled_at = now
