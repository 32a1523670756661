"""CPU time and peak memory for positions and boards that are meant to exhaust the budgets."""

import resource
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from functools import partial
from random import Random
from time import process_time

from benchmarks.report import report
from tests.mines.hostile import FAMILIES
from tilenook.core import IllegalMoveError
from tilenook.mines import analyse, new_board

_SIDE = 316
_BOARDS = [
    (316, 38_000),
    (316, 40_000),
    (316, 50_000),
    (316, 95_000),
    (316, 99_000),
    (1000, 999_000),
]


def _analyse(name: str) -> str:
    result = analyse(FAMILIES[name](_SIDE))
    _ = result.probability, result.best, result.reason
    return f"{name}, {'exact' if result.exact else 'estimated'}"


def _deal(side: int, mines: int) -> str:
    outcome = "refused"
    with suppress(IllegalMoveError):
        new_board(side, side, mines, no_guess=True, chance=Random(1))
        outcome = "dealt"
    return f"no-guess {side}×{side}/{mines}, {outcome}"


def _measured(job: partial[str]) -> tuple[str, float, float]:
    began = process_time()
    return job(), process_time() - began, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1000


def main() -> None:
    jobs = [partial(_analyse, name) for name in FAMILIES]
    jobs += [partial(_deal, *board) for board in _BOARDS]
    # A new process for each, so that nothing is remembered and the peak is its own.
    with ProcessPoolExecutor(1, max_tasks_per_child=1) as pool:
        for name, seconds, megabytes in pool.map(_measured, jobs):
            report(name, seconds, "s", most=30)
            report("  peak memory", megabytes, "MB", most=1000)
