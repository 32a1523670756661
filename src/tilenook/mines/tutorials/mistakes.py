"""Finds a game's needless risks, and sets one of them again as a drill."""

from binascii import crc32
from collections.abc import Iterator
from random import Random

from tilenook.core.errors import TilenookError
from tilenook.core.record import Record
from tilenook.core.search import Search
from tilenook.core.session import Session
from tilenook.core.words import Message
from tilenook.mines.coach.advice import review_loss
from tilenook.mines.coach.timeline import mark_timeline
from tilenook.mines.grid import Box, Grid
from tilenook.mines.rules import Minesweeper
from tilenook.mines.solver.position import Position
from tilenook.mines.solver.survey import Survey
from tilenook.mines.tutorials.positions import SYMMETRIES, as_drill
from tilenook.mines.tutorials.proofs import proof_near, tutorial_of
from tilenook.mines.tutorials.wire import Drill, Goal, Mistake, MistakeChoice
from tilenook.mines.wire import Cell, Hint

MOST_CELLS = 10_000
# Wild clicking would otherwise crowd out every other game's mistakes.
MOST_OF_A_GAME = 5
_LEAST_SIDE = 7
_PHONE_WIDTH = 9


def find_mistakes(record: Record) -> Search[list[Mistake]]:
    """List the last clicks that took a risk while a cell was safe, or lost on a poor guess."""
    state = Session.replay(Minesweeper(), record).state
    # With these, a click need not be the player's own, or need not have been a risk.
    if state.grid.cells > MOST_CELLS or {"superman", "bot"} & set(state.aids):
        return []
    timeline = yield from mark_timeline(record)
    steps = {moment["step"] for moment in timeline["moments"] if moment["kind"] == "mistake"}
    fatal = None
    if state.status == "lost" and timeline["moments"] and timeline["complete"]:
        fatal = timeline["moments"][-1]["step"]
        if fatal not in steps and (yield from review_loss(state))["verdict"] != "forced":
            steps.add(fatal)
    found: list[Mistake] = []
    board = crc32(state.layout.mines) if state.layout else 0
    for step, position, cell in _clicks(record, sorted(steps)[-MOST_OF_A_GAME:]):
        hint = yield from proof_near(position, cell)
        key = crc32(position.cells + str(cell).encode())
        lesson, lost = tutorial_of(hint), step == fatal
        found.append({"key": key, "board": board, "step": step, "lesson": lesson, "lost": lost})
        yield 1.0
    return found


def drill_from_mistake(choice: MistakeChoice) -> Search[Drill]:
    """Give the position before a click, never the way up that it was played."""
    Session.replay(Minesweeper(), choice["record"])
    clicks = list(_clicks(choice["record"], [choice["step"]]))
    if not clicks:
        raise TilenookError(Message("That game has no such click."))
    _, played, clicked = clicks[0]
    tutorial = tutorial_of((yield from proof_near(played, clicked)))
    drills: list[tuple[bool, bool, Drill]] = []
    for symmetry in Random(choice["seed"]).sample(SYMMETRIES[1:], len(SYMMETRIES) - 1):
        position, near = symmetry.position(played), symmetry.cell(clicked, played.grid)
        hint = yield from proof_near(position, near)
        drill = _drill(position, near, hint)
        width, height = drill["window"]["width"], drill["window"]["height"]
        across, along = (width, height) if choice["narrow"] else (height, width)
        # Of two proofs that are as near, turning may bring the other to the front.
        faults = (across > max(along, _PHONE_WIDTH), tutorial_of(hint) != tutorial)
        if not any(faults):
            return drill
        drills.append((*faults, drill))
    return min(drills, key=lambda one: one[:2])[2]


def _clicks(record: Record, steps: list[int]) -> Iterator[tuple[int, Position, Cell]]:
    """Yield each of the steps with the position before it, and the cell that it clicked."""
    game = Session(Minesweeper(), record["setup"])
    state = game.state
    for step, entry in enumerate(record["entries"][: max(steps, default=0)], 1):
        move = entry["fact"]["move"]
        if step in steps and "cell" in move:
            row, col = move["cell"]
            yield step, Position.from_looks(state.grid, state.shown, state.mines), (row, col)
        game.commit(entry)


def _drill(position: Position, near: Cell, hint: Hint) -> Drill:
    survey = Survey(position)
    survey.sweep()
    cells = [*hint["numbers"], *hint["safe"], *hint["mines"]]
    if hint["rule"] in ("count", "guess"):
        cells += map(survey.cell_at, survey.spots(survey.unknown))
    # Finding the plain mines is the whole of the easiest proofs, so those come without flags.
    flags = [] if hint.get("pattern") == "number" else survey.spots(survey.mines)
    box = _box_around(cells, position.grid)
    goal: Goal = "guess" if "guess" in hint else "safe"
    return as_drill(position, goal, map(survey.cell_at, flags), box, near)


def _box_around(cells: list[Cell], grid: Grid) -> Box:
    """Take in the cells, their neighbours, and a ring beyond, where the page fades the board."""

    def span(places: list[int], side: int) -> tuple[int, int]:
        start, end = min(places) - 2, max(places) + 3
        length = min(max(min(end, side) - max(start, 0), _LEAST_SIDE), side)
        start = min(max((max(start, 0) + min(end, side) - length) // 2, 0), side - length)
        return start, start + length

    top, bottom = span([row for row, _ in cells], grid.height)
    left, right = span([col for _, col in cells], grid.width)
    return Box(top, left, bottom, right)
