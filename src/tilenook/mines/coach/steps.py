"""Writes a hint as steps, in which each mine is proved before it is relied on."""

from collections.abc import Callable, Sequence

from tilenook.core.words import Message, sentences
from tilenook.mines.coach import chain_wording, wording
from tilenook.mines.coach.frontier import Frontier, Inference
from tilenook.mines.coach.wording import Number, as_seen
from tilenook.mines.wire import Cell, Hint, LitNumber, Pattern, Rule, Step

# A step with more numbers than this lights them without letters.
_MOST_LABELS = 5
# Only a count of mines on a huge board has more cells than this in a step.
_MOST_MARKS = 500
_NUMBER_LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWabcdefghijklmnopqrstuvw"
# A cell that is supposed something of, and those inside that supposition.
_CELL_LETTERS = "XYZ"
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


def joined(own: Hint, better: Hint) -> Hint:
    """Go on from the steps about a player's cell to those of the hint that was to be had."""
    if better["rule"] == "none":
        return own
    look, *steps = better["steps"]
    if better["rule"] == "start":
        start = Message("The cell with the tick had the ring that marks a safe start.")
        look = look | {"text": start.words()}
    elif better["safe"]:
        turn = Message("Now for a cell that is safe.").words()
        look = look | {"text": turn, "spoken": turn}
    return better | {"steps": [*own["steps"], look, *steps], "reason": own["reason"]}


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
        # While supposing: the cells in question, and whether each cell that follows is a mine.
        self._named: list[int] = []
        self._supposed: dict[int, bool] = {}

    def proof(self, last: Inference) -> Hint:
        if last.pattern == "count":
            look = Message("Count the mines that are left.")
            self._steps.append(_step(look, look))
        else:
            self._look_at(last.numbers)
        premises = self._prove_premises(last)
        self._write(last)
        # A single number is the easy end of whichever pattern came before it.
        patterns = [one for one in premises if one.pattern != "number"]
        return self._finish(patterns[-1] if patterns and last.pattern == "number" else last)

    def plain_mine(self, spot: int) -> Hint:
        last = Inference("number", self._frontier.numbers_that_fill([spot]), [spot], [], [])
        self._look_at(last.numbers)
        self._prove_premises(last)
        return self._finish(last)

    def counted(self, spot: int, chance: float, exact: bool) -> Hint:
        """Give what trying every layout says of a cell, where there is no proof to show."""
        numbers = self._frontier.numbers_at(spot)
        self._named = [spot]
        if chance in (0, 1):
            text = chain_wording.too_tangled(_CELL_LETTERS[0], bool(chance))
            safe, mines = ([], [spot]) if chance else ([spot], [])
            last = Inference("cases", [], [], safe, mines)
        else:
            text = chain_wording.chances(_CELL_LETTERS[0], numbers, chance, exact)
            last = Inference("guess", numbers, [], [], [])
        look = chain_wording.place_of(_CELL_LETTERS[0], self._seen(spot))
        text_only = Message("Look at the cell marked {x}.", x=_CELL_LETTERS[0])
        self._steps.append(_step(text_only, look) | {"named": self._letters()})
        self._add(last, text, intro=[look, *self._places(last.numbers)])
        return self._finish(last)

    def coin_toss(self, last: Inference, guess: int) -> Hint:
        self._no_safe_cell(exact=True)
        self._prove_premises(last)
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

    def _prove_premises(self, last: Inference) -> list[Inference]:
        """Add the steps that `last` rests on, and return all but that of the plain mines."""
        frontier = self._frontier
        premises = frontier.premises(last)
        needed = {mine for inference in (*premises, last) for mine in inference.known}
        exploded = map(frontier.survey.spot_of, frontier.survey.position.exploded)
        if plain := self._nearest(sorted(needed.difference(frontier.proofs, exploded))):
            numbers = frontier.numbers_that_fill(plain)
            mines = sorted({mine for number in numbers for mine in frontier.covered_at(number)})
            text = wording.all_neighbours_mined(self._labelled(numbers), len(numbers))
            self._add(Inference("number", numbers, [], [], mines), text)
        for proof in premises:
            self._write(proof)
        return premises

    def _write(self, inference: Inference) -> None:
        if not inference.inside:
            return self._add(inference, self._sentence(inference))
        supposition, *consequences = inference.inside
        (spot,), mine = inference.safe + inference.mines, bool(inference.mines)
        letter, before = _CELL_LETTERS[len(self._named)], dict(self._supposed)
        outer = _CELL_LETTERS[len(self._named) - 1] if self._named else None
        self._named.append(spot)
        self._supposed[spot] = not mine
        place = chain_wording.place_of(letter, self._seen(spot))
        self._add(
            supposition._replace(safe=[], mines=[]),
            chain_wording.suppose(letter, not mine),
            intro=[place],
        )
        for consequence in consequences:
            self._write(consequence)
        self._supposed = before
        self._add(inference, chain_wording.so(letter, mine, outer), intro=[])
        self._named.pop()
        return None

    def _sentence(self, inference: Inference) -> Message:
        frontier, safe, mines = self._frontier, len(inference.safe), len(inference.mines)
        known = set(inference.known)
        needs = [
            frontier.looks[spot] - len(known.intersection(frontier.covered_at(spot)))
            for spot in inference.numbers
        ]
        if inference.pattern == "count":
            say = chain_wording.count_settles if safe or mines else chain_wording.count_fails
            return say(frontier.survey.position.mines - len(known), sum(needs))
        numbers = list(map(self._number, inference.numbers))
        first, second = numbers[0], numbers[-1]
        if inference.pattern == "number":
            if not (safe or mines):
                return chain_wording.fails_alone(first, too_many=needs[0] < 0)
            if self._supposed:
                return chain_wording.then_alone(first, bool(mines))
            return (
                wording.all_mines_found(first, safe) if safe else chain_wording.no_other_room(first)
            )
        if not (safe or mines):
            return chain_wording.fails_compared(first, second, *needs)
        if self._supposed:
            return chain_wording.then_compared(first, second, needs[0], mines, safe)
        if len(numbers) > 2:
            return wording.row_of_numbers(numbers)
        if mines:
            return wording.overlap(first, second, needs[0], mines, safe)
        return wording.subset(first, second, needs[0], safe)

    def _add(
        self,
        inference: Inference,
        text: Message,
        guess: int | None = None,
        intro: list[Message] | None = None,
    ) -> None:
        """What is spoken starts with `intro`, or else with where the numbers are."""
        safe, mines, supposed = (
            sorted(inference.safe, key=self._distance),
            inference.mines,
            self._supposed,
        )
        found = wording.cells_found(
            list(map(self._seen, mines)),
            list(map(self._seen, safe)),
            None if guess is None else self._seen(guess),
        )
        spoken = sentences(
            *(self._places(inference.numbers) if intro is None else intro), text, *found
        )
        step = _step(text, spoken) | {
            "numbers": self._lit(inference.numbers),
            "known": self._cells(
                self._nearest([one for one in inference.known if one not in supposed])
            ),
        }
        if inference.inside:
            # The end of a chain only recalls its numbers.
            step["numbers"] = [{"cell": cell} for cell in self._cells(inference.numbers)]
        if cleared := [spot for spot in inference.cleared if spot not in supposed]:
            step["cleared"] = self._cells(cleared)
        if self._named:
            step["named"] = self._letters()
        if supposed:
            supposed |= dict.fromkeys(safe, False) | dict.fromkeys(mines, True)
            step["supposed"] = {
                "safe": self._cells([spot for spot, mine in supposed.items() if not mine]),
                "mines": self._cells([spot for spot, mine in supposed.items() if mine]),
            }
        else:
            step |= {"safe": self._cells(safe), "mines": self._cells(mines)}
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
        letter = _NUMBER_LETTERS[len(self._labels) % len(_NUMBER_LETTERS)]
        return Number(self._frontier.looks[spot], self._labels.setdefault(spot, letter))

    def _labelled(self, spots: Sequence[int]) -> list[Number]:
        return list(map(self._number, spots)) if len(spots) <= _MOST_LABELS else []

    def _lit(self, spots: list[int]) -> list[LitNumber]:
        labels = [number.label for number in self._labelled(spots)]
        if labels:
            pairs = zip(spots, labels, strict=True)
            return [{"cell": self._cell_at(spot), "label": label} for spot, label in pairs]
        return [{"cell": self._cell_at(spot)} for spot in self._nearest(spots)]

    def _letters(self) -> list[LitNumber]:
        pairs = zip(self._named, _CELL_LETTERS, strict=False)
        return [{"cell": self._cell_at(spot), "label": letter} for spot, letter in pairs]

    def _places(self, spots: list[int]) -> list[Message]:
        if len(spots) > _MOST_LABELS:
            return [wording.lit_from(self._seen(min(spots)), self._seen(max(spots)))]
        return [wording.place_of(self._number(spot), self._seen(spot)) for spot in spots]

    def _nearest(self, spots: list[int]) -> list[int]:
        return (
            spots if len(spots) <= _MOST_MARKS else sorted(spots, key=self._distance)[:_MOST_MARKS]
        )

    def _cells(self, spots: list[int]) -> list[Cell]:
        return list(map(self._cell_at, spots))

    def _cell_at(self, spot: int) -> Cell:
        row, col = self._frontier.survey.cell_at(spot)
        return row - self._origin[0], col - self._origin[1]

    def _seen(self, spot: int) -> Cell:
        return as_seen(self._cell_at(spot), self._turned)
