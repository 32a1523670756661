"""Importing 500 replays into the statistics, and how the page answers meanwhile."""

import sys
from pathlib import Path
from random import Random
from struct import pack
from tempfile import TemporaryDirectory
from time import perf_counter

from benchmarks.chrome import chromium, open_page
from benchmarks.report import p95, report
from tilenook.core import Session
from tilenook.mines import Minesweeper, new_board
from tilenook.mines.wire import Look
from tools.serving import tilenook_server

_FILES = 500
_MOVES_A_CLICK = 30

_WATCH = """() => {
  window.gaps = [];
  let last = performance.now();
  const note = () => {
    gaps.push(performance.now() - last);
    last = performance.now();
    requestAnimationFrame(note);
  };
  requestAnimationFrame(note);
}"""


def expert_avf(seed: int) -> bytes:
    """An expert game as Arbiter stores it, with the pointer's travel. Every fifth is lost late."""
    chance = Random(seed)
    board = new_board(30, 16, 99, chance=chance)
    game = Session(Minesweeper(), board.setup())
    places = bytes(index + 1 for cell in board.mine_positions for index in cell)
    file = bytearray(b"\x34\0\0\0\0\5" + places + b"\x7f\0[2|17.7.2012.12:08:03:3338|B1T1.00]")
    safe = [index for index, mine in enumerate(board.marks) if not mine]
    order = sorted(
        safe, key=lambda index: game.state.layout.counts[index] if game.state.layout else 0
    )
    if seed % 5 == 0:
        order.insert(len(order) * 3 // 4, board.marks.index(1))
    hundredths = 100
    for index in order:
        if game.state.over or game.state.shown[index] != Look.COVERED:
            continue
        cell = board.grid.cell_at(index)
        game.play({"kind": "open", "cell": cell})
        y, x = (16 * place + 8 for place in cell)
        for code in [*[1] * _MOVES_A_CLICK, 3, 5]:
            seconds, rest = divmod(hundredths := hundredths + 1, 100)
            file += pack(
                "8B", code, x >> 8, seconds & 255, x & 255, rest, y >> 8, seconds >> 8, y & 255
            )
    return bytes(file + bytes(8))


def main() -> None:
    with TemporaryDirectory() as folder, tilenook_server() as site, chromium() as browser:
        files = [Path(folder, f"{seed}.avf") for seed in range(_FILES)]
        for seed, file in enumerate(files):
            file.write_bytes(expert_avf(seed))
        report("a file's size, mean", sum(f.stat().st_size for f in files) / _FILES / 1000, "KB")
        page = open_page(browser, f"{site}stats", engine=False)
        page.evaluate(_WATCH)
        began = perf_counter()
        page.locator("input[type=file][multiple]").set_input_files(files)
        outcome = page.get_by_role("region", name="Import", exact=True)
        page.wait_for_function(
            "() => /^Added/.test(document.querySelector('.import')?.textContent)", polling=200
        )
        report(
            f"{_FILES} expert replays, with the engine's start",
            perf_counter() - began,
            "s",
            most=60,
        )
        if f"Added {_FILES} replays" not in outcome.inner_text():
            sys.exit(outcome.inner_text())
        gaps = page.evaluate("() => gaps")
        report("between frames meanwhile, p95", p95(gaps), "ms", most=100)
        report("between frames meanwhile, longest", max(gaps), "ms")
