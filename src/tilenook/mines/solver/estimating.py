"""Simplifies, and then estimates, a part that is too large to count exactly."""

from tilenook.core.contract import Search
from tilenook.core.words import Message
from tilenook.mines.solver.parts import (
    Part,
    clues_by_spot,
    pair_deductions,
    single_deductions,
    split,
    without,
)
from tilenook.mines.solver.position import ContradictionError

_ROUNDS = 12
_CLUES_PER_STEP = 500


def simplify(part: Part) -> Search[tuple[dict[int, int], list[Part]]]:
    """Settle all that one or two clues can (1 is a mine), and split what remains."""
    settled: dict[int, int] = {}
    index, queue, done = clues_by_spot(part), dict.fromkeys(part), 0
    while queue:
        clue = without(queue.popitem()[0], settled)
        if not 0 <= clue.mines <= len(clue.spots):
            raise ContradictionError(
                Message("The position is contradictory: some numbers cannot all be satisfied.")
            )
        near = {spot: [without(other, settled) for other in index[spot]] for spot in clue.spots}
        deduction = next(single_deductions([clue]), None) or next(pair_deductions(clue, near), None)
        if deduction:
            found = dict.fromkeys(deduction.safe, 0) | dict.fromkeys(deduction.mines, 1)
            settled |= found
            # A changed clue may be either of a pair, so its neighbours are looked at again too.
            changed = [other for spot in found for other in index[spot]]
            nearby = (other for one in changed for spot in one.spots for other in index[spot])
            queue |= dict.fromkeys(nearby)
        done += 1
        if done % _CLUES_PER_STEP == 0:
            yield 0.5
    return settled, split(dict.fromkeys(without(clue, settled) for clue in part))


def estimate(part: Part, density: float) -> Search[dict[int, float]]:
    """Start every cell at the density, and scale each clue's cells in turn until they add up."""
    chances = {spot: min(max(density, 0.05), 0.95) for clue in part for spot in clue.spots}
    for done, (spots, mines) in enumerate(part * _ROUNDS, 1):
        expected = sum([chances[spot] for spot in spots])
        factor = mines / expected * (len(spots) - expected) / (len(spots) - mines)
        for spot in spots:
            odds = chances[spot] * factor
            chances[spot] = min(max(odds / (odds + 1 - chances[spot]), 0.01), 0.99)
        if done % (4 * _CLUES_PER_STEP) == 0:
            yield 0.6
    return chances
