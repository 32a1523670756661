"""Flipping cards on Memory's largest table."""

from benchmarks.chrome import chromium, frame_rate, open_page
from benchmarks.report import report
from tools.serving import tilenook_server

_CENTRES = """() => [...document.querySelectorAll(".card")].map((card) => {
  const { x, y, width, height } = card.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
})"""


def main() -> None:
    with tilenook_server() as site, chromium() as browser:
        page = open_page(browser, f"{site}memory?pairs=50")
        idle = frame_rate(page, lambda: page.wait_for_timeout(1000))
        centres = page.evaluate(_CENTRES)

        def flip_cards() -> None:
            for x, y in centres[:60]:
                page.mouse.click(x, y)
                page.wait_for_timeout(150)

        report("baseline: the display's rate", idle, "fps")
        rate = frame_rate(page, flip_cards)
        report("60 flips at 50 pairs, 150 ms apart", rate, "fps", least=round(idle * 0.98))
