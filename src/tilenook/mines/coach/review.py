"""Judges a click from what could be seen before it."""

from collections.abc import Sequence

from tilenook.core.search import Search
from tilenook.mines.coach import verdicts
from tilenook.mines.coach.wording import as_seen
from tilenook.mines.grid import manhattan_distance
from tilenook.mines.solver.choosing import best_spot
from tilenook.mines.solver.odds import find_odds
from tilenook.mines.solver.position import Position
from tilenook.mines.solver.survey import Survey
from tilenook.mines.wire import Cell, Review

_MOST_SHOWN = 40
# A difference of under half a point is no reason to blame anyone.
RISK_TOLERANCE = 0.005


def review(
    position: Position, clicked: list[Cell], wrong_flags: Sequence[Cell] = (), turned: bool = False
) -> Search[Review]:
    """Judge the riskiest of the cells, which a chord opens together, and name wrong flags."""
    found = yield from _judge(position, clicked, turned)
    if not wrong_flags:
        return found
    reason = verdicts.chord_on_wrong_flags(
        [as_seen(flag, turned) for flag in wrong_flags], found["verdict"]
    )
    return {**found, "reason": reason.words(), "wrong_flags": list(wrong_flags)}


def _judge(position: Position, clicked: list[Cell], turned: bool) -> Search[Review]:
    survey = Survey(position)
    odds = yield from find_odds(survey)
    cell = max(clicked, key=lambda cell: odds.chance(survey.spot_of(cell)))
    risk, exact = odds.chance(survey.spot_of(cell)), odds.weighing.exact
    if safe := list(map(survey.cell_at, odds.certain(0))):
        safe.sort(key=lambda other: manhattan_distance(other, cell))
        text = verdicts.missed_safe_cell(risk, exact, as_seen(safe[0], turned))
        return {"verdict": "mistake", "reason": text.words(), "safe": safe[:_MOST_SHOWN]}
    best = yield from best_spot(odds)
    if best is None or (risk < 1 and risk <= odds.chance(best) + RISK_TOLERANCE):
        text = verdicts.forced_guess(risk, exact)
        return {"verdict": "forced", "reason": text.words(), "safe": []}
    better = survey.cell_at(best)
    text = verdicts.missed_better_guess(risk, exact, as_seen(better, turned), odds.chance(best))
    return {
        "verdict": "mistake" if risk == 1 else "worse",
        "reason": text.words(),
        "safe": [],
        "guess": better,
    }
