"""Answers a player's questions, from the public part of the state."""

from tilenook.core.errors import IllegalMoveError
from tilenook.core.packing import pack
from tilenook.core.search import Search
from tilenook.core.words import Message
from tilenook.mines.bot import opening_cell
from tilenook.mines.coach.hints import explain
from tilenook.mines.coach.overlay import overlay_of
from tilenook.mines.coach.review import review
from tilenook.mines.coach.steps import start_hint
from tilenook.mines.grid import manhattan_distance
from tilenook.mines.solver.choosing import next_spots
from tilenook.mines.solver.odds import find_odds
from tilenook.mines.solver.position import Position
from tilenook.mines.solver.survey import Survey
from tilenook.mines.state import State
from tilenook.mines.views import hides_mines
from tilenook.mines.wire import (
    Advice,
    Cell,
    Hint,
    Look,
    Move,
    Overlay,
    Question,
    Review,
    Why,
)

_MOST_BOT_MOVES = 500


def advise(state: State, question: Question) -> Search[Advice]:
    """Raises IllegalMoveError for help that no "assist" move has asked for, outside practice."""
    turned = question.get("turned", False)
    if question["kind"] == "review":
        return (yield from review_loss(state, turned))
    if question["kind"] == "why":
        return (yield from _why(state, turned))
    if state.over:
        raise IllegalMoveError(Message("The game is over."), "game-over")
    if question["kind"] not in state.aids and "practice" not in state.aids:
        raise IllegalMoveError(
            Message("Help marks the game as assisted, by a move."), "not-assisted"
        )
    position = Position.from_looks(state.grid, state.shown, state.mines)
    if question["kind"] == "odds":
        return (yield from _overlay(state, position))
    near = question.get("near", (0, 0))
    if question["kind"] == "hint":
        return (yield from _hint(state, position, near, turned))
    return {"moves": (yield from _bot_moves(state, position, near))}


def _safe_start(state: State) -> Cell | None:
    """The cell that the rules themselves promise to be safe."""
    if state.deal is None:
        return opening_cell(state.grid)
    return state.deal["start"] if state.start_marked else None


def _hint(state: State, position: Position, near: Cell, turned: bool) -> Search[Hint]:
    if start := _safe_start(state):
        return start_hint(start, state.deal is not None, turned)
    return (yield from explain(position, near, turned))


def _overlay(state: State, position: Position) -> Search[Overlay]:
    if state.deal is None:
        return {"percents": pack(bytes(state.grid.cells)), "exact": True}
    return overlay_of((yield from find_odds(Survey(position))), _safe_start(state))


def _bot_moves(state: State, position: Position, near: Cell) -> Search[list[Move]]:
    start, flagged = _safe_start(state), set(state.grid.find(state.shown, Look.FLAGGED))
    survey = Survey(position)
    cells = [start] if start else list(map(survey.cell_at, (yield from next_spots(survey))))
    cells.sort(key=lambda cell: manhattan_distance(cell, near))
    moves: list[Move] = []
    for cell in cells[:_MOST_BOT_MOVES]:
        if cell in flagged:
            moves.append({"kind": "flag", "cell": cell, "on": False})
        moves.append({"kind": "open", "cell": cell})
    return moves


def review_loss(state: State, turned: bool = False) -> Search[Review]:
    _, position, hit = _before_loss(state)
    return (yield from review(position, hit, _wrong_flags_of_chord(state), turned))


def _why(state: State, turned: bool) -> Search[Why]:
    looks, position, hit = _before_loss(state)
    width, height = state.grid
    return {
        "before": {"row": 0, "col": 0, "width": width, "height": height, "looks": pack(looks)},
        "clicked": hit,
        "hint": (yield from explain(position, hit[0], turned)),
    }


def _before_loss(state: State) -> tuple[bytes, Position, list[Cell]]:
    """Return the cells before the losing move, as seen and as a position, and the mines it hit."""
    if state.before_loss is None:
        raise IllegalMoveError(Message("There is no loss to explain."), "no-loss")
    position = Position.from_looks(state.grid, state.before_loss, state.mines)
    exploded = state.grid.find(state.shown, Look.EXPLODED)
    return state.before_loss, position, [one for one in exploded if one not in position.exploded]


def _wrong_flags_of_chord(state: State) -> list[Cell]:
    """If the losing move was a chord, list the flags around it that have no mine under them."""
    move, grid, layout = state.last_move, state.grid, state.layout
    # In a race, a loss shows nothing of the mines.
    if move is None or move["kind"] != "chord" or layout is None or hides_mines(state):
        return []
    around = grid.around(grid.index_of(move["cell"]))
    return [
        grid.cell_at(at)
        for at in around
        if state.shown[at] == Look.FLAGGED and not layout.mines[at]
    ]
