"""Plays a board whose mines we know, and notes each standstill of one number or two."""

from collections.abc import Iterator
from typing import NamedTuple, Self

from tilenook.core.search import Search
from tilenook.mines.bitboards import from_bits, to_bits
from tilenook.mines.fair.bits import members, rectangle, spread, stack, unstack
from tilenook.mines.fair.logic import deduce
from tilenook.mines.grid import Grid
from tilenook.mines.laying import spared_box
from tilenook.mines.solver.odds import weigh
from tilenook.mines.solver.parts import split
from tilenook.mines.solver.survey import Clue


class Standstill(NamedTuple):
    """The cells that are unknown there, and those of them that deeper logic makes certain."""

    unknown: int
    certain: int


class Play(NamedTuple):
    """The standstills that logic got past, and the cells `left` where it had to guess."""

    mines: int
    passed: tuple[Standstill, ...]
    left: int

    @property
    def depth(self) -> int:
        return len(self.passed)


class Player(NamedTuple):
    """Plays the `cells` of a bit board, of which the first click leaves some `covered`.

    It remembers the mines that a deep step proves. A player who does not has no fewer standstills.
    Without `pairs`, a standstill is wherever single numbers give out.
    """

    grid: Grid
    cells: int
    covered: int
    stride: int
    pairs: bool = True

    @classmethod
    def starting(cls, grid: Grid, count: int, start: int) -> Self:
        stride = grid.width + 1
        cells = rectangle(*grid.whole, stride)
        return cls(grid, cells, cells ^ rectangle(*spared_box(grid, count, start), stride), stride)

    def bits(self, marks: bytes) -> int:
        return stack([to_bits(row) for row in self.grid.rows(marks)], self.stride)

    def marks(self, mines: int) -> bytes:
        rows = unstack(mines, self.stride, self.grid.height)
        return b"".join([from_bits(row, self.grid.width) for row in rows])

    def play(self, mines: int, before: Play | None = None) -> Search[Play]:
        """Play `mines`, skipping what was the same in a play of a board much like it."""
        passed, unknown = self._resume(mines, before) if before else ([], self.covered)
        while unknown := self.simple_steps(mines, unknown):
            certain = yield from self._certain(mines, unknown)
            if certain & mines == certain:
                break
            passed.append(Standstill(unknown, certain))
            unknown ^= certain
        return Play(mines, tuple(passed), unknown)

    def simple_steps(self, mines: int, unknown: int) -> int:
        unknown = deduce(mines, unknown, self.cells, self.stride, self.pairs)
        return 0 if unknown & mines in (0, unknown) else unknown

    def frontier(self, mines: int, unknown: int) -> int:
        return spread(self.cells ^ (mines | unknown), self.stride) & unknown

    def _resume(self, mines: int, before: Play) -> tuple[list[Standstill], int]:
        # Simple steps never depend on a cell that they leave unknown, and a deep step depends only
        # on those beside a number.
        moved = mines ^ before.mines
        passed: list[Standstill] = []
        reached = self.covered
        for unknown, certain in (*before.passed, (before.left, 0)):
            if moved & unknown != moved:
                break
            if not certain or moved & (certain | self.frontier(before.mines, unknown)):
                return passed, unknown
            passed.append(Standstill(unknown, certain))
            reached = unknown ^ certain
        return passed, reached

    def _certain(self, mines: int, unknown: int) -> Search[int]:
        parts = split(self.clues(mines, unknown))
        weighing = yield from weigh(parts, unknown.bit_count(), (mines & unknown).bit_count())
        # A tangle that is too much for the solver is too much for a person.
        if not weighing.exact:
            return 0
        settled = [spots for spots, chance in weighing.groups if chance in (0, 1)]
        certain = sum([1 << spot for spots in settled for spot in spots])
        if weighing.free_chance in (0, 1):
            certain |= unknown ^ self.frontier(mines, unknown)
        return certain

    def clues(self, mines: int, unknown: int) -> Iterator[Clue]:
        stride = self.stride
        around = (-stride - 1, -stride, 1 - stride, -1, 1, stride - 1, stride, stride + 1)
        frontier = self.frontier(mines, unknown)
        beside, mined = set(members(frontier)), set(members(frontier & mines))
        for number in members(spread(frontier, stride) & (self.cells ^ (mines | unknown))):
            spots = tuple([number + step for step in around if number + step in beside])
            yield Clue(spots, len(mined.intersection(spots)))
