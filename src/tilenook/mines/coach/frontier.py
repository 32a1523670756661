"""What the numbers of a position still say, as more of its cells become known."""

from collections.abc import Sequence
from typing import NamedTuple

from tilenook.mines.solver.survey import Clue, Survey
from tilenook.mines.wire import Look, Pattern


class Inference(NamedTuple):
    """What some numbers prove, given the `known` mines and `cleared` cells. All cells are spots.

    One that proves no cell is a contradiction. A proof by contradiction has its steps `inside`,
    from the supposition to the contradiction.
    """

    pattern: Pattern
    numbers: list[int]
    known: list[int]
    safe: list[int]
    mines: list[int]
    cleared: Sequence[int] = ()
    inside: Sequence["Inference"] = ()


class Frontier:
    """A mine is plain if it exploded, or if a number has no other place for it."""

    def __init__(self, survey: Survey) -> None:
        self.survey = survey
        self.looks = survey.looks
        self._plain = survey.as_bytes(survey.mines)
        # The covered cells, and the mines, that are not plain.
        self.unknown = (survey.unknown | survey.safe).bit_count()
        self.mines_left = survey.position.mines - survey.mines.bit_count()
        self._plain_bits = survey.mines
        # The other cells that are settled, each with its proof, in the order of finding them.
        self.proofs: dict[int, Inference] = {}
        self._numbers: dict[int, list[int]] = {}
        self._covered: dict[int, list[int]] = {}

    def numbers_at(self, spot: int) -> list[int]:
        if spot not in self._numbers:
            around = (spot + step for step in self.survey.around)
            self._numbers[spot] = list(filter(self.is_number, around))
        return self._numbers[spot]

    def is_number(self, spot: int) -> bool:
        return 0 <= spot < len(self.looks) and self.looks[spot] < Look.COVERED

    def covered_at(self, number: int) -> list[int]:
        if number not in self._covered:
            around = (number + step for step in self.survey.around)
            self._covered[number] = [spot for spot in around if self.looks[spot] == Look.COVERED]
        return self._covered[number]

    def is_mine(self, spot: int) -> bool:
        return bool(self._plain[spot]) or (spot in self.proofs and spot in self.proofs[spot].mines)

    def plain_mines(self) -> list[int]:
        return self.survey.spots(self._plain_bits)

    def mines_at(self, number: int) -> list[int]:
        return list(filter(self.is_mine, self.covered_at(number)))

    def cleared_at(self, number: int) -> list[int]:
        settled = (spot for spot in self.covered_at(number) if spot in self.proofs)
        return [spot for spot in settled if not self.is_mine(spot)]

    def clue_of(self, number: int) -> Clue:
        unknown, needs = [], self.looks[number]
        for spot in self.covered_at(number):
            if self._plain[spot] or spot in self.proofs:
                needs -= self.is_mine(spot)
            else:
                unknown.append(spot)
        return Clue(tuple(unknown), needs)

    def infer(
        self, pattern: Pattern, numbers: list[int], safe: list[int], mines: list[int]
    ) -> Inference:
        known = sorted({spot for number in numbers for spot in self.mines_at(number)})
        cleared = sorted({spot for number in numbers for spot in self.cleared_at(number)})
        return Inference(pattern, numbers, known, safe, mines, cleared)

    def note(self, inference: Inference) -> list[int]:
        """Keep what is proved, and list the numbers that it tells something new."""
        settled = inference.safe + inference.mines
        new = [spot for spot in settled if spot not in self.proofs and not self._plain[spot]]
        self.proofs |= dict.fromkeys(new, inference)
        return list(dict.fromkeys(number for spot in new for number in self.numbers_at(spot)))

    def premises(self, last: Inference) -> list[Inference]:
        """List the proofs that `last` rests on, each after those that it rests on itself."""
        needed = {id(last)}
        queue = [last]
        for inference in queue:
            for spot in (*inference.known, *inference.cleared):
                if (proof := self.proofs.get(spot)) and id(proof) not in needed:
                    needed.add(id(proof))
                    queue.append(proof)
        in_order = {id(proof): proof for proof in self.proofs.values() if proof is not last}
        return [proof for key, proof in in_order.items() if key in needed]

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
