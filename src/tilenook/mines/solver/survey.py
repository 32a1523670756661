"""What each number says by itself, found for the whole board at once.

The board is a big integer with a byte for each cell, inside a frame of silent ones. A cell's index
in that frame is its "spot".
"""

from itertools import compress
from typing import NamedTuple

from tilenook.core.search import Search
from tilenook.core.words import Message
from tilenook.mines.bitboards import byte_table
from tilenook.mines.solver.position import ContradictionError, Position
from tilenook.mines.wire import Cell, Look

# The look of a cell that is neither covered nor a number, and so says nothing.
SILENT = Look.COVERED + 1
_FRAME = bytes([SILENT])
_IS_COVERED = byte_table(lambda look: look == Look.COVERED)
# The top bit marks an opened cell, and absorbs the borrow of a subtraction.
_AS_NUMBER = byte_table(lambda look: 0x80 + look if look < Look.COVERED else 0)
_IS_OPENED = byte_table(lambda look: look < Look.COVERED)
_CLUES_PER_STEP = 2000


class Clue(NamedTuple):
    """Exactly `mines` of these spots are mines."""

    spots: tuple[int, ...]
    mines: int


class Survey:
    """`safe`, `mines` and `unknown` divide the covered cells. Each has a byte of 1 for its own."""

    def __init__(self, position: Position) -> None:
        self.position = position
        self.stride = stride = position.grid.width + 1
        edge = _FRAME * (stride + 1)
        self.looks = edge + _FRAME.join(position.grid.rows(position.cells)) + edge
        self.around = (-stride - 1, -stride, 1 - stride, -1, 1, stride - 1, stride, stride + 1)
        self.safe = 0
        self.mines = sum(1 << 8 * self.spot_of(cell) for cell in position.exploded)
        self.unknown = self._pack(_IS_COVERED) ^ self.mines
        self._numbers = self._pack(_AS_NUMBER)
        self._opened = self._pack(_IS_OPENED)
        self._measure()

    def sweep(self) -> bool:
        """Settle the neighbours of each number that is satisfied, or has no room to spare."""
        top = self._opened << 7
        safe = self._spread((top - self._wanted & top) >> 7) & self.unknown
        mines = self._spread((top - self._spare & top) >> 7) & self.unknown
        if not safe | mines:
            return False
        self.safe |= safe
        self.mines |= mines
        self.unknown ^= safe | mines
        self._measure()
        return True

    def clues(self) -> Search[dict[Clue, int]]:
        """List what the numbers still say about unknown cells, each with a number's spot."""
        unknown, wanted = self.as_bytes(self.unknown), self.as_bytes(self._wanted)
        clues: dict[Clue, int] = {}
        sources = self.spots(self._spread(self.unknown) & self._opened)
        for done, spot in enumerate(sources, 1):
            spots = tuple([spot + step for step in self.around if unknown[spot + step]])
            clues[Clue(spots, wanted[spot])] = spot
            if done % _CLUES_PER_STEP == 0:
                yield 0.0
        return clues

    def as_bytes(self, packed: int) -> bytes:
        return packed.to_bytes(len(self.looks), "little")

    def spots(self, packed: int) -> list[int]:
        marks = self.as_bytes(packed)
        if 12 * packed.bit_count() > len(marks):
            return list(compress(range(len(marks)), marks))
        found, spot = [], marks.find(1)
        while spot >= 0:
            found.append(spot)
            spot = marks.find(1, spot + 1)
        return found

    def cell_at(self, spot: int) -> Cell:
        return divmod(spot - self.stride - 1, self.stride)

    def index_at(self, spot: int) -> int:
        """Give the index that a spot has on the board without its frame."""
        return self.position.grid.index_of(self.cell_at(spot))

    def spot_of(self, cell: Cell) -> int:
        return (cell[0] + 1) * self.stride + cell[1] + 1

    def _pack(self, conversion: bytes) -> int:
        return int.from_bytes(self.looks.translate(conversion), "little")

    def _spread(self, packed: int) -> int:
        packed |= packed << 8 | packed >> 8
        return packed | packed << 8 * self.stride | packed >> 8 * self.stride

    def _count_around(self, packed: int) -> int:
        packed += (packed << 8) + (packed >> 8)
        return (
            packed + (packed << 8 * self.stride) + (packed >> 8 * self.stride) & self._opened * 15
        )

    def _measure(self) -> None:
        """Work out each number's mines still wanted, and its unknown neighbours beyond those."""
        top = self._opened << 7
        wanted = self._numbers - self._count_around(self.mines)
        self._wanted = wanted ^ (wanted & top)
        spare = (self._count_around(self.unknown) | top) - self._wanted
        if broken := top ^ (wanted & spare & top):
            spot = (broken & -broken).bit_length() // 8 - 1
            row, col = self.cell_at(spot)
            raise ContradictionError(
                Message(
                    "The position is contradictory: the {number} at row {row}, column {col} "
                    "cannot be satisfied.",
                    number=self.looks[spot],
                    row=row + 1,
                    col=col + 1,
                )
            )
        self._spare = spare ^ top
