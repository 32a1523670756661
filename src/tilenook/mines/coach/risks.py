"""Walks through a game, and finds the clicks that could have lost it."""

from collections.abc import Generator
from math import inf
from typing import NamedTuple

from tilenook.core.record import Record
from tilenook.core.session import Session
from tilenook.mines.rules import Minesweeper
from tilenook.mines.solver.odds import find_odds
from tilenook.mines.solver.position import Position
from tilenook.mines.solver.survey import Survey
from tilenook.mines.wire import Cell, Look


class RiskyClick(NamedTuple):
    """`move` is an index into the record's entries, and `position` what was seen before it.

    A chord opens several cells, and `cell` is the riskiest. `needless`: some cell was safe.
    """

    move: int
    position: Position
    cell: Cell
    risk: float
    needless: bool


def risky_clicks(record: Record, budget: float = inf) -> Generator[RiskyClick | float, None, bool]:
    """Yield each risky click of a checked record, and between them the progress.

    Each position that is solved costs its cells. Returns whether the budget lasted to the end.
    """
    game = Session(Minesweeper(), record["setup"])
    state, grid, entries = game.state, game.state.grid, record["entries"]
    safe: set[int] = set()
    for number, entry in enumerate(entries):
        move = entry["fact"]["move"]
        if move["kind"] in ("open", "chord") and state.safe_left < grid.cells - state.mines:
            index = grid.index_of(move["cell"])
            opening = [index] if move["kind"] == "open" else grid.around(index)
            opening = [cell for cell in opening if state.shown[cell] == Look.COVERED]
            if not safe.issuperset(opening):
                if (budget := budget - grid.cells) < 0:
                    return False
                position = Position.from_looks(grid, state.shown, state.mines)
                survey = Survey(position)
                odds = yield from find_odds(survey)
                safe = {survey.index_at(spot) for spot in odds.certain(0)}
                if unsure := [grid.cell_at(cell) for cell in opening if cell not in safe]:
                    risks = {cell: odds.chance(survey.spot_of(cell)) for cell in unsure}
                    cell = max(risks, key=risks.__getitem__)
                    yield RiskyClick(number, position, cell, risks[cell], bool(safe))
                yield (number + 1) / len(entries)
        game.commit(entry)
    return True
