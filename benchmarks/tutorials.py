"""Drills in Chromium, from the click to the painted result."""

from statistics import median
from typing import get_args

from benchmarks.chrome import centre_of, chromium, open_page, time_click
from benchmarks.report import p95, report
from tilenook.mines.tutorials.wire import TutorialId
from tools.serving import tilenook_server

_ROUNDS = 15
# The tutorials' kinds of drill take turns by the count of right answers.
_SET_PROGRESS = """([tutorial, value]) => {
  const key = `tilenook:learn:solved:${tutorial}`;
  localStorage.setItem(key, JSON.stringify({ version: 1, value }));
  dispatchEvent(new StorageEvent("storage", { key }));
}"""


def main() -> None:
    with tilenook_server() as site, chromium() as browser:
        page = open_page(browser, f"{site}learn")
        drills, proofs = [], []
        for tutorial in get_args(TutorialId):
            page.locator(f'a[href$="lesson={tutorial}"]').click()
            for turn in range(_ROUNDS):
                page.evaluate(_SET_PROGRESS, [tutorial, 1 + turn % 2])
                show = centre_of(page, "button:has-text('Show me')")
                proofs.append(time_click(page, *show, watch=".drill", until="Next drill"))
                onward = centre_of(page, "button:has-text('Next drill')")
                drills.append(time_click(page, *onward, watch=".drill", until="Skip"))
            page.go_back()
        report("a new drill, median", median(drills), "ms", most=100)
        report("a new drill, 95th percentile", p95(drills), "ms")
        report("a proof, median", median(proofs), "ms", most=100)
        report("a proof, 95th percentile", p95(proofs), "ms")
