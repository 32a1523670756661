"""Marks the guesses and mistakes in a whole game."""

from tilenook.core.contract import Search
from tilenook.core.record import Record
from tilenook.core.session import Session
from tilenook.mines.messages import Look, Moment, Timeline
from tilenook.mines.rules import Minesweeper
from tilenook.mines.solver.odds import find_odds
from tilenook.mines.solver.position import Position
from tilenook.mines.solver.survey import Survey

# Positions times their cells: every move of a preset, and 300 positions of the largest board.
_BUDGET = 300_000_000


def mark_timeline(record: Record) -> Search[Timeline]:
    """A click that could have lost is a guess if no cell was safe, and otherwise a mistake."""
    game = Session(Minesweeper(), record["setup"])
    state, grid = game.state, game.state.grid
    moments: list[Moment] = []
    safe: set[int] = set()
    budget = _BUDGET
    for step, entry in enumerate(record["entries"], 1):
        move = entry["fact"]["move"]
        if move["kind"] in ("open", "chord") and state.safe_left < grid.cells - state.mines:
            index = grid.index_of(move["cell"])
            opening = [index] if move["kind"] == "open" else grid.around(index)
            opening = [cell for cell in opening if state.shown[cell] == Look.COVERED]
            if not safe.issuperset(opening):
                if (budget := budget - grid.cells) < 0:
                    return {"moments": moments, "complete": False}
                survey = Survey(Position.from_looks(grid, state.shown, state.mines))
                odds = yield from find_odds(survey)
                safe = {grid.index_of(survey.cell_at(spot)) for spot in odds.certain(0)}
                if not safe.issuperset(opening):
                    moments.append({"step": step, "kind": "mistake" if safe else "guess"})
                yield step / len(record["entries"])
        game.commit(entry)
    return {"moments": moments, "complete": True}
