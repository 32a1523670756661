"""Chooses the sheet of a workbook that holds the list."""

from collections.abc import Callable
from functools import partial

from tilenook.core.words import Message
from tilenook.decks.blocks import Aside, Block, Document, Row, Table
from tilenook.decks.containers.archive import damaged
from tilenook.decks.errors import ListError, check_row_count


class HiddenRow(Row):
    """A row that is hidden or filtered out."""


def choose_sheet(
    shown: dict[str, bool], rows_of: Callable[[str], list[Row]], wanted: str | None
) -> Document:
    """`shown` says of each sheet's name whether the sheet is visible."""
    if not shown:
        raise damaged()
    if wanted is not None and wanted not in shown:
        raise ListError(
            Message(
                'There is no sheet "{name}"; there are {sheets}.',
                name=wanted[:40],
                sheets=", ".join(shown),
            )
        )
    visible = [name for name in shown if shown[name]] or list(shown)
    found: dict[str, list[Row]] = {}
    for name in [wanted] if wanted else visible:
        found[name] = rows_of(name)
        if sum(len(list(filter(None, row.cells))) > 1 for row in found[name][:50]) > 1:
            break
    else:
        # With no table anywhere, the longest single column will do.
        name = max(found, key=lambda name: len(found[name]))
    check_row_count(len(found[name]))
    document = Document(_blocks(found[name]), {"sheet": name}, list(shown))
    if len(visible) > 1 and wanted is None:
        kept = partial(choose_sheet, shown, lambda one: found.get(one) or rows_of(one))
        document.visible_sheets = {one: partial(kept, one) for one in visible}
        document.notes.append(
            Message(
                'The sheet "{name}" was read. The workbook has {sheets}.',
                name=name,
                sheets=", ".join(visible),
            )
        )
    return document


def _blocks(rows: list[Row]) -> list[Block]:
    shown = [row for row in rows if not isinstance(row, HiddenRow)]
    hidden = (row for row in rows if isinstance(row, HiddenRow))
    asides = [Aside(line, " ".join(cells), hidden=True) for line, cells in hidden]
    return [Table(shown), *asides] if shown else [*asides]


def put(cells: list[str], column: int, text: str) -> None:
    """Set a cell, counted from 0, of a row that may not reach so far yet."""
    cells += [""] * (column + 1 - len(cells))
    cells[column] = text
