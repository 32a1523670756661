"""Writes a hint as steps, in which each mine is proved before it is relied on."""

from collections.abc import Callable, Sequence
from string import ascii_uppercase

from tilenook.core.words import Message, sentences
from tilenook.mines.coach import wording
from tilenook.mines.coach.frontier import Frontier, Inference
from tilenook.mines.coach.wording import Number, as_seen
from tilenook.mines.wire import Cell, Hint, LitNumber, Pattern, Rule, Step

# A step with more numbers than this lights them without letters.
_MOST_LABELS = 5
# Only a count of mines on a huge board has more cells than this in a step.
_MOST_MARKS = 500
_RULES: dict[Pattern, Rule] = {
    "number": "single",
    "cases": "cases",
    "count": "count",
    "50/50": "guess",
    "guess": "guess",
}


def start_hint(cell: Cell, dealt: bool, turned: bool) -> Hint:
    """Point to the cell that the rules themselves promise to be safe."""
    text = wording.start(dealt)
    spoken = sentences(text, wording.start_at(as_seen(cell, turned)))
    return _hint("start", [_step(text, spoken) | {"safe": [cell]}], spoken)


def only_mines_hint() -> Hint:
    text = Message("Only mines are still covered.")
    return _hint("none", [_step(text, text)], text)


def _step(text: Message, spoken: Message) -> Step:
    return {
        "text": text.words(),
        "spoken": spoken.words(),
        "numbers": [],
        "known": [],
        "safe": [],
        "mines": [],
    }


def _hint(rule: Rule, steps: list[Step], reason: Message) -> Hint:
    return {
        "rule": rule,
        "steps": steps,
        "reason": reason.words(),
        "numbers": list(dict.fromkeys(one["cell"] for step in steps for one in step["numbers"])),
        "safe": steps[-1]["safe"],
        "mines": list(dict.fromkeys(cell for step in steps for cell in step["mines"])),
    }


class StepWriter:
    """Writes one hint. A number keeps its letter from step to step."""

    def __init__(
        self, frontier: Frontier, turned: bool, distance: Callable[[int], int], origin: Cell
    ) -> None:
        self._frontier = frontier
        self._origin = origin
        self._turned = turned
        self._distance = distance
        self._labels: dict[int, str] = {}
        self._steps: list[Step] = []
        self._prose: list[Message] = []

    def proof(self, last: Inference) -> Hint:
        self._look_at(last.numbers)
        premises = self._prove_mines(last)
        self._add(last, self._sentence(last))
        # A satisfied number is the easy end of whichever pattern found its mine.
        return self._finish(premises[-1] if premises and last.pattern == "number" else last)

    def count(self, last: Inference, left: int, all_needed: bool) -> Hint:
        look = Message("Count the mines that are left.")
        self._steps.append(_step(look, look))
        self._prove_mines(last)
        self._add(last, wording.by_mine_count(left, all_needed))
        return self._finish(last)

    def coin_toss(self, last: Inference, guess: int) -> Hint:
        self._no_safe_cell(exact=True)
        self._prove_mines(last)
        self._add(last, wording.coin_toss(*self._labelled(last.numbers)), guess)
        return self._finish(last)

    def guess(self, guess: int, risk: float, exact: bool) -> Hint:
        self._no_safe_cell(exact)
        last = Inference("guess", [], [], [], [])
        self._add(last, wording.guess(risk, exact), guess)
        place = wording.guess_at(self._seen(guess), risk, exact)
        self._steps[-1]["spoken"], self._prose[-1] = place.words(), place
        return self._finish(last)

    def _no_safe_cell(self, exact: bool) -> None:
        text = wording.no_safe_cell(exact)
        self._steps.append(_step(text, text))
        self._prose.append(text)

    def _look_at(self, spots: list[int]) -> None:
        numbers = self._labelled(spots)
        text = wording.look_at(numbers, len(spots))
        spoken = sentences(text, *self._places(spots))
        self._steps.append(_step(text, spoken) | {"numbers": self._lit(spots)})

    def _prove_mines(self, last: Inference) -> list[Inference]:
        """Add the steps that `last` rests on, and return those that compare numbers."""
        frontier = self._frontier
        needed, queue = set(last.known), list(last.known)
        for mine in queue:
            if mine in frontier.proofs:
                queue += set(frontier.proofs[mine].known) - needed
                needed.update(frontier.proofs[mine].known)
        exploded = map(frontier.survey.spot_of, frontier.survey.position.exploded)
        if plain := self._nearest(sorted(needed.difference(frontier.proofs, exploded))):
            numbers = frontier.numbers_that_fill(plain)
            mines = sorted({mine for number in numbers for mine in frontier.covered_at(number)})
            text = wording.all_neighbours_mined(self._labelled(numbers), len(numbers))
            self._add(Inference("number", numbers, [], [], mines), text)
        premises: list[Inference] = []
        for mine, proof in frontier.proofs.items():
            if mine in needed and proof not in premises:
                premises.append(proof)
                self._add(proof, self._sentence(proof))
        return premises

    def _sentence(self, inference: Inference) -> Message:
        pattern, spots, known, safe, mines = inference
        if pattern == "cases":
            return wording.by_cases(self._labelled(spots), len(spots))
        numbers = list(map(self._number, spots))
        if pattern == "number":
            return wording.all_mines_found(numbers[0], len(safe))
        if pattern in ("1-2-1", "1-2-2-1"):
            return wording.row_of_numbers(numbers)
        needs = numbers[0].value - len(set(known).intersection(self._frontier.covered_at(spots[0])))
        if mines:
            return wording.overlap(numbers[0], numbers[1], needs, len(mines), len(safe))
        return wording.subset(numbers[0], numbers[1], needs, len(safe))

    def _add(self, inference: Inference, text: Message, guess: int | None = None) -> None:
        safe = sorted(inference.safe, key=self._distance)
        found = wording.cells_found(
            list(map(self._seen, inference.mines)),
            list(map(self._seen, safe)),
            None if guess is None else self._seen(guess),
        )
        spoken = sentences(*self._places(inference.numbers), text, *found)
        step = _step(text, spoken) | {
            "numbers": self._lit(inference.numbers),
            "known": list(map(self._cell_at, self._nearest(inference.known))),
            "safe": list(map(self._cell_at, safe)),
            "mines": list(map(self._cell_at, inference.mines)),
        }
        if guess is not None:
            step["guess"] = self._cell_at(guess)
        self._steps.append(step)
        self._prose.append(spoken)

    def _finish(self, key: Inference) -> Hint:
        hint = _hint(_RULES.get(key.pattern, "pair"), self._steps, sentences(*self._prose))
        hint["pattern"] = key.pattern
        hint["reduced"] = hint["rule"] == "pair" and bool(key.known)
        if "guess" in self._steps[-1]:
            hint["guess"] = self._steps[-1]["guess"]
        return hint

    def _number(self, spot: int) -> Number:
        letter = ascii_uppercase[len(self._labels) % len(ascii_uppercase)]
        return Number(self._frontier.looks[spot], self._labels.setdefault(spot, letter))

    def _labelled(self, spots: Sequence[int]) -> list[Number]:
        return list(map(self._number, spots)) if len(spots) <= _MOST_LABELS else []

    def _lit(self, spots: list[int]) -> list[LitNumber]:
        labels = [number.label for number in self._labelled(spots)]
        if labels:
            pairs = zip(spots, labels, strict=True)
            return [{"cell": self._cell_at(spot), "label": label} for spot, label in pairs]
        return [{"cell": self._cell_at(spot)} for spot in self._nearest(spots)]

    def _places(self, spots: list[int]) -> list[Message]:
        if len(spots) > _MOST_LABELS:
            return [wording.lit_from(self._seen(min(spots)), self._seen(max(spots)))]
        return [wording.place_of(self._number(spot), self._seen(spot)) for spot in spots]

    def _nearest(self, spots: list[int]) -> list[int]:
        return (
            spots if len(spots) <= _MOST_MARKS else sorted(spots, key=self._distance)[:_MOST_MARKS]
        )

    def _cell_at(self, spot: int) -> Cell:
        row, col = self._frontier.survey.cell_at(spot)
        return row - self._origin[0], col - self._origin[1]

    def _seen(self, spot: int) -> Cell:
        return as_seen(self._cell_at(spot), self._turned)
