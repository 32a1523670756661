"""Opens an empty area: a small one cell by cell, and a large one by whole rows of bits."""

from collections import deque

from tilenook.mines.bitboards import byte_table, from_bits, to_bits
from tilenook.mines.grid import Box
from tilenook.mines.layout import Layout
from tilenook.mines.messages import Look

_IS_COVERED = byte_table(lambda look: look == Look.COVERED)
_IS_EMPTY = byte_table(lambda count: count == 0)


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
    area = _empty_area(shown, layout, index)
    top, bottom = max(min(area) - 1, 0), min(max(area) + 2, height)
    opened = columns = 0
    for row in range(top, bottom):
        span = slice(row * width, (row + 1) * width)
        near = area.get(row - 1, 0) | area.get(row, 0) | area.get(row + 1, 0)
        opening = (near | near << 1 | near >> 1) & to_bits(shown[span].translate(_IS_COVERED))
        shown[span] = _blend(shown[span], layout.counts[span], from_bits(opening, width))
        opened += opening.bit_count()
        columns |= opening
    left = (columns & -columns).bit_length() - 1
    return opened, Box(top, left, bottom, columns.bit_length())


def _empty_area(shown: bytearray, layout: Layout, index: int) -> dict[int, int]:
    """Find the covered empty cells joined to `index`, as bits by row."""
    width, height = layout.grid
    first_row, first_col = divmod(index, width)
    unreached: dict[int, int] = {}
    area: dict[int, int] = {}
    touched = {first_row: 1 << first_col}
    queue = deque([first_row])
    while queue:
        row = queue.popleft()
        if row not in unreached:
            span = slice(row * width, (row + 1) * width)
            covered = to_bits(shown[span].translate(_IS_COVERED))
            unreached[row] = covered & to_bits(layout.counts[span].translate(_IS_EMPTY))
        seeds = touched.pop(row) & unreached[row]
        if not seeds:
            continue
        reached = _spread(seeds, unreached[row])
        unreached[row] ^= reached
        area[row] = area.get(row, 0) | reached
        near = reached | reached << 1 | reached >> 1
        for other in (row - 1, row + 1):
            if other in touched:
                touched[other] |= near
            elif 0 <= other < height:
                touched[other] = near
                queue.append(other)
    return area


def _spread(seeds: int, passable: int) -> int:
    """Grow each seed to the whole run of passable bits that it lies in."""
    # A carry runs up through a run in one addition; downwards the stride doubles each time.
    reached = seeds | ((passable + seeds) ^ passable) & passable
    stride = 1
    while gained := (reached >> stride) & passable & ~reached:
        reached |= gained
        passable &= passable >> stride
        stride *= 2
    return reached


def _blend(old: bytearray, new: bytes, chosen: bytes) -> bytes:
    """Take the bytes of `new` where `chosen` is 1, and of `old` elsewhere."""
    before = int.from_bytes(old)
    difference = (before ^ int.from_bytes(new)) & int.from_bytes(chosen) * 0xFF
    return (before ^ difference).to_bytes(len(old))
