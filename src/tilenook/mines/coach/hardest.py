"""Finds the hardest step of a board, by clearing it with the simplest hint each time."""

from tilenook.core.search import Search
from tilenook.mines.coach.hints import explain
from tilenook.mines.layout import Layout
from tilenook.mines.solver.position import Position
from tilenook.mines.solver.survey import Survey
from tilenook.mines.wire import Cell, Hint, Look


def hardest_step(layout: Layout, start: Cell, turned: bool) -> Search[tuple[Position, Hint] | None]:
    """Give the step with the position before it. It stops where logic does."""
    grid, mines = layout.grid, layout.mines.count(1)
    cells = bytearray([Look.COVERED]) * grid.cells
    hardest: tuple[Position, Hint] | None = None
    safe = [start]
    while safe:
        for index in map(grid.index_of, safe):
            cells[index] = layout.counts[index]
        yield 1 - cells.count(Look.COVERED) / grid.cells
        position, near = Position(grid, bytes(cells), mines), safe[0]
        survey = Survey(position)
        survey.sweep()
        floods = survey.safe
        if not floods:
            survey.sweep()
        safe = list(map(survey.cell_at, survey.spots(survey.safe)))
        # One step with a single number is kept, in case there is nothing harder.
        if not floods and not (safe and hardest):
            hint = yield from explain(position, near, turned)
            if hint["safe"] and (hardest is None or _difficulty(hint) > _difficulty(hardest[1])):
                hardest = position, hint
            safe = hint["safe"]
    return hardest


def _difficulty(hint: Hint) -> tuple[int, int]:
    steps = hint["steps"]
    if any("supposed" in step for step in steps):
        return 3, len(steps)
    # A count that needs no number only says that every mine is found.
    if hint["rule"] == "count" and steps[-1]["numbers"]:
        return 2, len(steps)
    return int(hint["rule"] == "pair"), len(steps)
