"""Exact odds beside ms-toollib, by CPU time, on positions from the bot's own games."""

import json
import subprocess
import sys
from random import Random
from statistics import median
from time import process_time

from benchmarks.report import report
from tilenook.core import Session
from tilenook.core.search import finish
from tilenook.mines import Minesweeper, Position, analyse, new_board
from tilenook.mines.solver import odds
from tilenook.mines.solver.choosing import next_spots
from tilenook.mines.solver.survey import Survey
from tilenook.mines.wire import Look

# In a process of its own, since it can abort the interpreter.
_PEER = """
import json, sys, time, ms_toollib
for board, mines in json.load(sys.stdin):
    began = time.process_time()
    chances = ms_toollib.cal_probability_onboard(board, mines)[0]
    print(json.dumps([time.process_time() - began, chances]), flush=True)
"""


def _positions(width: int, height: int, mines: int, games: int, no_guess: bool) -> list[Position]:
    """Return the position before each of the bot's turns."""
    chance, positions = Random(1), []
    for _ in range(games):
        board = new_board(width, height, mines, no_guess=no_guess, chance=chance)
        game, cells = Session(Minesweeper(), board.setup()), [board.first_click]
        while True:
            for cell in cells:
                if game.state.shown[board.grid.index_of(cell)] == Look.COVERED:
                    game.play({"kind": "open", "cell": cell})
            if game.state.over:
                break
            positions.append(Position.from_looks(board.grid, game.state.shown, mines))
            survey = Survey(positions[-1])
            cells = list(map(survey.cell_at, finish(next_spots(survey))))
    return positions


def _ours(position: Position, afresh: bool = True) -> tuple[float, list[list[float | None]]]:
    if afresh:
        odds.memo.clear()
    began = process_time()
    result = analyse(position)
    chances = result.probability
    assert result.exact
    return process_time() - began, chances


def _race(name: str, positions: list[Position], most: float) -> None:
    boards = [
        (
            [[10 if n == Look.COVERED else n for n in row] for row in one.grid.rows(one.cells)],
            one.mines,
        )
        for one in positions
    ]
    peer = subprocess.run(
        [sys.executable, "-c", _PEER], input=json.dumps(boards), capture_output=True, text=True
    )
    theirs = [json.loads(line) for line in peer.stdout.splitlines()]
    if len(theirs) < len(positions):
        sys.exit(f"ms-toollib failed; `make bench` installs it. {peer.stderr[-300:]}")
    ours = [_ours(position) for position in positions]
    our_ms, their_ms = (1000 * median(time for time, _ in runs) for runs in (ours, theirs))
    label = f"{name}, {len(ours)}: {our_ms:.3g} ms, ms-toollib {their_ms:.3g} ms"
    report(label, our_ms / their_ms, "×", most=most)
    differences = [
        abs(a - b)
        for (_, mine), (_, other) in zip(ours, theirs, strict=True)
        for rows in zip(mine, other, strict=True)
        for a, b in zip(*rows, strict=True)
        if a is not None
    ]
    report(f"{name}: largest difference", max(differences), "", most=1e-6)


def main() -> None:
    expert = _positions(30, 16, 99, 40, no_guess=False)
    _race("expert", expert, most=0.5)
    warm = [_ours(position, afresh=False)[0] for position in expert]
    report("expert, reusing untouched parts, median", 1000 * median(warm), "ms")
    # No-guess boards, so that the bot lives to give positions from a whole game.
    _race("100×100/2000", _positions(100, 100, 2000, 1, no_guess=True)[::15], most=1)
    times = [_ours(one)[0] for one in _positions(300, 300, 18_000, 1, no_guess=True)[::25]]
    report(f"300×300/18000, {len(times)} positions: median", 1000 * median(times), "ms")
    report("300×300/18000: slowest", 1000 * max(times), "ms")
