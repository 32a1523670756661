"""Reads the text of the notes in an Anki package."""

import json
import sqlite3
import sys
from contextlib import closing
from dataclasses import replace
from functools import partial
from io import BytesIO
from itertools import count

from tilenook.core.words import Message
from tilenook.decks.anki import with_clozes_asked, without_markup
from tilenook.decks.blocks import Document, Row, Table
from tilenook.decks.containers.archive import Archive, damaged, too_large_unpacked
from tilenook.decks.containers.limits import MOST_CHARACTERS, Budget
from tilenook.decks.errors import ListError, check_row_count
from tilenook.decks.wire import MOST_COLUMNS, MOST_UNPACKED_BYTES

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd

# Newest first. Beside a newer one, the oldest holds only a note that says to update Anki.
_COLLECTIONS = ("collection.anki21b", "collection.anki21", "collection.anki2")
_MOST_THOUSANDS_OF_STEPS = 20_000


def read_apkg(archive: Archive) -> Document:
    name = next((name for name in _COLLECTIONS if name in archive.members), None)
    if name is None or any(
        other.startswith("collection.anki") and other not in _COLLECTIONS
        for other in archive.members
    ):
        raise ListError(
            Message(
                "This Anki package is of a kind that cannot be read. "
                'In Anki, export it as "Notes in Plain Text".'
            )
        )
    try:
        with closing(sqlite3.connect(":memory:")) as database:
            database.deserialize(_collection(archive, name))
            tables = _notes(database)
    except ListError:
        raise
    except (sqlite3.Error, zstd.ZstdError, EOFError, ValueError, LookupError, TypeError):
        raise damaged() from None
    except (AttributeError, RecursionError):
        # The note types are JSON, but not in Anki's shape.
        raise damaged() from None
    note = Message(
        "Only the text of the notes was read, without {files, plural, =0 {tags or progress} "
        "one {tags, progress or the # media file} other {tags, progress or the # media files}}.",
        files=sum(name.isdecimal() for name in archive.members),
    )
    return Document(list(tables), notes=[note])


def _collection(archive: Archive, name: str) -> bytearray:
    if name.endswith("b"):
        data = bytearray()
        with zstd.open(BytesIO(archive.read(name))) as file:
            while chunk := file.read(1 << 20):
                data += chunk
                if len(data) > MOST_UNPACKED_BYTES:
                    raise too_large_unpacked()
    else:
        data = bytearray(archive.read(name))
    # These bytes may ask for a write-ahead log, which a database in memory cannot have.
    data[18:20] = b"\1\1"
    return data


def _notes(database: sqlite3.Connection) -> list[Table]:
    """Return a table for each note type, as each has its own fields."""
    steps = count()
    database.set_progress_handler(lambda: next(steps) > _MOST_THOUSANDS_OF_STEPS, 1000)
    database.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, MOST_CHARACTERS)
    # Nothing that Anki stores is computed, so a view or a function could only waste time.
    database.set_authorizer(
        lambda action, _table, _column, _database, view: (
            sqlite3.SQLITE_DENY if view or action == sqlite3.SQLITE_FUNCTION else sqlite3.SQLITE_OK
        )
    )
    database.text_factory = partial(str, encoding="utf-8", errors="replace")
    # Anki's tables name this collation, and cannot be opened without one.
    database.create_collation("unicase", lambda a, b: (a > b) - (a < b))
    budget = Budget()
    names = _field_names(database, budget)
    tables: dict[str, Table] = {}
    clean = partial(without_markup, html=True)
    for line, (kind, fields) in enumerate(
        database.execute("select mid, flds from notes order by id"), 1
    ):
        check_row_count(line)
        budget.produce(len(fields))
        cells = fields.split("\x1f", MOST_COLUMNS)[:MOST_COLUMNS]
        budget.visit(len(cells))
        if str(kind) not in tables:
            tables[str(kind)] = Table([], names=names.get(str(kind)), metadata=[], clean=clean)
        tables[str(kind)].rows.append(Row(line, cells))
    return [replace(one, rows=with_clozes_asked(one.rows, [])) for one in tables.values()]


def _field_names(database: sqlite3.Connection, budget: Budget) -> dict[str, list[str]]:
    names: dict[str, list[str]] = {}
    if database.execute("select 1 from sqlite_master where name = 'fields'").fetchone():
        for kind, name in database.execute("select ntid, name from fields order by ntid, ord"):
            budget.visit(1)
            budget.produce(len(name))
            names.setdefault(str(kind), []).append(str(name))
    else:
        (models,) = database.execute("select models from col").fetchone()
        budget.visit(sum(map(models.count, ",[{")))
        for kind, model in json.loads(models or "{}").items():
            names[kind] = [str(field["name"]) for field in model["flds"]]
    return {kind: fields[:MOST_COLUMNS] for kind, fields in names.items()}
