"""One copy within one transaction: an ordered list of changes whose bytes mean nothing here.

A change without a number is loose: a piece that awaits its compaction, or a change that has been
replaced. It is swept once it `lapses`. So no transaction moves or erases more than a few megabytes.
"""

import re
import secrets
from hashlib import sha256
from time import time
from typing import Any

from sqlalchemy import (
    ColumnElement,
    Connection,
    Row,
    bindparam,
    delete,
    func,
    insert,
    select,
    update,
)

from tilenook.core.errors import TilenookError
from tilenook.database.transactions import table_of
from tilenook.sync import limits
from tilenook.sync.wire import (
    MOST_CHANGE_BYTES,
    MOST_COPY_BYTES,
    Appended,
    Compaction,
    Ending,
    Head,
    Listed,
    Page,
    Piece,
)

# `bytes` counts the numbered changes, and `stored` all the space that the copy takes.
# `maker` is the number of the address that began it.
copies = table_of(
    "copies", "name", "used", "ended", "cursor", "changes", "bytes", "stored", "maker", "made"
)
changes = table_of("copy_changes", "copy", "digest", "bytes", "first", "number", "cursor", "lapses")
bodies = table_of("copy_bodies", "copy", "digest", "body")

_LAPSED = {"number": None, "cursor": None, "lapses": 0}

# Every finished game runs these, and building a statement costs more than running it.
_NAMED = copies.c.name == bindparam("whose")
_HOLD_TO_READ = select(copies).where(_NAMED).with_for_update(read=True)
_HOLD_TO_WRITE = select(copies).where(_NAMED).with_for_update()
_WRITE = update(copies).where(_NAMED)
_FIND = select(changes).filter_by(copy=bindparam("copy"), digest=bindparam("digest"))
_ADD_CHANGE, _ADD_BODY = insert(changes), insert(bodies)


def digest_of(body: bytes) -> str:
    return sha256(body).hexdigest()[:32]


def _new_cursor(number: int) -> str:
    # After a restore the same number is given out again, and the random part tells the two apart.
    return f"{number}.{secrets.token_hex(8)}"


def _fitting(rows: list[Row[Any]]) -> list[Row[Any]]:
    """Return the first rows, as many as are no larger together than one change may be."""
    total = 0
    for count, row in enumerate(rows):
        total += row.bytes
        if count and total > MOST_CHANGE_BYTES:
            return rows[:count]
    return rows


def _full() -> TilenookError:
    return TilenookError(f"A copy may have at most {MOST_COPY_BYTES // 10**6} MB.", "copy-full")


class Copy:
    """Holds the copy still until the transaction ends. Raises TilenookError if it is not there."""

    def __init__(self, connection: Connection, name: str, writing: bool) -> None:
        self._run = connection.execute
        self._name = name
        self._own = changes.c.copy == name
        if connection.dialect.name == "sqlite":
            connection.exec_driver_sql("BEGIN IMMEDIATE" if writing else "BEGIN")
        holding = _HOLD_TO_WRITE if writing else _HOLD_TO_READ
        if (row := self._run(holding, {"whose": name}).first()) is None:
            raise TilenookError("The server has no such copy.", "no-copy")
        self.used: int = row.used
        self.ended: Ending | None = row.ended
        self.head = Head(cursor=row.cursor, changes=row.changes, bytes=row.bytes)
        self._stored: int = row.stored

    def read(self, after: str, only_first: bool) -> tuple[Page, list[bytes]]:
        if after == self.head["cursor"]:
            return Page(from_start=not after, changes=[], cursor=after, head=self.head), []
        known = self._number_of(after)
        later = changes.c.number.is_not(None) if known is None else changes.c.number > known
        listing = self._changes(later & changes.c.first if only_first else later)
        listed = list(self._run(listing.order_by(changes.c.number).limit(limits.PAGE_CHANGES + 1)))
        rows = _fitting(listed[: limits.PAGE_CHANGES])
        wanted = (bodies.c.copy == self._name) & bodies.c.digest.in_([row.digest for row in rows])
        found = {row.digest: row.body for row in self._run(select(bodies).where(wanted))}
        page = Page(
            from_start=known is None,
            # A damaged body may have another length, and must not shift those after it.
            changes=[Listed(number=row.number, bytes=len(found[row.digest])) for row in rows],
            cursor=rows[-1].cursor if len(rows) < len(listed) else self.head["cursor"],
            head=self.head,
        )
        return page, [found[row.digest] for row in rows]

    def append(self, body: bytes, first: bool) -> Appended:
        """Bytes that are there already keep their place, so a retry counts once."""
        digest = digest_of(body)
        row = self._find(digest)
        if row and row.number is not None:
            earlier = self._changes(changes.c.number < row.number).order_by(changes.c.number.desc())
            before = self._run(earlier.limit(1)).first()
            return Appended(
                previous=before.cursor if before else "", cursor=row.cursor, head=self.head
            )
        if self.head["bytes"] + len(body) > MOST_COPY_BYTES:
            raise _full()
        previous = self.head["cursor"]
        number = int(previous.partition(".")[0] or 0) + 1
        cursor = _new_cursor(number)
        place = {"number": number, "cursor": cursor, "lapses": None}
        if row:
            self._set(changes.c.digest == digest, **place)
        else:
            self._store(digest, body, 3 * MOST_COPY_BYTES, first=first, **place)
        self.head = Head(
            cursor=cursor, changes=self.head["changes"] + 1, bytes=self.head["bytes"] + len(body)
        )
        self.save()
        return Appended(previous=previous, cursor=cursor, head=self.head)

    def add_piece(self, body: bytes, first: bool) -> Piece:
        """A full copy still has room for the pieces that will replace it."""
        digest = digest_of(body)
        if not self._find(digest):
            lapses = int(time()) + limits.PIECE_SECONDS
            self._store(digest, body, 2 * MOST_COPY_BYTES, first=first, lapses=lapses)
            self.save()
        return Piece(digest=digest)

    def compact(self, asked: Compaction) -> Head:
        """The last piece takes over the cursor `up_to`, so whoever had read that far reads on."""
        last, pieces = self._number_of(asked["up_to"]), list(dict.fromkeys(asked["pieces"]))
        usable = changes.c.digest.in_(pieces) & (
            changes.c.number.is_(None) | (changes.c.number <= (last or 0))
        )
        if last is None or len(self._run(self._changes(usable)).all()) != len(pieces):
            raise TilenookError("The copy has changed meanwhile.", "stale")
        self._set(changes.c.number <= last, **_LAPSED)
        for number, digest in enumerate(pieces, last - len(pieces) + 1):
            cursor = asked["up_to"] if number == last else _new_cursor(number)
            self._set(changes.c.digest == digest, number=number, cursor=cursor, lapses=None)
        totals = select(func.count(changes.c.number), func.sum(changes.c.bytes))
        count, size = self._run(totals.where(self._own, changes.c.number.is_not(None))).one()
        if size > MOST_COPY_BYTES:
            raise _full()
        self.head = Head(cursor=self.head["cursor"], changes=count, bytes=size)
        self.save()
        return self.head

    def end(self, reason: Ending) -> None:
        """The row stays as a marker, so that no other device makes the copy again."""
        self.ended = self.ended or reason
        self._empty()
        self.save()

    def expire(self, unused_since: int) -> None:
        if self.used < unused_since:
            self._empty()
            self._write()

    def sweep(self) -> bool:
        """Erase some of what has lapsed. False if nothing had."""
        lapsed = self._changes(changes.c.lapses <= int(time())).limit(limits.PAGE_CHANGES)
        if rows := _fitting(list(self._run(lapsed))):
            digests = [row.digest for row in rows]
            for table in (changes, bodies):
                gone = (table.c.copy == self._name) & table.c.digest.in_(digests)
                self._run(delete(table).where(gone))
            self._stored -= sum(row.bytes + limits.ROW_BYTES for row in rows)
            self._write()
        return bool(rows)

    def save(self) -> None:
        self.used = int(time())
        self._write()

    def _write(self) -> None:
        values = {"used": self.used, "ended": self.ended, "stored": self._stored, **self.head}
        self._run(_WRITE, {"whose": self._name, **values})

    def _empty(self) -> None:
        self._set(**_LAPSED)
        self.head = Head(cursor="", changes=0, bytes=0)

    def _store(self, digest: str, body: bytes, room: int, **listed: object) -> None:
        self._stored += len(body) + limits.ROW_BYTES
        if self._stored > room + MOST_CHANGE_BYTES:
            raise _full()
        key = {"copy": self._name, "digest": digest}
        self._run(_ADD_CHANGE, {**key, "bytes": len(body), **listed})
        self._run(_ADD_BODY, {**key, "body": body})

    def _number_of(self, cursor: str) -> int | None:
        if not (parts := re.fullmatch(r"(-?[0-9]{1,9})\.[0-9a-f]{16}", cursor)):
            return None
        named = (changes.c.number == int(parts[1])) & (changes.c.cursor == cursor)
        return int(parts[1]) if self._run(self._changes(named)).first() else None

    def _find(self, digest: str) -> Row[Any] | None:
        return self._run(_FIND, {"copy": self._name, "digest": digest}).first()

    def _changes(self, which: ColumnElement[bool]) -> Any:
        return select(changes).where(self._own, which)

    def _set(self, *which: ColumnElement[bool], **values: object) -> None:
        self._run(update(changes).where(self._own, *which).values(values))
