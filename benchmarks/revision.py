"""Opening and revising a deck of 5,000 pairs that has a year of reviews, and dealing a round."""

import json
import time
from datetime import UTC, date, datetime, timedelta
from random import Random
from statistics import median

from fsrs import Card, Rating, Scheduler
from playwright.sync_api import Browser, FilePayload, Page

from benchmarks.chrome import centre_of, chromium, open_page, time_click
from benchmarks.report import report
from tilenook.revision.wire import DAY_STEP, MARKS
from tools.serving import tilenook_server

_PAIRS = 5000
_DAYS = 365
_FIRST_DAY = (date.today() - date(1970, 1, 1)).days - _DAYS

_WATCH = """
new MutationObserver(() => {
  if (document.querySelector(".due-today, .write-asked"))
    requestAnimationFrame(() => setTimeout(() => { window.shownAt ??= performance.now(); }));
}).observe(document, { subtree: true, childList: true });
"""

_DEAL = """() => new Promise((resolve) => {
  const began = performance.now();
  let wasCleared = false;
  new MutationObserver(() => {
    if (!document.querySelector(".face-text")) wasCleared = true;
    else if (wasCleared) resolve(performance.now() - began);
  }).observe(document, { subtree: true, childList: true });
  document.querySelector("[aria-label='New game']").click();
})"""

_KEYSTROKE = """() => new Promise((resolve) => {
  const began = performance.now();
  document.execCommand("insertText", false, "x");
  requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - began)));
})"""


def learners_logs() -> list[list[int]]:
    """Each day brings new pairs, and each pair is asked when due and missed one time in eight."""
    chance = Random(1)
    scheduler = Scheduler(learning_steps=(), relearning_steps=(), enable_fuzzing=False)
    start = datetime(2000, 1, 1, tzinfo=UTC)
    logs: list[list[int]] = [[] for _ in range(_PAIRS)]
    for number, log in enumerate(logs):
        card = Card(card_id=number, due=start + timedelta(number * 300 // _PAIRS))
        while (day := (card.due - start).days) < _DAYS:
            knew = chance.random() > 1 / 8
            # One review in three is a day or two late.
            day = min(day + chance.choice([0, 0, 0, 0, 1, 2]), _DAYS - 1)
            log.append((_FIRST_DAY + day) * DAY_STEP + MARKS["knew" if knew else "missed"])
            rating = Rating.Good if knew else Rating.Again
            card, _ = scheduler.review_card(card, rating, start + timedelta(day))
    return logs


def _every_pair_daily() -> list[list[int]]:
    log = [(_FIRST_DAY + day) * DAY_STEP + MARKS["missed"] for day in range(_DAYS)]
    return [log] * _PAIRS


def backup_with(logs: list[list[int]], pairs: int = _PAIRS) -> FilePayload:
    deck = {
        "format": "tilenook-deck",
        "version": 2,
        "name": "Words",
        "languages": ["en", "de"],
        "sided": False,
        "pairs": [[{"text": f"word {n}"}, {"text": f"Wort {n}"}] for n in range(pairs)],
        "origin": "words",
        "pair_ids": list(map(str, range(pairs))),
    }
    decks = [{"id": "words", "changed": 1, "deck": deck, "reviews": dict(enumerate(logs))}]
    backup = {"format": "tilenook-backup", "version": 2, "decks": decks}
    data = json.dumps({**backup, "games": [], "settings": [], "aside": []}).encode()
    return {"name": "backup.json", "mimeType": "application/json", "buffer": data}


def _time_to_show(page: Page, address: str) -> float:
    """From the start of a load, so the page's own scripts count and the engine is not ready."""
    times = []
    for _ in range(5):
        page.goto(address)
        times.append(float(page.wait_for_function("() => window.shownAt").json_value()))
    return median(times)


def _open_statistics(page: Page) -> None:
    """Without loading the page again, so that the engine keeps running."""
    page.evaluate("history.pushState(null, '', 'stats')")


def _time_a_round(page: Page, site: str, pairs: int) -> float:
    """From "New game" until the faces of Match show, with the engine ready."""
    _open_statistics(page)
    page.locator("input[type=file][accept='.json']").set_input_files(backup_with([], pairs))
    page.get_by_text("and 1 deck.").wait_for()
    page.goto(f"{site}memory?deck=words&match=1")
    page.locator(".face-text").first.wait_for()
    return median(float(page.evaluate(_DEAL)) for _ in range(5))


def _time_typing(page: Page, site: str) -> float:
    """From a keystroke in the editor until it is painted."""
    page.goto(f"{site}decks?edit=words")
    page.wait_for_function("() => performance.getEntriesByName('engine-ready')[0]")
    page.get_by_label("Back 1", exact=True).click()
    return median(float(page.evaluate(_KEYSTROKE)) for _ in range(25))


def time_rounds(site: str, browser: Browser) -> None:
    for pairs in (6, _PAIRS, 50_000):
        with open_page(browser, f"{site}decks") as page:
            report(f"a round of {pairs:,} pairs dealt", _time_a_round(page, site, pairs), "ms")
            report(f"a keystroke among {pairs:,} pairs", _time_typing(page, site), "ms")


def main() -> None:
    cases = {"a learner": learners_logs(), "every pair daily": _every_pair_daily()}
    with tilenook_server() as site, chromium() as browser:
        time_rounds(site, browser)
        for name, logs in {"no reviews": [], **cases}.items():
            with open_page(browser, f"{site}decks") as page:
                _open_statistics(page)
                began = time.perf_counter()
                page.locator("input[type=file][accept='.json']").set_input_files(backup_with(logs))
                page.get_by_text("and 1 deck.").wait_for()
                seconds = time.perf_counter() - began
                report(f"{name}: importing {sum(map(len, logs)):,} reviews", seconds, "s")
                page.add_init_script(_WATCH)
                for what, route in [("deck", "decks?deck=words"), ("Revise", "decks?revise=words")]:
                    shown = _time_to_show(page, site + route)
                    report(f"{name}: {what} shown, median", shown, "ms", most=1000)
                if logs:
                    page.wait_for_function("() => performance.getEntriesByName('engine-ready')[0]")
                    answered = time_click(page, *centre_of(page, ".write-actions button"))
                    report(f"{name}: an answer marked", answered, "ms")
