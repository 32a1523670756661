"""Finds the simplest way to a safe cell or else the best guess, and explains any one cell."""

from heapq import nsmallest

from tilenook.core.errors import IllegalMoveError
from tilenook.core.search import Search
from tilenook.core.words import Message
from tilenook.mines.coach.chains import Reasoner
from tilenook.mines.coach.counts import by_count
from tilenook.mines.coach.frontier import Frontier, Inference
from tilenook.mines.coach.patterns import name_pattern
from tilenook.mines.coach.steps import StepWriter, joined, only_mines_hint
from tilenook.mines.solver.choosing import best_spot
from tilenook.mines.solver.odds import Odds, find_odds
from tilenook.mines.solver.parts import clues_by_spot, pair_deductions, without
from tilenook.mines.solver.position import Position
from tilenook.mines.solver.survey import Clue, Survey
from tilenook.mines.wire import Cell, Hint, Look

_MOST_SAFE_CELLS = 60
# A longer chain of mines is left to the counting.
_MOST_COMPARED = 40_000
_CLUES_PER_STEP = 300
_MOST_CHAINS_COMPARED = 12
# The most numbers from which a proof of one cell sets out, or which the count adds up.
_MOST_NUMBERS = 250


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


def explain_cell(
    position: Position,
    cell: Cell,
    turned: bool = False,
    odds: Odds | None = None,
    origin: Cell = (0, 0),
) -> Search[Hint]:
    """Prove a covered cell to be safe or a mine, or else give its chances, by the rule "guess".

    Raises IllegalMoveError for any other cell, and ContradictionError.
    """
    grid = position.grid
    if not grid.holds(cell):
        raise IllegalMoveError(Message("That cell is not on the board."), "off-board")
    if position.cells[grid.index_of(cell)] != Look.COVERED or cell in position.exploded:
        raise IllegalMoveError(Message("Choose a covered cell."), "not-covered")
    odds = odds or (yield from find_odds(Survey(position)))
    survey = Survey(position)
    survey.sweep()
    return (yield from _Explainer(survey, cell, turned, origin).cell(odds))


def explain_choice(
    position: Position,
    cell: Cell,
    turned: bool = False,
    odds: Odds | None = None,
    origin: Cell = (0, 0),
) -> Search[Hint]:
    """Explain the cell that a player chose and then, unless it was safe, the nearest hint."""
    own = yield from explain_cell(position, cell, turned, odds, origin)
    if (cell[0] - origin[0], cell[1] - origin[1]) in own["safe"]:
        return own
    return joined(own, (yield from explain(position, cell, turned, odds, origin)))


class _Explainer:
    def __init__(self, survey: Survey, near: Cell, turned: bool, origin: Cell) -> None:
        self._survey = survey
        self._near = near
        self._frontier = Frontier(survey)
        self._writer = StepWriter(self._frontier, turned, self._distance, origin)
        # The numbers that the plain mines leave with something to say.
        self._numbers: list[int] = []

    def hint(self, odds: Odds | None) -> Search[Hint]:
        survey = self._survey
        if survey.safe:
            nearest = min(survey.spots(survey.safe), key=self._distance)
            return self._writer.proof(self._from_one_number(nearest))
        clues = yield from survey.clues()
        self._numbers = list(clues.values())
        if inference := (yield from self._from_two_numbers(clues)):
            return self._writer.proof(inference)
        odds = odds or (yield from find_odds(survey))
        if safe := odds.certain(0):
            return (yield from self._deep_proof(odds, sorted(safe, key=self._distance), mine=False))
        # A guess rests on the plain mines alone.
        self._frontier.proofs.clear()
        return (yield from self._guess(odds))

    def cell(self, odds: Odds) -> Search[Hint]:
        frontier, spot = self._frontier, self._survey.spot_of(self._near)
        chance = odds.chance(spot)
        if chance not in (0, 1):
            return self._writer.counted(spot, chance, odds.weighing.exact)
        if frontier.is_mine(spot):
            return self._writer.plain_mine(spot)
        # The survey has dealt with the zeros, which the proof has yet to do.
        cleared = self._survey.spots(self._survey.safe)
        zeros = {one for safe in cleared for one in frontier.numbers_at(safe)}
        self._numbers = sorted(zeros.union((yield from self._survey.clues()).values()))
        nearest = nsmallest(_MOST_NUMBERS, self._numbers, key=self._distance)
        Reasoner(frontier).follow(frontier.numbers_at(spot) + nearest, goal=spot)
        if spot in frontier.proofs:
            return self._writer.proof(frontier.proofs[spot])
        return (yield from self._deep_proof(odds, [spot], mine=bool(chance)))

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

    def _deep_proof(self, odds: Odds, spots: list[int], mine: bool) -> Search[Hint]:
        """Prove one of the spots, which are certain though no two numbers show it."""
        frontier, reasoner = self._frontier, Reasoner(self._frontier)
        groups = (group for one in odds.weighing.counted for group in one.tally.groups)
        open_to_doubt = {spot for some, shares in groups if set(shares) != {mine} for spot in some}
        # These are certain whatever the count of mines is.
        local = [spot for spot in spots if spot in odds.chances and spot not in open_to_doubt]
        proof = None
        if counts := len(self._numbers) <= _MOST_NUMBERS:
            touched = [spot for one in self._numbers for spot in frontier.clue_of(one).spots]
            cells = list(dict.fromkeys(spots[:_MOST_SAFE_CELLS] + touched))
            proof = by_count(frontier, self._numbers, cells)
            if proof and set(proof.safe + proof.mines).isdisjoint(spots):
                proof = None
        proof = proof or (yield from reasoner.shortest(local[:_MOST_CHAINS_COMPARED], mine))
        if counts and not proof:
            reasoner.count(self._numbers, cells)
            proof = yield from reasoner.shortest(spots[:_MOST_CHAINS_COMPARED], mine)
        if proof:
            return self._writer.proof(proof)
        return self._writer.counted(spots[0], mine, odds.weighing.exact)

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
