"""Lays mines at random, every layout being equally likely."""

from math import isqrt
from random import Random

from tilenook.mines.bitboards import byte_table
from tilenook.mines.grid import Box, Grid

_INVERT = bytes.maketrans(b"\0\1", b"\1\0")


def spared_box(grid: Grid, count: int, start: int, opening: bool = True) -> Box:
    """Return the cell at index `start`, with its neighbours when the mines leave room."""
    if opening and count <= grid.cells - len(grid.around(start)):
        return grid.box_around(start)
    row, col = grid.cell_at(start)
    return Box(row, col, row + 1, col + 1)


def lay_mines(grid: Grid, count: int, start: int, chance: Random, opening: bool = True) -> bytes:
    """Return a byte for each cell, 1 for a mine, with none in the `spared_box`."""
    spared = grid.indices(spared_box(grid, count, start, opening))
    mines = _scatter(count, grid.cells - len(spared), chance)
    for index in spared:
        mines.insert(index, 0)
    return bytes(mines)


def _scatter(count: int, cells: int, chance: Random) -> bytearray:
    """Mark exactly `count` of `cells`."""
    if 2 * count > cells:
        # Scattering the safe cells instead keeps a dense board as quick as a sparse one.
        return _scatter(cells - count, cells, chance).translate(_INVERT)
    # Mark a few too few in bulk, then the rest one by one. No step favours any cell.
    threshold = max(count - 3 * isqrt(count), 0) * 256 // cells
    below_threshold = byte_table(lambda byte: byte < threshold)
    missing = -1
    while missing < 0:
        marks = bytearray(chance.randbytes(cells).translate(below_threshold))
        missing = count - marks.count(1)
    while missing:
        index = chance.randrange(cells)
        missing -= 1 - marks[index]
        marks[index] = 1
    return marks
