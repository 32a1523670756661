"""One log of facts. A fact is committed first, and only then applied and shown."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any
from weakref import WeakMethod

from tilenook.core.errors import IllegalMoveError, TilenookError
from tilenook.core.words import Message
from tilenook.database.transactions import StoreError
from tilenook.rooms.failures import as_refusal
from tilenook.rooms.storage.store import Store


def room_deleted() -> TilenookError:
    return TilenookError(Message("This room has been deleted."), "deleted")


class Log:
    """`on_failure` is called if `apply` raises. The state is then behind the log for good.

    `apply` is a method of the log's owner, which the log does not keep alive.
    """

    def __init__(
        self,
        store: Store,
        room: str,
        name: str,
        apply: Callable[[list[Any]], Awaitable[None]],
        on_failure: Callable[[], None],
    ) -> None:
        self.name = name
        self.count = 0
        # Held while the state that follows from this log is read or changed.
        self.lock = asyncio.Lock()
        self._store = store
        self._room = room
        self._apply = WeakMethod(apply)
        self._on_failure = on_failure
        self._failure: TilenookError | None = None

    async def catch_up(self) -> None:
        async with self.lock:
            self._raise_if_failed()
            await self._read_new_facts()

    async def take(self, seq: int, fact: object) -> None:
        """Apply a fact that another server has committed, and any before it that were missed."""
        async with self.lock:
            self._raise_if_failed()
            if seq == self.count:
                await self._apply_committed([fact])
            elif seq > self.count:
                await self._read_new_facts()

    async def append(self, decide: Callable[[], Awaitable[Any]], most: int) -> None:
        """Decide a fact and commit it. `decide` returns None if there is nothing to do."""
        async with self.lock:
            self._raise_if_failed()
            failed = False
            while True:
                try:
                    fact = await decide()
                except IllegalMoveError:
                    # Another server may know of a move that makes this one legal.
                    with suppress(StoreError):
                        if await self._read_new_facts():
                            continue
                    raise
                if fact is None:
                    return
                if self.count >= most:
                    message = Message(
                        "This room has had its {count, plural, one {# move} other {# moves}}.",
                        count=most,
                    )
                    raise TilenookError(message, "too-many-moves")
                try:
                    if await self._store.append(self._room, self.name, self.count, fact):
                        await self._apply_committed([fact])
                        return
                except StoreError:
                    if failed:
                        raise
                    failed = True
                    # If our fact is in the log after all, `decide` will find its id there.
                    await self._read_new_facts()
                    continue
                # Either another server took this number, or the log is no more.
                if not await self._read_new_facts():
                    raise room_deleted()

    async def _read_new_facts(self) -> bool:
        missed = await self._store.tail(self._room, self.name, self.count)
        if missed:
            await self._apply_committed(missed)
        return bool(missed)

    async def _apply_committed(self, facts: list[Any]) -> None:
        self.count += len(facts)
        try:
            if apply := self._apply():
                await apply(facts)
        except Exception as error:
            self._failure = as_refusal(error)
            self._on_failure()
            raise self._failure from None

    def _raise_if_failed(self) -> None:
        if self._failure:
            raise self._failure.with_traceback(None)
