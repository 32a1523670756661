"""Finds the simplest way to a safe cell, or else the best guess."""

from tilenook.core.search import Search
from tilenook.mines.coach.cases import proof_by_cases
from tilenook.mines.coach.frontier import Frontier, Inference
from tilenook.mines.coach.patterns import name_pattern
from tilenook.mines.coach.steps import StepWriter, only_mines_hint
from tilenook.mines.solver.choosing import best_spot
from tilenook.mines.solver.odds import Odds, find_odds
from tilenook.mines.solver.parts import clues_by_spot, pair_deductions, without
from tilenook.mines.solver.position import Position
from tilenook.mines.solver.survey import Clue, Survey
from tilenook.mines.wire import Cell, Hint

_MOST_SAFE_CELLS = 60
# A longer chain of mines is left to the counting.
_MOST_COMPARED = 40_000
_CLUES_PER_STEP = 300


def explain(
    position: Position,
    near: Cell = (0, 0),
    turned: bool = False,
    odds: Odds | None = None,
    origin: Cell = (0, 0),
) -> Search[Hint]:
    """Give the nearest of the simplest hints. Raises ContradictionError if it meets one.

    Pass the position's `odds` if they are known, and they are not counted again. The hint counts
    its cells from `origin`, for a board of which only a part is shown.
    """
    survey = Survey(position)
    # One sweep finds the plain mines, and a second the cells that those make safe.
    if survey.sweep() and not survey.safe:
        survey.sweep()
    return (yield from _Explainer(survey, near, turned, origin).hint(odds))


class _Explainer:
    def __init__(self, survey: Survey, near: Cell, turned: bool, origin: Cell) -> None:
        self._survey = survey
        self._near = near
        self._frontier = Frontier(survey)
        self._writer = StepWriter(self._frontier, turned, self._distance, origin)

    def hint(self, odds: Odds | None) -> Search[Hint]:
        survey = self._survey
        if survey.safe:
            nearest = min(survey.spots(survey.safe), key=self._distance)
            return self._writer.proof(self._from_one_number(nearest))
        if inference := (yield from self._from_two_numbers((yield from survey.clues()))):
            return self._writer.proof(inference)
        # The counting starts again from the plain mines, so its hints rest on those alone.
        self._frontier.proofs.clear()
        odds = odds or (yield from find_odds(survey))
        if safe := odds.certain(0):
            return (yield from self._from_counting(odds, sorted(safe, key=self._distance)))
        return (yield from self._guess(odds))

    def _from_one_number(self, safe: int) -> Inference:
        frontier = self._frontier
        satisfied = (one for one in frontier.numbers_at(safe) if not frontier.clue_of(one).mines)
        number = min(satisfied, key=frontier.looks.__getitem__)
        return frontier.infer("number", [number], list(frontier.clue_of(number).spots), [])

    def _from_two_numbers(self, clues: dict[Clue, int]) -> Search[Inference | None]:
        compared = 0
        while compared < _MOST_COMPARED:
            compared += len(clues)
            clues = dict(sorted(clues.items(), key=lambda item: self._distance(item[1])))
            index = clues_by_spot(clues)
            proved: dict[int, Inference] = {}
            for done, clue in enumerate(clues, 1):
                for deduction in pair_deductions(clue, index):
                    inference = name_pattern(self._frontier, deduction)
                    if inference.safe:
                        return inference
                    for mine in inference.mines:
                        proved.setdefault(mine, inference)
                if done % _CLUES_PER_STEP == 0:
                    yield done / len(clues)
            if not proved:
                return None
            self._frontier.proofs |= proved
            settled = dict.fromkeys(proved, 1)
            clues = {without(clue, settled): spot for clue, spot in clues.items()}
            for clue in clues:
                if clue.spots and not clue.mines:
                    return self._from_one_number(clue.spots[0])
        return None

    def _from_counting(self, odds: Odds, safe: list[int]) -> Search[Hint]:
        weighing = odds.weighing
        groups = (group for one in weighing.counted for group in one.tally.groups)
        sometimes_mined = {spot for spots, shares in groups if any(shares) for spot in spots}
        # Safe whatever the count of mines is.
        local = [spot for spot in safe if spot in odds.chances and spot not in sometimes_mined]
        needed = sum([one.tally.mines[0] for one in weighing.counted])
        all_needed = weighing.exact and weighing.free > 0 and needed == odds.mines
        if local and not all_needed:
            clues = yield from proof_by_cases(local[0], odds.clues)
            numbers = sorted(odds.clues[clue] for clue in clues)
            return self._writer.proof(self._frontier.infer("cases", numbers, local[:1], []))
        if all_needed:
            safe = [spot for spot in safe if spot not in odds.chances]
        known = self._survey.spots(self._survey.mines)
        inference = Inference(
            "count", sorted(odds.clues.values()), known, safe[:_MOST_SAFE_CELLS], []
        )
        return self._writer.count(inference, odds.mines, all_needed)

    def _guess(self, odds: Odds) -> Search[Hint]:
        spot = yield from best_spot(odds)
        if spot is None:
            return only_mines_hint()
        risk, exact = odds.chance(spot), odds.weighing.exact
        for number in self._frontier.numbers_at(spot):
            if exact and abs(risk - 0.5) < 1e-9 and len(self._frontier.clue_of(number).spots) == 2:
                return self._writer.coin_toss(self._frontier.infer("50/50", [number], [], []), spot)
        return self._writer.guess(spot, risk, exact)

    def _distance(self, spot: int) -> int:
        row, col = self._survey.cell_at(spot)
        return (row - self._near[0]) ** 2 + (col - self._near[1]) ** 2
