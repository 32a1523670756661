"""Finds the simplest way to a safe cell, and explains it."""

from collections.abc import Collection, Iterable
from itertools import islice

from tilenook.core.contract import Search
from tilenook.core.words import Message, sentences
from tilenook.mines.coach import wording
from tilenook.mines.coach.cases import proof_by_cases
from tilenook.mines.messages import Cell, Hint, Look, Rule
from tilenook.mines.solver.choosing import best_spot
from tilenook.mines.solver.odds import Odds, find_odds
from tilenook.mines.solver.parts import (
    Deduction,
    clues_by_spot,
    pair_deductions,
    single_deductions,
    without,
)
from tilenook.mines.solver.position import Position
from tilenook.mines.solver.survey import Clue, Survey

_PROOFS_SPELT_OUT = 2
_MOST_LIT = 60
_CLUES_PER_STEP = 300


def explain(
    position: Position, near: Cell = (0, 0), flagged: Collection[Cell] = (), turned: bool = False
) -> Search[Hint]:
    """Give the nearest of the simplest hints. A flag on a proved mine only shortens the reason."""
    return (yield from _Explainer(Survey(position), near, flagged, turned).hint())


def plain_hint(rule: Rule, look: Message, reason: Message) -> Hint:
    return {
        "rule": rule,
        "look": look.words(),
        "reason": reason.words(),
        "numbers": [],
        "safe": [],
        "mines": [],
    }


class _Explainer:
    def __init__(self, survey: Survey, near: Cell, flagged: Collection[Cell], turned: bool) -> None:
        self._turned = turned
        self._survey = survey
        self._near = near
        self._flagged = {*flagged, *survey.position.exploded}
        self._plain_mines = survey.as_bytes(survey.mines)
        # Mines that it took two numbers to prove: the sentence, and those numbers.
        self._paired_mines: dict[int, tuple[Message, list[int]]] = {}

    def hint(self) -> Search[Hint]:
        survey = self._survey
        if survey.sweep() and not survey.safe:
            self._plain_mines = survey.as_bytes(survey.mines)
            survey.sweep()
        if survey.safe:
            return self._from_one_number(min(survey.spots(survey.safe), key=self._distance))
        if hint := (yield from self._from_two_numbers((yield from survey.clues()))):
            return hint
        odds = yield from find_odds(survey)
        if safe := odds.certain(0):
            return (yield from self._from_counting(odds, sorted(safe, key=self._distance)))
        return (yield from self._guess(odds))

    def _from_one_number(self, safe: int) -> Hint:
        looks = self._survey.looks
        number = min(
            (spot for spot in self._numbers_at(safe) if len(self._mines_at(spot)) == looks[spot]),
            key=looks.__getitem__,
        )
        mines = self._mines_at(number)
        freed = [spot for spot in self._covered_at(number) if spot not in mines]
        reason = wording.all_mines_found(self._number(number), len(mines), len(freed))
        return self._with_proofs("single", [number], freed, [], reason)

    def _from_two_numbers(self, clues: dict[Clue, int]) -> Search[Hint | None]:
        while True:
            clues = dict(sorted(clues.items(), key=lambda item: self._distance(item[1])))
            index = clues_by_spot(clues)
            proved: dict[int, tuple[Message, list[int]]] = {}
            for done, clue in enumerate(clues, 1):
                for deduction in pair_deductions(clue, index):
                    numbers = [clues[one] for one in deduction.clues]
                    reason = self._compare(deduction, numbers)
                    if deduction.safe:
                        return self._with_proofs("pair", numbers, *deduction[1:], reason)
                    proved |= dict.fromkeys(deduction.mines, (reason, numbers))
                if done % _CLUES_PER_STEP == 0:
                    yield done / len(clues)
            if not proved:
                return None
            self._paired_mines |= proved
            settled = dict.fromkeys(proved, 1)
            clues = {without(clue, settled): spot for clue, spot in clues.items()}
            for deduction in single_deductions(clues):
                if deduction.safe:
                    return self._from_one_number(deduction.safe[0]) | {"rule": "pair"}

    def _compare(self, deduction: Deduction, numbers: list[int]) -> Message:
        first, second = map(self._number, numbers)
        wanted, safe = deduction.clues[0].mines, len(deduction.safe)
        if deduction.mines:
            return wording.overlap(first, second, wanted, len(deduction.mines), safe)
        return wording.subset(first, second, wanted, safe)

    def _from_counting(self, odds: Odds, safe: list[int]) -> Search[Hint]:
        weighing = odds.weighing
        groups = (group for one in weighing.counted for group in one.tally.groups)
        local = {spot for spots, shares in groups if not any(shares) for spot in spots}
        needed = sum([one.tally.mines[0] for one in weighing.counted])
        all_needed = weighing.free > 0 and needed == odds.mines
        if all_needed or not local:
            safe = [spot for spot in safe if spot not in odds.chances or not all_needed] or safe
            reason = wording.by_mine_count(self._seen(safe[0]), odds.mines, all_needed)
            lit = sorted(odds.clues.values(), key=self._distance)[:_MOST_LIT]
            return self._with_proofs("count", lit, safe[:_MOST_LIT], [], reason, spell_out=False)
        spot = min(local, key=lambda spot: (self._distance(spot), spot))
        numbers = [odds.clues[clue] for clue in (yield from proof_by_cases(spot, odds.clues))]
        reason = wording.by_cases(self._seen(spot), len(numbers))
        return self._with_proofs("cases", numbers, [spot], [], reason, spell_out=False)

    def _guess(self, odds: Odds) -> Search[Hint]:
        spot = yield from best_spot(odds)
        if spot is None:
            text = Message("Only mines are still covered.")
            return plain_hint("none", text, text)
        cell, exact = self._survey.cell_at(spot), odds.weighing.exact
        look = (
            Message("No cell is certain to be safe.")
            if exact
            else Message("No safe cell could be found.")
        )
        reason = sentences(look, wording.guess(self._seen(spot), odds.chance(spot), exact))
        return plain_hint("guess", look, reason) | {"guess": cell}

    def _with_proofs(
        self,
        rule: Rule,
        numbers: list[int],
        safe: list[int],
        mines: list[int],
        reason: Message,
        spell_out: bool = True,
    ) -> Hint:
        """Make a hint, first proving the mines that it relies on and the player has not flagged."""
        cell_at = self._survey.cell_at
        relied_on = sorted({spot for number in numbers for spot in self._mines_at(number)})
        unflagged = [spot for spot in relied_on if cell_at(spot) not in self._flagged]
        unflagged.sort(key=lambda spot: spot not in self._paired_mines)
        proofs = dict(map(self._proof_of_mine, unflagged))
        spelt = dict(islice(proofs.items(), _PROOFS_SPELT_OUT * spell_out))
        steps = list(spelt)
        if spelt and len(proofs) > len(spelt):
            steps.append(Message("The other marked mines are certain."))
        elif len(proofs) > len(spelt):
            steps.append(Message("The marked mines are certain."))
        steps.append(reason)
        if spell_out:
            steps.append(wording.open_cell(self._seen(safe[0])))
        lit = list(dict.fromkeys([*numbers, *(spot for spots in spelt.values() for spot in spots)]))
        if rule == "count":
            look = Message("Count the mines that are left.")
        else:
            look = wording.look_at(list(map(self._number, numbers)))
        return plain_hint(rule, look, sentences(*steps)) | {
            "numbers": list(map(cell_at, lit)),
            "safe": list(map(cell_at, safe)),
            "mines": list(map(cell_at, relied_on + mines)),
        }

    def _proof_of_mine(self, mine: int) -> tuple[Message, list[int]]:
        if mine in self._paired_mines:
            return self._paired_mines[mine]
        looks = self._survey.looks
        number = min(
            (spot for spot in self._numbers_at(mine) if len(self._covered_at(spot)) == looks[spot]),
            key=looks.__getitem__,
        )
        return wording.all_neighbours_mined(self._number(number)), [number]

    def _number(self, spot: int) -> wording.Number:
        return wording.Number(self._survey.looks[spot], self._seen(spot))

    def _seen(self, spot: int) -> Cell:
        return wording.as_seen(self._survey.cell_at(spot), self._turned)

    def _around(self, spot: int) -> Iterable[int]:
        return (spot + step for step in self._survey.around)

    def _numbers_at(self, spot: int) -> list[int]:
        return [near for near in self._around(spot) if self._survey.looks[near] < Look.COVERED]

    def _covered_at(self, spot: int) -> list[int]:
        return [near for near in self._around(spot) if self._survey.looks[near] == Look.COVERED]

    def _mines_at(self, spot: int) -> list[int]:
        return [
            near
            for near in self._covered_at(spot)
            if near in self._paired_mines or self._plain_mines[near]
        ]

    def _distance(self, spot: int) -> int:
        row, col = self._survey.cell_at(spot)
        return (row - self._near[0]) ** 2 + (col - self._near[1]) ** 2
