"""Gives a page a deck with reviews, and moves its calendar."""

import json

from playwright.sync_api import expect

from tests.browser.pages import give
from tilenook.revision.wire import DAY_STEP, MARKS

TODAY = """() => {
  const now = new Date();
  return Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) / 864e5;
}"""
# Marks by the number of days ago.
NEW, HARD = {}, {3: "missed"}
KNOWN = {30: "knew", 28: "knew"}


def give_deck(page, name, rows, **settings):
    """Import a backup with the deck "kept". Each row is a front, a back and its marks."""
    today = page.evaluate(TODAY)
    deck = {
        "format": "tilenook-deck",
        "version": 2,
        "name": name,
        "languages": ["", ""],
        "sided": False,
        "pairs": [[{"text": front}, {"text": back}] for front, back, _ in rows],
        "origin": "origin",
        "pair_ids": [str(number) for number in range(len(rows))],
        **settings,
    }
    logs = {
        number: sorted((today - ago) * DAY_STEP + MARKS[mark] for ago, mark in marks.items())
        for number, (_, _, marks) in enumerate(rows)
        if marks
    }
    decks = [{"id": "kept", "changed": 1, "deck": deck, "reviews": logs}]
    backup = {"format": "tilenook-backup", "version": 2, "decks": decks}
    backup |= {"games": [], "settings": [], "aside": []}
    give(page, "backup.json", json.dumps(backup).encode())


def skip_days(page, days):
    """Takes effect with the next load."""
    page.add_init_script(f"{{ const {{ now }} = Date; Date.now = () => now() + {days} * 864e5; }}")


def expect_due(page, count):
    expect(page.get_by_role("status", name="Due today")).to_have_text(str(count))
