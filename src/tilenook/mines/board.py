"""A board with its mines showing, for programs."""

from dataclasses import dataclass
from itertools import compress
from random import Random

from tilenook.core.errors import SetupError
from tilenook.core.search import finish
from tilenook.core.words import Message
from tilenook.mines.fair.dealing import lay_fair_mines
from tilenook.mines.fair.depth import Player
from tilenook.mines.fair.hard import lay_hard_mines
from tilenook.mines.grid import Grid
from tilenook.mines.laying import lay_mines
from tilenook.mines.layout import pack_mines
from tilenook.mines.sizes import check_size
from tilenook.mines.wire import Cell, Setup

_TO_TEXT = bytes.maketrans(b"\0\1", b".*")


@dataclass(frozen=True)
class Board:
    """`marks` has a byte for each cell, row by row: 1 for a mine."""

    width: int
    height: int
    marks: bytes
    first_click: Cell

    @property
    def grid(self) -> Grid:
        return Grid(self.width, self.height)

    @property
    def mines(self) -> int:
        return self.marks.count(1)

    @property
    def mine_positions(self) -> list[Cell]:
        mined = compress(range(len(self.marks)), self.marks)
        return [divmod(index, self.width) for index in mined]

    def depth(self) -> int | None:
        """Count the standstills of one number or two; None if the board needs a guess."""
        player = Player.starting(self.grid, self.mines, self.grid.index_of(self.first_click))
        first = 1 << self.first_click[0] * player.stride + self.first_click[1]
        # A board from a file need not have an opening at its first click.
        play = finish(player._replace(covered=player.cells ^ first).play(player.bits(self.marks)))
        return None if play.left else play.depth

    def setup(self) -> Setup:
        """Return the setup that plays this board in a Session."""
        return {
            "width": self.width,
            "height": self.height,
            "mines": self.mines,
            "deal": {"mines": pack_mines(self.grid, self.marks), "start": self.first_click},
        }

    def __str__(self) -> str:
        return b"\n".join(self.grid.rows(self.marks.translate(_TO_TEXT))).decode()


def new_board(
    width: int,
    height: int,
    mines: int,
    *,
    first: Cell | None = None,
    no_guess: bool = False,
    hard: bool = False,
    chance: Random | None = None,
) -> Board:
    """Deal a board that is safe at `first`, by default its middle. `hard` implies `no_guess`.

    Raises SetupError, or a TilenookError with the code "no-fair-board".
    """
    check_size(width, height, mines)
    grid = Grid(width, height)
    row, col = first or (height // 2, width // 2)
    if not grid.holds((row, col)):
        raise SetupError(
            Message(
                "The first click must lie between 0,0 and {row},{col}.",
                row=height - 1,
                col=width - 1,
            )
        )
    deal = grid, mines, grid.index_of((row, col)), chance or Random()
    lay_by_logic = lay_hard_mines if hard else lay_fair_mines
    marks = finish(lay_by_logic(*deal)) if hard or no_guess else lay_mines(*deal)
    return Board(width, height, marks, (row, col))
