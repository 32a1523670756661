"""A teacher's page in Chromium: a year's markbook opens, and follows a class that is at work."""

import asyncio
from collections.abc import Coroutine
from concurrent.futures import ThreadPoolExecutor
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

from playwright.sync_api import Browser, Page

from benchmarks.chrome import chromium
from benchmarks.classes import Class, answer_next, match_round, setup_of_test
from benchmarks.report import p95, report
from benchmarks.sockets import Seat, deck_setup
from tools.serving import server_process

_PUPILS, _HOMEWORKS, _WORDS = 40, 100, 5
_CROWD, _PAIRS, _ROUNDS = 99, 1000, 8
_OPENINGS = 5

_AFTER_PAINT = "(done) => requestAnimationFrame(() => setTimeout(() => done(performance.now())))"
# Notes when the marks in sight and all marks are painted, each long task, and each key's delay.
_STOPWATCHES = f"""
  const afterPaint = {_AFTER_PAINT};
  const painted = (cell) => new Promise((done) => {{
    const observer = new MutationObserver(() => {{
      if (!document.querySelector(`.mark-table tr:last-child ${{cell}}`)) return;
      observer.disconnect();
      afterPaint(done);
    }});
    observer.observe(document, {{ childList: true, subtree: true }});
  }});
  window.opened = painted("td");
  window.whole = painted("td:nth-child({_HOMEWORKS + 2})");
  window.tasks = [];
  new PerformanceObserver((list) => tasks.push(...list.getEntries().map((one) => one.duration)))
    .observe({{ type: "longtask" }});
  window.keyDelays = [];
  addEventListener("keydown", (key) => afterPaint((at) => keyDelays.push(at - key.timeStamp)));
"""
# The same table, with the same styles, as markup that no script has to make.
_BARE_TABLE = f"""() => {{
  const box = document.querySelector(".mark-table");
  const [markup, began] = [box.innerHTML, performance.now()];
  box.innerHTML = markup;
  return new Promise({_AFTER_PAINT}).then((at) => at - began);
}}"""


async def _take_test(
    site: str, pupils: Class, room: str, words: int, seed: int, pause: float = 0
) -> None:
    async def take(token: str, chance: Random) -> None:
        pupil = await Seat.take(site, room, token)
        for _ in range(words):
            await asyncio.sleep(2 * pause * chance.random())
            await answer_next(pupil, chance)
        await pupil.socket.close()

    seeds = Random(seed)
    await asyncio.gather(*(take(token, Random(seeds.random())) for token in pupils.tokens))


def play_year(site: str) -> Class:
    pupils = Class.make(site, _PUPILS)
    for week in range(_HOMEWORKS):
        room = pupils.set_work(site, "write", setup_of_test(week * _WORDS, _WORDS), f"Words {week}")
        asyncio.run(_take_test(site, pupils, room, _WORDS, seed=week))
    return pupils


def _open(browser: Browser, site: str, pupils: Class, sent: list[int]) -> Page:
    """`sent` gets the size of each message to the page."""
    page = browser.new_page(viewport={"width": 1280, "height": 720})
    page.add_init_script(_STOPWATCHES)
    page.on("websocket", lambda one: one.on("framereceived", lambda data: sent.append(len(data))))
    page.goto(f"{site}class/{pupils.code}#teacher={pupils.key}")
    page.evaluate("() => opened")
    return page


def _press_keys(page: Page, name: str, playing: Coroutine[None, None, None]) -> None:
    """Walk up and down the table until the pupils have finished."""
    page.locator(".mark-table").focus()
    page.evaluate("() => { tasks.length = keyDelays.length = 0; }")
    with ThreadPoolExecutor(1) as thread:
        played = thread.submit(asyncio.run, playing)
        while not played.done():
            for key in ("ArrowDown", "ArrowRight", "ArrowUp", "ArrowLeft"):
                page.keyboard.press(key)
                page.wait_for_timeout(100)
        played.result()
    delays, tasks = page.evaluate("() => [keyDelays, tasks]")
    report(f"{name}: key to paint, 95th percentile", p95(delays), "ms", most=100)
    report(f"{name}: longest task (0 if under 50 ms)", max(tasks, default=0), "ms")


def measure_year(browser: Browser, site: str, pupils: Class) -> None:
    sent: list[int] = []
    page = _open(browser, site, pupils, sent)
    began = perf_counter()
    report("40 × 100: first visit, to a server just started", page.evaluate("() => opened"), "ms")
    report("40 × 100: sent to the page", sum(sent) / 1000, "kB")
    page.locator(".hard-words").wait_for()
    report("40 × 100: then until the hardest words", 1000 * (perf_counter() - began), "ms")
    openings = []
    for _ in range(_OPENINGS):
        page.reload()
        openings.append(page.evaluate("() => Promise.all([opened, whole])"))
    in_sight, whole = map(median, zip(*openings, strict=True))
    report("40 × 100: a later visit, the marks in sight", in_sight, "ms", most=1000)
    report("40 × 100: a later visit, all the marks", whole, "ms", most=1000)

    room = pupils.set_work(site, "write", setup_of_test(0, 10), "Now")
    page.get_by_role("link", name="Now").wait_for()
    _press_keys(page, "baseline, nobody plays", asyncio.sleep(3))
    _press_keys(
        page, "all 40 answer every second", _take_test(site, pupils, room, 10, seed=0, pause=1)
    )
    page.locator(".mark-table thead th", has_text="Now").get_by_text("40 of 40").wait_for()
    report("baseline: the same table from its markup", page.evaluate(_BARE_TABLE), "ms")
    page.close()


def measure_crowd(browser: Browser, site: str) -> None:
    async def play(token: str) -> None:
        pupil = await Seat.take(site, room, token)
        for number in range(1, _ROUNDS + 1):
            await match_round(pupil, number)
        await pupil.socket.close()

    async def everyone() -> None:
        await asyncio.gather(*map(play, pupils.tokens))

    pupils, sent = Class.make(site, _CROWD), list[int]()
    room = pupils.set_work(site, "memory", deck_setup(_PAIRS), "All the words")
    page = _open(browser, site, pupils, sent)
    sent.clear()
    _press_keys(page, "99 on 1,000 pairs", everyone())
    page.wait_for_timeout(500)
    report("99 on 1,000 pairs: sent for a finished round", sum(sent) / _CROWD / _ROUNDS, "B")
    sent.clear()
    page.reload()
    page.locator(".hard-words").wait_for()
    report("baseline: all that the page gets on opening", sum(sent), "B")
    page.close()


def main() -> None:
    with TemporaryDirectory() as folder:
        database = f"sqlite:///{folder}/rooms.db"
        with server_process("--database", database) as (_, site):
            pupils = play_year(site)
        with server_process("--database", database) as (_, site), chromium() as browser:
            measure_year(browser, site, pupils)
            measure_crowd(browser, site)
