"""The geometry of a board. A cell's index is `row * width + col`."""

from typing import NamedTuple

from tilenook.mines.wire import Cell


def manhattan_distance(cell: Cell, other: Cell) -> int:
    return abs(cell[0] - other[0]) + abs(cell[1] - other[1])


class Box(NamedTuple):
    """A rectangle of cells. `bottom` and `right` lie just outside it."""

    top: int
    left: int
    bottom: int
    right: int


class Grid(NamedTuple):
    width: int
    height: int

    @property
    def cells(self) -> int:
        return self.width * self.height

    @property
    def whole(self) -> Box:
        return Box(0, 0, self.height, self.width)

    def holds(self, cell: Cell) -> bool:
        return 0 <= cell[0] < self.height and 0 <= cell[1] < self.width

    def index_of(self, cell: Cell) -> int:
        return cell[0] * self.width + cell[1]

    def cell_at(self, index: int) -> Cell:
        return divmod(index, self.width)

    def box_around(self, index: int) -> Box:
        """Return the cell and its neighbours."""
        row, col = divmod(index, self.width)
        return Box(
            max(row - 1, 0), max(col - 1, 0), min(row + 2, self.height), min(col + 2, self.width)
        )

    def around(self, index: int) -> list[int]:
        """Return the indices of the cell and its neighbours, in rising order."""
        width = self.width
        if 0 < index % width < width - 1 and width < index < width * (self.height - 1):
            up, down = index - width, index + width
            return [up - 1, up, up + 1, index - 1, index, index + 1, down - 1, down, down + 1]
        return self.indices(self.box_around(index))

    def indices(self, box: Box) -> list[int]:
        top, left, bottom, right = box
        return [row * self.width + col for row in range(top, bottom) for col in range(left, right)]

    def find(self, cells: bytes | bytearray, byte: int) -> list[Cell]:
        """List the cells that hold a byte, on a board that has one for each."""
        found, index = [], cells.find(byte)
        while index >= 0:
            found.append(self.cell_at(index))
            index = cells.find(byte, index + 1)
        return found

    def rows(self, cells: bytes) -> list[bytes]:
        """Cut a board that has one byte for each cell into its rows."""
        return [cells[start : start + self.width] for start in range(0, self.cells, self.width)]

    def crop(self, cells: bytes | bytearray, box: Box) -> bytes:
        """Cut a rectangle out of a board that has one byte for each cell."""
        starts = range(box.top * self.width, box.bottom * self.width, self.width)
        return b"".join([cells[start + box.left : start + box.right] for start in starts])
