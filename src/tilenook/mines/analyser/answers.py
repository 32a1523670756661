"""The analyser's three answers, from the quickest to the slowest, so that each is shown at once."""

from tilenook.core.packing import pack
from tilenook.core.search import Search
from tilenook.mines.analyser.contradictions import find_fault
from tilenook.mines.analyser.wire import Chances, Contradiction, PositionRead, PositionToSolve
from tilenook.mines.coach.hints import explain
from tilenook.mines.coach.overlay import overlay_of
from tilenook.mines.position_text import read_position
from tilenook.mines.solver.odds import find_odds
from tilenook.mines.solver.position import ContradictionError, Position
from tilenook.mines.solver.survey import Survey
from tilenook.mines.wire import Hint, Look


def position_cells(text: str) -> PositionRead:
    (width, height), looks, mines = read_position(text)
    return {
        "region": {"row": 0, "col": 0, "width": width, "height": height, "looks": pack(looks)},
        "mines": mines,
    }


def position_odds(given: PositionToSolve) -> Search[Chances | Contradiction]:
    position = Position.parse(given["text"], given.get("mines"))
    try:
        odds = yield from find_odds(Survey(position))
    except ContradictionError as error:
        return (yield from find_fault(position, error))
    looks = read_position(given["text"]).looks
    safe = odds.certain(0)
    return {
        "overlay": overlay_of(odds),
        "safe": len(safe),
        "mines": len(odds.certain(1)),
        "wrong_flags": sum(looks[odds.survey.index_at(spot)] == Look.FLAGGED for spot in safe),
    }


def position_hint(given: PositionToSolve) -> Search[Hint]:
    return explain(Position.parse(given["text"], given.get("mines")))
