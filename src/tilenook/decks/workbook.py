"""Reads an .xlsx workbook."""

import warnings
from io import BytesIO
from typing import Any
from zipfile import ZipFile

from openpyxl import load_workbook

from tilenook.core.errors import TilenookError
from tilenook.core.words import Message
from tilenook.decks.blocks import Row
from tilenook.decks.display import displayed
from tilenook.decks.errors import ListError, check_row_count
from tilenook.decks.kinds import archive_kind, not_a_list
from tilenook.decks.messages import MOST_COLUMNS, MOST_UNPACKED_BYTES, Settings
from tilenook.decks.sheet import Sheet

_LAST_EXCEL_ROW = 1_048_576


def read_workbook(data: bytes, asked: Settings, notes: list[Message]) -> Sheet:
    try:
        with warnings.catch_warnings(action="ignore"):
            _check_archive(data)
            book = load_workbook(BytesIO(data), read_only=True, data_only=True, keep_links=False)
            return _read_sheet(book, asked.get("sheet"), notes)
    except TilenookError:
        raise
    except Exception:
        # openpyxl lets through whatever its zip and XML readers raise.
        raise ListError(
            Message("This workbook or archive is damaged, and cannot be read.")
        ) from None


def _check_archive(data: bytes) -> None:
    with ZipFile(BytesIO(data)) as archive:
        if "xl/workbook.xml" not in archive.namelist():
            raise not_a_list(archive_kind(archive.namelist()))
        # The zip reader gives no more of a member than its stated size.
        if sum(member.file_size for member in archive.infolist()) > MOST_UNPACKED_BYTES:
            limit = MOST_UNPACKED_BYTES // 1_000_000
            raise ListError(
                Message("The workbook unpacks to more than the limit of {most} MB.", most=limit)
            )


def _read_sheet(book: Any, wanted: str | None, notes: list[Message]) -> Sheet:
    sheets = {sheet.title: sheet for sheet in book.worksheets}
    if wanted is not None and wanted not in sheets:
        raise ListError(
            Message(
                'There is no sheet "{name}"; there are {sheets}.',
                name=wanted[:40],
                sheets=", ".join(sheets),
            )
        )
    visible = [name for name, sheet in sheets.items() if sheet.sheet_state == "visible"]
    found: dict[str, list[Row]] = {}
    for name in [wanted] if wanted else visible:
        found[name] = _rows(sheets[name])
        if sum(len(list(filter(None, row.cells))) > 1 for row in found[name][:50]) > 1:
            break
    else:
        # With no table anywhere, the longest single column will do.
        name = max(found, key=lambda name: len(found[name]))
    if len(visible) > 1 and wanted is None:
        notes.append(
            Message(
                'The sheet "{name}" was read. The workbook has {sheets}.',
                name=name,
                sheets=", ".join(visible),
            )
        )
    return Sheet(found[name], str.strip, {"sheet": name}, sheets=tuple(sheets))


def _rows(sheet: Any) -> list[Row]:
    # Some programs state a wrong size, which would hide rows.
    sheet.reset_dimensions()
    rows = []
    for line, cells in enumerate(sheet.iter_rows(max_row=_LAST_EXCEL_ROW, max_col=MOST_COLUMNS), 1):
        filled = [cell for cell in cells if cell.value is not None] if cells else []
        if not filled:
            continue
        texts = [""] * filled[-1].column
        for cell in filled:
            texts[cell.column - 1] = displayed(cell.value, cell.number_format).strip()
        if any(texts):
            rows.append(Row(line, texts))
            check_row_count(len(rows))
    return rows
