"""Resizing Legolize's wall of 10,000 floats, and dealing Reflow's ribbons."""

from random import Random
from statistics import mean, median

from playwright.sync_api import Page

from benchmarks.chrome import chromium, frame_rate, open_page
from benchmarks.report import report
from tilenook.core.search import finish
from tilenook.reflow.choosing import choose_deal, greed_clears
from tilenook.reflow.ribbon import WIDTHS, after_move
from tilenook.reflow.solver import deal_ribbon
from tilenook.reflow.wire import LEVELS, PARS, Deal
from tools.serving import tilenook_server

_DEALS = 200

# Eight pixels a frame, as a hand drags a window's edge.
_RESIZE = """async () => {
  for (let width = 1280; width > 320; width -= 8) {
    document.body.style.width = `${width}px`;
    await new Promise(requestAnimationFrame);
  }
}"""

_TIME_A_DEAL = """async () => {
  const rows = () => document.querySelector(".ribbon ul").textContent;
  const [before, began] = [rows(), performance.now()];
  document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "F2", bubbles: true }));
  while (!rows() || rows() === before) await new Promise(requestAnimationFrame);
  return performance.now() - began;
}"""


def main() -> None:
    with tilenook_server() as site, chromium() as browser:
        page = open_page(browser, f"{site}legolize/3", engine=False)
        for count, label in [(64, "baseline: "), (10_000, "")]:
            page.get_by_label("Count").fill(str(count))
            page.wait_for_timeout(1000)
            rate = frame_rate(page, lambda: page.evaluate(_RESIZE))
            report(f"{label}resizing {count} blocks", rate, "fps")
        _time_deals_in(open_page(browser, f"{site}reflow?level=easy"))
    chance = Random(1)
    for level, size in LEVELS.items():
        drawn = [finish(deal_ribbon(size, chance)) for _ in range(_DEALS)]
        _describe(f"baseline, {level} drawn", drawn)
        if level in PARS:
            _describe(
                level, [finish(choose_deal(size, PARS[level], chance)) for _ in range(_DEALS)]
            )


def _luck(ribbon: bytes, moves: int) -> float:
    """The chance that moves picked at random clear a ribbon."""
    if not (ribbon and moves):
        return float(not ribbon)
    options = [left for width in WIDTHS if (left := after_move(ribbon, width)) is not None]
    return mean(_luck(left, moves - 1) for left in options) if options else 0


def _describe(name: str, deals: list[Deal]) -> None:
    dealt = [(deal["ribbon"].encode(), deal["par"]) for deal in deals]
    report(f"{name}: mean par of {_DEALS}", mean(par for _, par in dealt), "")
    report(f"{name}: greed makes par", 100 * mean(greed_clears(*one) for one in dealt), "%")
    report(f"{name}: random tries for par, median", median(1 / _luck(*one) for one in dealt), "")


def _time_deals_in(page: Page) -> None:
    for level in PARS:
        page.get_by_role("button", name=level).click()
        page.wait_for_timeout(1000)
        times = [page.evaluate(_TIME_A_DEAL) for _ in range(40)]
        report(f"{level}: a deal in the browser, median of 40", median(times), "ms", most=500)
        report(f"{level}: the slowest", max(times), "ms", most=500)
