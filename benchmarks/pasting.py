"""A word list in Chromium, from the key that pastes it to the painted preview."""

from statistics import median
from time import perf_counter

from benchmarks.chrome import chromium, open_page
from benchmarks.report import report
from tilenook.decks import read_list
from tools.serving import tilenook_server

_ROWS = 50
_PASTES = 15

_COPY = """(kinds) => navigator.clipboard.write([new ClipboardItem(Object.fromEntries(
  Object.entries(kinds).map(([type, text]) => [type, new Blob([text], { type })])
))])"""
# From the key's own time stamp to the first task after the frame that shows the word.
_STOPWATCH = """(word) => {
  let typed;
  window.onkeydown = (event) => { typed = event.timeStamp; };
  window.painted = new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      if (document.querySelector(".pair-list td")?.textContent !== word) return;
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - typed)));
    });
    observer.observe(document.body, { subtree: true, childList: true, characterData: true });
  });
}"""


def _clipboard(number: int, as_table: bool) -> dict[str, str]:
    pairs = [(f"word {number} of {row}", f"das Wörtchen {row}") for row in range(_ROWS)]
    if not as_table:
        return {"text/plain": "\n".join(map(" - ".join, pairs))}
    cells = "".join(f"<tr><td>{front}</td><td>{back}</td></tr>" for front, back in pairs)
    return {"text/plain": "\n".join(map("\t".join, pairs)), "text/html": f"<table>{cells}</table>"}


def _natively(clipboard: dict[str, str]) -> float:
    began = perf_counter()
    if "text/html" in clipboard:
        read_list(clipboard["text/html"], format="html")
    else:
        read_list(clipboard["text/plain"])
    return 1000 * (perf_counter() - began)


def main() -> None:
    with tilenook_server() as site, chromium() as browser:
        page = open_page(browser, f"{site}decks")
        page.context.grant_permissions(["clipboard-read", "clipboard-write"])
        box = page.get_by_label("Paste a list")
        box.fill("a,b\nc,d")
        page.get_by_role("heading", name="2 pairs").wait_for()
        for name, as_table in (("text", False), ("a table", True)):
            clipboards = [_clipboard(number, as_table) for number in range(_PASTES)]
            times = []
            for number, clipboard in enumerate(clipboards):
                box.select_text()
                page.evaluate(_COPY, clipboard)
                page.evaluate(_STOPWATCH, f"word {number} of 0")
                page.keyboard.press("ControlOrMeta+V")
                times.append(page.evaluate("() => window.painted"))
            report(f"{_ROWS} rows as {name}, median", median(times), "ms", most=300)
            report("  first", times[0], "ms", most=300)
            report("  slowest", max(times), "ms", most=300)
            report("  baseline: native Python, median", median(map(_natively, clipboards)), "ms")
