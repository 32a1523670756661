"""Chooses the sheet of a workbook that holds the list."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial

from tilenook.core.words import Message
from tilenook.decks.blocks import Aside, Block, Document, Row, Table
from tilenook.decks.containers.archive import damaged
from tilenook.decks.errors import ListError
from tilenook.decks.limits import check_row_count


@dataclass
class Sheet:
    rows: list[Row] = field(default_factory=list)
    hidden_lines: set[int] = field(default_factory=set)
    hidden_columns: set[int] = field(default_factory=set)

    def blocks(self) -> list[Block]:
        shown = [row for row in self.rows if row.line not in self.hidden_lines]
        hidden = (row for row in self.rows if row.line in self.hidden_lines)
        asides = [Aside(line, " ".join(cells), hidden=True) for line, cells in hidden]
        return [Table(shown, hidden=self.hidden_columns), *asides] if shown else [*asides]


def choose_sheet(
    shown: dict[str, bool], read: Callable[[str], Sheet], wanted: str | None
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
    found: dict[str, Sheet] = {}
    for name in [wanted] if wanted else visible:
        found[name] = read(name)
        if sum(len(list(filter(None, row.cells))) > 1 for row in found[name].rows[:50]) > 1:
            break
    else:
        # With no table anywhere, the longest single column will do.
        name = max(found, key=lambda name: len(found[name].rows))
    check_row_count(len(found[name].rows))
    document = Document(found[name].blocks(), {"sheet": name}, list(shown))
    if len(visible) > 1 and wanted is None:
        kept = partial(choose_sheet, shown, lambda one: found.get(one) or read(one))
        document.visible_sheets = {one: partial(kept, one) for one in visible}
        document.notes.append(
            Message(
                'The sheet "{name}" was read. The workbook has {sheets}.',
                name=name,
                sheets=", ".join(visible),
            )
        )
    return document


def put(cells: list[str], column: int, text: str) -> None:
    """Set a cell, counted from 0, of a row that may not reach so far yet."""
    cells += [""] * (column + 1 - len(cells))
    cells[column] = text
