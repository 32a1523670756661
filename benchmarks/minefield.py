"""Large Minesweeper boards in Chromium, beside a plain React grid."""

import subprocess
from functools import partial
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import psutil
from playwright.sync_api import Browser, Page

from benchmarks.chrome import (
    NEW_GAME,
    centre_of,
    chromium,
    frame_rate,
    open_page,
    time_click,
    time_new_minefield,
)
from benchmarks.report import p95, report
from tools.serving import static_server, tilenook_server

_HERE = Path(__file__).parent
_CELL = '[aria-rowindex="5"] [aria-colindex="5"]'

_SAFE_POINTS = """() => [...document.querySelectorAll('[aria-label="covered"]')].map((cell) => {
  const { x, y, width } = cell.getBoundingClientRect();
  return [x + width / 2, y + width / 2];
})"""
_IS_COVERED = "([x, y]) => document.elementFromPoint(x, y).ariaLabel === 'covered'"


def _board(browser: Browser, site: str, side: int, mines: int) -> Page:
    return open_page(browser, f"{site}mines?width={side}&height={side}&mines={mines}")


def _ordinary_clicks(page: Page, count: int) -> list[float]:
    """Click safe cells, found with Superman, which is off again before the timing."""
    superman = centre_of(page, "[role=switch]:has-text('Superman')")
    times: list[float] = []
    while len(times) < count:
        time_click(page, *superman)
        points = page.evaluate(_SAFE_POINTS)
        time_click(page, *superman)
        times += [time_click(page, *point) for point in points if page.evaluate(_IS_COVERED, point)]
        time_new_minefield(page)
    return times[:count]


def _floods_and_new_games(page: Page, rounds: int) -> tuple[list[float], list[float]]:
    cell = centre_of(page, _CELL)
    floods, new_games = [], []
    for _ in range(rounds):
        floods.append(time_click(page, *cell))
        new_games.append(time_new_minefield(page))
    return floods, new_games


def _drag_about(page: Page) -> None:
    page.mouse.move(1100, 550)
    page.mouse.down()
    for x, y in [(400, 200), (1100, 550)] * 3:
        page.mouse.move(x, y, steps=30)
    page.mouse.up()


def _tab_megabytes() -> float:
    """The proportional set size of the largest renderer, which holds the page and its worker."""
    children = psutil.Process().children(recursive=True)
    renderers = [child for child in children if "--type=renderer" in " ".join(child.cmdline())]
    return float(max(child.memory_full_info().pss for child in renderers) / 1e6)


def _baseline(browser: Browser) -> tuple[list[float], list[float]]:
    with TemporaryDirectory() as built:
        vite = _HERE.parent / "web/node_modules/.bin/vite"
        options = ["--outDir", built, "--logLevel", "error"]
        subprocess.run([vite, "build", _HERE / "react_grid", *options], check=True)
        with static_server(Path(built)) as host, open_page(browser, host, engine=False) as page:
            targets = centre_of(page, ".cell"), centre_of(page, NEW_GAME)
            times = [time_click(page, *target, "output") for _ in range(5) for target in targets]
    return times[::2], times[1::2]


def _largest(browser: Browser, site: str) -> None:
    with _board(browser, site, 1000, 1) as page:
        floods, _ = _floods_and_new_games(page, 5)
        report("1000×1000 flood, slowest of 5", max(floods), "ms", most=400)
        report("1000×1000 tab after those floods (PSS)", _tab_megabytes(), "MB", most=300)
    with _board(browser, site, 1000, 60_000) as page:
        floods, _ = _floods_and_new_games(page, 5)
        report("1000×1000 ragged flood (6% mines), slowest of 5", max(floods), "ms", most=400)
        time_click(page, *centre_of(page, _CELL))
        idle = frame_rate(page, partial(page.wait_for_timeout, 1000))
        report("baseline: the display's rate", idle, "fps")
        for zoom, steps in [("30 px cells", 0), ("8 px cells", 5), ("2 px cells", 5)]:
            for _ in range(steps):
                page.keyboard.press("-")
            rate = frame_rate(page, partial(_drag_about, page))
            report(f"1000×1000 panning, {zoom}", rate, "fps", least=round(idle * 0.97))
        report("1000×1000 tab after panning (PSS)", _tab_megabytes(), "MB", most=300)


def main() -> None:
    with tilenook_server() as site, chromium() as browser:
        with _board(browser, site, 300, 18_000) as page:
            clicks = _ordinary_clicks(page, 300)
        report("300×300 ordinary click, 95th percentile of 300", p95(clicks), "ms", most=33)
        with _board(browser, site, 300, 1) as page:
            floods, new_games = _floods_and_new_games(page, 20)
        report("300×300 flood, 95th percentile of 20", p95(floods), "ms", most=150)
        for what, ours, theirs in zip(
            ("flood", "new game"), (floods, new_games), _baseline(browser), strict=True
        ):
            report(f"300×300 {what}, median", median(ours), "ms")
            report("baseline: a memoised React component for each cell", median(theirs), "ms")
            report("baseline / ours", median(theirs) / median(ours), "×", least=10)
        _largest(browser, site)
