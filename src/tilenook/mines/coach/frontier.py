"""What the numbers of a position still say, as more of its mines become known."""

from typing import NamedTuple

from tilenook.mines.solver.survey import Clue, Survey
from tilenook.mines.wire import Look, Pattern


class Inference(NamedTuple):
    """What some numbers prove, given the `known` mines beside them. All cells are spots."""

    pattern: Pattern
    numbers: list[int]
    known: list[int]
    safe: list[int]
    mines: list[int]


class Frontier:
    """A mine is plain if it exploded, or if a number has no other place for it."""

    def __init__(self, survey: Survey) -> None:
        self.survey = survey
        self.looks = survey.looks
        self._plain = survey.as_bytes(survey.mines)
        # The other mines that are known, each with its proof, in the order of finding them.
        self.proofs: dict[int, Inference] = {}

    def numbers_at(self, spot: int) -> list[int]:
        return [spot + step for step in self.survey.around if self.is_number(spot + step)]

    def is_number(self, spot: int) -> bool:
        return 0 <= spot < len(self.looks) and self.looks[spot] < Look.COVERED

    def covered_at(self, number: int) -> list[int]:
        around = (number + step for step in self.survey.around)
        return [spot for spot in around if self.looks[spot] == Look.COVERED]

    def mines_at(self, number: int) -> list[int]:
        return [one for one in self.covered_at(number) if self._plain[one] or one in self.proofs]

    def clue_of(self, number: int) -> Clue:
        mines = self.mines_at(number)
        unknown = tuple([spot for spot in self.covered_at(number) if spot not in mines])
        return Clue(unknown, self.looks[number] - len(mines))

    def infer(
        self, pattern: Pattern, numbers: list[int], safe: list[int], mines: list[int]
    ) -> Inference:
        known = sorted({spot for number in numbers for spot in self.mines_at(number)})
        return Inference(pattern, numbers, known, safe, mines)

    def numbers_that_fill(self, plain_mines: list[int]) -> list[int]:
        """Choose few numbers that between them prove the mines, which have not exploded."""
        left, chosen = set(plain_mines), []
        for mine in plain_mines:
            if mine in left:
                full = {
                    number: set(covered)
                    for number in self.numbers_at(mine)
                    if len(covered := self.covered_at(number)) == self.looks[number]
                }
                best = max(full, key=lambda one: (len(left & full[one]), -len(full[one])))
                chosen.append(best)
                left -= full[best]
        return chosen
