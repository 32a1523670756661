"""Makes drills: it plays small random boards until one is stuck on a tutorial's pattern."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from tilenook.core.search import Search
from tilenook.mines.grid import Grid
from tilenook.mines.solver.odds import find_odds
from tilenook.mines.solver.position import Position
from tilenook.mines.solver.survey import Survey
from tilenook.mines.tutorials import needs
from tilenook.mines.tutorials.positions import SYMMETRIES, as_drill
from tilenook.mines.tutorials.proofs import coin_tosses, proof_near
from tilenook.mines.tutorials.wire import Drill, DrillChoice, Goal, TutorialId
from tilenook.mines.wire import Look, Pattern


class _Kind(NamedTuple):
    """`template` is laid among random mines, so that a rare pattern comes soon.

    In it, * is a mine, . is safe, o is open and ? is left to chance.
    """

    pattern: Pattern
    template: str
    goal: Goal = "safe"
    reduced: bool = False
    flagged: bool = True
    density: float = 0.3


_OPENING = "ooo ooo ooo"
_KINDS: dict[TutorialId, list[_Kind]] = {
    "numbers": [
        _Kind("number", _OPENING, "mine", flagged=False),
        _Kind("number", _OPENING),
        _Kind("number", _OPENING, "mine", flagged=False),
        _Kind("number", _OPENING),
        _Kind("number", _OPENING, flagged=False),
    ],
    "1-1": [_Kind("1-1", "??.???? ooo???? ooo????")],
    "1-2": [_Kind("1-2", ".??* oooo oooo")],
    "1-2-1": [_Kind("1-2-1", ".*.*. ooooo ooooo"), _Kind("1-2-2-1", "..**.. .oooo. oooooo")],
    "reduced": [
        _Kind("1-1", _OPENING, reduced=True),
        _Kind("1-2", _OPENING, reduced=True),
    ],
    "hole": [_Kind("hole", "... ?o? ooo ooo")],
    "chain": [_Kind("cases", _OPENING), _Kind("cases", "ooo ooo"), _Kind("cases", "oo oo")],
    "count": [_Kind("count", _OPENING, density=0.2)],
    "guess": [_Kind("guess", _OPENING, "guess"), _Kind("50/50", "**.* *oo* oooo oooo", "50/50")],
}
# Seven cells of a finger's width fit any phone.
_GRID = Grid(7, 5)
_MIDDLE = (_GRID.height // 2, _GRID.width // 2)
_AROUND = list(map(_GRID.around, range(_GRID.cells)))
_MOST_TO_GUESS_FROM = 12
# These arise late in a game. A template's pattern shows at the start, or not at all.
_LATE_PATTERNS = ("count", "guess", "50/50")


def make_drill(choice: DrillChoice) -> Search[Drill]:
    """The same choice gives the same drill."""
    kinds = _KINDS[choice["tutorial"]]
    kind, chance = kinds[choice["round"] % len(kinds)], Random(choice["seed"])
    while True:
        for position in _play(kind, chance):
            # Turning may change which proof is found first, so it comes before the check.
            symmetry = chance.choice(SYMMETRIES[:4])
            if drill := (yield from _as_drill_of(kind, symmetry.position(position))):
                return drill
        yield 0.0


def _lay(kind: _Kind, chance: Random) -> tuple[list[bool], list[int]]:
    """Give each cell's mine, and the cells to open."""
    mines = [chance.random() < kind.density for _ in range(_GRID.cells)]
    rows = kind.template.split()
    if len(rows[0]) <= _GRID.height and chance.random() < 0.4:
        rows = list(map("".join, zip(*rows, strict=True)))
    top = chance.randint(0, _GRID.height - len(rows))
    left = chance.randint(0, _GRID.width - len(rows[0]))
    opened = []
    for row, marks in enumerate(rows, top):
        for index, mark in enumerate(marks, _GRID.index_of((row, left))):
            if mark != "?":
                mines[index] = mark == "*"
            if mark == "o":
                opened.append(index)
    return mines, opened


def _play(kind: _Kind, chance: Random) -> Iterator[Position]:
    """Yield the positions of one game at which single numbers give out, or else its first."""
    mines, opening = _lay(kind, chance)
    cells = bytearray([Look.COVERED] * _GRID.cells)
    while True:
        for index in opening:
            if cells[index] == Look.COVERED:
                cells[index] = sum([mines[near] for near in _AROUND[index]])
                opening += () if cells[index] else _AROUND[index]
        position = Position(_GRID, bytes(cells), sum(mines))
        if kind.pattern == "number":
            yield position
            return
        survey = _swept(position)
        opening = [survey.index_at(spot) for spot in survey.spots(survey.safe)]
        if not opening:
            closed = [at for at, look in enumerate(cells) if look == Look.COVERED and not mines[at]]
            if not closed:
                return
            yield position
            if kind.pattern not in _LATE_PATTERNS and not kind.reduced:
                return
            # A lucky click beside a number lets the game go on.
            edge = [at for at in closed if any(cells[near] < Look.COVERED for near in _AROUND[at])]
            opening = [chance.choice(edge or closed)]


def _swept(position: Position) -> Survey:
    survey = Survey(position)
    while survey.sweep():
        pass
    return survey


def _as_drill_of(kind: _Kind, position: Position) -> Search[Drill | None]:
    survey = Survey(position)
    survey.sweep()
    flags = list(map(survey.cell_at, survey.spots(survey.mines)))
    # Most boards fail this, and it is much quicker than the odds.
    if kind.pattern == "cases" and (yield from needs.yields_to_two_numbers(survey)):
        return None
    odds = yield from find_odds(survey)
    safe = odds.certain(0)
    if bool(safe) == (kind.goal in ("guess", "50/50")):
        return None
    # A click at random must be wrong at least as often as right.
    answers = odds.certain(1) if kind.goal == "mine" else safe
    if 2 * len(answers) > position.cells.count(Look.COVERED) - len(flags) * kind.flagged:
        return None
    if kind.pattern == "count" and not needs.needs_the_count(odds):
        return None
    if kind.goal == "50/50" and not coin_tosses(odds):
        return None
    if kind.goal == "guess" and survey.unknown.bit_count() > _MOST_TO_GUESS_FROM:
        return None
    hint = yield from proof_near(position, _MIDDLE)
    if (hint.get("pattern"), hint.get("reduced")) != (kind.pattern, kind.reduced):
        return None
    if hint["rule"] == "pair" and not (
        needs.has_no_other_way_in(odds, hint) and (yield from needs.needs_its_numbers(odds, hint))
    ):
        return None
    if kind.pattern == "cases" and not needs.is_a_chain_of_three(odds, hint):
        return None
    if kind.goal == "guess" and not needs.has_a_clear_guess(odds, hint):
        return None
    if kind.goal == "50/50" and not needs.has_a_coin_toss(odds, hint):
        return None
    return as_drill(position, kind.goal, flags if kind.flagged else (), _GRID.whole, _MIDDLE)
