"""What the analyser's page asks, and is told."""

from typing import NotRequired, TypedDict

from tilenook.core.words import Words
from tilenook.mines.wire import Cell, Overlay, Region


class PositionToSolve(TypedDict):
    """`mines` is needed unless the text states it."""

    text: str
    mines: NotRequired[int]


class CellInPosition(PositionToSolve):
    cell: Cell


class Guess(TypedDict):
    """Chances of a mine, of surviving with a safe cell to go on with, and of winning at best.

    The last two are left out where they cannot be counted.
    """

    cell: Cell
    risk: float
    progress: NotRequired[float]
    win: NotRequired[float]


class PositionRead(TypedDict):
    region: Region
    mines: int | None


class Chances(TypedDict):
    """The overlay, with how many covered cells are certain. `wrong_flags` stand on safe cells."""

    overlay: Overlay
    safe: int
    mines: int
    wrong_flags: int


class Contradiction(TypedDict):
    """The `numbers` cannot all be right. There are none if the count of mines is at fault."""

    reason: Words
    numbers: list[Cell]
