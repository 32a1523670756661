"""Deals a no-guess board: by redealing where that is quick, and otherwise by repairing one."""

from random import Random

from tilenook.core.errors import IllegalMoveError
from tilenook.core.search import Search
from tilenook.core.words import Message
from tilenook.mines.bitboards import from_bits, to_bits
from tilenook.mines.fair.bits import rectangle, scatter, unstack
from tilenook.mines.fair.logic import deduce, has_coin_toss
from tilenook.mines.fair.repair import Repair
from tilenook.mines.grid import Box, Grid
from tilenook.mines.laying import lay_mines, spared_box

_DEALS_PER_STEP = 20


def lay_fair_mines(grid: Grid, count: int, start: int, chance: Random) -> Search[bytes]:
    """Like `lay_mines`, for a board that logic alone clears from `start`.

    Raises IllegalMoveError, with the code "no-fair-board", if none is found within the budget.
    """
    opening = spared_box(grid, count, start)
    rows = yield from _deal_whole_boards(grid, count, opening, chance)
    if rows is None:
        rows = yield from _deal_and_repair(grid, count, start, opening, chance)
    if rows is None:
        raise IllegalMoveError(
            Message(
                "No no-guess board was found with {count} mines in {width}×{height}; try fewer "
                "mines, or an ordinary board.",
                count=count,
                width=grid.width,
                height=grid.height,
            ),
            "no-fair-board",
        )
    return b"".join([from_bits(row, grid.width) for row in rows])


def _redeals_to_try(grid: Grid, count: int) -> int:
    """Say how many whole boards are worth trying. Expert needs about ten."""
    if grid.cells <= 500 and count <= 0.21 * grid.cells:
        return 2000
    # In a single row, no number says anything of the cells beyond a mine, so repair rarely works.
    return 200 if min(grid) == 1 else 0


def _deal_whole_boards(
    grid: Grid, count: int, opening: Box, chance: Random
) -> Search[list[int] | None]:
    deals = _redeals_to_try(grid, count)
    if not deals:
        return None
    stride = grid.width + 1
    cells = rectangle(*grid.whole, stride)
    covered = cells ^ rectangle(*opening, stride)
    for deal in range(1, deals + 1):
        mines = scatter(count, covered, chance)
        if not has_coin_toss(mines, cells, stride):
            unknown = deduce(mines, covered, cells, stride)
            # If what is left is all mines or all safe, the count of mines tells which.
            if unknown & mines in (0, unknown):
                return unstack(mines, stride, grid.height)
        if deal % _DEALS_PER_STEP == 0:
            yield 0.0
    return None


def _deal_and_repair(
    grid: Grid, count: int, start: int, opening: Box, chance: Random
) -> Search[list[int] | None]:
    laid = lay_mines(grid, count, start, chance)
    mines = [to_bits(row) for row in grid.rows(laid)]
    unknown = [(1 << grid.width) - 1] * grid.height
    for row in range(opening.top, opening.bottom):
        unknown[row] ^= (1 << opening.right) - (1 << opening.left)
    repaired = yield from Repair(grid, mines, unknown, chance).run(grid.cell_at(start))
    return mines if repaired else None
