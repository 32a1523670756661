"""Makes one window of a board solvable, by changing the few cells where logic gets stuck."""

from random import Random
from typing import NamedTuple

from tilenook.mines.fair.bits import flood, rectangle, scatter, spread
from tilenook.mines.fair.logic import deduce
from tilenook.mines.grid import Box, Grid

# Logic runs on this far beyond the core, so that the core's edge is no place to get stuck.
_MARGIN = 6
_NUMBERS_TRIED = 4
# Retreats without getting any further, after which the attempt carries on as it is.
_RETREATS = 30


class Window(NamedTuple):
    """The cells in `box`, as bit boards. Those in `core` must all become known."""

    box: Box
    stride: int
    core: int
    # The cells whose neighbours are all in the window.
    readable: int
    # The cells whose neighbours are all readable.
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
    """One try at a window. `owed` counts the mines taken off the board, less those put on.

    The `last` window must end with nothing owed, since no later one can make up the count.
    Only a `careful` try goes back, and minds where mines crowd.
    """

    def __init__(
        self, window: Window, mines: int, unknown: int, owed: int, last: bool, careful: bool
    ) -> None:
        self.window = window
        self.mines = mines
        self.unknown = unknown
        self.owed = owed
        self._last = last
        self._careful = careful
        self._walled_in = 0
        # How many of a cell's eight neighbours are mines, on average.
        self._usual = 8 * mines.bit_count() / window.readable.bit_count()
        # The mines, unknown cells and debt before each repair.
        self._trail = [(mines, unknown, owed)]
        self._fewest_unknown = unknown.bit_count()
        self._retreats = 0

    def advance(self, aim: int, chance: Random) -> bool:
        """Deduce, then repair one place or go back a little. False when nothing is left to try."""
        _, stride, core, readable, _ = self.window
        self.unknown = unknown = deduce(self.mines, self.unknown, readable, stride)
        numbers = readable ^ (readable & (self.mines | unknown))
        open_to_logic = flood(spread(numbers, stride) & unknown, unknown, stride)
        self._walled_in = flood(core & (unknown ^ open_to_logic), unknown, stride)
        stuck = self._stuck(numbers, open_to_logic)
        is_walled = self._walled_in & self.mines != self._walled_in
        has_failed = is_walled or (not stuck and self._last and self.owed)
        if has_failed and self._careful and self._retreats < _RETREATS:
            self._retreat(chance)
            return True
        if stuck:
            if not is_walled and unknown.bit_count() < self._fewest_unknown:
                self._fewest_unknown, self._retreats = unknown.bit_count(), 0
            self._trail.append((self.mines, unknown, self.owed))
            self._repair(stuck, aim, chance)
        return bool(stuck)

    def fill_walled_in(self, most: int) -> bool:
        """Mine the safe cells that no number can reach, unless they are too many."""
        region = self._walled_in
        safe = region ^ (region & self.mines)
        if safe.bit_count() > most or region & self.window.inner != region:
            return False
        self.mines |= safe
        self.unknown ^= region
        self.owed -= safe.bit_count()
        return True

    def _stuck(self, numbers: int, unknown: int) -> int:
        """Find the numbers beside the core's unknown cells, or else those nearest to them."""
        region, before = unknown & self.window.core, 0
        while region != before:
            near = spread(region, self.window.stride)
            if stuck := numbers & near:
                return stuck
            region, before = near & unknown, region
        return 0

    def _retreat(self, chance: Random) -> None:
        """Undo some repairs, more after each failure, and lay the unknown cells afresh."""
        self._retreats += 1
        undone = chance.randrange(1 + self._retreats // 2)
        del self._trail[max(1, len(self._trail) - undone) :]
        mines, self.unknown, owed = self._trail[-1]
        loose = mines & self.unknown
        wanted = loose.bit_count() + owed
        laid = scatter(max(0, min(wanted, self.unknown.bit_count())), self.unknown, chance)
        self.mines, self.owed = mines ^ loose | laid, wanted - laid.bit_count()

    def _repair(self, stuck: int, aim: int, chance: Random) -> None:
        """Make a stuck number's unknown neighbours all safe or all mines, in few changes.

        Left alone, that would pile mines up. So they are taken from crowds, and put in gaps.
        """
        stride = self.window.stride
        options = []
        for _ in range(_NUMBERS_TRIED):
            skipped = chance.randrange(stuck.bit_length())
            rest = stuck >> skipped
            around = spread((rest & -rest) << skipped, stride) & self.unknown
            mines = around & self.mines
            for cells, sign in ((mines, 1), (around ^ mines, -1)):
                owed = self.owed + sign * cells.bit_count()
                crowding = ((spread(cells, stride) ^ cells) & self.mines).bit_count() - self._usual
                cost = cells.bit_count() + abs(owed - aim) - sign * crowding * self._careful
                options.append((cost + chance.random(), cells, owed))
        _, cells, self.owed = min(options)
        self.mines ^= cells
