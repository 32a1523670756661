"""Answers a player's questions, from the public part of the state."""

from tilenook.core.errors import IllegalMoveError
from tilenook.core.packing import pack
from tilenook.core.search import Search
from tilenook.core.words import Message
from tilenook.mines.bot import opening_cell
from tilenook.mines.coach import verdicts
from tilenook.mines.coach.hardest import hardest_step
from tilenook.mines.coach.hints import explain, explain_cell, explain_choice
from tilenook.mines.coach.overlay import overlay_of
from tilenook.mines.coach.review import review
from tilenook.mines.coach.steps import joined, only_mines_hint, start_hint
from tilenook.mines.coach.wording import as_seen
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
# Finding the hardest step means clearing the whole board again.
_MOST_CELLS_RETRACED = 10_000


def advise(state: State, question: Question) -> Search[Advice]:
    """Raises IllegalMoveError for help that no "assist" move has asked for, outside practice."""
    turned = question.get("turned", False)
    if question["kind"] == "review":
        return (yield from review_loss(state, turned))
    if question["kind"] == "why":
        return (yield from _why(state, turned))
    if question["kind"] == "hardest":
        return (yield from _hardest(state, turned))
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
    if start := _ringed(state, position):
        reason = verdicts.missed_start(as_seen(start, turned))
        return {"verdict": "mistake", "reason": reason.words(), "safe": [start]}
    return (yield from review(position, hit, _wrong_flags_of_chord(state), turned))


def _why(state: State, turned: bool) -> Search[Why]:
    looks, position, hit = _before_loss(state)
    odds = yield from find_odds(survey := Survey(position))
    # The verdict is about the riskiest of a chord's mines too.
    cell = max(hit, key=lambda one: odds.chance(survey.spot_of(one)))
    if start := _ringed(state, position):
        own = yield from explain_cell(position, cell, turned, odds)
        return _shown(state, looks, hit, joined(own, start_hint(start, True, turned)))
    return _shown(state, looks, hit, (yield from explain_choice(position, cell, turned, odds)))


def _hardest(state: State, turned: bool) -> Search[Why]:
    """Where there is no step to name, the hint's rule is "none"."""
    if state.status != "won" or state.layout is None or state.deal is None:
        raise IllegalMoveError(Message("The game is not won."), "no-win")
    retraced = state.no_guess and state.grid.cells <= _MOST_CELLS_RETRACED
    if retraced and (found := (yield from hardest_step(state.layout, state.deal["start"], turned))):
        return _shown(state, found[0].cells, [], found[1])
    return _shown(state, bytes(state.shown), [], only_mines_hint())


def _shown(state: State, looks: bytes, clicked: list[Cell], hint: Hint) -> Why:
    width, height = state.grid
    return {
        "before": {"row": 0, "col": 0, "width": width, "height": height, "looks": pack(looks)},
        "clicked": clicked,
        "hint": hint,
    }


def _ringed(state: State, before: Position) -> Cell | None:
    """The cell that was shown as a safe start, which it is until the first click."""
    untouched = before.cells.count(Look.COVERED) == state.grid.cells and not before.exploded
    return state.deal["start"] if state.deal and untouched else None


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
