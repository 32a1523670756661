"""A first and a second visit on a slow phone's terms, to the server and to the static site."""

from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import monotonic
from typing import NamedTuple

from playwright.sync_api import Browser, Page

from benchmarks.chrome import chromium
from benchmarks.report import report
from benchmarks.throttling import slow_line, slowed
from tilenook.site.export import export_site
from tools.serving import static_server, tilenook_server

_RUNS = 3
_SLOWDOWN = 4
_CELL = '[aria-rowindex="5"] [aria-colindex="5"]'
_OPENED = f'{_CELL}[aria-label="empty"]'
_WAITING = ".cell-mark.waiting"

# Playwright's own waiting looks only twice a second. This settles after the frame that shows it.
_STOPWATCH = """
window.painted = (selector) => new Promise((resolve) => {
  const observer = new MutationObserver(look);
  function look() {
    if (!document.querySelector(selector)) return;
    observer.disconnect();
    requestAnimationFrame(() => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => resolve(performance.now());
      port2.postMessage(0);
    });
  }
  observer.observe(document, { subtree: true, childList: true, attributes: true });
  look();
});
addEventListener("pointerup", (event) => { window.clickedAt = event.timeStamp; }, true);
"""

NO_STAND_IN = """
const realFetch = fetch;
window.fetch = (address, options) => `${address}`.endsWith("/play")
  ? Promise.resolve(new Response(null, { status: 404 }))
  : realFetch(address, options);
"""


class Visit(NamedTuple):
    """Seconds. `drawn` and `opened` run from asking for the page, and `shown` from the click."""

    drawn: float
    shown: float
    opened: float


def _visit(page: Page, address: str, shows: str) -> Visit:
    """Ask for the page, and click a cell as soon as the board is drawn."""
    with slowed(_SLOWDOWN):
        began = monotonic()
        page.goto(address, wait_until="commit")
        page.evaluate("(selector) => painted(selector)", _CELL)
        drawn = monotonic() - began
        page.evaluate("(selector) => { window.shownAt = painted(selector); }", shows)
        page.locator(_CELL).click()
        page.evaluate("(selector) => painted(selector)", _OPENED)
        opened = monotonic() - began
    return Visit(drawn, page.evaluate("async () => await shownAt - clickedAt") / 1000, opened)


def _two_visits(browser: Browser, address: str, shows: str) -> tuple[Visit, Visit]:
    with browser.new_page() as page:
        page.set_default_timeout(120_000)
        page.add_init_script(_STOPWATCH)
        first = _visit(page, address, shows)
        page.wait_for_function("() => navigator.serviceWorker.controller")
        page.get_by_role("button", name="New game").click()
        page.locator(f'{_CELL}[aria-label="covered"]').wait_for()
        return first, _visit(page, address, shows)


def _measure(browser: Browser, host: str, address: str, shows: str, most: float) -> None:
    runs = [_two_visits(browser, address, shows) for _ in range(_RUNS)]
    for which, visits in zip(("first", "second"), zip(*runs, strict=True), strict=True):
        drawn, shown, opened = map(median, zip(*visits, strict=True))
        report(f"{host}, {which} visit: board drawn", drawn, "s")
        report(f"{host}, {which} visit: from the click until it shows", shown, "s", most=0.5)
        report(f"{host}, {which} visit: first cell opened", opened, "s", most=most)


def _measure_baseline(browser: Browser, address: str) -> None:
    """With no stand-in and no early start, the click waits for an engine that follows the page."""
    with browser.new_page() as page:
        page.set_default_timeout(120_000)
        page.add_init_script(_STOPWATCH + NO_STAND_IN)
        visit = _visit(page, address, _OPENED)
    report("baseline: server with no stand-in, first cell opened", visit.opened, "s")


def main() -> None:
    with chromium() as browser, TemporaryDirectory() as scratch:
        with tilenook_server() as site, slow_line(site) as root:
            _measure(browser, "server", f"{root}mines", _OPENED, most=3)
            _measure_baseline(browser, f"{root}mines")
        export_site(Path(scratch))
        with static_server(Path(scratch), compress=True) as site, slow_line(site) as root:
            # Nothing can open a cell there before the engine does, so its mark is what shows.
            _measure(browser, "static", f"{root}mines/", f"{_WAITING}, {_OPENED}", most=9)
