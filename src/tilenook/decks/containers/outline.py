"""Gathers the paragraphs and tables of a document or a web page into blocks."""

from dataclasses import dataclass, field
from typing import TypeGuard

from tilenook.decks.blocks import Aside, Block, Line, Row, Table
from tilenook.decks.formulas import Piece, Pieces, joined
from tilenook.decks.limits import Budget, check_row_count, too_deep
from tilenook.decks.wire import MOST_COLUMNS

_MOST_NESTED_TABLES = 20


@dataclass
class _Grid:
    """A table that is still open."""

    # Where its rows go, and where the text outside it goes.
    blocks: list[Block]
    table: Table | None = None
    line: int = 0
    header: bool = False
    cells: list[list[Block]] = field(default_factory=list)
    # How many cells the row has, not counting those that others cover.
    own: int = 0
    above: list[list[Block]] = field(default_factory=list)
    # For a column, how many more rows its cell covers.
    spans: dict[int, int] = field(default_factory=dict)
    hidden_columns: list[bool] = field(default_factory=list)


class Outline:
    """Each paragraph and each row of a table is a line, for the notes to name."""

    def __init__(self, budget: Budget, first_line: int = 1) -> None:
        self.blocks: list[Block] = []
        # What the paragraph that is being written is.
        self.depth = 0
        self.aside = False
        self._budget = budget
        self._target = self.blocks
        self._grids: list[_Grid] = []
        self._pieces: Pieces = []
        self._hidden: list[str] = []
        # How many of the pieces are the emphasised start of the line.
        self._term = 0
        self._line = first_line

    def write(self, piece: Piece, emphasised: bool = False, hidden: bool = False) -> None:
        self._budget.produce(len(piece.text))
        if hidden:
            self._hidden.append(piece.text)
            return
        self._term += self._term == len(self._pieces) and (emphasised or piece.text.isspace())
        self._pieces.append(piece)

    def end_line(self, count_blank: bool = True) -> None:
        text = joined(self._pieces).replace("\xa0", " ").strip() if self._pieces else ""
        if text and self.aside:
            self._target.append(Aside(self._line, text))
        elif text:
            term = len(joined(self._pieces[: self._term]).strip()) if self._term else 0
            self._target.append(Line(self._line, text, self.depth, term, item=self.depth > 0))
        elif text := "".join(self._hidden).strip():
            self._target.append(Aside(self._line, text, hidden=True))
        self._line += bool(text or count_blank)
        self._pieces, self._hidden, self._term = [], [], 0

    def open_table(self) -> None:
        self.end_line(count_blank=False)
        self._grids.append(_Grid(self._target))
        if len(self._grids) > _MOST_NESTED_TABLES:
            raise too_deep()

    def close_table(self) -> None:
        self.close_row()
        if self._grids and (table := self._grids.pop().table):
            _unstack(table)

    def mark_header(self, header: bool = True) -> None:
        if self._grids:
            self._grids[-1].header = header

    def add_columns(self, count: int, hidden: bool) -> None:
        if self._grids and len(columns := self._grids[-1].hidden_columns) < MOST_COLUMNS:
            columns += [hidden] * min(count, MOST_COLUMNS)

    def open_cell(self, columns: int = 1, rows: int = 1, continued: bool = False) -> None:
        """A cell that is merged down the rows says how far, or else each later part says so."""
        if not self._grids:
            self.open_table()
        self.end_line(count_blank=False)
        grid = self._grids[-1]
        if not grid.cells:
            grid.line = self._line
        while grid.spans.get(len(grid.cells)):
            self._cover(grid)
        column, self._target = len(grid.cells), []
        grid.own += 1
        if column >= MOST_COLUMNS:
            return
        grid.cells.append(grid.above[column] if continued and grid.above[column:] else self._target)
        grid.cells += [[] for _ in range(min(columns, MOST_COLUMNS - column) - 1)]
        self._budget.visit(len(grid.cells) - column - 1)
        if rows > 1:
            grid.spans |= dict.fromkeys(range(column, len(grid.cells)), rows - 1)

    def close_row(self, deleted: bool = False) -> None:
        self.end_line(count_blank=False)
        if not self._grids or not (grid := self._grids[-1]).cells:
            return
        while any(left and at >= len(grid.cells) for at, left in grid.spans.items()):
            self._cover(grid)
        if not deleted:
            self._add_row(grid)
        grid.above, grid.cells, grid.own, grid.header = grid.cells, [], 0, False
        self._target = grid.blocks

    def finish(self) -> list[Block]:
        while self._grids:
            self.close_table()
        self.end_line()
        return self.blocks

    def _cover(self, grid: _Grid) -> None:
        column = len(grid.cells)
        self._budget.visit(1)
        covered = grid.spans.pop(column, 0)
        if covered > 1:
            grid.spans[column] = covered - 1
        grid.cells.append(grid.above[column] if covered else [])

    def _add_row(self, grid: _Grid) -> None:
        inside = [block for cell in grid.cells for block in cell]
        self._budget.visit(len(inside) // 4)
        boxed = len(grid.cells) == 1 and len(inside) > 1
        if boxed or any(isinstance(block, Table) for block in inside):
            # The row only lays the page out.
            grid.blocks += inside
            grid.table = None
            for cell in grid.cells:
                cell.clear()
            return
        self._line = grid.line + 1
        own = [cell for at, cell in enumerate(grid.cells) if grid.above[at : at + 1] != [cell]]
        if any(own) and not any(_is_shown(block) for cell in own for block in cell):
            text = " ".join(block.text for block in inside if isinstance(block, Aside))
            grid.blocks.append(Aside(grid.line, text, hidden=True))
            return
        texts = ["\n".join(block.text for block in cell if _is_shown(block)) for cell in grid.cells]
        self._budget.produce(sum(map(len, texts)) // 2)
        if not any(texts):
            return
        if grid.own == 1 and len(texts) > 1 and not any(texts[1:]):
            # One cell across the table is a title.
            grid.blocks.append(Aside(grid.line, texts[0]))
            return
        if grid.table is None:
            hidden = {at for at, hidden in enumerate(grid.hidden_columns) if hidden}
            grid.table = Table([], grid.header, hidden=hidden)
            grid.blocks.append(grid.table)
        grid.table.rows.append(Row(grid.line, texts))
        check_row_count(len(grid.table.rows))


def _is_shown(block: Block) -> TypeGuard[Line | Aside]:
    return isinstance(block, Line) or (isinstance(block, Aside) and not block.hidden)


def _unstack(table: Table) -> None:
    """Some people type all the terms in one cell, and all the meanings in the next."""
    line, cells = table.rows[-1]
    columns = [cell.split("\n") for cell in cells]
    if len(table.rows) <= 2 and len(set(map(len, columns))) == 1 and len(columns[0]) > 2:
        table.rows[-1:] = [Row(line, list(row)) for row in zip(*columns, strict=True)]
