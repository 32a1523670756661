"""The 50/50s that may yet form around a covered cell."""

from collections.abc import Iterator
from math import prod

from tilenook.mines.solver.odds import Odds
from tilenook.mines.solver.survey import Clue
from tilenook.mines.wire import Look

# A toss whose walls are less likely than this is not worth weighing.
_LEAST_CHANCE = 0.015


def possible_tosses(odds: Odds, unknown: bytes, spot: int) -> Iterator[tuple[Clue, ...]]:
    """Yield, as clues, each way for the spot to end in two layouts that no number tells apart."""
    looks = odds.survey.looks
    for cells, telling in _shapes(spot, odds.survey.stride):
        if not all(unknown[one] and odds.chance(one) < 1 for pair in cells for one in pair):
            continue
        # Every cell whose number would differ must be a mine, or off the board.
        walls = tuple(sorted([one for one in telling if unknown[one]]))
        if all(looks[one] >= Look.COVERED for one in telling) and (
            prod(map(odds.chance, walls)) >= _LEAST_CHANCE
        ):
            yield *(Clue(pair, 1) for pair in cells), Clue(walls, len(walls))


def _shapes(spot: int, stride: int) -> Iterator[tuple[list[tuple[int, int]], list[int]]]:
    """Yield the pairs that hold one mine each, and the cells that could tell where."""
    for along, across in ((1, stride), (stride, 1)):
        for first in (spot, spot - along):
            ends = first - along, first + 2 * along
            yield [(first, first + along)], [end + s for end in ends for s in (-across, 0, across)]
    for top in (spot, spot - 1, spot - stride, spot - stride - 1):
        low = top + stride
        corners = [top - stride - 1, top - stride + 2, low + stride - 1, low + stride + 2]
        yield [(top, top + 1), (top, low), (low, low + 1)], corners
