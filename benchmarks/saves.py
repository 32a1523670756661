"""Storing moves early and late in a long game, and resuming it."""

import json
from random import Random
from statistics import median

from playwright.sync_api import FilePayload, Page

from benchmarks.chrome import centre_of, chromium, open_page
from benchmarks.report import report
from benchmarks.visits import NO_STAND_IN
from tilenook.core import Session
from tilenook.core.record import Record
from tilenook.mines import Minesweeper, new_board
from tilenook.mines.wire import Look
from tools.serving import tilenook_server

_MOVES = 10_000

_WATCH = """
window.writes = [];
const { transaction } = IDBDatabase.prototype;
IDBDatabase.prototype.transaction = function (...given) {
  const [began, change] = [performance.now(), transaction.apply(this, given)];
  change.addEventListener("complete", () => {
    if (change.objectStoreNames.length > 1) writes.push(performance.now() - began);
  });
  return change;
};
new MutationObserver(() => {
  if (document.querySelector('[data-status="playing"]')) window.resumedAt ??= performance.now();
}).observe(document, { subtree: true, attributes: true });
"""


def _long_game(side: int, moves: int) -> Record:
    """Open safe cells and flag mines, anywhere but in the rows that the benchmark clicks."""
    chance = Random(1)
    board = new_board(side, side, side * side // 5, chance=chance)
    game = Session(Minesweeper(), board.setup())
    while len(game.entries) < moves:
        cell, now = (chance.randrange(40, side), chance.randrange(side)), len(game.entries)
        if game.state.shown[index := board.grid.index_of(cell)] != Look.COVERED:
            continue
        if board.marks[index]:
            game.play({"kind": "flag", "cell": cell, "on": True}, now=now)
        else:
            game.play({"kind": "open", "cell": cell}, now=now)
    return game.record()


def _play_on(page: Page, record: Record) -> None:
    data = json.dumps(record).encode()
    file: FilePayload = {"name": "game", "mimeType": "application/json", "buffer": data}
    page.locator("input[type=file]").set_input_files(file)
    page.get_by_role("slider").fill(str(len(record["entries"]) - 1))
    page.get_by_role("button", name="Play on from here").click()
    page.get_by_role("button", name="New game").wait_for()


def main() -> None:
    with tilenook_server() as site, chromium() as browser:
        for side, moves in [(300, 10), (300, _MOVES), (1000, _MOVES)]:
            with open_page(browser, f"{site}replay", engine=False) as page:
                _play_on(page, _long_game(side, moves + 1))
                # The server would resume a small game before the engine is ready.
                page.add_init_script(_WATCH + NO_STAND_IN)
                resumes = []
                for _ in range(5):
                    page.reload()
                    page.wait_for_function("() => window.resumedAt")
                    ready = "performance.getEntriesByName('engine-ready')[0].startTime"
                    resumes.append(page.evaluate(f"() => resumedAt - {ready}"))
                name = f"{side}×{side}, {moves} moves"
                report(
                    f"{name}: resumed after the engine, median", median(resumes), "ms", most=1000
                )
                # The board has opened where the game was last played.
                page.locator('[role=grid] [tabindex="0"]').press("Control+Home")
                point = centre_of(page, '[aria-rowindex="2"] [aria-colindex="2"]')
                for _ in range(40):
                    page.mouse.click(*point, button="right")
                    page.wait_for_timeout(50)
                report(
                    f"{name}: storing a move, median", median(page.evaluate("() => writes")), "ms"
                )
