"""One log of facts. A fact is committed first, and only then applied and shown."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any
from weakref import WeakMethod

from tilenook.core.errors import IllegalMoveError, TilenookError
from tilenook.core.words import Message
from tilenook.database.budget import Lease
from tilenook.database.transactions import StoreError
from tilenook.rooms.failures import as_refusal
from tilenook.rooms.storage.space import body_of, memory_for, size_of_fact
from tilenook.rooms.storage.store import Store

# What a room or a table takes of the memory before it has any facts.
_OWNER_BYTES = 10_000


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
        self._memory: Lease | None = None

    async def memory(self) -> Lease:
        """Give the lease for what follows from this log, which ends when the log is freed."""
        if self._memory is None:
            lease = Lease(self._store.space.memory, await self._store.space.holder_of(self._room))
            lease.count(_OWNER_BYTES)
            self._memory = self._memory or lease
        return self._memory

    async def catch_up(self) -> None:
        async with self.lock:
            self._raise_if_failed()
            await self._read_new_facts()

    async def take(self, seq: int, fact: object) -> None:
        """Apply a fact that another server has committed, and any before it that were missed."""
        async with self.lock:
            self._raise_if_failed()
            if seq == self.count:
                (await self.memory()).count(memory_for(body_of(fact)))
                await self._apply_committed([fact])
            elif seq > self.count:
                await self._read_new_facts()

    async def append(
        self, decide: Callable[[], Awaitable[Any]], most: int, is_needed: bool = False
    ) -> None:
        """Decide a fact and commit it. `decide` returns None if there is nothing to do.

        One that `is_needed`, such as a deletion, is taken even when the server is full.
        """
        async with self.lock:
            self._raise_if_failed()
            failed, space, memory = False, self._store.space, await self.memory()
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
                body = body_of(fact)
                on_disk, in_memory = size_of_fact(body), memory_for(body)
                if not is_needed:
                    space.disk.require(memory.holder, on_disk)
                    space.memory.require(memory.holder, in_memory)
                try:
                    if await self._store.append(self._room, self.name, self.count, body):
                        space.grow(self._room, memory.holder, on_disk)
                        memory.count(in_memory)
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
        missed, size = await self._store.tail(self._room, self.name, self.count)
        if missed:
            (await self.memory()).take(size)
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
