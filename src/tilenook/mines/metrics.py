"""The measures by which players compare boards."""

import re
from collections import Counter
from typing import NamedTuple

from tilenook.mines.bitboards import byte_table
from tilenook.mines.grid import Grid
from tilenook.mines.layout import Layout
from tilenook.mines.wire import Look

_IS_ZERO = byte_table(lambda count: count == 0)
_IS_UNOPENED = byte_table(lambda look: look >= Look.COVERED)
_RUN = re.compile(b"\1+")


class Measures(NamedTuple):
    """3BV is the fewest clicks that clear a board: its openings, and the numbers beside none."""

    bbbv: int
    openings: int
    islands: int


def measure(layout: Layout) -> Measures:
    empty, lone = _empty_and_lone(layout)
    openings = _count_regions(layout.grid, empty)
    return Measures(openings + lone.count(1), openings, _count_regions(layout.grid, lone))


def unsolved_bbbv(layout: Layout, shown: bytearray) -> int:
    """Count the clicks of the 3BV that are still to be made."""
    covered = int.from_bytes(shown.translate(_IS_UNOPENED))
    empty, lone = (int.from_bytes(marks) & covered for marks in _empty_and_lone(layout))
    return _count_regions(layout.grid, empty.to_bytes(len(shown))) + lone.bit_count()


def speed(bbbv_done: int, clicks: int, time_ms: int) -> dict[str, float]:
    """Give the efficiency and, unless the game took no time, the 3BV per second."""
    rate = {"bbbv_per_s": round(1000 * bbbv_done / time_ms, 3)} if time_ms else {}
    return {"efficiency": round(100 * bbbv_done / max(clicks, 1), 1), **rate}


def click_counts(moves_made: Counter[str], clicks: int) -> dict[str, int]:
    """Split the clicks by what they did, whichever button, finger or key made them."""
    counts = {
        "left_clicks": moves_made["open"],
        "right_clicks": moves_made["flag"],
        "chords": moves_made["chord"],
    }
    return {**counts, "wasted_clicks": clicks - sum(counts.values())}


def _empty_and_lone(layout: Layout) -> tuple[bytes, bytes]:
    """Mark the empty cells, and the numbers that touch none of them."""
    empty = layout.counts.translate(_IS_ZERO)
    away_from_empty = int.from_bytes(Layout(layout.grid, empty).counts.translate(_IS_ZERO))
    return empty, (away_from_empty & ~int.from_bytes(layout.mines)).to_bytes(len(empty))


def _count_regions(grid: Grid, marks: bytes) -> int:
    """Count the groups of marked cells that touch, corners included, by union-find over runs."""
    parents: list[int] = []
    regions = 0
    above: list[tuple[int, int, int]] = []
    for row in grid.rows(marks):
        runs, passed = [], 0
        for match in _RUN.finditer(row):
            (start, end), run = match.span(), len(parents)
            parents.append(run)
            runs.append((start, end, run))
            regions += 1
            while passed < len(above) and above[passed][1] < start:
                passed += 1
            for other_start, _, other in above[passed : passed + end - start + 2]:
                if other_start > end:
                    break
                while parents[other] != other:
                    parents[other] = parents[parents[other]]
                    other = parents[other]
                regions -= other != run
                parents[other] = run
        above = runs
    return regions
