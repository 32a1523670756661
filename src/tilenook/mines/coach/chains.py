"""Proves a cell as a person would: suppose the opposite, and follow the numbers until one fails."""

from collections.abc import Iterable, Sequence
from heapq import heappop, heappush

from tilenook.core.search import Search
from tilenook.mines.coach.counts import by_count
from tilenook.mines.coach.frontier import Frontier, Inference
from tilenook.mines.coach.patterns import name_pattern
from tilenook.mines.solver.parts import Deduction

# In looks at a number. It is ample for a hard board, and bounds the wait on a pasted tangle.
_BUDGET = 150_000
_MOST_SUPPOSITIONS = 3
_MOST_FORKS = 24
# Comparing two numbers is about as much to read as this many single ones.
_PAIR_EFFORT = 2


class Reasoner:
    """Adds what it proves to the frontier. It may use the count once it is told to `count`."""

    def __init__(self, frontier: Frontier) -> None:
        self._frontier = frontier
        self._budget = _BUDGET
        self._counted: tuple[list[int], list[int]] | None = None
        self._supposing = 0

    def count(self, numbers: list[int], cells: list[int]) -> None:
        """`numbers` are all that still say something. The count may settle any of `cells`."""
        self._counted = numbers, cells

    def follow(self, numbers: Iterable[int], goal: int | None = None) -> Inference | None:
        """Draw conclusions, the easiest first, until `goal` is settled. Returns a contradiction."""
        frontier = self._frontier
        queue: list[tuple[int, bool, int]] = []
        effort = 0
        while goal not in frontier.proofs and self._budget > 0:
            for number in numbers:
                heappush(queue, (effort + 1, False, number))
                heappush(queue, (effort + _PAIR_EFFORT, True, number))
            if queue:
                effort, compare, number = heappop(queue)
                self._budget -= 5 if compare else 1
                found = self._compared(number) if compare else self._alone(number)
            elif self._counted:
                self._budget -= 5 * len(self._counted[0])
                if not (found := by_count(frontier, *self._counted)):
                    break
            else:
                break
            if found and not (found.safe or found.mines):
                return found
            numbers = frontier.note(found) if found else ()
        return None

    def shortest(self, spots: Sequence[int], mine: bool) -> Search[Inference | None]:
        """Prove one of the spots to be a mine, or safe, with as little to read as can be found."""
        for inner in range(_MOST_SUPPOSITIONS):
            found = []
            for spot in spots:
                if proof := (yield from self._refute(spot, not mine, inner)):
                    found.append(proof)
            if found:
                return min(found, key=self._length)
        return None

    def _length(self, proof: Inference) -> int:
        return sum(map(reading_effort, [*self._frontier.premises(proof), proof]))

    def _refute(self, spot: int, mine: bool, inner: int) -> Search[Inference | None]:
        """Suppose something of a spot, with up to `inner` more suppositions inside that one."""
        if self._budget <= 0:
            return None
        frontier = self._frontier
        before = dict(frontier.proofs)
        self._budget -= len(before) // 100
        safe, mines = ([], [spot]) if mine else ([spot], [])
        supposition = Inference("cases", [], [], safe, mines)
        self._supposing += 1
        failure = self.follow(frontier.note(supposition))
        while inner and not failure and (lemma := (yield from self._fork(before, inner - 1))):
            failure = self.follow(frontier.note(lemma))
        self._supposing -= 1
        needed = frontier.premises(failure) if failure else []
        frontier.proofs = before
        yield 0.9
        if not failure:
            return None
        outer = set(map(id, [*before.values(), supposition]))
        steps = [supposition, *(one for one in needed if id(one) not in outer), failure]
        made = {spot for one in steps for spot in one.safe + one.mines}
        return Inference(
            "count" if any(one.pattern == "count" for one in steps) else "cases",
            list(dict.fromkeys(number for one in steps for number in one.numbers)),
            sorted({spot for one in steps for spot in one.known} - made),
            safe=mines,
            mines=safe,
            cleared=sorted({spot for one in steps for spot in one.cleared} - made),
            inside=steps,
        )

    def _fork(self, before: dict[int, Inference], inner: int) -> Search[Inference | None]:
        """Where a chain runs out, settle a cell near it by supposing something of that too."""
        frontier = self._frontier
        reached = [spot for spot in frontier.proofs if spot not in before]
        for _ in range(2):
            numbers = dict.fromkeys(one for spot in reached for one in frontier.numbers_at(spot))
            reached = [spot for one in numbers for spot in frontier.clue_of(one).spots]
        reached += self._counted[1] if self._counted else []
        spots = [spot for spot in dict.fromkeys(reached) if spot not in frontier.proofs]
        for depth in range(inner + 1):
            for spot in spots[:_MOST_FORKS]:
                for mine in (True, False):
                    if lemma := (yield from self._refute(spot, mine, depth)):
                        return lemma
        return None

    def _alone(self, number: int) -> Inference | None:
        frontier = self._frontier
        spots, needs = frontier.clue_of(number)
        if needs < 0 or (spots and not needs):
            safe = [] if needs else list(spots)
            return Inference("number", [number], frontier.mines_at(number), safe, [])
        if needs and needs >= len(spots):
            return frontier.infer(
                "number", [number], [], list(spots) if needs == len(spots) else []
            )
        return None

    def _compared(self, number: int) -> Inference | None:
        frontier = self._frontier
        clue = frontier.clue_of(number)
        if not 0 < clue.mines < len(clue.spots):
            return self._alone(number)
        for other in dict.fromkeys(one for spot in clue.spots for one in frontier.numbers_at(spot)):
            theirs = frontier.clue_of(other)
            if not 0 < theirs.mines < len(theirs.spots):
                continue
            for pair, more, less in (
                ([number, other], clue, theirs),
                ([other, number], theirs, clue),
            ):
                own = [spot for spot in more.spots if spot not in less.spots]
                if more.mines - less.mines > len(own):
                    return frontier.infer("pair", pair, [], [])
                if more.mines - less.mines == len(own) and more != less:
                    safe = [spot for spot in less.spots if spot not in more.spots]
                    if self._supposing:
                        return frontier.infer("pair", pair, safe, own)
                    return name_pattern(frontier, Deduction((more, less), safe, own))
        return None


def reading_effort(inference: Inference) -> int:
    if inference.inside:
        return 1 + sum(map(reading_effort, inference.inside))
    return _PAIR_EFFORT if len(inference.numbers) > 1 else 1
