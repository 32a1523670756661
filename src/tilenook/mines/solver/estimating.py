"""Simplifies, estimates and bounds a part that is too large to count exactly."""

from math import log, tanh

from tilenook.core.search import Search
from tilenook.core.words import Message
from tilenook.mines.solver.combining import wrong_total
from tilenook.mines.solver.parts import Part, split, without
from tilenook.mines.solver.position import ContradictionError

_ROUNDS = 12
_CLUES_PER_STEP = 500
# A soft choice of cells finds good prices quickly, and a sharp one makes their bound tight.
_SHARPNESS = [1] * 2 + [2] * 3 + [4] * 5 + [8] * 6 + [16] * 6 + [32] * 4


def simplify(part: Part) -> Search[tuple[dict[int, int], list[Part]]]:
    """Settle all that one or two clues can (1 is a mine), and split what remains."""
    settled: dict[int, int] = {}
    cells, wanted = [set(clue.spots) for clue in part], [clue.mines for clue in part]
    touching: dict[int, list[int]] = {}
    for number, clue in enumerate(part):
        for spot in clue.spots:
            touching.setdefault(spot, []).append(number)

    def deduce(one: int) -> dict[int, int]:
        # Against no clue at all, the rule for two clues is the rule for one.
        if found := _compare(cells[one], wanted[one], set(), 0):
            return found
        for other in {other for spot in cells[one] for other in touching[spot]}:
            if found := _compare(cells[one], wanted[one], cells[other], wanted[other]):
                return found
        return {}

    queue, done = dict.fromkeys(range(len(part))), 0
    while queue:
        one = queue.popitem()[0]
        for spot, mine in deduce(one).items():
            settled[spot], queue[one] = mine, None
            for other in touching[spot]:
                cells[other].remove(spot)
                wanted[other] -= mine
                queue[other] = None
        done += 1
        if done % _CLUES_PER_STEP == 0:
            yield 0.5
    return settled, split(dict.fromkeys(without(clue, settled) for clue in part))


def _compare(first: set[int], wanted: int, second: set[int], also_wanted: int) -> dict[int, int]:
    """If one clue's extra mines fill the cells that it alone touches, the other's own are safe."""
    if wanted < also_wanted or (wanted == also_wanted and len(first) > len(second)):
        first, wanted, second, also_wanted = second, also_wanted, first, wanted
    own = first - second
    if wanted - also_wanted > len(own):
        raise ContradictionError(
            Message("The position is contradictory: some numbers cannot all be satisfied.")
        )
    if wanted - also_wanted < len(own):
        return {}
    return dict.fromkeys(own, 1) | dict.fromkeys(second - first, 0)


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


def check_total(parts: list[Part], mines: int, at_least: bool) -> Search[None]:
    """Raise ContradictionError if the parts provably cannot hold at least, or at most, so many.

    A mine is worth 1, or -1 for "at most". Give each clue any price, and take it off the worth of
    its cells. No layout is then worth more than the clues' mines at their prices, plus every cell
    that is still worth something. This is the dual of the linear programme, so the bound is true
    whatever the prices are, and each round only looks for better ones.
    """
    sign = 1 if at_least else -1
    clues = [clue for part in parts for clue in part]
    worth = {spot: float(sign) for clue in clues for spot in clue.spots}
    paid = 0.0
    for sharpness in _SHARPNESS:
        for done, (spots, wanted) in enumerate(clues, 1):
            size = len(spots)
            lean = sum([tanh(sharpness * worth[spot] / 2) for spot in spots]) * (1 - 1e-9)
            price = log((size + lean) / (size - lean) * (size - wanted) / wanted) / sharpness
            paid += price * wanted
            for spot in spots:
                worth[spot] -= price
            if done % (4 * _CLUES_PER_STEP) == 0:
                yield 0.9
        # The margin is far more than rounding can add up to.
        if paid + sum([value for value in worth.values() if value > 0]) < sign * mines - 1e-3:
            raise wrong_total(too_many=at_least)
