"""No-guess boards and hints in Chromium, from the click to the painted result."""

from statistics import median

from playwright.sync_api import Browser

from benchmarks.chrome import centre_of, chromium, open_page, time_click, time_new_minefield
from benchmarks.report import report
from tools.serving import tilenook_server

_CELL = '[aria-rowindex="8"] [aria-colindex="8"]'


def _deals(browser: Browser, address: str, rounds: int) -> list[float]:
    with open_page(browser, address) as page:
        cell, deals = centre_of(page, _CELL), []
        for _ in range(rounds):
            deals.append(time_click(page, *cell))
            time_new_minefield(page)
    return deals


def main() -> None:
    with tilenook_server() as site, chromium() as browser:
        for size, rounds, most in [
            ("30&height=16&mines=99", 31, 100),
            ("300&height=300&mines=18000", 7, 5000),
        ]:
            for fair in (1, 0):
                deals = _deals(browser, f"{site}mines?width={size}&noguess={fair}", rounds)
                name = f"{'no-guess' if fair else 'baseline: ordinary'}, {size[:3].strip('&')} wide"
                report(f"{name}, median", median(deals), "ms", most=most if fair else None)

        for size, rounds, usual, worst in [
            ("30&height=20&mines=130", 41, 1000, 5000),
            ("100&height=100&mines=2000", 5, None, None),
        ]:
            deals = _deals(browser, f"{site}mines?width={size}&hard=1", rounds)
            report(f"hard, {size[:3].strip('&')} wide, median", median(deals), "ms", most=usual)
            report(f"hard, {size[:3].strip('&')} wide, slowest", max(deals), "ms", most=worst)

        page = open_page(browser, f"{site}mines?width=30&height=16&mines=99&noguess=1")
        time_click(page, *centre_of(page, _CELL))
        hints = []
        for _ in range(60):
            hint = centre_of(page, "button:has-text('Hint')")
            hints.append(time_click(page, *hint, watch=".coach", until="Explain"))
            while not page.locator(".cell-mark.safe").count():
                time_click(page, *hint, watch=".coach")
            time_click(page, *centre_of(page, ".cell-mark.safe"))
        report("expert hint, median of 60 in a row", median(hints), "ms", most=100)
