"""Opens an empty area: a small one cell by cell, and a large one by whole rows of bits."""

from collections.abc import Callable
from functools import cache

from tilenook.mines.bitboards import byte_table
from tilenook.mines.grid import Box
from tilenook.mines.layout import Layout
from tilenook.mines.wire import Look

# A row is read as binary digits, so its first cell is the highest bit.
_COVERED_DIGIT = byte_table(lambda look: b"01"[look == Look.COVERED])
_EMPTY_DIGIT = byte_table(lambda count: b"01"[count == 0])
_DIGIT_AS_MASK = bytes.maketrans(b"01", b"\0\xff")


def flood(shown: bytearray, layout: Layout, index: int) -> tuple[int, Box]:
    """Open the covered empty cell at `index`, the empty cells joined to it, and the numbers around.

    Flags are left alone, and stop the flood. Returns how many cells opened, and a box round them.
    """
    return _flood_cells(shown, layout, index) or _flood_rows(shown, layout, index)


def _flood_cells(shown: bytearray, layout: Layout, index: int) -> tuple[int, Box] | None:
    """Flood a small area. One that turns out to be large is covered again, and gives None."""
    grid, counts, covered = layout.grid, layout.counts, int(Look.COVERED)
    width, height = grid
    # Converting whole rows to bits pays only for a large area, and costs more on a wide board.
    most_empty = 40 + width // 4
    shown[index] = 0
    empty = [index]
    rim: list[int] = []
    for cell in empty:
        if len(empty) > most_empty:
            for opened in empty + rim:
                shown[opened] = covered
            return None
        for near in grid.around(cell):
            if shown[near] == covered:
                shown[near] = count = counts[near]
                (rim if count else empty).append(near)
    columns = [cell % width for cell in empty]
    top, bottom = max(min(empty) // width - 1, 0), min(max(empty) // width + 2, height)
    box = Box(top, max(min(columns) - 1, 0), bottom, min(max(columns) + 2, width))
    return len(empty) + len(rim), box


def _flood_rows(shown: bytearray, layout: Layout, index: int) -> tuple[int, Box]:
    width, height = layout.grid
    all_covered = bytes([Look.COVERED]) * width

    def span(row: int) -> slice:
        return slice(row * width, (row + 1) * width)

    @cache
    def covered(row: int) -> int:
        looks = shown[span(row)]
        return (1 << width) - 1 if looks == all_covered else int(looks.translate(_COVERED_DIGIT), 2)

    @cache
    def passable(row: int) -> int:
        if not 0 <= row < height:
            return 0
        return covered(row) & int(layout.counts[span(row)].translate(_EMPTY_DIGIT), 2)

    row, col = layout.grid.cell_at(index)
    area = _joined_area(passable, row, 1 << width - 1 - col)
    top, bottom = max(min(area) - 1, 0), min(max(area) + 2, height)
    opened = columns = 0
    for row in range(top, bottom):
        near = area.get(row - 1, 0) | area.get(row, 0) | area.get(row + 1, 0)
        opening = (near | near << 1 | near >> 1) & covered(row)
        cells, count = span(row), opening.bit_count()
        counts = layout.counts[cells]
        shown[cells] = counts if count == width else _blend(shown[cells], counts, opening)
        opened += count
        columns |= opening
    right = width + 1 - (columns & -columns).bit_length()
    return opened, Box(top, width - columns.bit_length(), bottom, right)


def _joined_area(passable: Callable[[int], int], start: int, seed: int) -> dict[int, int]:
    """Find the passable cells that are joined to the `seed` in row `start`, as bits by row."""
    unreached = {start: passable(start)}
    seeds = {start: seed}
    # Sweeping down and up in turn lets a row's seeds gather, so that it is visited far less often.
    step = 1
    while seeds:
        for row in sorted(seeds)[::step]:
            while row in seeds:
                reached = _spread(seeds.pop(row), unreached[row])
                unreached[row] ^= reached
                near = reached | reached << 1 | reached >> 1
                for other in (row - 1, row + 1):
                    if other not in unreached:
                        unreached[other] = passable(other)
                    if new := near & unreached[other]:
                        seeds[other] = seeds.get(other, 0) | new
                row += step
        step = -step
    return {row: bits for row, free in unreached.items() if (bits := passable(row) ^ free)}


def _spread(seeds: int, passable: int) -> int:
    """Grow each seed to the whole run of passable bits that it lies in."""
    # A carry runs up through a run in one addition; downwards the stride doubles each time.
    reached = seeds | ((passable + seeds) ^ passable) & passable
    rest, stride = passable ^ reached, 1
    while gained := (reached >> stride) & rest:
        reached |= gained
        rest &= rest >> stride
        stride *= 2
    return reached


def _blend(old: bytearray, new: bytes, chosen: int) -> bytes:
    """Take the bytes of `new` where `chosen` has a bit, and of `old` elsewhere."""
    mask = int.from_bytes(f"{chosen:b}".encode().translate(_DIGIT_AS_MASK))
    before = int.from_bytes(old)
    return (before ^ (before ^ int.from_bytes(new)) & mask).to_bytes(len(old))
