"""Where the mines lie. No view may show this while the game is being played."""

from typing import Self

from tilenook.core.errors import MalformedError
from tilenook.core.packing import pack, unpack
from tilenook.core.words import Message
from tilenook.mines.bitboards import from_bits, to_bits
from tilenook.mines.grid import Grid


class Layout:
    """`mines` has a 1 for each mine; `counts` has the mines on and around each cell."""

    def __init__(self, grid: Grid, mines: bytes) -> None:
        self.grid = grid
        self.mines = mines
        self.counts = _count_around(grid, mines)

    def __eq__(self, other: object) -> bool:
        # So that two States compare by value.
        return isinstance(other, Layout) and (self.grid, self.mines) == (other.grid, other.mines)

    @classmethod
    def from_packed(cls, grid: Grid, text: str) -> Self:
        """Read a packed bitmap. Raises MalformedError if it does not fit the grid."""
        bits = int.from_bytes(unpack(text, _bitmap_length(grid)), "little")
        if bits >> grid.cells:
            raise MalformedError(Message("The deal has a mine outside the board."))
        return cls(grid, from_bits(bits, grid.cells))


def pack_mines(grid: Grid, mines: bytes | bytearray) -> str:
    """Pack a byte for each cell into a bitmap, the first cell in the lowest bit."""
    return pack(to_bits(mines).to_bytes(_bitmap_length(grid), "little"))


def _bitmap_length(grid: Grid) -> int:
    return (grid.cells + 7) // 8


def _count_around(grid: Grid, mines: bytes) -> bytes:
    # One byte of a big integer for each cell: adding shifted copies sums all the cells at once.
    packed = int.from_bytes(mines, "little")
    not_last_column = int.from_bytes((b"\1" * (grid.width - 1) + b"\0") * grid.height, "little")
    across = packed + ((packed & not_last_column) << 8) + ((packed >> 8) & not_last_column)
    row = 8 * grid.width
    total = across + (across << row) + (across >> row)
    return total.to_bytes(grid.cells + grid.width, "little")[: grid.cells]
