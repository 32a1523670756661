"""Finds the proof that a drill is about, and the tutorial that teaches it."""

from dataclasses import replace

from tilenook.core.search import Search
from tilenook.mines.coach.hints import explain
from tilenook.mines.grid import manhattan_distance
from tilenook.mines.solver.odds import Odds
from tilenook.mines.solver.parts import clues_by_spot
from tilenook.mines.solver.position import Position
from tilenook.mines.solver.survey import SILENT, Survey
from tilenook.mines.tutorials.wire import TutorialId
from tilenook.mines.wire import Cell, Hint, Look, Pattern

_TUTORIALS: dict[Pattern, TutorialId] = {
    "number": "numbers",
    "1-1": "1-1",
    "1-2": "1-2",
    "1-2-1": "1-2-1",
    "1-2-2-1": "1-2-1",
    "hole": "hole",
    "cases": "chain",
    "count": "count",
    "50/50": "guess",
    "guess": "guess",
}
_REACH = 3


def tutorial_of(hint: Hint) -> TutorialId | None:
    tutorial = _TUTORIALS.get(hint.get("pattern", "pair"))
    return "reduced" if tutorial and hint.get("reduced") else tutorial


def proof_near(position: Position, near: Cell, origin: Cell = (0, 0)) -> Search[Hint]:
    """Prefer what the numbers around a cell prove to an easier proof far away."""
    cells = bytearray(look if look == Look.COVERED else SILENT for look in position.cells)
    width, height = position.grid
    for row in range(max(near[0] - _REACH, 0), min(near[0] + _REACH + 1, height)):
        for col in range(max(near[1] - _REACH, 0), min(near[1] + _REACH + 1, width)):
            cells[row * width + col] = position.cells[row * width + col]
    if cells != position.cells:
        hint = yield from explain(replace(position, cells=bytes(cells)), near, origin=origin)
        if hint["rule"] in ("single", "pair"):
            return hint
    return (yield from explain(position, near, origin=origin))


def nearest_plain_mine(position: Position, near: Cell) -> Cell | None:
    """Find the nearest of the mines that one number shows."""
    survey = Survey(position)
    survey.sweep()
    mines = map(survey.cell_at, survey.spots(survey.mines))
    return min(mines, key=lambda mine: manhattan_distance(mine, near), default=None)


def coin_tosses(odds: Odds) -> set[int]:
    """List the spots of pairs that hold one mine, and that no number will ever tell apart."""
    survey, index = odds.survey, clues_by_spot(odds.clues)
    unknown = survey.as_bytes(survey.unknown)

    def witnesses(spot: int) -> set[int]:
        around = (spot + step for step in survey.around)
        return {spot, *(near for near in around if unknown[near] and odds.chance(near) < 1)}

    pairs = (clue.spots for clue in odds.clues if len(clue.spots) == 2 and clue.mines == 1)
    return {
        spot
        for first, second in pairs
        if index[first] == index[second]
        and witnesses(first) - {first, second} == witnesses(second) - {first, second}
        for spot in (first, second)
    }
