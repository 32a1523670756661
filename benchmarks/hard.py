"""Hard boards: their cost, how ordinary they look, and what and where their hard places are."""

from collections import Counter
from collections.abc import Iterator
from itertools import combinations
from random import Random
from statistics import mean, median, median_low
from time import process_time

from benchmarks.fair import describe
from benchmarks.report import report
from tilenook.core import Session
from tilenook.core.search import finish
from tilenook.mines import Board, Minesweeper, new_board
from tilenook.mines.coach.hints import explain
from tilenook.mines.fair.bits import members
from tilenook.mines.fair.depth import Player, Standstill
from tilenook.mines.fair.repair import CORE_SIDE
from tilenook.mines.solver.odds import weigh
from tilenook.mines.solver.parts import split
from tilenook.mines.solver.position import Position
from tilenook.mines.solver.survey import Clue
from tilenook.mines.wire import Hint

_SIZES = [(30, 20, 130, 60), (30, 16, 99, 100), (100, 100, 2000, 5)]
_HINTED = 10


def _proves(clues: list[Clue], spot: int, mines: int) -> bool:
    # With so many cells to spare, the count of mines says nothing.
    groups = finish(weigh(split(clues), 1000, 500)).groups
    return any(spot in spots and chance == mines >> spot & 1 for spots, chance in groups)


def _kind(player: Player, mines: int, standstill: Standstill) -> str:
    """Name the least that proves some cell there."""
    clues = sorted(set(player.clues(mines, standstill.unknown)))
    spots = [spot for spot in members(standstill.certain) if _proves(clues, spot, mines)]
    for spot in spots:
        touched = {other for clue in clues if spot in clue.spots for other in clue.spots}
        touched = {other for clue in clues if touched & set(clue.spots) for other in clue.spots}
        near = [clue for clue in clues if touched & set(clue.spots)]
        for three in combinations(near, 3):
            if any(spot in clue.spots for clue in three) and _proves(list(three), spot, mines):
                return "three numbers"
    return "four numbers or more" if spots else "the count of mines"


def _report_places(boards: list[Board]) -> None:
    shares: dict[str, Counter[object]] = {"kind": Counter(), "third": Counter(), "ninth": Counter()}
    for board in boards:
        grid = board.grid
        player = Player.starting(grid, board.mines, grid.index_of(board.first_click))
        mines = player.bits(board.marks)
        for standstill in finish(player.play(mines)).passed:
            row, col = divmod(median_low(members(standstill.certain)), player.stride)
            shares["kind"][_kind(player, mines, standstill)] += 1
            shares["third"][3 - 3 * standstill.unknown.bit_count() // grid.cells] += 1
            shares["ninth"][3 * row // grid.height, 3 * col // grid.width] += 1
    for what, counts in shares.items():
        for name in sorted(counts, key=str):
            report(f"standstills by {what}: {name}", 100 * counts[name] / counts.total(), "%")


def _deep_hints(board: Board) -> Iterator[Hint]:
    """Clear the board by its hints, and give those that two numbers could not."""
    game = Session(Minesweeper(), board.setup())
    game.play({"kind": "open", "cell": board.first_click})
    while (view := game.view())["standing"]["status"] == "playing":
        hint = finish(explain(Position.from_view(view)))
        if hint["rule"] in ("cases", "count"):
            yield hint
        game.play({"kind": "open", "cell": hint["safe"][0]})


def _report_hints(boards: list[Board]) -> None:
    steps = [hint["steps"] for board in boards for hint in _deep_hints(board)]
    unproved = sum(one[-1]["text"]["text"].startswith("No short chain") for one in steps)
    report(f"deep hints with no chain, of {len(steps)}", unproved, "", most=0)
    lengths = list(map(len, steps))
    report(f"steps of a deep hint: {max(lengths)} at most; median", median(lengths), "")


def main() -> None:
    chance = Random(1)
    for width, height, mines, count in _SIZES:
        size, boards, times = (width, height, mines), [], []
        for _ in range(count):
            first, began = (chance.randrange(height), chance.randrange(width)), process_time()
            boards.append(new_board(*size, first=first, hard=True, chance=chance))
            times.append(1000 * (process_time() - began))
        name = f"{width}×{height}/{mines}"
        report(f"{name}: {max(times):.0f} ms at worst; median", median(times), "ms")
        report(f"{name}: mean depth", mean(board.depth() or 0 for board in boards), "")
        describe(f"{name} hard", boards)
        # Deviations compare only between equally many boards; clusters are rare, and need more.
        twins = boards if width > CORE_SIDE else boards * 5
        ordinary = [new_board(*size, first=one.first_click, chance=chance) for one in twins]
        describe(f"{name} ordinary", ordinary)
        if size == (30, 20, 130):
            _report_places(boards)
            _report_hints(boards[:_HINTED])
