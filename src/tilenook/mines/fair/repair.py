"""Makes a large or dense board solvable, window by window, outwards from the first click."""

from itertools import pairwise, product
from random import Random
from typing import NamedTuple

from tilenook.core.search import Search
from tilenook.mines.fair.bits import adjust, scatter, stack, unstack
from tilenook.mines.fair.window import Attempt, Window, window_around
from tilenook.mines.grid import Box, Grid
from tilenook.mines.wire import Cell

CORE_SIDE = 48
_TRIES_PER_WINDOW = 40
# A board that is nearly all mines needs the piles and walls that a careful try avoids.
_CAREFUL_TRIES = 4
# Repairs without getting any further, after which the board is given up.
_PATIENCE = 30_000
# A cap on all the repairs, which grows with each finished window, so that slow progress ends too.
_MOST_REPAIRS = 70_000
_REPAIRS_PER_WINDOW = 1000
# Laying mines afresh among this many cells can take as long as a repair.
_CELLS_PER_REPAIR = 500
_REPAIRS_PER_STEP = 30


class _Before(NamedTuple):
    """What a window's rows held before it was repaired."""

    rows: slice
    mines: list[int]
    unknown: list[int]
    owed: int


class Repair:
    """`mines` and `unknown` hold an integer of bits for each row, and are changed in place."""

    def __init__(self, grid: Grid, mines: list[int], unknown: list[int], chance: Random) -> None:
        self.grid = grid
        self.mines = mines
        self.unknown = unknown
        self._chance = chance
        self._owed = 0
        self._patience = _PATIENCE
        self._repairs = 0
        self._setbacks = 0
        self._progress = 0.0

    def run(self, start: Cell) -> Search[bool]:
        cores = _cores(self.grid, start)
        done: list[_Before] = []
        furthest = 0
        while len(done) < len(cores) and self._patience > 0:
            window = window_around(cores[len(done)], self.grid)
            rows = slice(window.box.top, window.box.bottom)
            before = _Before(rows, self.mines[rows], self.unknown[rows], self._owed)
            if (yield from self._mend(window, last=len(done) == len(cores) - 1)):
                done.append(before)
                if len(done) > furthest:
                    furthest, self._setbacks = len(done), 0
                    allowed = _MOST_REPAIRS + _REPAIRS_PER_WINDOW * furthest
                    self._patience = min(_PATIENCE, allowed - self._repairs)
                    self._progress = furthest / len(cores)
                continue
            # An earlier window has walled this one off. Go further back each time.
            self._setbacks += 1
            for _ in range(min(self._setbacks, len(done))):
                rows, mines, unknown, self._owed = done.pop()
                self.mines[rows], self.unknown[rows] = mines, unknown
        return len(done) == len(cores)

    def _mend(self, window: Window, last: bool) -> Search[bool]:
        mines, unknown = _read(self.mines, window), _read(self.unknown, window)
        loose = mines & unknown
        aim = 0
        for tries in range(_TRIES_PER_WINDOW):
            if tries or self._setbacks:
                laid = scatter(loose.bit_count(), unknown, self._chance)
            else:
                laid = loose
            laid = adjust(laid, self._owed, unknown, self._chance)
            self._spend(unknown.bit_count() // _CELLS_PER_REPAIR)
            owed = self._owed + loose.bit_count() - laid.bit_count()
            attempt = Attempt(
                window, mines ^ loose | laid, unknown, owed, last, tries < _CAREFUL_TRIES
            )
            yield from self._work_through(attempt, aim)
            # Filling an area with mines is a last resort, so its allowance starts small.
            allowance = (3 + unknown.bit_count() // 200) << self._setbacks
            if attempt.fill_walled_in(allowance):
                if not last or attempt.owed == 0:
                    _write(self.mines, attempt.mines, window)
                    _write(self.unknown, attempt.unknown, window)
                    self._owed = attempt.owed
                    return True
                # No later window can make up the count, so the next try aims to offset this one.
                aim -= int(attempt.owed / 2)
            if self._patience <= 0:
                break
        return False

    def _spend(self, repairs: int) -> None:
        self._patience -= repairs
        self._repairs += repairs

    def _work_through(self, attempt: Attempt, aim: int) -> Search[None]:
        working = True
        while working:
            working = attempt.advance(aim, self._chance)
            self._spend(1)
            if not working or self._patience % _REPAIRS_PER_STEP == 0:
                yield self._progress


def _cores(grid: Grid, start: Cell) -> list[Box]:
    """Tile the board, in an order that gives each tile a finished neighbour."""

    # On a narrow board mines soon make a wall, and a short window is quicker to try again.
    side = CORE_SIDE if min(grid) > 5 else CORE_SIDE // 3

    def spans(length: int, origin: int) -> list[tuple[int, int, int]]:
        count = -(-length // side)
        bounds = list(pairwise(length * part // count for part in range(count + 1)))
        home = next(part for part, (_, end) in enumerate(bounds) if origin < end)
        return [(abs(part - home), begin, end) for part, (begin, end) in enumerate(bounds)]

    tiles = product(spans(grid.height, start[0]), spans(grid.width, start[1]))
    ranked = sorted(tiles, key=lambda tile: tile[0][0] + tile[1][0])
    return [Box(top, left, bottom, right) for (_, top, bottom), (_, left, right) in ranked]


def _read(rows: list[int], window: Window) -> int:
    top, left, bottom, right = window.box
    columns = (1 << right - left) - 1
    return stack([row >> left & columns for row in rows[top:bottom]], window.stride)


def _write(rows: list[int], board: int, window: Window) -> None:
    top, left, bottom, right = window.box
    outside = ~((1 << right) - (1 << left))
    parts = zip(rows[top:bottom], unstack(board, window.stride, bottom - top), strict=True)
    rows[top:bottom] = [row & outside | part << left for row, part in parts]
