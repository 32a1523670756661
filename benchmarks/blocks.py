"""Resizing Legolize's wall of 10,000 floats, and dealing Reflow's ribbons."""

from random import Random
from statistics import mean, median
from time import process_time

from benchmarks.chrome import chromium, frame_rate, open_page
from benchmarks.report import report
from tilenook.core.contract import finish
from tilenook.reflow.messages import LEVELS
from tilenook.reflow.solver import deal_ribbon
from tools.serving import tilenook_server

_DEALS = 200

# Eight pixels a frame, as a hand drags a window's edge.
_RESIZE = """async () => {
  for (let width = 1280; width > 320; width -= 8) {
    document.body.style.width = `${width}px`;
    await new Promise(requestAnimationFrame);
  }
}"""


def main() -> None:
    with tilenook_server() as site, chromium() as browser:
        page = open_page(browser, f"{site}legolize/3", engine=False)
        for count, label in [(64, "baseline: "), (10_000, "")]:
            page.get_by_label("Count").fill(str(count))
            page.wait_for_timeout(1000)
            rate = frame_rate(page, lambda: page.evaluate(_RESIZE))
            report(f"{label}resizing {count} blocks", rate, "fps")
    chance = Random(1)
    for level, size in LEVELS.items():
        pars, times = [], []
        for _ in range(_DEALS):
            began = process_time()
            pars.append(finish(deal_ribbon(size, chance))["par"])
            times.append(1000 * (process_time() - began))
        report(f"Reflow {level}: mean par of {_DEALS} deals", mean(pars), "")
        report(f"Reflow {level}: a deal, median", median(times), "ms")
