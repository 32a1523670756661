"""What the readers of files share."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from tilenook.core.errors import TilenookError
from tilenook.core.words import Message
from tilenook.mines.bitboards import from_bits, to_bits
from tilenook.mines.board import Board
from tilenook.mines.grid import Grid
from tilenook.mines.layout import Layout
from tilenook.mines.sizes import check_size
from tilenook.mines.wire import Cell

CELL_PIXELS = 16


class FormatError(TilenookError):
    """A file cannot be read, or a format cannot hold a game.

    A reader gives only the cause, which `read_game` puts after "This board cannot be read:".
    """

    code = "bad-file"


class Event(NamedTuple):
    """`action` is a button (l, m, r) and then c for its press or r for its release.

    The others: "mv" moves the pointer, "pf" is a flag placed before the start, "sc" is a left
    press with Shift, and "mt" toggles question marks. EVF adds a few, listed in its ACTIONS.
    """

    ms: int
    action: str
    cell: Cell


class Recording(NamedTuple):
    """A file's content. `won`, `lost` and `ends_at` are claims, to be checked by playing it."""

    board: Board
    events: list[Event]
    question_marks: bool = False
    won: bool = False
    must_end: bool = False
    ends_at: int = 0
    lost: bool = False
    # A left click on an opened cell is a chord.
    left_chords: bool = False
    # The file says that the player knew the board.
    assisted: bool = False


class Bytes:
    """Reads big-endian fields one after another."""

    def __init__(self, data: bytes, at: int = 0) -> None:
        self.data = data
        self.at = at

    def take(self, count: int) -> bytes:
        if self.at + count > len(self.data):
            raise FormatError(Message("it is cut off"))
        self.at += count
        return self.data[self.at - count : self.at]

    def number(self, size: int = 1, signed: bool = False) -> int:
        return int.from_bytes(self.take(size), signed=signed)

    def text(self) -> bytes:
        """Read up to a zero byte."""
        end = self.data.find(0, self.at)
        return self.take((len(self.data) if end < 0 else end) + 1 - self.at)[:-1]

    def listed_board(self, origin: int = 0) -> Board:
        """Read a width, a height, a count, and the column and row of each mine."""
        width, height, count = self.number(), self.number(), self.number(2)
        places = self.take(2 * count)
        cells = zip(places[1::2], places[::2], strict=True)
        return board_from_cells(width, height, [(row - origin, col - origin) for row, col in cells])


def unknown_event(code: int | str) -> FormatError:
    return FormatError(Message("it has an unknown event, {code}", code=code))


def whole_field(fields: dict[str, str], key: str) -> int:
    """Read a number from the `key: value` lines of a text format."""
    if not re.fullmatch("[0-9]{1,9}", fields.get(key, "")):
        raise FormatError(
            Message("its {field} line is missing, or is not a whole number", field=key.capitalize())
        )
    return int(fields[key])


def cell_under(x: int, y: int, pixels: int = CELL_PIXELS) -> Cell:
    if pixels < 1:
        raise FormatError(Message("its cells have no size"))
    return y // pixels, x // pixels


def middle_pixel(cell: Cell) -> tuple[int, int]:
    """Give the x and y at which our files click a cell."""
    row, col = cell
    return CELL_PIXELS * col + CELL_PIXELS // 2, CELL_PIXELS * row + CELL_PIXELS // 2


def board_from_cells(width: int, height: int, cells: Iterable[Cell]) -> Board:
    grid, marks = Grid(width, height), bytearray(width * height)
    for cell in cells:
        if not grid.holds(cell) or marks[grid.index_of(cell)]:
            raise FormatError(Message("a mine lies off the board, or is listed twice"))
        marks[grid.index_of(cell)] = 1
    return board_from_marks(grid, bytes(marks))


def board_from_marks(grid: Grid, marks: bytes) -> Board:
    """With no first click given, start from an empty cell, or else any safe one."""
    check_size(*grid, marks.count(1), "file")
    empty = Layout(grid, marks).counts.find(0)
    return Board(*grid, marks, grid.cell_at(empty if empty >= 0 else marks.index(0)))


def board_from_bitmap(grid: Grid, bitmap: bytes) -> Board:
    """The first cell is the highest bit of the first byte."""
    marks = from_bits(int.from_bytes(bitmap), 8 * len(bitmap))[::-1]
    return board_from_marks(grid, marks[: grid.cells])


def bitmap_of(board: Board) -> bytes:
    padded = board.marks + bytes(-len(board.marks) % 8)
    return to_bits(padded[::-1]).to_bytes(len(padded) // 8)


def check_fits_a_byte(board: Board, name: str) -> None:
    if max(board.grid) > 255:
        size = f"{board.width}×{board.height}"
        raise FormatError(
            Message(
                "{name} holds at most 255 cells a side, and this board is {size}.",
                name=name,
                size=size,
            )
        )
