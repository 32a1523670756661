"""Turns positions, and writes them as drills."""

from collections.abc import Iterable
from typing import NamedTuple

from tilenook.mines.grid import Box, Grid
from tilenook.mines.solver.position import Position
from tilenook.mines.tutorials.wire import Drill, Goal, Window
from tilenook.mines.wire import Cell


class Symmetry(NamedTuple):
    """One of the eight ways to lay a board down. The mirroring comes first."""

    upside_down: bool
    mirrored: bool
    transposed: bool

    def cell(self, cell: Cell, grid: Grid) -> Cell:
        row = grid.height - 1 - cell[0] if self.upside_down else cell[0]
        col = grid.width - 1 - cell[1] if self.mirrored else cell[1]
        return (col, row) if self.transposed else (row, col)

    def position(self, position: Position) -> Position:
        grid, rows = position.grid, position.grid.rows(position.cells)
        rows = [row[::-1] if self.mirrored else row for row in rows]
        if self.upside_down:
            rows.reverse()
        if self.transposed:
            rows = list(map(bytes, zip(*rows, strict=True)))
        exploded = tuple(self.cell(cell, grid) for cell in position.exploded)
        return Position(Grid(len(rows[0]), len(rows)), b"".join(rows), position.mines, exploded)


# The first leaves a board as it is.
SYMMETRIES = [Symmetry(bool(way & 1), bool(way & 2), bool(way & 4)) for way in range(8)]


def as_drill(position: Position, goal: Goal, flags: Iterable[Cell], box: Box, near: Cell) -> Drill:
    rows = list(map(list, str(position).split()))
    for row, col in flags:
        rows[row][col] = "F"
    top, left, bottom, right = box
    return {
        "rows": list(map("".join, rows)),
        "mines": position.mines,
        "goal": goal,
        "window": {"row": top, "col": left, "width": right - left, "height": bottom - top},
        "near": (near[0] - top, near[1] - left),
    }


def widened(window: Window, numbers: list[Cell], grid: Grid) -> Window:
    """Take in the numbers and their neighbours."""
    rows = [window["row"], window["row"] + window["height"] - 1]
    cols = [window["col"], window["col"] + window["width"] - 1]
    for row, col in numbers:
        rows += max(row - 1, 0), min(row + 1, grid.height - 1)
        cols += max(col - 1, 0), min(col + 1, grid.width - 1)
    top, left = min(rows), min(cols)
    return {"row": top, "col": left, "width": max(cols) - left + 1, "height": max(rows) - top + 1}
