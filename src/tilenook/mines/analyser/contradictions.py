"""Says why no layout fits a position: a few numbers that disagree, or else the count of mines."""

from collections import deque
from typing import NamedTuple, TypeAlias

from tilenook.core.search import Search
from tilenook.core.words import Message, words_of
from tilenook.mines.analyser.wire import Contradiction
from tilenook.mines.solver.counting import count_layouts
from tilenook.mines.solver.estimating import simplify
from tilenook.mines.solver.parts import Part, split, without
from tilenook.mines.solver.position import ContradictionError, Position
from tilenook.mines.solver.survey import Clue
from tilenook.mines.wire import Cell, Look

# What each number says, by its index on the board. Spots are such indices too.
_Clues: TypeAlias = dict[int, Clue]

_MOST_NAMED = 6
_CELLS_PER_STEP = 2000
_MOST_EDGES = 100_000
_FEWEST_EDGES = 2000
# Counted in clues and edges. Past it, the set that has been found is not made any smaller.
_BUDGET = 1_500_000
_MOST_WINDOWS = 12
_REACH = range(-2, 3)


def find_fault(position: Position, error: ContradictionError) -> Search[Contradiction]:
    """Explain the solver's `error`, whose own words remain if the position is too tangled.

    Within the budget, the numbers would agree if any one of them were left out.
    """
    clues = yield from _read_clues(position)
    finder = _Finder(clues)
    covered = position.cells.count(Look.COVERED)
    verdict = yield from finder.judge(list(clues))
    if verdict.conflict:
        indices = yield from finder.smallest_near(verdict.conflict, position.grid.width)
        cells = [position.grid.cell_at(index) for index in sorted(indices)]
        reason = _disagreement(position, cells, clues[indices[0]])
        return {"reason": reason.words(), "numbers": cells}
    if position.mines < verdict.mines:
        reason = Message(
            "The position is contradictory: its numbers need at least "
            "{fewest, plural, one {# mine} other {# mines}}, not {mines, number}.",
            fewest=verdict.mines,
            mines=position.mines,
        )
    elif position.mines > covered - verdict.safe:
        reason = Message(
            "The position is contradictory: it has room for at most "
            "{most, plural, one {# mine} other {# mines}}, not {mines, number}.",
            most=covered - verdict.safe,
            mines=position.mines,
        )
    else:
        return {"reason": words_of(error.message), "numbers": []}
    return {"reason": reason.words(), "numbers": []}


def _read_clues(position: Position) -> Search[_Clues]:
    cells, clues = position.cells, {}
    for index, look in enumerate(cells):
        if look < Look.COVERED:
            around = position.grid.around(index)
            spots = tuple([near for near in around if cells[near] == Look.COVERED])
            if look > len(spots):
                return {index: Clue(spots, look)}
            if spots:
                clues[index] = Clue(spots, look)
        if index % _CELLS_PER_STEP == _CELLS_PER_STEP - 1:
            yield index / len(cells)
    return clues


class _Verdict(NamedTuple):
    """Numbers that are proved to disagree, or else the fewest mines and safe cells they need."""

    conflict: list[int]
    mines: int = 0
    safe: int = 0


class _Finder:
    def __init__(self, clues: _Clues) -> None:
        self._clues = clues
        self._budget = _BUDGET

    def smallest_near(self, conflict: list[int], width: int) -> Search[list[int]]:
        """A long chain of reasons often has a short cut, among the numbers around one link."""
        self._budget = _BUDGET
        best = yield from self._trim(conflict)
        for centre in best[:_MOST_WINDOWS]:
            if len(best) <= 2:
                break
            window = {centre + down * width + across for down in _REACH for across in _REACH}
            verdict = yield from self.judge(sorted(at for at in window if at in self._clues))
            if verdict.conflict:
                best = min(best, (yield from self._trim(verdict.conflict)), key=len)
        return best

    def _trim(self, conflict: list[int]) -> Search[list[int]]:
        """Leave out halves, then quarters, down to single numbers, while the rest disagree."""
        size = len(conflict)
        while size > 1:
            size = (min(size, len(conflict)) + 1) // 2
            start = 0
            while start < len(conflict) and self._budget > 0:
                kept, rest = conflict[:start], conflict[start + size :]
                if found := set((yield from self.judge(kept + rest)).conflict):
                    kept = [number for number in kept if number in found]
                    conflict, start = kept + [at for at in rest if at in found], len(kept)
                else:
                    start += size
        return conflict

    def judge(self, numbers: list[int]) -> Search[_Verdict]:
        """Settle what single numbers can, and count the layouts of the rest."""
        self._budget -= 10 * len(numbers)
        settled: dict[int, int] = {}
        causes: dict[int, int] = {}
        broken = yield from self._settle(numbers, settled, causes)
        if broken is not None:
            return _Verdict(self._with_causes([broken], causes))
        left: dict[Clue, int] = {}
        for done, number in enumerate(numbers, 1):
            if (clue := without(self._clues[number], settled)).spots:
                left[clue] = number
            if done % _CELLS_PER_STEP == 0:
                yield 0.5
        mines = sum(settled.values())
        safe = len(settled) - mines
        for part in sorted(split(left), key=len):
            if (needs := (yield from self._needs(part))) is None:
                return _Verdict(self._with_causes([left[clue] for clue in part], causes))
            mines, safe = mines + needs[0], safe + needs[1]
        return _Verdict([], mines, safe)

    def _settle(
        self, numbers: list[int], settled: dict[int, int], causes: dict[int, int]
    ) -> Search[int | None]:
        """Fill in each forced spot, and the number that forced it. Returns one that breaks."""
        touching: dict[int, list[int]] = {}
        for done, number in enumerate(numbers, 1):
            for spot in self._clues[number].spots:
                touching.setdefault(spot, []).append(number)
            if done % _CELLS_PER_STEP == 0:
                yield 0.5
        queue, done = deque(numbers), 0
        while queue:
            number = queue.popleft()
            spots, mines = without(self._clues[number], settled)
            if not 0 <= mines <= len(spots):
                return number
            for spot in spots if mines in (0, len(spots)) else ():
                settled[spot], causes[spot] = min(mines, 1), number
                queue += touching[spot]
            done += 1
            if done % _CELLS_PER_STEP == 0:
                yield 0.5
        return None

    def _with_causes(self, numbers: list[int], causes: dict[int, int]) -> list[int]:
        found = set(numbers)
        for number in numbers:
            for spot in self._clues[number].spots:
                if (cause := causes.get(spot, number)) not in found:
                    found.add(cause)
                    numbers.append(cause)
        return numbers

    def _needs(self, part: Part, simplified: bool = False) -> Search[tuple[int, int] | None]:
        """Bound the part's mines and safe cells from below. None means that it has no layout."""
        allowed = min(max(self._budget, _FEWEST_EDGES), _MOST_EDGES)
        tally = yield from count_layouts(part, allowed)
        before, self._budget = self._budget, self._budget - (tally.cost if tally else allowed)
        if before // _CELLS_PER_STEP != self._budget // _CELLS_PER_STEP:
            yield 0.5
        if tally:
            return (tally.mines[0], tally.cells - tally.mines[-1]) if tally.mines else None
        if simplified:
            return 0, 0
        try:
            settled, pieces = yield from simplify(part)
        except ContradictionError:
            return None
        mines = sum(settled.values())
        safe = len(settled) - mines
        for piece in pieces:
            if (needs := (yield from self._needs(piece, True))) is None:
                return None
            mines, safe = mines + needs[0], safe + needs[1]
        return mines, safe


def _disagreement(position: Position, cells: list[Cell], clue: Clue) -> Message:
    names = [
        Message(
            "the {number} at row {row}, column {col}",
            number=position.cells[position.grid.index_of(cell)],
            row=cell[0] + 1,
            col=cell[1] + 1,
        )
        for cell in cells[:_MOST_NAMED]
    ]
    if len(cells) == 1:
        return Message(
            "The position is contradictory: {name} touches "
            "{covered, plural, =0 {no covered cell} one {only # covered cell} "
            "other {only # covered cells}}.",
            name=names[0],
            covered=len(clue.spots),
        )
    if len(cells) > _MOST_NAMED:
        return Message(
            "The position is contradictory: {count, number} numbers cannot all be right, "
            "among them {names}.",
            count=len(cells),
            names=names,
        )
    return Message(
        "The position is contradictory: {names} "
        "{count, plural, =2 {cannot both be right} other {cannot all be right}}.",
        names=names,
        count=len(cells),
    )
