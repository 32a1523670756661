"""All the copies that a server keeps: their space, their turn at the database, and their end."""

import asyncio
import re
from collections.abc import Callable
from hashlib import sha256
from time import monotonic, time
from typing import TypeVar

from sqlalchemy import Connection, Engine, delete, select

from tilenook.core.errors import MalformedError, TilenookError
from tilenook.database.budget import Budget, Holder
from tilenook.database.disk import established_before, measure
from tilenook.database.transactions import Database, insert_new
from tilenook.sync import limits
from tilenook.sync.copy import Copy, changes, copies
from tilenook.sync.news import Listeners
from tilenook.sync.wire import Appended, Compaction, Ending, Head, Page, Piece

_Result = TypeVar("_Result")

_DAY = 86_400
_RECOUNT_SECONDS = 10


def name_of(proof: str) -> str:
    """Only this hash is stored, so a stolen database lets nobody write to a copy or delete it."""
    if not re.fullmatch("[0-9a-f]{64}", proof):
        raise MalformedError("A proof is 64 hexadecimal digits.")
    return sha256(proof.encode()).hexdigest()


def _living(copy: Copy) -> Copy:
    if copy.ended:
        raise TilenookError("This copy has been deleted.", copy.ended)
    return copy


class Copies:
    def __init__(self, engine: Engine, most_bytes: int = limits.GIGABYTES * 10**9) -> None:
        self._database = Database(engine)
        self.listeners = Listeners(self._database)
        self._most_bytes = most_bytes
        self._disk, self._counted_at = Budget(most_bytes), float("-inf")
        self._turns = asyncio.Semaphore(2 if self._database.shared else 1)
        self._rested_at = 0.0

    async def knows(self, name: str) -> bool:
        """Whether there is a copy or a marker of this name."""
        named = select(copies.c.name).filter_by(name=name)
        return bool(await self._database.transact(lambda one: one.scalar(named)))

    async def create(self, name: str, maker: int) -> None:
        await self._take_space(Holder(maker), limits.ROW_BYTES)
        await self._insert(name, maker)

    async def head(self, name: str) -> Head:
        return await self._read(name, lambda copy: copy.head)

    async def read(self, name: str, after: str, only_first: bool) -> tuple[Page, list[bytes]]:
        return await self._read(name, lambda copy: copy.read(after, only_first))

    async def append(self, name: str, body: bytes, first: bool) -> Appended:
        appended = await self._add(name, body, lambda copy: copy.append(body, first))
        self.listeners.tell(name, appended["head"]["cursor"])
        return appended

    async def add_piece(self, name: str, body: bytes, first: bool) -> Piece:
        return await self._add(name, body, lambda copy: copy.add_piece(body, first))

    async def compact(self, name: str, asked: Compaction) -> Head:
        pieces = asked["pieces"]
        are_digests = all(re.fullmatch("[0-9a-f]{32}", piece) for piece in pieces)
        if not are_digests or not 1 <= len(pieces) <= limits.PIECES:
            raise MalformedError(f"A compaction names 1 to {limits.PIECES} pieces by digest.")
        head = await self._change(name, lambda copy: _living(copy).compact(asked))
        await self._sweep(name)
        return head

    async def end(self, name: str, reason: Ending) -> None:
        """Erase a copy. One that a restore has lost gets its marker too."""
        await self._insert(name)
        await self._change(name, lambda copy: copy.end(reason))
        self.listeners.tell(name, None)
        await self._sweep(name)
        await self._database.empty_log()

    async def clean(self) -> None:
        """Erase unused copies, abandoned pieces, and whatever a killed server left unswept."""
        since = int(time()) - limits.KEPT_DAYS * _DAY
        unused = copies.c.used < since
        lapsed = select(changes.c.copy).where(changes.c.lapses <= int(time()))
        untidy = select(copies.c.name).where(unused | copies.c.name.in_(lapsed))
        for name in await self._database.transact(lambda one: one.scalars(untidy).all()):
            await self._change(name, lambda copy: copy.expire(since))
            await self._sweep(name)
        emptied = delete(copies).where(unused, copies.c.stored == limits.ROW_BYTES)
        await self._write(lambda connection: connection.execute(emptied))

    async def _insert(self, name: str, maker: int = 0) -> None:
        row = {"name": name, "used": int(time()), "stored": limits.ROW_BYTES}
        row |= {"maker": maker, "made": int(time())}
        empty = Head(cursor="", changes=0, bytes=0)
        await self._write(lambda one: one.execute(insert_new(one, copies), {**row, **empty}))

    async def _add(self, name: str, body: bytes, add: Callable[[Copy], _Result]) -> _Result:
        if not body:
            raise MalformedError("A change has at least one byte.")
        size = len(body) + limits.ROW_BYTES
        wanted = select(copies.c.maker, copies.c.made).filter_by(name=name)
        maker, made = await self._database.transact(lambda one: one.execute(wanted).first()) or (
            0,
            0,
        )
        holder = Holder(name if made < established_before() else maker, is_work=True)
        await self._take_space(holder, size)
        try:
            return await self._change(name, lambda copy: add(_living(copy)))
        except TilenookError:
            self._disk.count(holder, -size)
            raise

    async def _take_space(self, holder: Holder, size: int) -> None:
        if monotonic() > self._counted_at + _RECOUNT_SECONDS:
            sizes = self._most_bytes, limits.SPARE_DISK_BYTES
            found = await self._database.transact(
                lambda one: measure(one, copies, copies.c.name, *sizes)
            )
            self._disk.recount(*found)
            self._counted_at = monotonic()
        self._disk.take(holder, size)

    async def _sweep(self, name: str) -> None:
        while await self._change(name, Copy.sweep):
            self._counted_at = float("-inf")

    async def _read(self, name: str, work: Callable[[Copy], _Result]) -> _Result:
        def read(connection: Connection) -> tuple[Copy, _Result]:
            copy = Copy(connection, name, writing=False)
            return copy, work(copy)

        copy, result = await self._database.transact(read)
        # Reading is use too, also of a marker, and is noted once a day.
        if copy.used < time() - _DAY:
            await self._change(name, Copy.save)
        _living(copy)
        return result

    async def _change(self, name: str, work: Callable[[Copy], _Result]) -> _Result:
        return await self._write(lambda connection: work(Copy(connection, name, writing=True)))

    async def _write(self, work: Callable[[Connection], _Result]) -> _Result:
        async with self._turns:
            await asyncio.sleep(max(0, self._rested_at - monotonic()))
            began = monotonic()
            result = await self._database.transact(work, in_turn=True)
            if not self._database.shared:
                # SQLite has one writer and no queue, so copies leave it to rooms half of the time.
                self._rested_at = 2 * monotonic() - began
            return result
