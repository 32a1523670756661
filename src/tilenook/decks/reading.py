"""From a file or a paste to pairs, in stages.

`containers` opens the file into blocks, `tables` splits those into rows, `headers` finds where
each table begins, and `columns` chooses its pair. Each tells its guesses to the `Remarks`.
"""

import re
from dataclasses import replace
from typing import NamedTuple, Unpack

from tilenook.core.shapes import conform
from tilenook.core.text import encoding_of, without_padding
from tilenook.core.words import Message
from tilenook.deck.wire import MOST_ROWS
from tilenook.decks.blocks import Document, Row, Table, Text
from tilenook.decks.columns import choose_columns
from tilenook.decks.containers import most_bytes, open_file, open_text
from tilenook.decks.errors import ListError
from tilenook.decks.formulas import LOST
from tilenook.decks.headers import Sample, Top, find_top, names_in
from tilenook.decks.headings import SECTION, language_named
from tilenook.decks.limits import too_many_rows
from tilenook.decks.remarks import Remarks
from tilenook.decks.scripts import language_by_script
from tilenook.decks.tables import tables_of
from tilenook.decks.tex import check_amount, without_tex
from tilenook.decks.wire import ENCODINGS, MOST_COLUMNS, OtherReading, Reading, Settings

_SAMPLE_ROWS = 300
_SAMPLE_CELL = 300
_OTHER_PAIRS = 8
_MARKED_ASIDE = re.compile(r"##? |> [^\W\d]")
_INVISIBLE = "\ufeff\u200b\u2060 \xa0\t\n"


class _Body(NamedTuple):
    """A table without its titles and header."""

    table: Table
    names: list[str]
    sample: Sample
    top: Top


def read_list(source: bytes | str, **asked: Unpack[Settings]) -> Reading:
    """Read a file's bytes, or pasted text. Raises ListError, naming the cause.

    A list of which no row is usable gives no pairs, and notes that say why.
    """
    reading = read_document(open_list(source, asked), asked)[0]
    if other := reading.get("other"):
        other["label"] = str(other["label"])
    return {**reading, "notes": list(map(str, reading["notes"]))}


def open_list(source: bytes | str, asked: Settings) -> Document:
    conform(asked, Settings, "settings")
    if len(source) > (most := most_bytes(source)):
        raise ListError(
            Message("The list is larger than the limit of {most} MB.", most=most // 1_000_000)
        )
    return _open(source, asked)


def read_document(document: Document, asked: Settings) -> tuple[Reading, Remarks]:
    """Each of the reading's notes is a Message, for a page to translate."""
    remarks = Remarks(list(document.notes), document.settings.copy())
    reading = _read(document, asked, remarks)
    reading["notes"] = list(remarks.all_notes())
    if other := _other_reading(document, asked, remarks, reading):
        reading["other"] = other
    return reading, remarks


def _open(source: bytes | str, asked: Settings) -> Document:
    if isinstance(source, str):
        return open_text(source.removeprefix("\ufeff"), asked)
    if (document := open_file(source, asked)) is not None:
        return document
    encoding = asked.get("encoding") or encoding_of(source.rstrip(b"\x1a"), ENCODINGS)
    document = open_text(_decoded(source, encoding), asked)
    document.settings["encoding"] = encoding = (encoding or "").removesuffix("-sig")
    if "encoding" not in asked and not encoding.startswith("utf"):
        document.notes.append(
            Message(
                "The file is not UTF-8. It was assumed to be {encoding}.",
                encoding=ENCODINGS.get(encoding, encoding),
            )
        )
    return document


def _decoded(data: bytes, encoding: str | None) -> str:
    try:
        text = without_padding(data.decode(encoding)) if encoding else None
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        if error.reason.startswith(("unexpected end", "truncated")):
            cut_off = Message("The file is incomplete: line {line} is cut off.", line=line)
            raise ListError(cut_off) from None
        raise ListError(
            Message(
                "Line {line} is not {encoding} text; name another encoding.",
                line=line,
                encoding=encoding or "",
            )
        ) from None
    except (LookupError, ValueError):
        raise ListError(
            Message('There is no text encoding called "{encoding}".', encoding=str(encoding)[:40])
        ) from None
    if text is None or "\0" in text:
        raise ListError(Message("This is not text, nor a kind of file that holds a list."))
    return text


def _read(document: Document, asked: Settings, remarks: Remarks) -> Reading:
    tables = tables_of(document.blocks, asked, remarks)
    if not tables:
        raise ListError(Message("The list is empty."))
    check_amount(cell for table in tables for row in table.rows for cell in row.cells)
    # The settings and the doubts that a reading reports are those of its longest table.
    longest = max(range(len(tables)), key=lambda at: len(tables[at].rows))
    bodies = [_body(table, asked, remarks, len(tables)) for table in tables]
    if sum(len(body.table.rows) for body in bodies) > MOST_ROWS:
        raise too_many_rows()
    main = bodies[longest]
    columns = _columns(main, asked, remarks)
    if not main.top.sure and "header" not in asked:
        label = Message("The first row is a pair.")
        if not main.top.header:
            label = Message("The first row names the columns.")
        remarks.others.append((label, {"header": not main.top.header}))

    pairs = []
    for body in bodies:
        own = columns
        if body.names != main.names or (body.table.pair and "columns" not in asked):
            own = body.table.pair or choose_columns(body.sample, body.names, body.table.metadata)[0]
        if len(columns) == 1 and "columns" not in asked:
            _note_other_cells(body.table, remarks)
        if len(own) == 1 < len(columns):
            for row in body.table.rows:
                remarks.skip(row, "prose")
        else:
            remarks.tables.append((body.table, body.names, own))
            pairs += _pairs(body, own * 2 if len(own) == 1 else own, remarks)
    remarks.note_repeats(pairs)
    columns = columns * 2 if len(columns) == 1 else columns
    examples = main.sample[0] if main.sample else main.names
    front, back = (
        language_named(main.names[columns[side]])
        or language_by_script([pair[side] for pair in pairs[:200]])
        for side in (0, 1)
    )
    return {
        "pairs": pairs,
        "notes": [],
        "settings": remarks.settings
        | {"columns": [column + 1 for column in columns], "header": main.top.header},
        "column_names": [
            (a or b)[:40].replace(LOST, "…") for a, b in zip(main.names, examples, strict=True)
        ],
        "sheets": list(document.sheets),
        "languages": (front, back),
    }


def face_of(table: Table, row: Row, column: int, longest: int | None = None) -> str:
    cell = row.cells[column][:longest] if column < len(row.cells) else ""
    # The second strip is for other spaces, such as U+3000, that lay inside the invisible ones.
    face = cell and table.clean(cell).strip(_INVISIBLE).strip()
    face = face if table.verbatim else without_tex(face)
    # Lone surrogates can be neither printed nor stored.
    return face and face.encode(errors="replace").decode()


def _body(table: Table, asked: Settings, remarks: Remarks, tables: int) -> _Body:
    width = min(max(len(row.cells) for row in table.rows), MOST_COLUMNS)
    rows = table.rows[: max(_SAMPLE_ROWS // tables, 20)]
    sample = [[face_of(table, row, at, _SAMPLE_CELL) for at in range(width)] for row in rows]
    top = Top(0, False)
    if table.metadata is None and not table.names:
        top = find_top(sample, [row.line for row in rows], table.header)
    top = top._replace(header=asked.get("header", top.header))
    for row in rows[: top.start]:
        remarks.skip(row, "title")
    names = [*(table.names or []), *[""] * width][:width]
    start = top.start + top.header * top.header_rows
    if top.header:
        names = names_in(sample[top.start : start])
    for row in rows[top.start : start]:
        remarks.skip(row, "header")
    return _Body(replace(table, rows=table.rows[start:]), names, sample[start:], top)


def _columns(body: _Body, asked: Settings, remarks: Remarks) -> list[int]:
    width = len(body.names)
    if "columns" in asked:
        count = len(asked["columns"])
        counted = count == 1 or (0 < count <= max(width, 2) and count % 2 == 0)
        if not counted or not all(1 <= column <= width for column in asked["columns"]):
            raise ListError(Message("Name one or two columns, from 1 to {most}.", most=width))
        return [column - 1 for column in asked["columns"]]
    columns, rival = choose_columns(body.sample, body.names, body.table.metadata)
    if pair := body.table.pair:
        columns, rival = pair, columns if len(columns) == 2 and columns != sorted(pair) else None
    elif len(columns) == 1:
        note = Message("There is one column, so each row makes a pair of identical cards.")
        remarks.notes.append(note)
    elif len(columns) > 2:
        remarks.notes.append(Message("The columns were assumed to be tables side by side."))
    elif sum(map(any, zip(*body.sample, strict=True))) > 2:
        remarks.notes.append(
            Message(
                "Columns {front} and {back} were assumed to be the pair.",
                front=columns[0] + 1,
                back=columns[1] + 1,
            )
        )
    if rival:
        front, back = (column + 1 for column in rival)
        label = Message("Columns {front} and {back} are the pair.", front=front, back=back)
        remarks.others.append((label, {"columns": [front, back]}))
    return columns


def _pairs(body: _Body, columns: list[int], remarks: Remarks) -> list[tuple[str, str]]:
    table, pairs = body.table, []
    for front, back in zip(columns[::2], columns[1::2], strict=True):
        repeatable = body.top.header and not table.is_exact and front != back
        header = (body.names[front], body.names[back]) if repeatable else None
        # "Unit 4: Food" heads a section, unless the list is about such things.
        sections = sum(_heads_a_section(cells[front], cells[back]) for cells in body.sample)
        headed = (
            0 < 3 * sections <= len(body.sample) and table.metadata is None and not table.is_exact
        )
        for row in table.rows:
            pair = face_of(table, row, front), face_of(table, row, back)
            if not all(pair):
                # One of several tables side by side may end before the others.
                if any(pair) or front == columns[0]:
                    remarks.skip(row, "empty", (back if pair[0] else front) + 1)
            elif LOST in pair[0] or LOST in pair[1]:
                remarks.skip(Row(row.line, [row.cells[front], row.cells[back]]), "formula")
            elif pair == header:
                remarks.skip(row, "repeat")
            elif _is_rule(pair) or (headed and _heads_a_section(*pair)):
                remarks.skip(row, "prose")
            else:
                pairs.append(pair)
                remarks.lines.append(row.line)
    return pairs


def _note_other_cells(table: Table, remarks: Remarks) -> None:
    for line, cells in table.rows:
        if len(cells) > 1 and sum(bool(cell.strip()) for cell in cells) > 1:
            remarks.notes.append(Message("Line {line}: only one of its cells was read.", line=line))


def _heads_a_section(front: str, back: str) -> bool:
    if _MARKED_ASIDE.match(front):
        return True
    return bool(SECTION.match(front)) and not any(map(str.isdigit, back))


def _is_rule(pair: tuple[str, str]) -> bool:
    """Say whether the row is a line of dashes, as is typed under a header."""
    return pair[0].startswith(("---", "===", "___")) and not "".join(pair).strip("-=_")


def _other_reading(
    document: Document, asked: Settings, remarks: Remarks, reading: Reading
) -> OtherReading | None:
    """Return the first close second that gives other pairs."""
    if remarks.others and isinstance(text := document.blocks[0], Text):
        # The beginning is enough to show, and keeps a long list from being read twice.
        document = replace(document, blocks=[Text(text.text[:100_000])])
    for label, change in remarks.others:
        settings = asked | change
        try:
            pairs = _read(document, settings, Remarks())["pairs"]
        except ListError:
            continue
        if pairs and pairs[:100] != reading["pairs"][:100]:
            return {"label": label, "settings": settings, "pairs": pairs[:_OTHER_PAIRS]}
    return None
