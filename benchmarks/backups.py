"""Importing a year's use: from a backup of version 2, and from the one that is then exported."""

import json
import sys
from base64 import b64encode
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import Any

from playwright.sync_api import Browser, Page

from benchmarks.chrome import chromium, open_page
from benchmarks.imports import expert_avf
from benchmarks.report import report
from tilenook.core.record import Record, new_record
from tilenook.mines import read_game
from tilenook.revision.wire import DAY_STEP
from tools.serving import tilenook_server

GAMES, DECKS, _PAIRS, _PICTURE_BYTES, _ROUND = 5000, 50, 20, 12_000, 6
_INPUT = "input[type=file][accept='.json']"


def _deck(number: int, chance: Random) -> dict[str, Any]:
    pictures = (b64encode(chance.randbytes(_PICTURE_BYTES)).decode() for _ in range(_PAIRS))
    pairs = [
        [{"text": f"thing {n}", "picture": f"data:image/webp;base64,{data}"}, {"text": f"Ding {n}"}]
        for n, data in enumerate(pictures)
    ]
    ids = list(map(str, range(_PAIRS)))
    deck = {"format": "tilenook-deck", "version": 2, "name": f"Deck {number}", "pairs": pairs}
    deck |= {"languages": ["en", "de"], "sided": False, "origin": f"o{number}", "pair_ids": ids}
    log = [(20_000 + day) * DAY_STEP for day in (0, 1, 4, 12, 35, 100, 280)]
    return {"id": f"deck{number}", "changed": 1, "deck": deck, "reviews": dict.fromkeys(ids, log)}


def _round_of(deck: dict[str, Any]) -> Record:
    pairs, cards = deck["deck"]["pairs"][:_ROUND], list(range(2 * _ROUND))
    record = new_record("memory/1", {"pairs": _ROUND, "deck": pairs, "deck_id": deck["id"]})
    facts = [{"kind": "deal", "pairs": pairs, "order": cards}]
    facts += [{"kind": "flip", "card": card} for card in cards]
    record["entries"] = [{"seat": 0, "id": f"{n}", "at": n, "fact": f} for n, f in enumerate(facts)]
    return record


def write_year(file: Path) -> None:
    """Every fourth game is a round of Memory with pictures, and the others are expert games."""
    chance = Random(1)
    decks = [_deck(number, chance) for number in range(DECKS)]
    boards = [read_game(expert_avf(seed)) for seed in range(5)]
    summary = {"won": True, "time_ms": 60_000, "assisted": False, "figures": {}, "verdict": None}
    common = {"version": 2, "count": 0, "played": True, "over": True, "clock": 1, "startedAt": 0}
    games = []
    for number in range(GAMES):
        record = chance.choice(boards) if number % 4 else _round_of(chance.choice(decks))
        game, level = ("mines", "expert") if number % 4 else ("memory", "deck:shared+6")
        save = {"id": f"g{number}", "game": game, "level": level, "touched": number * 6_000_000}
        games.append({"save": {**save, **common, "summary": summary}, "record": record})
    backup = {"format": "tilenook-backup", "version": 2, "games": games, "decks": decks}
    file.write_text(json.dumps({**backup, "settings": [], "aside": []}, separators=(",", ":")))


def _peak_megabytes(browser: Browser) -> float:
    """The most memory that the page's process has held, as Linux counts it."""
    found = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    states = (Path(f"/proc/{one['id']}/status") for one in found if one["type"] == "renderer")
    return max(int(state.read_text().split("VmHWM:")[1].split()[0]) for state in states) / 1000


def _import(browser: Browser, site: str, name: str, file: Path) -> Page:
    page = open_page(browser, f"{site}stats", engine=False)
    page.locator(_INPUT).wait_for(state="attached")
    report(f"{name}: the file", file.stat().st_size / 1e6, "MB")
    report(f"{name}: baseline, the page before it", _peak_megabytes(browser), "MB")
    began = perf_counter()
    page.locator(_INPUT).set_input_files(file)
    outcome = page.locator("[role=status]", has_text="Added").inner_text()
    report(f"{name}: imported", perf_counter() - began, "s", most=20)
    report(f"{name}: the page at its peak", _peak_megabytes(browser), "MB", most=600)
    if outcome != f"Added {GAMES:,} games and {DECKS} decks.":
        sys.exit(outcome)
    return page


def main() -> None:
    with TemporaryDirectory() as folder, tilenook_server() as site:
        older, exported = Path(folder, "2.json"), Path(folder, "3.json")
        write_year(older)
        with chromium() as browser:
            page = _import(browser, site, "version 2", older)
            page.goto(f"{site}devices")
            page.get_by_role("button", name="Export everything").wait_for()
            began = perf_counter()
            with page.expect_download() as download:
                page.get_by_role("button", name="Export everything").click()
            download.value.save_as(exported)
            report("exported", perf_counter() - began, "s")
        with chromium() as browser:
            _import(browser, site, "version 3", exported)
