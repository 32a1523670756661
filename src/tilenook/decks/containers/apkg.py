"""Reads the notes of an Anki package, and the sides that their cards show."""

import json
import sqlite3
import sys
from contextlib import closing
from dataclasses import dataclass, field
from functools import partial
from io import BytesIO
from itertools import count

from tilenook.core.words import Message
from tilenook.decks.anki import without_markup
from tilenook.decks.blocks import Document, Occlusion, Row, Table
from tilenook.decks.cloze import OCCLUSION
from tilenook.decks.containers.archive import Archive, damaged, too_large_unpacked
from tilenook.decks.containers.templates import Template, first_with_text
from tilenook.decks.errors import ListError
from tilenook.decks.limits import MOST_CHARACTERS, Budget, check_row_count
from tilenook.decks.wire import MOST_COLUMNS, MOST_UNPACKED_BYTES

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd

# Newest first. Beside a newer one, the oldest holds only a note that says to update Anki.
_COLLECTIONS = ("collection.anki21b", "collection.anki21", "collection.anki2")
_MOST_THOUSANDS_OF_STEPS = 20_000


@dataclass
class _NoteType:
    fields: list[str] = field(default_factory=list)
    templates: list[Template] = field(default_factory=list)
    # A note's fields, and then the question and the answer of its card.
    rows: list[Row] = field(default_factory=list)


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
            _restrict(database)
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


def _restrict(database: sqlite3.Connection) -> None:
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


def _notes(database: sqlite3.Connection) -> list[Table]:
    """Return a table for each note type, as each has its own fields."""
    budget, decks, rows = Budget(), {}, 0
    kinds, deck_names = _note_types_and_decks(database, budget)
    # A card in a filtered deck remembers its home.
    first_cards = {
        note: (number, home or deck)
        for note, number, deck, home in database.execute(
            "select nid, ord, did, odid from cards order by ord desc"
        )
    }
    notes = database.execute("select id, mid, flds from notes order by id")
    for line, (note, kind_id, text) in enumerate(notes, 1):
        kind = kinds[str(kind_id)]
        width = min(len(kind.fields), MOST_COLUMNS - 2)
        budget.produce(len(text))
        budget.visit(width)
        cells = (text.split("\x1f", width) + [""] * width)[:width]
        fields = dict(zip(kind.fields, cells, strict=False))
        first, deck = first_cards.get(note, (0, None))
        decks[line] = deck_names.get(str(deck), "")
        # The mask is that of Image Occlusion Enhanced, an add-on.
        if OCCLUSION.search(text) or "Question Mask" in fields:
            made: list[Row] = [Occlusion(line, [""] * (width + 2))]
        else:
            cards = first_with_text(kind.templates[first:] or kind.templates, fields)
            made = [Row(line, [*cells, *card]) for card in cards]
        check_row_count(rows := rows + len(made))
        kind.rows += made
    return [_table(kind, decks) for kind in kinds.values() if kind.rows]


def _table(kind: _NoteType, decks: dict[int, str]) -> Table:
    clean = partial(without_markup, html=True)
    *fields, questions, answers = zip(*(row.cells for row in kind.rows), strict=True)
    width = len(fields)
    # A side that is just one field is read from that field, whose name may tell its language.
    pair = [
        next((at for at, cells in enumerate(fields) if _is_shown(cells, side)), own)
        for own, side in enumerate((questions, answers), width)
    ]
    if pair[0] == pair[1]:
        pair = [width, width + 1]
    rows = [row._replace(cells=row.cells[: max(width, max(pair) + 1)]) for row in kind.rows]
    return Table(
        rows, False, kind.fields[:width], [width, width + 1], clean, decks=decks, pair=pair
    )


def _is_shown(cells: tuple[str, ...], side: tuple[str, ...]) -> bool:
    return all(
        cell.strip() == shown or not (shown or without_markup(cell, html=True))
        for cell, shown in zip(cells, side, strict=True)
    )


def _note_types_and_decks(
    database: sqlite3.Connection, budget: Budget
) -> tuple[dict[str, _NoteType], dict[str, str]]:
    """Newer collections have tables for these, and older ones have JSON."""
    kinds: dict[str, _NoteType] = {}
    if not database.execute("select 1 from sqlite_master where name = 'fields'").fetchone():
        models, decks = database.execute("select models, decks from col").fetchone()
        budget.visit(sum(map((models + decks).count, ",[{")))
        for kind, model in json.loads(models or "{}").items():
            kinds[kind] = _NoteType(
                [str(one["name"]) for one in model["flds"]],
                [Template(one["qfmt"], one["afmt"], budget) for one in model["tmpls"]],
            )
        return kinds, {deck: str(one["name"]) for deck, one in json.loads(decks or "{}").items()}
    for kind, name in database.execute("select ntid, name from fields order by ntid, ord"):
        budget.visit(1)
        budget.produce(len(name))
        kinds.setdefault(str(kind), _NoteType()).fields.append(str(name))
    for kind, config in database.execute("select ntid, config from templates order by ntid, ord"):
        sides = BytesIO(config)
        kinds[str(kind)].templates.append(Template(_string(sides, 1), _string(sides, 2), budget))
    decks = database.execute("select id, name from decks")
    return kinds, {str(deck): name.replace("\x1f", "::") for deck, name in decks}


def _string(message: BytesIO, number: int) -> str:
    """Read the next field of a Protocol Buffers message, if it is the string of this number."""
    if message.read(1) != bytes([number << 3 | 2]):
        return ""
    length = 0
    for shift in range(0, 35, 7):
        (byte,) = message.read(1)
        length |= (byte & 0x7F) << shift
        if byte < 0x80:
            break
    return message.read(length).decode(errors="replace")
