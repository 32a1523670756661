"""How soon sync brings an edit, the decks and a year's use, and how much a sitting sends."""

import re
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import Any

from playwright.sync_api import Browser, Page, Request

from benchmarks.backups import DECKS, GAMES, write_year
from benchmarks.chrome import chromium, open_page
from benchmarks.report import report
from benchmarks.revision import backup_with, learners_logs
from tools.serving import tilenook_server

Cookies = list[Any]

_BACKUP = "input[type=file][accept='.json']"
_ANSWERS = 20
# Slow enough for each answer to travel in a change of its own.
_ANSWER_MS = 1300
_UP_TO_DATE = re.compile("^Up to date")

_HAS_GAMES = """async (count) => {
  // Opening it before the page has would make it without its stores.
  if (!(await indexedDB.databases()).some(({ name }) => name === "tilenook")) return false;
  const done = (request) => new Promise((resolve) => {
    request.onsuccess = () => resolve(request.result);
  });
  const database = await done(indexedDB.open("tilenook"));
  return count === await done(database.transaction("games").objectStore("games").count());
}"""


def _wait_until_kept(page: Page) -> None:
    page.get_by_role("status", name="Sync", exact=True).filter(has_text=_UP_TO_DATE).wait_for()


def _new_device(browser: Browser, cookies: Cookies) -> Page:
    """A browser with an empty cache and no storage, which has only another's cookie."""
    page = open_page(browser, "about:blank", engine=False)
    page.context.add_cookies(cookies)
    return page


def _uploads(page: Page) -> list[int]:
    sizes: list[int] = []

    def note(request: Request) -> None:
        if request.method == "POST" and "/sync/changes" in request.url:
            sizes.append(len(request.post_data_buffer or b""))

    page.on("request", note)
    return sizes


def _large_deck(browser: Browser, site: str) -> None:
    laptop = open_page(browser, f"{site}devices", engine=False)
    sent = _uploads(laptop)
    laptop.locator(_BACKUP).set_input_files(backup_with(learners_logs()))
    laptop.get_by_text("and 1 deck.").wait_for()
    _wait_until_kept(laptop)
    report("baseline: 5,000 pairs and their reviews, sent whole", sum(sent) / 1000, "kB")

    sent.clear()
    laptop.goto(f"{site}decks?revise=words")
    for _ in range(_ANSWERS):
        laptop.get_by_role("button", name="I don’t know").click()
        laptop.wait_for_timeout(_ANSWER_MS)
        laptop.get_by_role("button", name="Continue").click()
    laptop.goto(f"{site}devices")
    _wait_until_kept(laptop)
    report(f"{_ANSWERS} answers sent, in {len(sent)} changes", sum(sent) / 1000, "kB", most=20)

    phone = _new_device(browser, laptop.context.cookies())
    for page in (laptop, phone):
        page.goto(f"{site}decks?edit=words")
    times = []
    for number in range(5):
        face = phone.get_by_role("textbox", name="Front 1", exact=True).element_handle()
        laptop.get_by_role("textbox", name="Front 1", exact=True).fill(f"edit {number}")
        began = perf_counter()
        phone.wait_for_function("([face, n]) => face.value === `edit ${n}`", arg=[face, number])
        times.append(perf_counter() - began)
    report("an edit shown on another device, median", median(times), "s")
    report("an edit shown on another device, longest", max(times), "s", most=5)
    laptop.close()
    phone.close()


def _keep_year(browser: Browser, site: str, file: Path) -> Cookies:
    old = open_page(browser, f"{site}devices", engine=False)
    old.locator(_BACKUP).wait_for(state="attached")
    # The import is timed by itself.
    old.route("**/sync/**", lambda route: route.abort())
    began = perf_counter()
    old.locator(_BACKUP).set_input_files(file)
    old.get_by_text(f"and {DECKS} decks.").wait_for()
    report("baseline: a year's use imported from a file", perf_counter() - began, "s")
    old.unroute_all()
    began = perf_counter()
    old.reload()
    _wait_until_kept(old)
    report("all of it sent", perf_counter() - began, "s")
    with old:
        return old.context.cookies()


def _fetch_year(browser: Browser, site: str, cookies: Cookies) -> None:
    with _new_device(browser, cookies) as new:
        began = perf_counter()
        new.goto(f"{site}decks")
        new.get_by_text(re.compile(r"^Deck \d+$")).first.wait_for()
        report("a new device shows its decks", perf_counter() - began, "s", most=3)

    with _new_device(browser, cookies) as new:
        sent = _uploads(new)
        began = perf_counter()
        new.goto(f"{site}devices")
        new.get_by_role("status", name="Sync", exact=True).wait_for()
        while not new.evaluate(_HAS_GAMES, GAMES):
            new.wait_for_timeout(500)
        report("a new device has stored every game", perf_counter() - began, "s", most=30)
        _wait_until_kept(new)
        report("it has checked them, and is up to date", perf_counter() - began, "s", most=30)
        report("it sends back", sum(sent) / 1000, "kB")


def main() -> None:
    with TemporaryDirectory() as folder, tilenook_server() as site, chromium() as browser:
        _large_deck(browser, site)
        write_year(file := Path(folder, "year.json"))
        _fetch_year(browser, site, _keep_year(browser, site, file))
