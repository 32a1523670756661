"""Makes one window of a board solvable, by changing the few cells where logic gets stuck."""

from random import Random
from typing import NamedTuple

from tilenook.mines.fair.bits import rectangle, spread
from tilenook.mines.fair.logic import deduce
from tilenook.mines.grid import Box, Grid

# Logic runs on this far beyond the core, so that the core's edge is no place to get stuck.
_MARGIN = 6
_NUMBERS_TRIED = 4


class Window(NamedTuple):
    """The cells in `box`, as bit boards. Those in `core` must all become known."""

    box: Box
    stride: int
    core: int
    # The cells whose neighbours are all in the window, and those whose neighbours' are too.
    readable: int
    inner: int


def window_around(core: Box, grid: Grid) -> Window:
    def grown(by: int) -> Box:
        return Box(
            max(core.top - by, 0),
            max(core.left - by, 0),
            min(core.bottom + by, grid.height),
            min(core.right + by, grid.width),
        )

    box = grown(_MARGIN)
    stride = box.right - box.left + 1

    def bits(part: Box) -> int:
        top, left, bottom, right = part
        return rectangle(top - box.top, left - box.left, bottom - box.top, right - box.left, stride)

    return Window(box, stride, bits(core), bits(grown(_MARGIN - 1)), bits(grown(_MARGIN - 2)))


class Attempt:
    """One try at a window. `owed` counts the mines taken off the board, less those put on."""

    def __init__(self, window: Window, mines: int, unknown: int, owed: int) -> None:
        self.window = window
        self.mines = mines
        self.unknown = unknown
        self.owed = owed
        self.walled_in = 0

    def advance(self, aim: int, chance: Random) -> bool:
        """Deduce, then repair one place, keeping `owed` near `aim`. False when none is left."""
        _, stride, core, readable, _ = self.window
        self.unknown = unknown = deduce(self.mines, self.unknown, readable, stride)
        numbers = readable ^ (readable & (self.mines | unknown))
        region, before = unknown & core, 0
        while region != before:
            near = spread(region, stride)
            if stuck := numbers & near:
                self._repair(stuck, aim, chance)
                return True
            region, before = near & unknown, region
        self.walled_in = region
        return False

    def fill_walled_in(self, most: int) -> bool:
        """Mine the safe cells that no number can reach, unless they are too many."""
        region = self.walled_in
        safe = region ^ (region & self.mines)
        if safe.bit_count() > most or region & self.window.inner != region:
            return False
        self.mines |= safe
        self.unknown ^= region
        self.owed -= safe.bit_count()
        return True

    def _repair(self, stuck: int, aim: int, chance: Random) -> None:
        """Make a stuck number's unknown neighbours all safe or all mines, in the fewest changes."""
        stride = self.window.stride
        options = []
        for _ in range(_NUMBERS_TRIED):
            skipped = chance.randrange(stuck.bit_length())
            rest = stuck >> skipped
            around = spread((rest & -rest) << skipped, stride) & self.unknown
            mines = around & self.mines
            for cells, sign in ((mines, 1), (around ^ mines, -1)):
                owed = self.owed + sign * cells.bit_count()
                cost = cells.bit_count() + abs(owed - aim) + chance.random()
                options.append((cost, cells, owed))
        _, cells, self.owed = min(options)
        self.mines ^= cells
