"""Finds the names in pasted text, and says what it skipped or assumed."""

import re
from collections.abc import Iterable
from typing import NamedTuple
from unicodedata import normalize

from tilenook.classes.names.cells import is_family_first, is_wordy, tidy_cell, turned_round
from tilenook.classes.names.headings import name_columns
from tilenook.classes.wire import LONGEST_PASTE, LONGEST_PUPIL_NAME, MOST_PUPILS, NameList
from tilenook.core.errors import IllegalMoveError, TilenookError
from tilenook.core.words import Message
from tilenook.decks.blocks import Row
from tilenook.decks.quoting import split_rows
from tilenook.rooms.people.names import comparable, own_name, tidy_name

PASTE_TOO_LONG = Message(
    "A list of names has at most {most, number} characters.", most=LONGEST_PASTE
)

_ROWS_BEFORE_HEADINGS = 10
_MOST_ROWS = 3 * MOST_PUPILS
_MOST_NOTED = 5
_SEPARATORS = str.maketrans(
    "\N{FULLWIDTH COMMA}\N{IDEOGRAPHIC COMMA}\N{ARABIC COMMA}"
    "\N{FULLWIDTH SEMICOLON}\N{ARABIC SEMICOLON}",
    ",,,;;",
)
# Such as "Total: 28", "Class 7B:", a spreadsheet's "sep=;", or the rule under a table's headings.
_REMARK = re.compile(
    r"\w[\w ./-]*:( .*)?|sep=.?|# .*|[-=_: ]+|```\w*"
    # A row that sums up a sheet of marks.
    r"|(?i:(grand )?totals?|(class |overall )?average|points possible|summe|gesamt|durchschnitt"
    r"|moyenne|promedio|média|итого|всего|المجموع|合計|合计|总计|平均)"
)


class Found(NamedTuple):
    names: list[str]
    notes: list[Message]

    def as_list(self) -> NameList:
        return {"names": self.names, "notes": [note.words() for note in self.notes]}


def class_full() -> TilenookError:
    message = Message("A class has at most {most} pupils.", most=MOST_PUPILS)
    return IllegalMoveError(message, "class-full")


def read_names(text: str) -> Found:
    """Give the names in their order, no two alike. Raises TilenookError past a limit."""
    if len(text) > LONGEST_PASTE:
        raise TilenookError(PASTE_TOO_LONG, "too-large")
    notes: list[Message] = []
    rows, has_commas = _split(text, notes)
    rows, columns = _below_headings(rows, notes)
    if not columns:
        rows = _without_title(rows, notes)
        columns = _guess_columns(rows, has_commas, notes)
    names = _told_apart(_names_in(rows, columns, notes), notes)
    if len(names) > MOST_PUPILS:
        raise class_full()
    return Found(names, notes)


def a_few(names: Iterable[str]) -> list[str]:
    """Keep a note short, however many it is about."""
    listed = list(dict.fromkeys(names))
    return listed if len(listed) <= _MOST_NOTED else [*listed[:_MOST_NOTED], "…"]


def _split(text: str, notes: list[Message]) -> tuple[list[Row], bool]:
    """Give the rows, and whether they are written with commas as in "Roy, Ana"."""
    # A spreadsheet's own line break within a cell is inside quotes, and stays there.
    text = re.sub(r"(?m)^(\d+)、", r"\1. ", "\n".join(normalize("NFC", text).splitlines()))
    text = text.translate(_SEPARATORS).replace("\ufeff", "").replace("\0", "")
    text = re.sub(r"(?m)^[ \t,;|]++$", "", text)
    lines = [line for line in text.split("\n") if line]
    if len(lines) > _MOST_ROWS:
        raise class_full()
    separator = next(
        (one for one in "\t;|," if 2 * sum(one in line.strip(" ") for line in lines) > len(lines)),
        "\t",
    )
    rows = [
        Row(line, list(map(tidy_cell, cells)))
        for line, cells in split_rows(text, separator, "\n", notes)
    ]
    if len(rows) == 1 and _is_a_list(rows[0].cells, separator):
        if len(rows[0].cells) > MOST_PUPILS:
            raise class_full()
        return [Row(rows[0].line, [cell]) for cell in rows[0].cells if cell], False
    return rows, separator == "," and 2 * sum(", " in line for line in lines) > len(lines)


def _is_a_list(cells: list[str], separator: str) -> bool:
    """Say whether a lone line holds several people, and not the columns of one."""
    filled = [cell for cell in cells if cell]
    if len(filled) < 2 or not all(map(is_wordy, filled)) or len(name_columns(cells)) > 1:
        return False
    return len(filled) > 2 or separator == ";" or all(map(_has_space, filled))


def _below_headings(rows: list[Row], notes: list[Message]) -> tuple[list[Row], list[int]]:
    widest = max((_width(row) for row in rows), default=0)
    for at, row in enumerate(rows[:_ROWS_BEFORE_HEADINGS]):
        columns = name_columns(row.cells)
        # Below the top, "First" or "Last" in a row of pupils is somebody's name.
        is_top = all(_width(one) < max(2, _width(row)) for one in rows[:at]) and (
            _width(row) > 1 or (widest == 1 and all(map(_is_title, rows[:at])))
        )
        if columns and (is_top or len(columns) > 1):
            headings = [row.cells[column] for column in columns]
            notes.append(Message("The names were read from under {headings}.", headings=headings))
            return [one for one in rows[at + 1 :] if one.cells != row.cells], columns
    return rows, []


def _has_space(name: str) -> bool:
    return len(name.split()) > 1


def _width(row: Row) -> int:
    return sum(map(bool, row.cells))


def _is_title(row: Row) -> bool:
    text = "".join(row.cells)
    has_number = text[:1].isalnum() and any(map(str.isdecimal, text))
    return _width(row) <= 1 and (has_number or bool(_REMARK.fullmatch(text)))


def _without_title(rows: list[Row], notes: list[Message]) -> list[Row]:
    """Drop a first line such as "Class 7B", or a lone cell above a wide table."""
    top = next((at for at, row in enumerate(rows) if _width(row) > 1), 0)
    if any(_width(row) < 3 for row in rows[top:-1]) or len(rows) < 2 * top + 2 or not top:
        top = len(rows) > 2 and _is_title(rows[0]) and not any(map(_is_title, rows[1:-1]))
    for row in rows[:top]:
        notes.append(Message("“{text}” was taken for a title.", text="".join(row.cells)))
    return rows[top:]


def _column(rows: list[Row], column: int) -> list[str]:
    return [row.cells[column] for row in rows if column < len(row.cells) and row.cells[column]]


def _guess_columns(rows: list[Row], has_commas: bool, notes: list[Message]) -> list[int]:
    every = range(max((len(row.cells) for row in rows), default=0))
    filled = [at for at in every if _column(rows, at)]
    if len(filled) < 2:
        return filled
    first, *others = [at for at in filled if _holds_names(rows, at)] or [
        max(filled, key=lambda at: sum(map(is_wordy, _column(rows, at))))
    ]
    names = _column(rows, first)
    are_whole = 2 * sum(map(_has_space, names)) > len(names)
    if first + 1 not in others or (are_whole and not has_commas):
        notes.append(Message("The names were read from column {column}.", column=first + 1))
        return [first]
    if has_commas:
        notes.append(_turned_note(", ".join(rows[0].cells[first : first + 2])))
        return [first + 1, first]
    notes.append(
        Message(
            "Columns {first} and {second} were joined into names.",
            first=first + 1,
            second=first + 2,
        )
    )
    return [first + 1, first] if is_family_first(names[0]) else [first, first + 1]


def _holds_names(rows: list[Row], column: int) -> bool:
    """A column of a few words that are repeated is a form, a house or a sex."""
    cells = _column(rows, column)
    wordy = [cell for cell in cells if is_wordy(cell) and not any(map(str.isdecimal, cell))]
    return 2 * len(wordy) > len(rows) and (
        len(rows) < 3 or len(set(cells)) > min(4, len(rows) // 2)
    )


def _turned_note(example: str) -> Message:
    return Message("Names such as “{example}” were read as surname first.", example=example)


def _names_in(rows: list[Row], columns: list[int], notes: list[Message]) -> list[str]:
    names, skipped, turned, cut = [], [], [], []
    for row in rows:
        parts = [row.cells[at] for at in columns if at < len(row.cells) and row.cells[at]]
        if parts and is_family_first(parts[0]):
            parts.reverse()
        name = " ".join(parts)
        if not name or _REMARK.fullmatch(name) or _REMARK.fullmatch(parts[0]):
            skipped.append(str(row.line))
            continue
        if other_way := turned_round(name):
            turned.append(name)
            name = other_way
        names.append(tidy_name(name, LONGEST_PUPIL_NAME))
        if len(name) > LONGEST_PUPIL_NAME:
            cut.append(names[-1])
    if turned:
        notes.append(_turned_note(turned[0]))
    if skipped:
        notes.append(Message("Lines without a name were skipped: {lines}.", lines=a_few(skipped)))
    if cut:
        notes.append(Message("Names that were too long were cut short: {names}.", names=a_few(cut)))
    return [name for name in names if name]


def _told_apart(names: list[str], notes: list[Message]) -> list[str]:
    """Two pupils may share a name, so both are kept, unless the whole list came twice."""
    half = len(names) // 2
    if len(set(names)) > 1 and names[:half] == names[half:]:
        notes.append(Message("The list was there twice, and was read once."))
        names = names[:half]
    taken, seen = set(map(comparable, names)), set()
    own, numbered = [], []
    for name in names:
        if comparable(name) in seen:
            numbered.append(name := own_name(name, taken, LONGEST_PUPIL_NAME))
            taken.add(comparable(name))
        seen.add(comparable(name))
        own.append(name)
    if numbered:
        notes.append(numbered_note(numbered))
    return own


def numbered_note(names: list[str]) -> Message:
    return Message("Pupils who share a name were given a number: {names}.", names=a_few(names))
