"""No-guess boards beside Simon Tatham's Mines, by CPU time, and how ordinary they look."""

import resource
import shutil
import subprocess
import sys
from collections import Counter
from random import Random
from statistics import mean, pstdev
from time import process_time

from benchmarks.report import report
from tilenook.mines import Board, new_board
from tilenook.mines.fair.repair import CORE_SIDE
from tilenook.mines.formats.boards import read_game_id
from tilenook.mines.layout import Layout
from tilenook.mines.metrics import measure

# Width, height, mines, boards, and the most that ours may take as a multiple of the peer's.
_RACES = [
    (9, 9, 10, 2000, 1),
    (16, 16, 40, 1000, 1),
    (30, 16, 99, 500, 1),
    (30, 16, 130, 300, 1),
    (30, 16, 170, 100, 0.5),
    (100, 100, 2000, 20, 1),
    (300, 300, 18_000, 5, 1),
]

_LARGEST = """
from tilenook.mines import new_board
new_board(1000, 1000, 200_000, no_guess=True)
print(open("/proc/self/status").read().split("VmHWM:")[1].split()[0])
"""


def _boards(width: int, height: int, mines: int, count: int, no_guess: bool = True) -> list[Board]:
    # The peer starts from a random cell, so we do too.
    chance = Random(1)
    firsts = [(chance.randrange(height), chance.randrange(width)) for _ in range(count)]
    return [
        new_board(width, height, mines, first=first, no_guess=no_guess, chance=chance)
        for first in firsts
    ]


def _our_ms(width: int, height: int, mines: int, count: int) -> float:
    began = process_time()
    _boards(width, height, mines, count)
    return 1000 * (process_time() - began) / count


def _peer_ms(peer: str, size: str, count: int) -> float:
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    subprocess.run([peer, "--generate", str(count), size], check=True, stdout=subprocess.DEVNULL)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return 1000 * (after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime) / count


def _peer_boards(peer: str, size: str, count: int) -> list[Board]:
    ids = subprocess.check_output([peer, "--generate", str(count), size], text=True).split()
    return [read_game_id(game_id).board for game_id in ids]


def describe(name: str, boards: list[Board]) -> None:
    side = boards[0].width
    layouts = [Layout(board.grid, board.marks) for board in boards]
    report(f"{name}: mean 3BV", mean(measure(layout).bbbv for layout in layouts), "")
    piles = mean(sum(layout.counts.count(n) for n in (7, 8, 9)) for layout in layouts)
    report(f"{name}: 3×3 squares with 7 mines or more", piles, "")
    if side <= CORE_SIDE:
        return
    cells = [cell for board in boards for cell in board.mine_positions]
    ninths = [3 * row // side * 3 + 3 * col // side for row, col in cells]
    rows, columns = zip(*cells, strict=True)
    for what, places in [("row", rows), ("column", columns), ("ninth", ninths)]:
        counts = Counter(places).values()
        regions = len(counts)
        densities = [100 * count * regions / side**2 / len(boards) for count in counts]
        spread = f"{min(densities):.2f} to {max(densities):.2f}"
        report(f"{name}: by {what}, {spread}%; deviation", pstdev(densities), "%")


def main() -> None:
    peer = shutil.which("sgt-mines") or shutil.which("sgt-mines", path="/usr/games")
    if peer is None:
        sys.exit("The peer is missing: install Debian's sgt-puzzles.")
    for width, height, mines, count, most in _RACES:
        ours = _our_ms(width, height, mines, count)
        theirs = _peer_ms(peer, f"{width}x{height}n{mines}", count)
        label = f"{width}×{height}/{mines}: {ours:.3g} ms, sgt-mines {theirs:.3g} ms"
        report(label, ours / theirs, "×", most=most)
    base, largest = _our_ms(300, 300, 18_000, 30), _our_ms(1000, 1000, 200_000, 3)
    report(f"1000×1000/200000: {largest:.0f} ms, over our 300×300", largest / base, "×", most=15)
    kilobytes = int(subprocess.check_output([sys.executable, "-c", _LARGEST]))
    report("1000×1000/200000: peak memory", kilobytes / 1000, "MB", most=500)
    for size in [
        (30, 16, 99, 500),
        (30, 16, 170, 500),
        (300, 300, 18_000, 30),
        (300, 300, 27_000, 10),
    ]:
        for kind in ("no-guess", "ordinary"):
            describe(f"{size[0]}×{size[1]}/{size[2]} {kind}", _boards(*size, kind == "no-guess"))
    describe("30×16/170 sgt-mines", _peer_boards(peer, "30x16n170", 200))
