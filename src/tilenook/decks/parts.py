"""Finds the parts of a list that could each be a deck: its sheets, Anki decks or units."""

import re
from bisect import bisect_right
from collections.abc import Callable
from itertools import groupby

from tilenook.core.words import Message, words_of
from tilenook.decks.blocks import Document, Table
from tilenook.decks.columns import WORD_CLASS
from tilenook.decks.errors import ListError
from tilenook.decks.headings import SECTION, UNIT, Role, role_of
from tilenook.decks.reading import face_of, read_document
from tilenook.decks.remarks import Remarks
from tilenook.decks.wire import Part, Reading, Settings

_MOST_PARTS = 200
_LONGEST_NAME = 80
_UNIT_HEADING = re.compile(
    rf"\b(?:{UNIT}|deck|[ck]at[eé]gor(?:y|ie|[ií]a)|(?:ال)?(?:وحدة|درس))s?\b|[课課章]|[单単]元",
    re.IGNORECASE,
)


def parts_of(document: Document, asked: Settings, reading: Reading, remarks: Remarks) -> list[Part]:
    """Return two parts or more, or none. A sheet that is asked for is parted by its units."""
    if "sheet" not in asked and 1 < len(document.visible_sheets) <= _MOST_PARTS:
        sheets = [_sheet(*sheet, asked, reading) for sheet in document.visible_sheets.items()]
        if sum(bool(sheet["pairs"]) for sheet in sheets) > 1:
            return sheets
    decks: dict[int, str] = {}
    units: dict[int, str] = {}
    for table, names, used in remarks.tables:
        decks |= table.decks
        units |= _unit_column(table, names, used)
    for starts in (_without_parent(decks), units, _section_headings(remarks)):
        lines = sorted(starts)
        names = ["", *(starts[line][:_LONGEST_NAME] for line in lines)]
        found: dict[str, list[tuple[str, str]]] = {}
        for line, pair in zip(remarks.lines, reading["pairs"], strict=True):
            found.setdefault(names[bisect_right(lines, line)], []).append(pair)
        if 1 < len(found) <= _MOST_PARTS:
            languages = reading["languages"]
            return [{"name": name, "pairs": found[name], "languages": languages} for name in found]
    return []


def _sheet(name: str, opened: Callable[[], Document], asked: Settings, shown: Reading) -> Part:
    """A sheet that holds no list gives no pairs, and says why."""
    part: Part = {"name": name, "pairs": [], "languages": ("", "")}
    try:
        document = opened()
        reading = read_document(document, {})[0]
        # A correction to the sheet that is shown holds for the others of its shape.
        if asked and len(reading["column_names"]) == len(shown["column_names"]):
            reading = read_document(document, asked)[0]
    except ListError as error:
        return {**part, "notes": [words_of(error.args[0])]}
    if _is_one_column(reading) and not _is_one_column(shown):
        return {**part, "notes": [words_of(Message("This sheet has only one column."))]}
    notes = list(map(words_of, reading["notes"]))
    return {**part, "pairs": reading["pairs"], "languages": reading["languages"], "notes": notes}


def _is_one_column(reading: Reading) -> bool:
    return len(set(reading["settings"]["columns"])) == 1


def _without_parent(decks: dict[int, str]) -> dict[int, str]:
    """Leave out the levels that all of Anki's decks share, but never a deck's last."""
    paths = {name: name.split("::") for name in set(decks.values())}
    levels = zip(*paths.values(), strict=False)
    shared = next((at for at, level in enumerate(levels) if len(set(level)) > 1), None)
    if shared is None:
        shared = min(map(len, paths.values()), default=1) - 1
    return {line: " · ".join(paths[name][shared:]) for line, name in decks.items()}


def _unit_column(table: Table, names: list[str], used: list[int]) -> dict[int, str]:
    """Return the unit of each line that names one. People often name only a unit's first row."""
    spare = [at for at in range(len(names)) if at not in [*used, *(table.metadata or [])]]
    for at in sorted(spare, key=lambda at: not _UNIT_HEADING.search(names[at]))[:12]:
        cells = {row.line: face_of(table, row, at, _LONGEST_NAME) for row in table.rows}
        if not 1 < len(set(cells.values())) <= len(cells) / 2 + ("" in cells.values()):
            continue
        cells = {line: " ".join(cell.split()) for line, cell in cells.items() if cell}
        units = set(cells.values())
        named = _UNIT_HEADING.search(names[at]) or all(map(SECTION.match, units))
        # With no word to go by, every row must have one, in runs.
        in_runs = len(cells) == len(table.rows) and len(list(groupby(cells.values()))) == len(units)
        unknown = role_of(names[at]) == Role.UNKNOWN and not any(map(WORD_CLASS.fullmatch, units))
        if named or (in_runs and unknown):
            return {
                line: cell if any(map(str.isalpha, cell)) else f"{names[at]} {cell}".strip()
                for line, cell in cells.items()
            }
    return {}


def _section_headings(remarks: Remarks) -> dict[int, str]:
    headings = {}
    for row, _, _ in remarks.skipped:
        cells = [" ".join(cell[:_LONGEST_NAME].strip("#*:： ").split()) for cell in row.cells]
        cells = [*filter(None, cells)]
        # Headings side by side do not divide the rows below them.
        if cells and SECTION.match(cells[0]) and not any(map(SECTION.match, cells[1:])):
            headings[row.line] = " ".join(cells[:2])
    return headings
