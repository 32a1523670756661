"""Times pages in Chromium, from real input to the frame that shows its result."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from playwright.sync_api import Browser, Page, sync_playwright

from tools.chromium import launch

NEW_GAME = "button:has-text('New game')"

# From the input's own time stamp to the first task after the frame that follows the change.
_STOPWATCH = """([selector, until]) => {
  let pressed;
  addEventListener("pointerup", (event) => { pressed = event.timeStamp; }, { once: true });
  window.painted = new Promise((resolve, reject) => {
    setTimeout(reject, 120_000, new Error(`${selector} never changed`));
    const observer = new MutationObserver(() => {
      if (!document.querySelector(selector).textContent.includes(until)) return;
      observer.disconnect();
      requestAnimationFrame(() => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => resolve(performance.now() - pressed);
        port2.postMessage(0);
      });
    });
    const everything = { childList: true, characterData: true, subtree: true };
    observer.observe(document.querySelector(selector), everything);
  });
}"""

_FRAME_COUNTER = """() => {
  window.frameTimes = [];
  const note = (time) => { frameTimes.push(time); window.counting = requestAnimationFrame(note); };
  requestAnimationFrame(note);
}"""


@contextmanager
def chromium() -> Iterator[Browser]:
    with sync_playwright() as playwright, launch(playwright) as browser:
        yield browser


def open_page(browser: Browser, address: str, *, engine: bool = True) -> Page:
    """Open an address with an empty cache, in a 1280×720 window."""
    page = browser.new_page(viewport={"width": 1280, "height": 720})
    page.set_default_timeout(120_000)
    page.goto(address)
    if engine:
        page.wait_for_function("() => performance.getEntriesByName('engine-ready').length")
    return page


def time_click(
    page: Page, x: float, y: float, watch: str = "[aria-live]", until: str = ""
) -> float:
    """Click, and return the milliseconds until `watch` is painted changed, holding `until`."""
    page.mouse.move(x, y)
    page.evaluate(_STOPWATCH, [watch, until])
    page.mouse.down()
    page.mouse.up()
    return float(page.evaluate("() => window.painted"))


def time_new_minefield(page: Page) -> float:
    """Press New game during a game, and return the milliseconds until the new board is painted."""
    # The spoken "New game" comes before the board does, so this waits for the line under the board.
    return time_click(page, *centre_of(page, NEW_GAME), watch="main", until="Open any cell")


def centre_of(page: Page, selector: str) -> tuple[float, float]:
    box = page.locator(selector).first.bounding_box()
    assert box is not None
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def frame_rate(page: Page, action: Callable[[], object]) -> float:
    """Return the frames per second while an action runs."""
    page.evaluate(_FRAME_COUNTER)
    action()
    times = page.evaluate("() => { cancelAnimationFrame(counting); return frameTimes; }")
    return float(1000 * (len(times) - 1) / (times[-1] - times[0]))
