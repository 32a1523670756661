"""Ranks guesses by the chance of surviving them and the move after."""

from math import exp
from typing import NamedTuple

from tilenook.core.contract import Search
from tilenook.mines.solver.odds import Odds, Weighing, weigh
from tilenook.mines.solver.parts import split, without
from tilenook.mines.solver.position import ContradictionError
from tilenook.mines.solver.survey import Clue

# Fitted on the games of `tilenook mines bot --seed 0`, which the benchmark does not play.
_NEAR_SAFEST = 0.9
_PROGRESS_BONUS = 0.1
_SECOND_SAFEST_SHARE = 0.2
_MOST_FREE = 12
_MOST_CANDIDATES = 40
# The budget: the number of candidates, times the size of the parts that each must recount.
_BUDGET = 40_000
# A new number can join small parts into a tangle, so the recounting has a budget of its own.
_MOST_SPENT = 1_000_000


class _Outlook(NamedTuple):
    score: float
    tells_something: bool


class Lookahead:
    def __init__(self, odds: Odds) -> None:
        self._odds = odds
        self._spent = 0
        self._unknown = odds.survey.as_bytes(odds.survey.unknown)
        self._cells = odds.survey.unknown.bit_count()
        self._parts = [counted.part for counted in odds.weighing.counted]
        self._part_of = {
            spot: number
            for number, counted in enumerate(odds.weighing.counted)
            for spots, _ in counted.tally.groups
            for spot in spots
        }

    def best(self) -> Search[int]:
        odds = self._odds
        spots = [spot for spot, chance in odds.chances.items() if chance < 1]
        spots = sorted(spots + self._free_candidates(), key=odds.chance)
        effort = sum(
            [len(one.tally.groups) + one.tally.cost // 10 for one in odds.weighing.counted]
        )
        budget = min(_MOST_CANDIDATES, _BUDGET // (effort + 1)) if odds.weighing.exact else 0
        best, best_score, floor = spots[0], 0.0, 0.0
        for done, spot in enumerate(spots[:budget]):
            safety = 1 - odds.chance(spot)
            if safety < floor or safety * (1 + _PROGRESS_BONUS) <= best_score:
                break
            score, tells_something = yield from self._outlook(spot, best_score)
            if self._spent > _MOST_SPENT:
                break
            if tells_something:
                floor = floor or safety * _NEAR_SAFEST
                if score > best_score:
                    best, best_score = spot, score
            yield done / budget
        return best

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

    def _outlook(self, spot: int, to_beat: float) -> Search[_Outlook]:
        odds, neighbours = self._odds, tuple(self._neighbours(spot))
        touched = {self._part_of.get(near) for near in (spot, *neighbours)}
        others = [part for number, part in enumerate(self._parts) if number not in touched]
        clues = [
            without(clue, {spot: 0}) if spot in clue.spots else clue
            for number, part in enumerate(self._parts)
            if number in touched
            for clue in part
        ]
        tallies = (one.tally for at, one in enumerate(odds.weighing.counted) if at not in touched)
        remembered = sum([tally.cost + tally.arithmetic for tally in tallies])
        safety = unseen = 1 - odds.chance(spot)
        survival = progress = 0.0
        expected = sum([odds.chance(near) for near in neighbours])
        for number in sorted(range(len(neighbours) + 1), key=lambda n: abs(n - expected)):
            parts = split(dict.fromkeys([*clues, Clue(neighbours, number)]))
            try:
                after = yield from weigh(others + parts, self._cells - 1, odds.mines)
            except ContradictionError:
                continue
            self._spent += max(after.spent - remembered, 0)
            if self._spent > _MOST_SPENT:
                break
            chance = min(exp(min(after.log_layouts - odds.weighing.log_layouts, 0)), unseen)
            if chance > safety * (1 - 1e-9):
                return _Outlook(0.0, False)
            next_safety = self._next_safety(after, spot)
            survival += chance * next_safety
            progress += chance * (next_safety == 1)
            unseen -= chance
            if unseen < 1e-9:
                break
            if (survival + unseen) * (1 + _PROGRESS_BONUS * (progress + unseen)) <= to_beat:
                break
        return _Outlook(survival * (1 + _PROGRESS_BONUS * progress), True)

    def _next_safety(self, after: Weighing, opened: int) -> float:
        """Say how safe the next move is: 1 if a cell that can tell something is certain."""
        risks = [chance for spots, chance in after.groups if 0 < chance < 1 for _ in spots[:2]]
        if 0 < after.free_chance < 1:
            risks += [after.free_chance] * min(after.free, 2)
        if not risks or (after.free and after.free_chance == 0):
            return 1
        settled = {spot for spots, chance in after.groups if chance in (0, 1) for spot in spots}
        settled.add(opened)
        for spots, chance in after.groups:
            if chance == 0 and not all(settled.issuperset(self._neighbours(s)) for s in spots):
                return 1
        safest, second, *_ = sorted(risks * 2 if len(risks) == 1 else risks)
        return 1 - safest - _SECOND_SAFEST_SHARE * (second - safest)
