"""The chance of a mine under every covered cell."""

from dataclasses import dataclass
from functools import cached_property
from operator import mul
from typing import NamedTuple

from tilenook.core.search import Search
from tilenook.core.words import Message
from tilenook.mines.solver.combining import combine
from tilenook.mines.solver.counting import MOST_EDGES, Spots, Tally, count_layouts, uncertain
from tilenook.mines.solver.estimating import check_total, estimate, simplify
from tilenook.mines.solver.parts import Part, split
from tilenook.mines.solver.position import ContradictionError
from tilenook.mines.solver.survey import Clue, Survey

# Longer chains of deduction are cheaper to leave to the counting.
_MOST_SWEEPS = 10
_BUDGET = 5 * MOST_EDGES
# Once the budget is spent, a part still gets a little, and after an overdraft very little.
_SMALL_BUDGET = 2000
_OVERDRAFT = 300_000
_EDGES_PER_CLUE = 10
_LARGE_BOARD = 20_000
_MOST_GROUPS_KEPT = 50_000


class _Memo(dict[Part, Tally]):
    """A cache of counted parts. It pays because a move leaves most parts as they were."""

    groups = 0

    def keep(self, part: Part, tally: Tally) -> None:
        size = len(tally.groups) * (1 + len(tally.mines) // 20)
        self.groups += size
        if self.groups > _MOST_GROUPS_KEPT:
            self.clear()
            self.groups = size
        self[part] = tally


memo = _Memo()


class Counted(NamedTuple):
    part: Part
    tally: Tally
    # The chance of each of the tally's totals.
    totals: list[float]


class Weighing(NamedTuple):
    """Chances are 0 or 1 only where they are certain. "Free" cells touch no number."""

    groups: list[tuple[Spots, float]]
    free: int
    free_chance: float
    log_layouts: float
    counted: list[Counted]
    exact: bool
    spent: int


def weigh(parts: list[Part], unknown: int, mines: int) -> Search[Weighing]:
    """Weigh `mines` among `unknown` cells. Raises ContradictionError."""
    counted: dict[Part, Tally] = {}
    groups: list[tuple[Spots, float]] = []
    rough: dict[int, float] = {}
    tangles: list[Part] = []
    budget = _BUDGET
    queue = [(part, False) for part in parts]
    for part, simplified in queue:
        allowed = min(max(budget, _SMALL_BUDGET), MOST_EDGES)
        if budget < -_OVERDRAFT:
            allowed = min(allowed, _EDGES_PER_CLUE * len(part))
        tally = memo.get(part) or (yield from count_layouts(part, allowed))
        # A cached part counts against the budget too, so that no result depends on the cache.
        if tally and tally.fits(allowed):
            budget -= tally.cost + tally.arithmetic
            if not tally.mines:
                raise ContradictionError(
                    Message("The position is contradictory: some numbers cannot all be satisfied.")
                )
            if part not in memo:
                memo.keep(part, tally)
            counted[part] = tally
            if len(counted) % 50 == 0:
                yield 0.7 * len(counted) / len(queue)
            continue
        budget -= allowed
        if simplified:
            tangles.append(part)
            rough |= yield from estimate(part, mines / unknown)
        else:
            settled, smaller = yield from simplify(part)
            groups += [((spot,), float(mine)) for spot, mine in settled.items()]
            unknown, mines = unknown - len(settled), mines - sum(settled.values())
            queue += [(piece, True) for piece in smaller]

    # Cells of uncounted parts are treated as free. That only admits more layouts, so whatever is
    # found to be certain still is.
    free = unknown - sum([tally.cells for tally in counted.values()])
    weights = yield from combine(list(counted.values()), free, mines)
    results = list(map(Counted, counted, counted.values(), weights.totals))
    for _, tally, totals in results:
        if len(totals) == 1:
            groups += [(spots, shares[0]) for spots, shares in tally.groups]
        else:
            groups += [(spots, _mean_chance(shares, totals)) for spots, shares in tally.groups]
    free_chance = weights.free_chance
    if rough:
        groups += [((spot,), chance) for spot, chance in rough.items()]
        left = free * free_chance - sum(rough.values())
        free -= len(rough)
        # Estimates that leave the free cells a possible share leave nothing to disprove.
        if left > free - 1:
            most = free + sum([tally.mines[-1] for tally in counted.values()])
            yield from check_total(tangles, mines - most, at_least=True)
        if left < 1:
            fewest = sum([tally.mines[0] for tally in counted.values()])
            yield from check_total(tangles, mines - fewest, at_least=False)
        free_chance = min(max(left / max(free, 1), 0.001), 0.999)
    spent = _BUDGET - budget + weights.cost
    return Weighing(groups, free, free_chance, weights.log_layouts, results, not rough, spent)


def _mean_chance(shares: list[float], totals: list[float]) -> float:
    """Average a cell's chances over its part's totals. Only a certainty gives 0 or 1."""
    chance = sum(map(mul, shares, totals))
    if 1e-9 < chance < 1 - 1e-9:
        return chance
    possible = {share for share, total in zip(shares, totals, strict=True) if total}
    return possible.pop() if possible in ({0}, {1}) else uncertain(chance)


@dataclass
class Odds:
    """The chances in a position. `mines` counts those in the cells that the survey left unknown."""

    survey: Survey
    clues: dict[Clue, int]
    mines: int
    weighing: Weighing

    @cached_property
    def chances(self) -> dict[int, float]:
        """The chance for each covered spot but the free ones."""
        chances = dict.fromkeys(self.survey.spots(self.survey.safe), 0.0)
        chances |= dict.fromkeys(self.survey.spots(self.survey.mines), 1.0)
        for spots, chance in self.weighing.groups:
            for spot in spots:
                chances[spot] = chance
        return chances

    @cached_property
    def free_spots(self) -> list[int]:
        chances = self.chances
        return [spot for spot in self.survey.spots(self.survey.unknown) if spot not in chances]

    def chance(self, spot: int) -> float:
        return self.chances.get(spot, self.weighing.free_chance)

    def certain(self, chance: float) -> list[int]:
        """List the safe spots, for a chance of 0, or the mines, for 1."""
        spots = [spot for spot, value in self.chances.items() if value == chance]
        return sorted(spots + self.free_spots if self.weighing.free_chance == chance else spots)


def find_odds(survey: Survey) -> Search[Odds]:
    """Raises ContradictionError."""
    for _ in range(_MOST_SWEEPS):
        if not survey.sweep():
            break
        if len(survey.looks) > _LARGE_BOARD:
            yield 0.0
    clues = yield from survey.clues()
    mines = survey.position.mines - survey.mines.bit_count()
    weighing = yield from weigh(split(clues), survey.unknown.bit_count(), mines)
    return Odds(survey, clues, mines, weighing)
