"""Lays mines at random, every layout being equally likely."""

from math import isqrt
from random import Random

from tilenook.mines.grid import Grid
from tilenook.mines.lanes import table

_INVERT = bytes.maketrans(b"\0\1", b"\1\0")


def lay_mines(grid: Grid, count: int, start: int, chance: Random) -> bytes:
    """Return a byte for each cell, 1 for a mine.

    The cell at index `start` is safe, and so are its neighbours when the mines leave room.
    """
    spared = grid.around(start)
    if count > grid.cells - len(spared):
        spared = [start]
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
    below_threshold = table(lambda byte: byte < threshold)
    missing = -1
    while missing < 0:
        marks = bytearray(chance.randbytes(cells).translate(below_threshold))
        missing = count - marks.count(1)
    while missing:
        index = chance.randrange(cells)
        missing -= 1 - marks[index]
        marks[index] = 1
    return marks
