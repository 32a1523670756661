"""The database, which is the authority on every room."""

import asyncio
import json
import secrets
from collections.abc import Iterator
from functools import partial
from itertools import chain
from time import time
from typing import Any, TypeAlias

from sqlalchemy import (
    Connection,
    Engine,
    bindparam,
    case,
    delete,
    func,
    insert,
    or_,
    select,
    update,
)

from tilenook.database.budget import Holder
from tilenook.database.transactions import Database, StoreError, insert_new
from tilenook.deck.pictures import Picture
from tilenook.rooms import limits
from tilenook.rooms.failures import log_bug
from tilenook.rooms.storage import schema
from tilenook.rooms.storage.schema import DELETED, facts, pictures, room_pictures, rooms
from tilenook.rooms.storage.space import (
    ROOM_BYTES,
    Space,
    body_of,
    memory_for,
    size_of_fact,
    size_of_pictures,
)
from tilenook.rooms.storage.summaries import SUMMARIES, Summary, write_summaries

LOBBY = "lobby"
CHANNEL = "tilenook"

# The room, the log and the fact's number in it.
_Key: TypeAlias = tuple[str, str, int]

_BATCH = 100
# A notice holds 8,000 bytes.
_SHORT_MOVE, _MOVES_IN_A_NOTICE = 180, 30
_DELETED_AT_ONCE = 20
_GATHERING_SECONDS = 0.008
# Someone who plays alone waits for one of those, and a crowd for up to this many.
_MOST_GATHERINGS = 3
_LENGTHS = (
    select(facts.c.log, func.max(facts.c.seq) + 1)
    .where(facts.c.room == bindparam("room"), facts.c.log.in_(bindparam("logs", expanding=True)))
    .group_by(facts.c.log)
)
# The lock is a foreign key's: it waits for a deletion that is under way, and for nothing else.
_INSERT_INTO_POSTGRES = f"""
    INSERT INTO facts SELECT new.*
    FROM unnest(%s::text[], %s::text[], %s::int[], %s::text[]) AS new (room, log, seq, body)
    JOIN rooms ON code = room AND touched != {DELETED}
    ORDER BY room, log, seq FOR KEY SHARE OF rooms
    ON CONFLICT DO NOTHING RETURNING room, log, seq
"""
_NOTIFY = select(func.pg_notify(CHANNEL, bindparam("news")))
_TAIL = (
    select(facts.c.body)
    .where(facts.c.room == bindparam("room"), facts.c.log == bindparam("log"))
    .where(facts.c.seq >= bindparam("seq"))
    .order_by(facts.c.seq)
)


def _insert_into_sqlite(rows: list[tuple[str, str, int, str]], connection: Connection) -> set[_Key]:
    """Use one statement, since after each this thread must wait for the GIL."""
    sql = (
        f"INSERT OR IGNORE INTO facts SELECT * FROM (VALUES {', '.join(['(?,?,?,?)'] * len(rows))})"
        f" WHERE (SELECT touched FROM rooms WHERE code = column1) != {DELETED}"
    )
    if connection.exec_driver_sql(sql, tuple(chain.from_iterable(rows))).rowcount == len(rows):
        return {row[:3] for row in rows}
    # SQLite before 3.35 has no RETURNING, so look which of them are there.
    sql = "SELECT 1 FROM facts WHERE (room, log, seq, body) = (?, ?, ?, ?)"
    return {row[:3] for row in rows if connection.exec_driver_sql(sql, row).first()}


def _news_of(rows: list[tuple[str, str, int, str]]) -> Iterator[dict[str, Any]]:
    """Short moves travel in the notice, so that other servers need not come and read them."""
    logs, moves = [], []
    for room, log, seq, body in rows:
        is_short = len(body) <= _SHORT_MOVE and body.startswith('{"seat"')
        # A notice is ASCII, in which other characters take more room.
        if is_short and len(json.dumps(entry := json.loads(body))) <= _SHORT_MOVE:
            moves.append((room, log, seq, entry))
        else:
            logs.append((room, log))
    if logs:
        yield {"logs": logs}
    for at in range(0, len(moves), _MOVES_IN_A_NOTICE):
        yield {"moves": moves[at : at + _MOVES_IN_A_NOTICE]}


def add_pictures(connection: Connection, room: str, named: dict[str, Picture]) -> None:
    # Every server inserts in the same order, so that two rooms cannot deadlock.
    rows = [{"room": room, "name": name, **named[name]._asdict()} for name in sorted(named)]
    for table in (pictures, room_pictures) if rows else ():
        connection.execute(insert_new(connection, table), rows)


def _erase(connection: Connection, codes: Any) -> None:
    for table in (facts, schema.short_codes, schema.summaries, room_pictures):
        connection.execute(delete(table).where(table.c.room.in_(codes)))
    connection.execute(update(rooms).where(rooms.c.code.in_(codes)).values(stored=0))
    used = select(room_pictures).where(room_pictures.c.name == pictures.c.name).exists()
    connection.execute(delete(pictures).where(~used))


class Store(Database):
    """Appends that arrive while a commit is under way share the next one."""

    def __init__(
        self,
        engine: Engine,
        disk_bytes: int = limits.DISK_GIGABYTES * 10**9,
        memory_bytes: int = limits.MEMORY_GIGABYTES * 10**9,
    ) -> None:
        super().__init__(engine)
        self.space = Space(self, disk_bytes, memory_bytes)
        self._thinned_at = 0.0
        self.server_id = secrets.token_hex(4)
        self._waiting: list[tuple[_Key, str, asyncio.Future[bool]]] = []
        self._writer: asyncio.Task[None] | None = None

    async def append(self, room: str, log: str, seq: int, body: str) -> bool:
        """Commit a fact; False if its number is taken or its room is gone.

        After a StoreError it may yet be there.
        """
        done: asyncio.Future[bool] = asyncio.get_running_loop().create_future()
        self._waiting.append(((room, log, seq), body, done))
        if self._writer is None or self._writer.done():
            self._writer = asyncio.create_task(self._write_waiting())
        return await done

    async def tail(self, room: str, log: str, seq: int) -> tuple[list[Any], int]:
        """Read a log's facts, starting with number `seq`, and say how much memory they take."""
        where = {"room": room, "log": log, "seq": seq}

        def work(connection: Connection) -> tuple[list[Any], int]:
            bodies = connection.scalars(_TAIL, where).all()
            return list(map(json.loads, bodies)), sum(map(memory_for, bodies))

        return await self.transact(work)

    async def has_move(self, room: str, log: str, seat: int | None, move_id: str) -> bool:
        """Look for a move without reading its log. An entry begins with its seat and its id."""
        # Facts from earlier releases have escapes for all but ASCII.
        heads = {write({"seat": seat, "id": move_id})[:-1] for write in (body_of, json.dumps)}
        begins = (func.substr(facts.c.body, 1, len(head)) == head for head in heads)
        found = _TAIL.where(or_(*begins)).limit(1)
        where = {"room": room, "log": log, "seq": 0}
        return await self.transact(lambda connection: bool(connection.scalar(found, where)))

    async def begins_with(self, room: str, kind: str) -> bool:
        """Tell a room's first fact by its kind, without reading a deck that may be large."""
        head = json.dumps({"kind": kind}).removesuffix("}")
        first = select(func.substr(facts.c.body, 1, len(head)))
        first = first.where(facts.c.room == room, facts.c.log == LOBBY, facts.c.seq == 0)
        return await self.transact(lambda connection: bool(connection.scalar(first) == head))

    async def lengths(self, room: str, logs: list[str]) -> dict[str, int]:
        """Count the facts of those of a room's logs that have any."""
        where = {"room": room, "logs": logs}
        return await self.transact(
            lambda connection: dict(map(tuple, connection.execute(_LENGTHS, where)))
        )

    async def summarise(self, owner: str, written: list[Summary]) -> None:
        def work(connection: Connection) -> None:
            write_summaries(connection, owner, written)
            self._notify(connection, {"logs": [(owner, SUMMARIES)]})

        await self.transact(work)

    async def delete(self, code: str) -> None:
        """Erase a room, or a class with all its rooms."""
        named = (rooms.c.code == code) | (rooms.c.owner == code)

        def work(connection: Connection) -> None:
            # Facts that other servers are writing are committed first, and so erased too.
            connection.execute(
                select(rooms.c.code).where(named).order_by(rooms.c.code).with_for_update()
            ).all()
            connection.execute(update(rooms).where(named).values(touched=DELETED))
            _erase(connection, select(rooms.c.code).where(named))
            for one in connection.scalars(select(rooms.c.code).where(named)).all():
                self._notify(connection, {"logs": [(one, LOBBY)]})

        await self.transact(work)
        await self.empty_log()

    async def create(
        self,
        room: str,
        fact: object,
        named: dict[str, Picture],
        lasting: bool,
        class_code: str | None = None,
        maker: int = 0,
    ) -> None:
        """Store a room with its first fact. Nothing happens if its code is taken."""
        owner = class_code and schema.row_of_class(class_code)
        body, now = body_of(fact), int(time())
        size = ROOM_BYTES + size_of_fact(body) + size_of_pictures(named)
        # Even a class's new work leaves the last of the space to what is being handed in.
        holder = Holder((await self.space.holder_of(owner)).name if owner else maker)
        if not self.space.disk.allows(holder, size):
            await self._delete_unused(maker if self.space.disk.allows(Holder(""), size) else None)
        self.space.disk.take(holder, size)
        row = {"code": room, "touched": now, "lasting": lasting, "owner": owner, "stored": size}

        def work(connection: Connection) -> None:
            its_class = select(rooms.c.maker, rooms.c.made).where(rooms.c.code == (owner or ""))
            row["maker"], row["made"] = connection.execute(its_class).first() or (maker, now)
            adding = insert_new(connection, rooms).execution_options(preserve_rowcount=True)
            if connection.execute(adding, row).rowcount:
                connection.execute(insert(facts).values((room, LOBBY, 0, body)))
                add_pictures(connection, room, named)

        await self.transact(work)

    async def picture(self, room: str, name: str) -> Picture | None:
        names = select(room_pictures.c.name).filter_by(room=room, name=name)
        wanted = select(pictures.c.media_type, pictures.c.data).where(pictures.c.name.in_(names))
        row = await self.transact(lambda connection: connection.execute(wanted).first())
        return Picture(*row) if row else None

    async def touch(self, codes: list[str]) -> None:
        visited = rooms.c.code.in_(codes) & (rooms.c.touched != DELETED)
        change = update(rooms).where(visited).values(touched=int(time()))
        await self.transact(lambda connection: connection.execute(change))

    async def note_closing(self, room: str, at_ms: int | None) -> None:
        """A room is not swept before it closes, and nor is its class."""
        closes = (at_ms or 0) // 1000
        owner = select(rooms.c.owner).where(rooms.c.code == room)
        others = rooms.alias()
        latest = select(func.max(others.c.closes)).where(others.c.owner == rooms.c.code)

        def work(connection: Connection) -> None:
            connection.execute(update(rooms).where(rooms.c.code == room).values(closes=closes))
            its_class = rooms.c.code == connection.scalar(owner)
            connection.execute(
                update(rooms).where(its_class).values(closes=latest.scalar_subquery())
            )

        await self.transact(work)

    async def delete_idle(self) -> None:
        days = case((rooms.c.lasting, limits.LASTING_KEPT_DAYS), else_=limits.KEPT_DAYS)
        since = int(time()) - days * 86_400
        unused = (rooms.c.touched < since) & (rooms.c.closes < since) & rooms.c.owner.is_(None)
        owners = rooms.alias()
        is_kept = select(owners).where(owners.c.code == rooms.c.owner, owners.c.touched != DELETED)
        idle = (rooms.c.touched == DELETED) | rooms.c.owner.is_not(None) & ~is_kept.exists()
        codes, guesses = schema.short_codes, schema.wrong_guesses

        def work(connection: Connection) -> None:
            connection.execute(update(rooms).where(unused).values(touched=DELETED))
            _erase(connection, select(rooms.c.code).where(idle))
            connection.execute(delete(rooms).where(idle))
            connection.execute(delete(codes).where(codes.c.lapses < int(time())))
            connection.execute(delete(guesses).where(guesses.c.forgiven < int(time())))

        await self.transact(work)
        await self.empty_log()

    async def _delete_unused(self, maker: int | None) -> None:
        """Make space from friends' rooms in which nobody has played: one maker's, or anyone's."""
        if time() < self._thinned_at + limits.POLL_SECONDS:
            return
        self._thinned_at = time()
        played = select(facts).where(facts.c.room == rooms.c.code, facts.c.log != LOBBY).exists()
        is_left = rooms.c.touched.between(DELETED + 1, int(time()) - limits.UNUSED_SECONDS)
        unused = select(rooms.c.code).filter_by(lasting=False, owner=None).where(is_left, ~played)
        if maker is not None:
            unused = unused.where(rooms.c.maker == maker)

        def work(connection: Connection) -> None:
            largest = unused.order_by(rooms.c.stored.desc()).limit(_DELETED_AT_ONCE)
            if codes := connection.scalars(largest).all():
                connection.execute(
                    update(rooms).where(rooms.c.code.in_(codes)).values(touched=DELETED)
                )
                _erase(connection, codes)

        await self.transact(work)
        await self.space.recount()

    async def tell_others(self, news: dict[str, Any]) -> None:
        """Pass on something that is not worth keeping, such as a cursor."""
        await self.transact(lambda connection: self._notify(connection, news))

    def _notify(self, connection: Connection, news: dict[str, Any]) -> None:
        if self.shared:
            connection.execute(_NOTIFY, {"news": json.dumps({"from": self.server_id, **news})})

    async def _write_waiting(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting[:_BATCH], self._waiting[_BATCH:]
            # Every server inserts in the same order, so that two batches cannot deadlock.
            rows = sorted((*key, body) for key, body, _ in batch)
            try:
                added: set[Any] | None = await self.transact(
                    partial(self._insert, rows), retry=False, in_turn=True
                )
            except Exception as error:
                # Every append in the batch must get an answer, even after a bug.
                log_bug(error)
                added = None
            for key, _, done in batch:
                if done.cancelled():
                    continue
                if added is None:
                    done.set_exception(StoreError())
                else:
                    done.set_result(key in added)
            # A commit costs much the same for one fact as for many, so let the next one fill.
            await asyncio.sleep(_GATHERING_SECONDS * min(len(batch), _MOST_GATHERINGS))

    def _insert(self, rows: list[tuple[str, str, int, str]], connection: Connection) -> set[Any]:
        if self.shared:
            columns = tuple(map(list, zip(*rows, strict=True)))
            added = set(map(tuple, connection.exec_driver_sql(_INSERT_INTO_POSTGRES, columns)))
            for news in _news_of([row for row in rows if row[:3] in added]):
                self._notify(connection, news)
        else:
            added = _insert_into_sqlite(rows, connection)
            self._fail_fast_until = 0
        return added
