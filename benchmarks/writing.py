"""Write in the browser's own engine: the first question, and from Enter to its verdict."""

from statistics import median

from playwright.sync_api import Page

from benchmarks.chrome import chromium, open_page
from benchmarks.report import p95, report
from benchmarks.revision import backup_with
from tools.serving import tilenook_server

_ANSWERS = 20

# From the key's own time stamp to the first task after the frame that shows its result.
_STOPWATCH = """(selector) => {
  window.painted = new Promise((resolve) => {
    addEventListener("keydown", ({ timeStamp }) => {
      const look = () => {
        if (!document.querySelector(selector)) return requestAnimationFrame(look);
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => resolve(performance.now() - timeStamp);
        port2.postMessage(0);
      };
      requestAnimationFrame(look);
    }, { once: true, capture: true });
  });
}"""

_WATCH = """new MutationObserver(() => {
  if (document.querySelector(".write-asked")) window.askedAt ??= performance.now();
}).observe(document, { subtree: true, childList: true });"""


def _time_key(page: Page, key: str, until: str) -> float:
    page.evaluate(_STOPWATCH, until)
    page.keyboard.press(key)
    return float(page.evaluate("() => window.painted"))


def _play(page: Page) -> tuple[list[float], list[float]]:
    """Every other answer is wrong, which is the most work for the marker."""
    letters, verdicts = [], []
    for turn in range(_ANSWERS):
        number = page.locator(".write-asked").inner_text().split()[1]
        letters.append(_time_key(page, "W", ".write-typing input[value='W']"))
        page.keyboard.insert_text(f"{'ort' if turn % 2 else 'örter'} {number}")
        page.wait_for_timeout(50)
        verdicts.append(_time_key(page, "Enter", ".write-verdict"))
        page.wait_for_timeout(320)
        _time_key(page, "Enter", ".write-typing:not([data-verdict]) [aria-busy='false']")
    return letters, verdicts


def main() -> None:
    with tilenook_server() as site, chromium() as browser:
        for pairs in (40, 5000):
            with open_page(browser, f"{site}devices", engine=False) as page:
                page.locator("input[type=file]").first.set_input_files(backup_with([], pairs))
                page.get_by_text("1 deck").wait_for()
                page.add_init_script(_WATCH)
                page.goto(f"{site}write?deck=words&side=1")
                ready = "() => performance.getEntriesByName('engine-ready')[0]?.startTime"
                ready_at = page.wait_for_function(ready).json_value()
                report(f"{pairs} pairs: first question", page.evaluate("askedAt"), "ms")
                report(f"{pairs} pairs: engine ready", ready_at, "ms")
                page.locator(".loading").wait_for(state="detached")
                # The engine's other downloads are not what is measured.
                page.wait_for_timeout(3000)
                letters, verdicts = _play(page)
                report(f"{pairs} pairs: a letter, as the baseline, median", median(letters), "ms")
                report(f"{pairs} pairs: a verdict, median", median(verdicts), "ms", most=50)
                report(f"{pairs} pairs: a verdict, p95", p95(verdicts), "ms", most=50)
