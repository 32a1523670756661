"""A board as a player sees it."""

from dataclasses import dataclass
from typing import Self

from tilenook.core.errors import TilenookError
from tilenook.core.packing import unpack
from tilenook.core.words import Message
from tilenook.mines.bitboards import byte_table
from tilenook.mines.grid import Grid
from tilenook.mines.position_text import read_position
from tilenook.mines.wire import Cell, Look, View

_TO_TEXT = bytes.maketrans(bytes(range(10)), b"012345678?")
_WITHOUT_MARKS = byte_table(lambda look: min(look, Look.COVERED))


class ContradictionError(TilenookError):
    """No layout of mines fits the position."""

    code = "contradiction"


@dataclass(frozen=True)
class Position:
    """`cells` has a byte for each cell, its number or Look.COVERED. `mines` is the total.

    The `exploded` cells count as covered ones that are known to be mines.
    """

    grid: Grid
    cells: bytes
    mines: int
    exploded: tuple[Cell, ...] = ()

    @classmethod
    def parse(cls, text: str, mines: int | None = None) -> Self:
        """Read rows of 0 to 8 for opened cells and ? or F for covered ones, or a `.mine` file.

        `mines` is needed unless the text states it, and overrides what that states.
        Raises MalformedError, naming the line, or TilenookError for an impossible count of mines.
        """
        grid, looks, stated = read_position(text)
        if mines is None and (mines := stated) is None:
            raise TilenookError(
                Message("The position does not say how many mines the board has."), "no-mine-count"
            )
        if type(mines) is not int or mines < 0:
            raise TilenookError(
                Message("The number of mines must be a whole number, and not negative.")
            )
        return cls.from_looks(grid, looks, mines)

    @classmethod
    def from_looks(cls, grid: Grid, looks: bytes | bytearray, mines: int) -> Self:
        """Take a view's cells. A flag is only an opinion, so it counts as covered."""
        exploded = tuple(grid.find(looks, Look.EXPLODED))
        return cls(grid, bytes(looks.translate(_WITHOUT_MARKS)), mines, exploded)

    @classmethod
    def from_view(cls, view: View) -> Self:
        """Take what a player sees of a game in a Session."""
        grid = Grid(view["size"]["width"], view["size"]["height"])
        looks = unpack(view["region"]["looks"], grid.cells)
        return cls.from_looks(grid, looks, view["size"]["mines"])

    def __str__(self) -> str:
        return "\n".join(row.decode() for row in self.grid.rows(self.cells.translate(_TO_TEXT)))
