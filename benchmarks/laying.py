"""Laying mines on the largest board, dense beside sparse, and beside `random.sample`."""

from functools import partial
from random import Random
from timeit import repeat

from benchmarks.report import report
from tilenook.mines.grid import Grid
from tilenook.mines.laying import lay_mines


def main() -> None:
    grid, chance = Grid(1000, 1000), Random(1)
    times = {}
    for percent in (20, 50, 99):
        lay = partial(lay_mines, grid, grid.cells * percent // 100, 0, chance)
        times[percent] = min(repeat(lay, number=1, repeat=30)) * 1000
        report(f"1000×1000 at {percent}%, best of 30", times[percent], "ms")
    report("99% / 20%", times[99] / times[20], "×", most=1)
    sample = partial(chance.sample, range(grid.cells), grid.cells // 5)
    report("baseline: random.sample at 20%", min(repeat(sample, number=1, repeat=3)) * 1000, "ms")
