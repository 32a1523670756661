"""Lighthouse's mobile run, and a first and a second visit on a slow phone's terms."""

import json
import os
import subprocess
from statistics import median
from time import monotonic

from playwright.sync_api import Page

from benchmarks.chrome import chromium
from benchmarks.report import report
from benchmarks.throttling import slow_line, slowed
from tools.chromium import on_path
from tools.serving import tilenook_server

_LIGHTHOUSE = "lighthouse@13"
_AUDITS = 5
_LEAST = {"performance": 95, "accessibility": 100, "best-practices": 100}
_CELL = '[aria-rowindex="5"] [aria-colindex="5"]'

# Playwright's own waiting looks only twice a second.
_APPEARS = """(selector) => new Promise((resolve) => {
  const look = () => document.querySelector(selector) && resolve();
  const everything = { subtree: true, childList: true, attributes: true };
  new MutationObserver(look).observe(document, everything);
  look();
})"""


def _first_cell(page: Page, address: str, slowdown: int) -> tuple[float, float]:
    """Return the seconds until the board is drawn, and until a click made then has opened it."""
    with slowed(slowdown):
        began = monotonic()
        page.goto(address, wait_until="commit")
        page.evaluate(_APPEARS, _CELL)
        drawn = monotonic() - began
        page.locator(_CELL).click()
        page.evaluate(_APPEARS, f'{_CELL}[aria-label="empty"]')
        return drawn, monotonic() - began


def _lighthouse(address: str) -> dict[str, float]:
    flags = "--headless --disable-background-networking" + " --no-sandbox" * (os.geteuid() == 0)
    command = ["npx", "--yes", _LIGHTHOUSE, address, "--quiet", "--output=json"]
    command += [f"--chrome-flags={flags}", f"--only-categories={','.join(_LEAST)}"]
    output = subprocess.check_output(command, env={**os.environ, "CHROME_PATH": on_path() or ""})
    return {name: 100 * one["score"] for name, one in json.loads(output)["categories"].items()}


def main() -> None:
    with tilenook_server() as site:
        for route in ("", "mines", "memory", "reflow"):
            audits = [_lighthouse(site + route) for _ in range(_AUDITS)]
            for name, least in _LEAST.items():
                scores = [audit[name] for audit in audits]
                label = f"Lighthouse /{route}: {name}, {min(scores):.0f} to {max(scores):.0f}"
                report(label, median(scores), "", least=least)
        with chromium() as browser, slow_line(site) as slow_site:
            for label, root, slowdown in [
                ("slow", slow_site, 4),
                ("baseline: unthrottled", site, 1),
            ]:
                runs = []
                for _ in range(3):
                    with browser.new_page() as page:
                        page.set_default_timeout(120_000)
                        first = _first_cell(page, f"{root}mines", slowdown)
                        page.wait_for_function("() => navigator.serviceWorker.controller")
                        page.get_by_role("button", name="New game").click()
                        page.locator(f'{_CELL}[aria-label="covered"]').wait_for()
                        runs.append((*first, *_first_cell(page, f"{root}mines", slowdown)))
                names = [
                    f"{visit} visit, {what}"
                    for visit in ("first", "second")
                    for what in ("drawn", "opened")
                ]
                for name, seconds in zip(names, zip(*runs, strict=True), strict=True):
                    report(f"{label}: {name}", median(seconds), "s")
