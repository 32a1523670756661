"""The measures by which players compare boards."""

import re
from typing import NamedTuple

from tilenook.mines.grid import Grid
from tilenook.mines.lanes import table
from tilenook.mines.layout import Layout

_IS_ZERO = table(lambda count: count == 0)
_RUN = re.compile(b"\1+")


class Measures(NamedTuple):
    """3BV is the fewest clicks that clear a board: its openings, and the numbers beside none."""

    bbbv: int
    openings: int
    islands: int


def measure(layout: Layout) -> Measures:
    grid = layout.grid
    empty = layout.counts.translate(_IS_ZERO)
    away_from_empty = int.from_bytes(Layout(grid, empty).counts.translate(_IS_ZERO))
    lone = (away_from_empty & ~int.from_bytes(layout.mines)).to_bytes(grid.cells)
    openings = _count_regions(grid, empty)
    return Measures(openings + lone.count(1), openings, _count_regions(grid, lone))


def _count_regions(grid: Grid, marks: bytes) -> int:
    """Count the groups of marked cells that touch, corners included, by joining runs."""
    leaders: list[int] = []
    regions = 0
    above: list[tuple[int, int, int]] = []
    for row in grid.rows(marks):
        runs, passed = [], 0
        for match in _RUN.finditer(row):
            (start, end), run = match.span(), len(leaders)
            leaders.append(run)
            runs.append((start, end, run))
            regions += 1
            while passed < len(above) and above[passed][1] < start:
                passed += 1
            for other_start, _, other in above[passed : passed + end - start + 2]:
                if other_start > end:
                    break
                while leaders[other] != other:
                    leaders[other] = leaders[leaders[other]]
                    other = leaders[other]
                regions -= other != run
                leaders[other] = run
        above = runs
    return regions
