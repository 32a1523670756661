"""Marks the guesses and mistakes in a whole game."""

from tilenook.core.record import Record
from tilenook.core.search import Search
from tilenook.mines.coach.risks import RiskyClick, risky_clicks
from tilenook.mines.wire import Moment, Timeline

# Positions times their cells: every move of a preset, and 300 positions of the largest board.
_BUDGET = 300_000_000


def mark_timeline(record: Record) -> Search[Timeline]:
    """A risky click is a mistake if some cell was safe or it was sure to lose, else a guess."""
    moments: list[Moment] = []
    walk = risky_clicks(record, _BUDGET)
    while True:
        try:
            found = next(walk)
        except StopIteration as end:
            return {"moments": moments, "complete": end.value}
        if isinstance(found, RiskyClick):
            is_mistake = found.needless or found.risk == 1
            moments.append({"step": found.move + 1, "kind": "mistake" if is_mistake else "guess"})
        else:
            yield found
