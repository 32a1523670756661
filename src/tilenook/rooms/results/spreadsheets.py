"""Writes rows of typed cells as a workbook or as CSV, for a reader's language and clock."""

import re
from base64 import b64encode
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, datetime
from functools import cache
from io import BytesIO
from typing import Any
from zoneinfo import ZoneInfo, ZoneInfoNotFoundError

from xlsxwriter import Workbook

from tilenook.core.errors import MalformedError
from tilenook.core.words import Message
from tilenook.deck.files import to_csv
from tilenook.rooms.wire import SheetChoice

_ENGLISH = {
    "done": "Done (%)",
    "percent": "Mark (%)",
    "average": "Average (%)",
    **{key: key for key in ("won", "lost", "finished", "unfinished", "late")},
}
_LONGEST_WORD = 60
_LONGEST_SHEET_NAME = 31
_NARROWEST, _WIDEST = 11, 36
# Excel shows these two built-in formats in the reader's own order of day and month.
_DAY_FORMAT, _MOMENT_FORMAT = 14, 22


@dataclass(frozen=True)
class Noted:
    """A number that is shown with a word beside it, and can still be added up."""

    number: int
    note: str


Cell = str | int | float | date | Noted | None


@dataclass(frozen=True)
class Sheet:
    """Its first `heading_rows` and `heading_columns` stay in sight."""

    name: str
    rows: Sequence[Sequence[Cell]]
    heading_rows: int = 1
    heading_columns: int = 0


class Reader:
    """Whoever asked for a sheet. Raises MalformedError for a time zone that does not exist."""

    def __init__(self, choice: SheetChoice) -> None:
        self._words = {**_ENGLISH, **choice.get("words", {})}
        self._wants_workbook = choice.get("format") == "xlsx"
        try:
            self._zone = ZoneInfo(choice.get("zone", "UTC"))
        except (ZoneInfoNotFoundError, ValueError, OSError):
            raise MalformedError(Message("This device’s time zone is not known.")) from None

    def word(self, key: str, english: str = "") -> str:
        usual = english or key.replace("_", " ").capitalize()
        return str(self._words.get(key, usual))[:_LONGEST_WORD]

    def moment(self, milliseconds: int | None) -> datetime | None:
        if not milliseconds:
            return None
        return datetime.fromtimestamp(milliseconds // 1000, self._zone).replace(tzinfo=None)

    def day(self, milliseconds: int | None) -> date | None:
        moment = self.moment(milliseconds)
        return moment.date() if moment else None

    def file(self, *sheets: Sheet) -> str:
        """Give a workbook of all the sheets in base 64, or the text of the last one as CSV."""
        if self._wants_workbook:
            return b64encode(_workbook(sheets)).decode()
        return to_csv([_text(cell) for cell in row] for row in sheets[-1].rows)


def _text(cell: Cell) -> str:
    match cell:
        case None:
            return ""
        case datetime():
            return f"{cell:%Y-%m-%d %H:%M}"
        case Noted(number, note):
            return f"{number} {note}"
    return str(cell)


def _workbook(sheets: Sequence[Sheet]) -> bytes:
    file = BytesIO()
    with Workbook(file, {"in_memory": True}) as book:
        style = cache(lambda **properties: book.add_format(properties))
        for sheet in sheets:
            name = re.sub(r"[][:*?/\\'\x00-\x1f]", " ", sheet.name)[:_LONGEST_SHEET_NAME].strip()
            is_taken = any(one.name.lower() == name.lower() for one in book.worksheets())
            _fill(book.add_worksheet(None if is_taken else name), sheet, style)
    return file.getvalue()


def _fill(page: Any, sheet: Sheet, style: Any) -> None:
    """Each type has its own call, since `write` would take some texts for formulas or links."""
    heading, plain = style(bold=True, text_wrap=True, valign="top"), style(num_format="@")
    page.freeze_panes(sheet.heading_rows, sheet.heading_columns)
    for column, below in enumerate(zip(*sheet.rows[1:], strict=True)):
        width = max(len(_text(cell)) for cell in below) + 2
        page.set_column(column, column, max(_NARROWEST, min(width, _WIDEST)))
    for row, cells in enumerate(sheet.rows):
        for column, cell in enumerate(cells):
            match cell:
                case None | "":
                    pass
                case str() if cell.startswith("<r>"):
                    # The library would copy such a text into the file as its own markup.
                    page.write_rich_string(row, column, cell[:1], style(), cell[1:], plain)
                case str():
                    page.write_string(row, column, cell, plain if row else heading)
                case date():
                    shown = _MOMENT_FORMAT if isinstance(cell, datetime) else _DAY_FORMAT
                    page.write_datetime(row, column, cell, style(num_format=shown))
                case Noted(number, note):
                    word = re.sub(r'["\\\x00-\x1f]', "", note)
                    page.write_number(row, column, number, style(num_format=f'0" ({word})"'))
                case _:
                    page.write_number(row, column, cell)
