"""From a file or a paste to pairs."""

from typing import Literal, Unpack

from tilenook.core.shapes import conform
from tilenook.core.words import Message
from tilenook.decks.blocks import Row, Table, Text
from tilenook.decks.containers import open_file, open_text
from tilenook.decks.decoding import decode
from tilenook.decks.delimited import read_delimited
from tilenook.decks.errors import ListError, too_many_rows
from tilenook.decks.guessing import find_header, guess_columns, guess_language
from tilenook.decks.messages import MOST_BYTES, MOST_COLUMNS, MOST_ROWS, Reading, Settings
from tilenook.decks.sheet import Sheet

_SAMPLE_ROWS = 300
_SAMPLE_CELL = 300
_INVISIBLE = "\ufeff\u200b\u2060 \xa0\t\n"


def read_list(source: bytes | str, **asked: Unpack[Settings]) -> Reading:
    """Read a file's bytes, or pasted text. Raises ListError, naming the cause.

    A list of which no row is usable gives no pairs, and notes that say why.
    """
    reading = read_list_as_messages(source, asked)
    return {**reading, "notes": list(map(str, reading["notes"]))}


def read_list_as_messages(source: bytes | str, asked: Settings) -> Reading:
    """Do as `read_list`, but leave each note a Message, for a page to translate."""
    conform(asked, Settings, "settings")
    if len(source) > MOST_BYTES:
        raise ListError(
            Message("The list is larger than the limit of {most} MB.", most=MOST_BYTES // 1_000_000)
        )
    notes: list[Message] = []
    sheet = _read_sheet(source, asked, notes)
    if not sheet.rows:
        raise ListError(Message("The list is empty."))
    width = min(max(len(row.cells) for row in sheet.rows), MOST_COLUMNS)

    def face(row: Row, column: int, longest: int | None = None) -> str:
        cell = row.cells[column][:longest] if column < len(row.cells) else ""
        # Lone surrogates can be neither printed nor stored.
        return cell and sheet.clean(cell).strip(_INVISIBLE).encode(errors="replace").decode()

    top = sheet.rows[:_SAMPLE_ROWS]
    sample = [[face(row, column, _SAMPLE_CELL) for column in range(width)] for row in top]
    start, header = 0, False
    if sheet.marked is None:
        start, header = find_header(sample, [row.line for row in top])
    header = asked.get("header", header)
    notes += [_skipped(row, "title") for row in top[:start]]
    names = sample[start] if header else [*(sheet.names or []), *[""] * width][:width]
    if header:
        notes.append(_skipped(top[start], "header"))
    rows, sample = sheet.rows[start + header :], sample[start + header :]
    if len(rows) > MOST_ROWS:
        raise too_many_rows()

    front, back = _choose_columns(sheet, asked, sample, names, notes)
    pairs = []
    for row in rows:
        pair = face(row, front), face(row, back)
        if not all(pair):
            notes.append(_skipped(row, "empty", (back if pair[0] else front) + 1))
        elif header and width > 2 and pair == (names[front], names[back]):
            notes.append(_skipped(row, "repeat"))
        else:
            pairs.append(pair)
    examples = sample[0] if sample else names
    return {
        "pairs": pairs,
        "notes": list(notes),
        "settings": sheet.settings | {"columns": [front + 1, back + 1], "header": header},
        "column_names": [(name or text)[:40] for name, text in zip(names, examples, strict=True)],
        "sheets": list(sheet.sheets),
        "languages": (
            guess_language(names[front], [pair[0] for pair in pairs]),
            guess_language(names[back], [pair[1] for pair in pairs]),
        ),
    }


def _read_sheet(source: bytes | str, asked: Settings, notes: list[Message]) -> Sheet:
    if isinstance(source, str):
        document = open_text(source.removeprefix("\ufeff"), asked)
    elif (opened := open_file(source, asked)) is not None:
        document = opened
    else:
        text, encoding = decode(source, asked.get("encoding"), notes)
        document = open_text(text, asked)
        document.settings["encoding"] = encoding
    notes += document.notes
    sheet = Sheet([], str.strip, {})
    for block in document.blocks:
        if isinstance(block, Text):
            sheet = read_delimited(block.text, asked, notes)
        elif isinstance(block, Table):
            sheet = Sheet(sheet.rows + block.rows, block.clean, {}, block.names, block.marked)
    return sheet._replace(
        settings=sheet.settings | document.settings, sheets=tuple(document.sheets)
    )


def _choose_columns(
    sheet: Sheet, asked: Settings, sample: list[list[str]], names: list[str], notes: list[Message]
) -> tuple[int, int]:
    if "columns" in asked:
        columns = asked["columns"]
        if len(columns) not in (1, 2) or not all(1 <= column <= len(names) for column in columns):
            raise ListError(Message("Name one or two columns, from 1 to {most}.", most=len(names)))
        return columns[0] - 1, columns[-1] - 1
    used = [at for at in range(len(names)) if any(cells[at] for cells in sample)]
    if sheet.marked is None:
        columns = guess_columns(sample, names)
    else:
        columns = [at for at in used if at not in sheet.marked][:2] or [0]
    if len(columns) == 1:
        notes.append(Message("There is one column, so each row makes a pair of identical cards."))
    elif len(used) > 2:
        notes.append(
            Message(
                "Columns {front} and {back} were assumed to be the pair.",
                front=columns[0] + 1,
                back=columns[1] + 1,
            )
        )
    return columns[0], columns[-1]


def _skipped(
    row: Row, reason: Literal["title", "header", "repeat", "empty"], column: int = 0
) -> Message:
    text = " ".join(" ".join(cell[:60] for cell in row.cells[:6]).split())[:40]
    return Message(
        "{reason, select, "
        "title {Line {line} was skipped: it stands above the table ({text}).} "
        "header {Line {line} was skipped: it was taken as the header row ({text}).} "
        "repeat {Line {line} was skipped: it repeats the header row ({text}).} "
        "other {Line {line} was skipped: column {column} has no text ({text}).}}",
        reason=reason,
        line=row.line,
        column=column,
        text=text.encode(errors="replace").decode(),
    )
