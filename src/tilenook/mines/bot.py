"""Whole games played by the solver, to measure it."""

from random import Random
from typing import Literal

from tilenook.core.search import finish
from tilenook.mines.flood import flood
from tilenook.mines.grid import Grid
from tilenook.mines.laying import lay_mines
from tilenook.mines.layout import Layout
from tilenook.mines.solver.choosing import next_spots
from tilenook.mines.solver.position import Position
from tilenook.mines.solver.survey import Survey
from tilenook.mines.wire import Cell, Look

Start = Literal["corner", "opening"]


def opening_cell(grid: Grid) -> Cell:
    """Where it is best to start when the first click is sure to open an area."""
    return min(3, grid.height // 2), min(3, grid.width // 2)


def bot_wins(grid: Grid, mines: int, start: Start, seed: str) -> bool:
    """Play one game. A corner start is only safe; the other, at [3, 3], is an opening."""
    opening = start == "opening"
    first = grid.index_of(opening_cell(grid)) if opening else 0
    layout = Layout(grid, lay_mines(grid, mines, first, Random(seed), opening=opening))
    shown = bytearray([Look.COVERED]) * grid.cells
    indices = [first]
    while not any(layout.mines[index] for index in indices):
        for index in indices:
            if layout.counts[index]:
                shown[index] = layout.counts[index]
            elif shown[index] == Look.COVERED:
                flood(shown, layout, index)
        if shown.count(Look.COVERED) == mines:
            return True
        survey = Survey(Position(grid, bytes(shown), mines))
        indices = [survey.index_at(spot) for spot in finish(next_spots(survey))]
    return False
