"""One log of facts. A fact is committed first, and only then applied and shown."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any

from tilenook.core.errors import IllegalMoveError, TilenookError
from tilenook.rooms.store import Store, StoreError


class Log:
    def __init__(
        self, store: Store, room: str, name: str, apply: Callable[[list[Any]], Awaitable[None]]
    ) -> None:
        self.name = name
        self.count = 0
        # Held while the state that follows from this log is read or changed.
        self.lock = asyncio.Lock()
        self._store = store
        self._room = room
        self._apply = apply

    async def catch_up(self) -> None:
        async with self.lock:
            await self._read_on()

    async def append(self, decide: Callable[[], Awaitable[Any]], most: int) -> None:
        """Decide a fact and commit it. `decide` gives None for a request that has been met."""
        async with self.lock:
            failed = False
            while True:
                try:
                    fact = await decide()
                except IllegalMoveError:
                    # Another server may know of a move that makes this one legal.
                    with suppress(StoreError):
                        if await self._read_on():
                            continue
                    raise
                if fact is None:
                    return None
                if self.count >= most:
                    raise TilenookError(f"This room has had its {most:,} moves.", "too-many-moves")
                try:
                    if await self._store.append(self._room, self.name, self.count, fact):
                        return await self._take([fact])
                except StoreError:
                    if failed:
                        raise
                    failed = True
                # We lost the number, or the outcome is unknown. The log says which, and if the
                # fact is in it after all, `decide` will find its id there.
                await self._read_on()

    async def _read_on(self) -> bool:
        missed = await self._store.tail(self._room, self.name, self.count)
        if missed:
            await self._take(missed)
        return bool(missed)

    async def _take(self, facts: list[Any]) -> None:
        self.count += len(facts)
        await self._apply(facts)
