"""Ways to drive the tutorials, and games for them to learn from."""

import json

from playwright.sync_api import expect

from tests.browser.minefield import names
from tests.browser.pages import give
from tests.mines import brute

COVERED = ("covered", "flagged")


def backup_of(records, settings=()):
    save = {"version": 2, "game": "mines", "level": "", "count": 0, "played": True, "over": True}
    times = {"clock": 0, "startedAt": None, "touched": 1}
    games = [
        {"save": {"id": f"game{at}", **save, **times}, "record": record}
        for at, record in enumerate(records)
    ]
    stored = [
        [f"tilenook:{name}", json.dumps({"version": 1, "value": value})] for name, value in settings
    ]
    backup = {"games": games, "decks": [], "settings": stored, "aside": []}
    return json.dumps({"format": "tilenook-backup", "version": 2, **backup}).encode()


def import_games(page, records, settings=(), new=None):
    page.goto("stats")
    give(page, "backup.json", backup_of(records, settings))
    expect(page.get_by_text(f"{new or len(records)} game").first).to_be_visible()


def _looks_and_clues(page):
    expect(page.get_by_role("grid")).to_be_visible()
    seen = names(page)
    height, width = (last + 1 for last in max(seen))
    shown = {c: int(name.replace("empty", "0")) for c, name in seen.items() if name not in COVERED}
    return seen, list(brute.clues_of(width, height, shown).values())


def plain_mines(page):
    _, clues = _looks_and_clues(page)
    return [cell for near, number in clues if len(near) == number for cell in near]


def safe_and_doubtful(page):
    """Sort the covered cells of the drill by what its numbers prove."""
    seen, clues = _looks_and_clues(page)
    touched = list(dict.fromkeys(cell for near, _ in clues for cell in sorted(near)))
    safe = set(touched).difference(*brute.layouts(clues, touched))
    return sorted(safe), [cell for cell in touched if cell not in safe and seen[cell] == "covered"]
