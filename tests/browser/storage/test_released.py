"""What version 1 of the stored data left in a browser must open whole."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.cards import cards
from tests.browser.minefield import cell, flags_left, named
from tests.browser.pages import backup_of, button, give, menu, visit, wait_for_engine
from tests.browser.released import load_browser
from tests.released.files import released_json

PROFILE, BACKUP, LINKS = (
    released_json(1, f"player-{part}") for part in ("browser", "backup", "links")
)
SAVES = [game["save"] for game in BACKUP["games"]]
(DECK,) = BACKUP["decks"]
GAMES = ("mines", "memory", "reflow")


@pytest.fixture
def stored(page):
    """A page whose storage is as the release left it."""
    load_browser(page, 1)
    yield page
    expect(page.get_by_text(re.compile("set aside|is damaged"))).to_have_count(0)


def has_outcome(row, summary):
    words, seconds = re.match(r"(Won in|Lost after) ([\d.]+) s", row).groups()
    same_time = abs(round(float(seconds) * 1000) - summary["time_ms"]) <= 5
    return same_time and (words == "Won in") == summary["won"]


def histories(page, game):
    """Map the name of each level in a game's statistics to the rows of its history."""
    page.goto(f"stats?game={game}")
    level = page.get_by_label("Level", exact=True)
    level.wait_for()
    found = {}
    for option in level.get_by_role("option").all():
        level.select_option(option.get_attribute("value"))
        rows = page.get_by_role("region", name="History").get_by_role("listitem")
        found[option.inner_text()] = rows.all_inner_texts()
    return found


def expect_every_finished_game(page):
    for game in GAMES:
        rows = [row for level in histories(page, game).values() for row in level]
        summaries = [save["summary"] for save in SAVES if save["game"] == game and save["over"]]
        assert len(rows) == len(summaries)
        for summary in summaries:
            (row,) = [row for row in rows if has_outcome(row, summary)]
            assert ("assisted" in row) == summary["assisted"]
            for name, value in summary["figures"].items():
                # The page may round a figure.
                shown = float(re.search(rf"{name} ([\d.]+)", row)[1])
                assert shown == pytest.approx(value, rel=0.01, abs=0.01)


def resume(page, game, level):
    page.goto(f"stats?game={game}")
    unfinished = page.get_by_role("region", name="Unfinished games").get_by_role("listitem")
    unfinished.filter(has_text=level).get_by_role("button", name="Resume").click()
    wait_for_engine(page)


def expect_clock(page, seconds):
    """The clock runs on from where it stood, so allow for the time that the test takes."""
    times = (f"{shown // 60:02}:{shown % 60:02}" for shown in range(seconds, seconds + 10))
    expect(page.get_by_role("timer")).to_have_text(re.compile("|".join(times)))


def test_every_finished_game_is_in_the_statistics(stored):
    expect_every_finished_game(stored)
    levels = histories(stored, "mines")
    assert {name: len(rows) for name, rows in levels.items()} == {
        "12×10, 15 mines, no-guess": 1,
        "32×32, 1,023 mines": 1,
        "Beginner": 3,
        "Beginner, no-guess": 1,
        "Daily": 1,
    }
    stored.get_by_label("Level", exact=True).select_option(label="Beginner")
    figures = stored.get_by_role("region", name="Figures")
    for text in ("Win rate50%", "Best time13.19 s", "Mean 3BV of wins13", "Lost to mistakes1"):
        expect(figures).to_contain_text(text)
    stored.get_by_role("link", name="Replay").last.click()
    expect(stored.get_by_text("Move 0 of 18.")).to_be_visible()


def test_unfinished_minefields_resume_with_their_clocks(stored):
    visit(stored, "mines")
    # The second flag had reached only the journal.
    expect(flags_left(stored)).to_have_text("38")
    expect(named(stored, "flagged")).to_have_count(2)
    expect_clock(stored, 13)
    resume(stored, "mines", "60×20, 1,000 mines")
    expect(flags_left(stored)).to_have_text("999")
    expect_clock(stored, 65)
    # This game's first cell was opened two minutes after its first flag.
    resume(stored, "mines", "Expert")
    expect(cell(stored, 0, 0)).to_have_accessible_name("flagged")
    expect_clock(stored, 7)


def test_unfinished_memory_and_reflow_games_resume(stored):
    resume(stored, "memory", "Shapes, 8 pairs")
    expect(cards(stored).and_(stored.get_by_label("matched"))).to_have_count(2)
    expect_clock(stored, 43)
    for level in ("Medium", "Daily"):
        resume(stored, "reflow", level)
        expect(stored.get_by_role("status", name="Moves")).to_have_text("1")


def test_a_deck_keeps_its_round_its_progress_and_its_bests(stored):
    visit(stored, "memory")
    expect(stored.get_by_label("Theme", exact=True)).to_have_value(DECK["id"])
    expect(cards(stored).and_(stored.get_by_label("matched"))).to_have_count(2)
    expect(stored.get_by_text("6 of 10 pairs played")).to_be_visible()
    expect(stored.get_by_text("Best: 3 moves, 00:05, score 960.")).to_be_visible()
    expect_clock(stored, 21)
    visit(stored, "memory?pairs=3&theme=animals")
    expect(stored.get_by_text("Best: 4 moves, 00:08, score 944.")).to_be_visible()
    stored.goto(f"decks?edit={DECK['id']}")
    expect(stored.get_by_label("Name")).to_have_value("Farm, 2 pairs")
    expect(stored.get_by_label("Back 10", exact=True)).to_have_value("Ente")
    button(stored, "Remove pair 1").click()
    stored.get_by_role("link", name="Progress").click()
    stored.reload()
    expect(stored.get_by_role("region", name="Progress")).to_contain_text("Learning5New4")


def test_the_settings_hold(stored):
    visit(stored, "mines")
    expect(button(menu(stored), "Switch to the light theme")).to_be_visible()
    expect(stored.get_by_role("switch", name="Sound")).not_to_be_checked()
    button(stored, "Close").click()
    button(stored, "Help").click()
    button(stored, "Settings").click()
    for name in ("Chording", "Letter shortcuts"):
        expect(stored.get_by_role("switch", name=name)).not_to_be_checked()
    visit(stored, "memory")
    button(stored, "Options").click()
    expect(button(stored, "stripes")).to_have_attribute("aria-pressed", "true")
    expect(stored.get_by_role("switch", name="Read cards aloud")).to_be_checked()
    stored.goto("legolize/1")
    expect(stored.get_by_role("heading", level=1)).to_have_text("Ada")
    kept = {key: text for key, text in PROFILE["localStorage"].items() if "-seat-" in key}
    assert stored.evaluate("({ ...localStorage })").items() >= kept.items()


def test_an_export_holds_every_record_deck_and_setting(stored):
    stored.goto("stats")
    exported = json.loads(backup_of(stored))

    def records(backup):
        return {game["save"]["id"]: game["record"] for game in backup["games"]}

    assert records(exported) == records(BACKUP)
    (deck,) = exported["decks"]
    assert (deck["id"], deck["changed"], exported["aside"]) == (DECK["id"], DECK["changed"], [])
    assert deck["deck"].items() >= (DECK["deck"] | {"version": 2}).items()
    assert len(deck["reviews"]) == 6
    assert dict(exported["settings"]).items() >= dict(BACKUP["settings"]).items()


def test_the_backup_fills_an_empty_browser(page):
    page.goto("stats")
    give(page, "backup.json", json.dumps(BACKUP).encode())
    expect(page.get_by_text(f"Added {len(SAVES)} games and 1 deck.")).to_be_visible()
    expect_every_finished_game(page)
    page.goto(f"decks?deck={DECK['id']}")
    expect(page.get_by_role("region", name="Progress")).to_contain_text("Learning6New4")


def test_the_backup_adds_nothing_to_the_browser_that_it_came_from(stored):
    stored.goto("stats")
    give(stored, "backup.json", json.dumps(BACKUP).encode())
    expect(stored.get_by_text("Added 0 games and 0 decks.")).to_be_visible()


def test_links_open(page):
    for game, moves in [("mines", 18), ("memory", 9), ("reflow", 3)]:
        page.goto(f"replay#{LINKS[game]['replay']}")
        expect(page.get_by_text(f"Move 0 of {moves}.")).to_be_visible()
    for game in GAMES:
        page.goto(f"replay#{LINKS[game]['board']}")
        expect(page).to_have_url(re.compile(f"/{game}"))
        expect(button(page, "New game")).to_be_visible()
