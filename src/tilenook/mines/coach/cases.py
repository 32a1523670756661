"""Finds few numbers that together show a cell to be safe."""

from collections.abc import Iterable

from tilenook.core.search import Search
from tilenook.mines.solver.counting import has_no_layout
from tilenook.mines.solver.parts import clues_by_spot, split
from tilenook.mines.solver.survey import Clue

_MOST_TRIMMED = 30
_MOST_EDGES = 20_000
# The clues of all the rings together. Past that, the proof takes every clue that is connected.
_MOST_TRIED = 5000


def proof_by_cases(safe: int, clues: Iterable[Clue]) -> Search[list[Clue]]:
    """Widen a ring of clues until a mine at `safe` breaks them, then drop those not needed."""
    index = clues_by_spot(clues)
    chosen = list(index.get(safe, ()))
    tried = 0
    while not (yield from _forbid_a_mine(safe, chosen)):
        if (tried := tried + len(chosen)) > _MOST_TRIED:
            parts = split({clue for near in index.values() for clue in near})
            return next(list(part) for part in parts if chosen[0] in part)
        wider = [near for clue in chosen for spot in clue.spots for near in index[spot]]
        if len(wider := list(dict.fromkeys(chosen + wider))) == len(chosen):
            break
        chosen = wider
    for clue in reversed(chosen) if len(chosen) <= _MOST_TRIMMED else ():
        fewer = [other for other in chosen if other != clue]
        if (yield from _forbid_a_mine(safe, fewer)):
            chosen = fewer
    return chosen


def _forbid_a_mine(spot: int, clues: list[Clue]) -> Search[bool]:
    supposed = Clue((spot,), 1)
    part = next(part for part in split([*clues, supposed]) if supposed in part)
    forbidden = yield from has_no_layout(part, _MOST_EDGES)
    yield 0.9
    return forbidden
