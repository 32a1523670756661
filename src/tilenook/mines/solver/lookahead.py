"""Ranks guesses by the chance of surviving them, and the worth of the positions that follow."""

from math import exp, log
from typing import NamedTuple

from tilenook.core.search import Search
from tilenook.mines.solver.coin_tosses import possible_tosses
from tilenook.mines.solver.odds import Odds, Weighing, weigh
from tilenook.mines.solver.parts import Part, split, without
from tilenook.mines.solver.position import ContradictionError
from tilenook.mines.solver.survey import Clue
from tilenook.mines.solver.worth import MOST_WORTH, worth

# These weights were fitted together with those of worth.py.
_TOSS_SHARE = 0.25
_COST_OF_A_NEIGHBOUR = 0.002
_COST_OF_A_FREE_CELL = 0.008
_WORTH_OF_SURPRISE = 0.015
# A score is seldom more than this times the guess's safety.
_MOST_GAIN = 1.08
_NEAR_SAFEST = 0.85
_MOST_FREE = 12
_MOST_CANDIDATES = 40
# The budget: the number of candidates, times the size of the parts that each must recount.
_BUDGET = 40_000
# A new number can join small parts into a tangle, so the recounting has a budget of its own.
_MOST_SPENT = 1_000_000


class _Surroundings(NamedTuple):
    """The clues of the parts that some spots touch, and the other parts with their known cost."""

    clues: list[Clue]
    other_parts: list[Part]
    remembered: int


class Lookahead:
    def __init__(self, odds: Odds) -> None:
        self._odds = odds
        self._spent = 0
        self._unknown = odds.survey.as_bytes(odds.survey.unknown)
        self._cells = odds.survey.unknown.bit_count()
        self._tosses: dict[tuple[Clue, ...], float] = {}
        self._part_of = {
            spot: number
            for number, counted in enumerate(odds.weighing.counted)
            for spots, _ in counted.tally.groups
            for spot in spots
        }

    def best(self) -> Search[int]:
        return (yield from self.ranked(1))[0]

    def ranked(self, count: int) -> Search[list[int]]:
        """Give the best guesses in order. The safest stand in for those that got no score."""
        odds = self._odds
        spots = [spot for spot, chance in odds.chances.items() if chance < 1]
        spots = sorted(spots + self._free_candidates(), key=odds.chance)
        effort = sum(
            [len(one.tally.groups) + one.tally.cost // 10 for one in odds.weighing.counted]
        )
        budget = min(_MOST_CANDIDATES, _BUDGET // (effort + 1)) if odds.weighing.exact else 0
        scores: dict[int, float] = {}
        to_beat = floor = 0.0
        for done, spot in enumerate(spots[:budget]):
            safety = 1 - odds.chance(spot)
            if safety < floor or safety * _MOST_GAIN <= to_beat:
                break
            score = yield from self._score(spot, to_beat)
            if self._spent > _MOST_SPENT:
                break
            if score is not None:
                floor = floor or safety * _NEAR_SAFEST
                if score > to_beat:
                    scores[spot] = score
                    to_beat = sorted([*scores.values(), *[0.0] * count])[-count]
            yield done / budget
        scored = sorted(scores, key=lambda spot: -scores[spot])
        return list(dict.fromkeys(scored + spots))[:count]

    def chance_of_progress(self, spot: int) -> Search[float | None]:
        """Give the chance that a guess is safe and proves another cell safe, or ends the game.

        None if that cannot be counted.
        """
        neighbours = tuple(self._neighbours(spot))
        near = self._surroundings([spot, *neighbours])
        clues = [without(clue, {spot: 0}) if spot in clue.spots else clue for clue in near.clues]
        total = 0.0
        for number in range(len(neighbours) + 1):
            after = yield from self._weigh(near, [*clues, Clue(neighbours, number)], opened=1)
            if self._spent > _MOST_SPENT or (after and not after.exact):
                return None
            if after:
                risks = [risk for _, risk in after.groups] + [after.free_chance] * bool(after.free)
                total += self._chance_of(after) * (0 in risks or all(risk == 1 for risk in risks))
        return total

    def _neighbours(self, spot: int) -> list[int]:
        return [spot + step for step in self._odds.survey.around if self._unknown[spot + step]]

    def _free_candidates(self) -> list[int]:
        """Pick free cells with few free neighbours, whose numbers are likeliest to settle some."""
        odds, survey = self._odds, self._odds.survey
        if not odds.weighing.free or odds.weighing.free_chance == 1:
            return []
        width, height = survey.position.grid
        corners = [survey.spot_of((row, col)) for row in (0, height - 1) for col in (0, width - 1)]
        beside = [spot + step for spot in odds.chances for step in survey.around]
        spots = [
            spot
            for spot in dict.fromkeys(corners + beside)
            if self._unknown[spot] and spot not in odds.chances
        ]
        spots.sort(
            key=lambda spot: sum([near not in odds.chances for near in self._neighbours(spot)])
        )
        return spots[:_MOST_FREE] or odds.free_spots[:1]

    def _score(self, spot: int, to_beat: float) -> Search[float | None]:
        """Return None for a guess whose number would tell nothing."""
        odds, neighbours = self._odds, tuple(self._neighbours(spot))
        near = self._surroundings([spot, *neighbours])
        clues = [without(clue, {spot: 0}) if spot in clue.spots else clue for clue in near.clues]
        safety = unseen = 1 - odds.chance(spot)
        score = _TOSS_SHARE * (yield from self._chance_of_a_toss(spot))
        chances = [odds.chance(one) for one in neighbours]
        score -= safety * _COST_OF_A_NEIGHBOUR * sum([chance < 1 for chance in chances])
        score -= safety * _COST_OF_A_FREE_CELL * (spot not in odds.chances)
        expected = sum(chances)
        for number in sorted(range(len(neighbours) + 1), key=lambda n: abs(n - expected)):
            after = yield from self._weigh(near, [*clues, Clue(neighbours, number)], opened=1)
            if after is None:
                continue
            chance = min(self._chance_of(after), unseen)
            if chance > safety * (1 - 1e-9):
                return None
            surprise = log(safety / max(chance, 1e-300))
            score += chance * (worth(after, spot, self._neighbours) + _WORTH_OF_SURPRISE * surprise)
            unseen -= chance
            if unseen < 1e-9 or score + unseen * (MOST_WORTH + _WORTH_OF_SURPRISE) <= to_beat:
                break
        return score

    def _chance_of_a_toss(self, spot: int) -> Search[float]:
        """If the spot ends in a 50/50, its risk has to be run anyway, so now it costs less."""
        total = 0.0
        for toss in possible_tosses(self._odds, self._unknown, spot):
            if toss not in self._tosses:
                near = self._surroundings([one for clue in toss for one in clue.spots])
                after = yield from self._weigh(near, [*near.clues, *toss], opened=0)
                self._tosses[toss] = self._chance_of(after) if after else 0.0
            total += self._tosses[toss]
        return total

    def _surroundings(self, spots: list[int]) -> _Surroundings:
        touched = {self._part_of.get(spot) for spot in spots}
        counted = list(enumerate(self._odds.weighing.counted))
        others = [one for number, one in counted if number not in touched]
        return _Surroundings(
            [clue for number, one in counted if number in touched for clue in one.part],
            [one.part for one in others],
            sum([one.tally.cost + one.tally.arithmetic for one in others]),
        )

    def _weigh(
        self, near: _Surroundings, clues: list[Clue], opened: int
    ) -> Search[Weighing | None]:
        """Weigh the position with other clues nearby. None if it cannot be, or past the budget."""
        if self._spent > _MOST_SPENT:
            return None
        parts = near.other_parts + split(dict.fromkeys(clues))
        try:
            after = yield from weigh(parts, self._cells - opened, self._odds.mines)
        except ContradictionError:
            return None
        self._spent += max(after.spent - near.remembered, 0)
        return after

    def _chance_of(self, after: Weighing) -> float:
        return exp(min(after.log_layouts - self._odds.weighing.log_layouts, 0))
