"""Argues from the count of mines, with numbers that share no cell and so can be added up."""

from collections import Counter
from collections.abc import Callable
from heapq import nlargest

from tilenook.mines.coach.frontier import Frontier, Inference
from tilenook.mines.solver.parts import Part, split
from tilenook.mines.solver.survey import Clue

_MOST_CHOICES = 60


def by_count(frontier: Frontier, numbers: list[int], cells: list[int]) -> Inference | None:
    """Settle some of `cells` by the count, or find that the count cannot be met."""
    clues = {clue: one for one in numbers if (clue := frontier.clue_of(one)).spots}
    parts = split(clues)
    proved = [spot for spot in frontier.proofs if frontier.is_mine(spot)]
    cleared = [spot for spot in frontier.proofs if not frontier.is_mine(spot)]
    left = frontier.mines_left - len(proved)
    safe_left = frontier.unknown - len(frontier.proofs) - left
    for mined, there_are, need in ((False, left, _mines_in), (True, safe_left, _safe_in)):
        chosen = [clue for part in parts for clue in _neediest_apart(part, need)]
        spare = there_are - sum(map(need, chosen))
        taken = {spot for clue in chosen for spot in clue.spots}
        rest = [spot for spot in cells if spot not in taken and spot not in frontier.proofs]
        if spare < 0 or (spare == 0 and rest):
            lit, rest = sorted(clues[clue] for clue in chosen), [] if spare else rest
            known = frontier.plain_mines() + proved
            if mined:
                return Inference("count", lit, known, [], rest, cleared)
            touching = Counter(spot for one in lit for spot in frontier.cleared_at(one))
            shared = [spot for spot, count in touching.items() if count > 1]
            return Inference("count", lit, known, rest, [], shared)
    return None


def _mines_in(clue: Clue) -> int:
    return clue.mines


def _safe_in(clue: Clue) -> int:
    return len(clue.spots) - clue.mines


def _neediest_apart(part: Part, need: Callable[[Clue], int]) -> Part:
    """Choose clues that share no cell, and between them need as much as can be found."""
    last_use = {spot: place for place, clue in enumerate(part) for spot in clue.spots}
    # For each set of taken cells that a later clue touches, the best choice so far.
    choices: dict[frozenset[int], tuple[int, Part]] = {frozenset(): (0, ())}
    for place, clue in enumerate(part):
        grown = list(choices.items())
        grown += [
            (taken.union(clue.spots), (total + need(clue), (*chosen, clue)))
            for taken, (total, chosen) in choices.items()
            if taken.isdisjoint(clue.spots)
        ]
        choices = {}
        for taken, choice in nlargest(_MOST_CHOICES, grown, key=lambda item: item[1][0]):
            choices.setdefault(frozenset(spot for spot in taken if last_use[spot] > place), choice)
    return choices[frozenset()][1]
