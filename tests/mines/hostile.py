"""Positions that no game reaches, each aimed at one of the solver's budgets."""

from collections.abc import Callable
from random import Random

from tilenook.mines import Position
from tilenook.mines.grid import Grid
from tilenook.mines.layout import Layout
from tilenook.mines.wire import Look


def revealed(side: int, density: float, shows: Callable[[int, int, Random], bool]) -> Position:
    """Open the cells that `shows` picks, and lay mines at random under the rest."""
    chance, grid = Random(1), Grid(side, side)
    opened = [shows(row, col, chance) for row in range(side) for col in range(side)]
    mines = bytes(not shown and chance.random() < density for shown in opened)
    counts = zip(Layout(grid, mines).counts, opened, strict=True)
    return Position(grid, bytes(n if shown else Look.COVERED for n, shown in counts), sum(mines))


def lattice(side: int, block: int = 1000, density: float = 0.45) -> Position:
    """A number on every other cell of every other row, in square blocks that share no cell."""

    def inside(at: int) -> bool:
        return at % block % 2 == 1 and at % block < block - 1

    return revealed(side, density, lambda row, col, _: inside(row) and inside(col))


def strips(side: int, rows: int = 1) -> Position:
    """Long parts with few states, whose counts are huge integers."""
    period = 2 * rows + 1
    return revealed(side, 0.4, lambda row, col, _: row % period % 2 == 1 and col % 2 == 1)


def snake(side: int) -> Position:
    """The strips, joined at alternate ends into one part."""

    def shows(row: int, col: int, _: Random) -> bool:
        end = 1 if row // 4 % 2 else side - 3
        return col % 2 == 1 and col < side - 2 and (row % 4 == 1 or (row % 4 == 3 and col == end))

    return revealed(side, 0.4, shows)


def pairs(side: int) -> Position:
    """Thousands of small parts, each with a choice of totals."""
    return revealed(side, 0.4, lambda row, col, _: row % 3 == 1 and col % 5 in (1, 3))


def level(position: Position) -> Position:
    """Keep the opened cells of a lattice, with a mine above each, so that no number stands out."""
    grid = position.grid
    mines = bytes(look != Look.COVERED for look in position.cells[grid.width :]) + bytes(grid.width)
    counts = zip(Layout(grid, mines).counts, position.cells, strict=True)
    cells = bytes(look if look == Look.COVERED else count for count, look in counts)
    return Position(grid, cells, sum(mines))


FAMILIES: dict[str, Callable[[int], Position]] = {
    "a fifth opened at random": lambda side: revealed(side, 0.3, lambda *at: at[2].random() < 0.2),
    "a third opened, dense": lambda side: revealed(side, 0.5, lambda *at: at[2].random() < 0.33),
    "a chequerboard": lambda side: revealed(side, 0.5, lambda row, col, _: (row + col) % 2 == 0),
    "one lattice": lattice,
    "lattices of 7×7": lambda side: lattice(side, 7),
    "lattices of 11×11": lambda side: lattice(side, 11),
    "strips": strips,
    "double strips": lambda side: strips(side, 2),
    "a snake": snake,
    "pairs of numbers": pairs,
    "a level lattice": lambda side: level(lattice(side)),
    "level lattices of 9×9": lambda side: level(lattice(side, 9)),
    "level strips": lambda side: level(strips(side)),
    "a level snake": lambda side: level(snake(side)),
    "level pairs": lambda side: level(pairs(side)),
}
