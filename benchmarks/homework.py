"""A pupil plays a round of picture homework in Chromium, on a line of 0.5 Mbit/s."""

import json
import re
from base64 import b64decode
from secrets import token_hex
from time import perf_counter
from urllib.request import urlopen

from playwright.sync_api import Browser, Page, Request, expect

from benchmarks.chrome import chromium, open_page
from benchmarks.noise import noise_picture
from benchmarks.report import report
from benchmarks.throttling import slow_line
from tilenook.rooms.wire import PROTOCOL
from tools.serving import tilenook_server


def _set_homework(site: str, pictures: list[str]) -> str:
    deck = [
        [{"text": f"q{row}", "picture": picture}, {"text": f"a{row}"}]
        for row, picture in enumerate(pictures)
    ]
    setup = {"match": True, "pairs": len(deck), "deck": deck}
    work = {"protocol": PROTOCOL, "game": "memory", "setup": setup, "title": "Pictures"}
    work |= {"token": token_hex(20), "id": "pictures"}
    with urlopen(f"{site}classes/work", json.dumps(work).encode()) as answer:
        return str(json.load(answer)["class_code"])


def _match(page: Page, row: int) -> None:
    for side in "qa":
        page.get_by_role("button", name=re.compile(rf"^Card \d+, {side}{row}$")).click()
    # After the last pair, the result takes the table's place.
    unmatched = page.locator(".card:not([data-state=matched])")
    expect(unmatched.filter(has_text=re.compile(rf"^a{row}$"))).to_have_count(0)


def _play(browser: Browser, site: str, pairs: int) -> None:
    pictures = [noise_picture(row) for row in range(pairs)]
    carried: list[int] = []
    with slow_line(site, megabits=0.5, carried=carried) as root:
        page = open_page(browser, f"{root}class/{_set_homework(site, pictures)}", engine=False)
        page.get_by_label("Your name").fill("Ana")
        page.wait_for_load_state("networkidle")
        code: list[int] = []
        page.on("requestfinished", lambda one: code.append(_code_bytes(one)))
        carried.clear()
        joined = perf_counter()
        page.keyboard.press("Enter")
        _match(page, 0)
        report(f"{pairs} pairs: from Join to the first pair", perf_counter() - joined, "s")
        page.wait_for_function(f"() => document.querySelectorAll('.card img').length >= {pairs}")
        report(f"{pairs} pairs: from Join to the last picture", perf_counter() - joined, "s")
        for row in range(1, pairs):
            _match(page, row)
        page.get_by_text("You have finished").wait_for()
        page.wait_for_function("() => Object.keys(localStorage).join().includes('kept-rounds')")
        report(f"{pairs} pairs: sent to the pupil", (sum(carried) - sum(code)) / 1000, "kB")
        size = sum(len(b64decode(picture.partition(",")[2])) for picture in pictures)
        report(f"{pairs} pairs: baseline, the pictures' own files", size / 1000, "kB")
        page.close()


def _code_bytes(request: Request) -> int:
    """The game's own code is fetched only once, whatever the deck."""
    if "/rooms/" in request.url:
        return 0
    sizes = request.sizes()
    return sizes["responseHeadersSize"] + sizes["responseBodySize"]


def main() -> None:
    with chromium() as browser, tilenook_server() as site:
        for pairs in (6, 50):
            _play(browser, site, pairs)
