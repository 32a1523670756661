"""The analyser in Chromium, from pasting a position to the painted odds and hint."""

from collections.abc import Iterator
from random import Random
from statistics import median
from time import perf_counter

from playwright.sync_api import Browser, Page

from benchmarks.chrome import chromium, open_page
from benchmarks.report import p95, report
from tilenook.core.search import finish
from tilenook.mines import Position, new_board
from tilenook.mines.grid import Grid
from tilenook.mines.solver.choosing import next_spots
from tilenook.mines.solver.survey import Survey
from tilenook.referee.tools import run_tool
from tools.serving import tilenook_server

_GRID = Grid(30, 16)
# A pasted position does not keep the count of the one before.
_HEADER = "30x16x99\n"
_GAMES = 6
_EVERY = 4
_GAMES_SEARCHED = 150

# From the input's own time stamp to the first task after the frame that shows the odds and the
# hint, and after the one that adds the comparison of guesses, if there is one.
_STOPWATCH = """() => {
  let typed;
  window.onkeydown = (event) => { typed = event.timeStamp; };
  const paintedWithout = (...states) => new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      const bench = document.querySelector(".analyser-bench");
      if (!bench || states.some((state) => bench.dataset[state] === "true")) return;
      observer.disconnect();
      requestAnimationFrame(() => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => resolve(performance.now() - typed);
        port2.postMessage(0);
      });
    });
    const attributeFilter = ["data-busy", "data-comparing"];
    observer.observe(document.body, { subtree: true, childList: true, attributeFilter });
  });
  window.painted = Promise.all([paintedWithout("busy"), paintedWithout("busy", "comparing")]);
}"""


def _positions(seed: int) -> Iterator[str]:
    """Yield an expert game after each round of the bot's moves. A fatal guess is made again."""
    chance = Random(seed)
    board = new_board(30, 16, 99, first=(3, 3), chance=chance)
    mined = set(map(_GRID.index_of, board.mine_positions))
    signs, opening = ["?"] * _GRID.cells, [_GRID.index_of((3, 3))]
    while opening:
        for index in opening:
            if signs[index] == "?":
                signs[index] = str(len(mined.intersection(_GRID.around(index))))
                opening += _GRID.around(index) if signs[index] == "0" else []
        text = b"\n".join(_GRID.rows("".join(signs).encode())).decode()
        yield text
        survey = Survey(Position.parse(text, 99))
        opening = [_GRID.index_of(survey.cell_at(spot)) for spot in finish(next_spots(survey))]
        if mined.intersection(opening):
            safe = [at for at, sign in enumerate(signs) if sign == "?" and at not in mined]
            opening = [chance.choice(safe)]


def _with_a_slip(text: str) -> str:
    before, _, after = text.rpartition("1")
    return f"{before}2{after}"


def _natively(text: str) -> float:
    began, given = perf_counter(), {"text": text, "mines": 99}
    answer = finish(run_tool("mines-odds", given))
    if isinstance(answer, dict) and "overlay" in answer:
        hint = finish(run_tool("mines-hint", given))
        if isinstance(hint, dict) and "guess" in hint:
            finish(run_tool("mines-guesses", given | {"cell": list(hint["guess"])}))
    return 1000 * (perf_counter() - began)


def _paste(page: Page, text: str) -> list[float]:
    page.get_by_role("textbox", name="Position").select_text()
    page.evaluate("(text) => navigator.clipboard.writeText(text)", _HEADER + text)
    page.evaluate(_STOPWATCH)
    page.keyboard.press("ControlOrMeta+V")
    return list(page.evaluate("() => window.painted"))


def _first_paste(browser: Browser, site: str, text: str, rest_ms: int) -> float:
    with open_page(browser, f"{site}analyse") as page:
        page.context.grant_permissions(["clipboard-read", "clipboard-write"])
        page.wait_for_timeout(rest_ms)
        return _paste(page, text)[0]


def main() -> None:
    played = [text for seed in range(_GAMES) for text in _positions(seed)][::_EVERY]
    searched = [text for seed in range(_GAMES_SEARCHED) for text in _positions(seed)]
    kinds = {
        "expert positions": played,
        "with a wrong number": list(map(_with_a_slip, played)),
        f"slowest of {len(searched)}": sorted(searched, key=_natively)[-20:],
    }
    with tilenook_server() as site, chromium() as browser:
        page = open_page(browser, f"{site}analyse#position=_&mines=99")
        page.context.grant_permissions(["clipboard-read", "clipboard-write"])
        page.get_by_role("alert").wait_for()
        for name, texts in kinds.items():
            usual = None if name.startswith("slowest") else 100
            moments = [_paste(page, text) for text in texts]
            times, compared = zip(*moments, strict=True)
            report(f"{len(texts)} {name}, median", median(times), "ms", most=usual)
            report("  95th percentile", p95(times), "ms", most=usual)
            report("  slowest", max(times), "ms", most=1000)
            report("  with the guesses compared, 95th percentile", p95(compared), "ms")
            report("  with the guesses compared, slowest", max(compared), "ms", most=1000)
            report("  baseline: native Python alone, median", median(map(_natively, texts)), "ms")
        page.close()
        for label, rest_ms in [("a page's first position, 2 s after", 2000), ("baseline: as", 0)]:
            firsts = [_first_paste(browser, site, text, rest_ms) for text in played[:5]]
            report(f"{label} the engine starts, median", median(firsts), "ms")
