"""Tells open pages that their copy has changed."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy import select

from tilenook.database.transactions import Database
from tilenook.sync.copy import copies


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

    async def look_up(self, names: list[str]) -> None:
        wanted = select(copies.c.name, copies.c.cursor).where(
            copies.c.name.in_(names), copies.c.ended.is_(None)
        )
        rows = await self._database.transact(lambda one: one.execute(wanted).all())
        cursors = {row.name: row.cursor for row in rows}
        for name in names:
            self.tell(name, cursors.get(name))

    async def poll(self) -> None:
        """One query finds what came through other servers, however many pages listen."""
        if self._by_copy:
            await self.look_up(list(self._by_copy))
