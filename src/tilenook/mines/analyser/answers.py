"""The analyser's answers, from the quickest to the slowest, so that each is shown at once."""

from tilenook.core.errors import IllegalMoveError
from tilenook.core.packing import pack
from tilenook.core.search import Search
from tilenook.core.words import Message
from tilenook.mines.analyser.contradictions import find_fault
from tilenook.mines.analyser.guesses import compare_guesses
from tilenook.mines.analyser.wire import (
    CellInPosition,
    Chances,
    Contradiction,
    Guess,
    PositionRead,
    PositionToSolve,
)
from tilenook.mines.coach.hints import explain, explain_cell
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


def position_proof(given: CellInPosition) -> Search[Hint]:
    return explain_cell(_with_covered_cell(given), given["cell"])


def position_guesses(given: CellInPosition) -> Search[list[Guess]]:
    """Compare the hint's guess, which is the given cell, with the next best."""
    survey = Survey(_with_covered_cell(given))
    odds = yield from find_odds(survey)
    spot = survey.spot_of(given["cell"])
    if odds.certain(0) or odds.chance(spot) == 1:
        return []
    return (yield from compare_guesses(odds, spot))


def _with_covered_cell(given: CellInPosition) -> Position:
    position = Position.parse(given["text"], given.get("mines"))
    if not position.grid.holds(given["cell"]):
        raise IllegalMoveError(Message("That cell is not on the board."), "off-board")
    if position.cells[position.grid.index_of(given["cell"])] != Look.COVERED:
        raise IllegalMoveError(Message("Choose a covered cell."), "not-covered")
    return position
