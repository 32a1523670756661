"""Whole games played with a fast, careless mouse."""

import json
from random import Random

import pytest
from playwright.sync_api import expect

from tests.browser.minefield import cell, named, result, reveal_mines, start
from tests.browser.pages import backup_of, centre, visit, wait_for_engine
from tests.browser.test_first_move import engine_starts, hold_engine
from tests.mines.hands import PIXELS, SAMPLES, classic_game, clicks_of, sloppy_hand
from tilenook.core.links import to_fragment
from tilenook.mines.formats.exchange import read_game
from tilenook.mines.formats.reader import board_from_cells

HANDS = SAMPLES / "hands"
BUTTONS = {"l": "left", "r": "right", "m": "middle"}


def play(page, events, pixels=PIXELS):
    """Play events of (action, x, y) with no waits, which is faster than any hand."""
    box = cell(page, 0, 0).bounding_box()
    scale, place = box["width"] / pixels, None
    for action, x, y in events:
        if place != (x, y):
            place = x, y
            page.mouse.move(box["x"] + (x + 0.5) * scale, box["y"] + (y + 0.5) * scale)
        (page.mouse.down if action[1] == "c" else page.mouse.up)(button=BUTTONS[action[0]])


def stored_clicks(page):
    page.goto("stats")
    games = json.loads(backup_of(page))["games"]
    return [clicks_of(game["record"]["entries"]) for game in games]


@pytest.mark.skipif(not HANDS.is_dir(), reason="others' files are not in the project")
def test_real_hands_win_with_the_moves_and_clicks_of_their_replays(page):
    wanted = []
    for path in sorted(HANDS.glob("*.json")):
        hand = json.loads(path.read_bytes())
        record = read_game("\n".join(hand["board"]).encode())
        record["setup"] |= {"flag_limit": True, "win_by_flags": True}
        visit(page, f"replay#{to_fragment(record)}")
        expect(named(page, "covered")).to_have_count(len("".join(hand["board"])))
        # The way between a press and a release changes nothing, and takes most of the time.
        events = [(action, x, y) for _, action, x, y in hand["events"] if action != "mv"]
        play(page, events, hand["cell_px"])
        expect(result(page)).to_contain_text("You won")
        replay = read_game((HANDS.parent / "replays" / hand["from"]).read_bytes())
        wanted.append(clicks_of(replay["entries"]))
    assert wanted
    assert sorted(stored_clicks(page), key=len) == sorted(wanted, key=len)


@pytest.mark.pyodide
def test_a_sloppy_hand_loses_nothing_from_the_stand_in_through_the_hand_over(page):
    release = hold_engine(page)
    page.goto("mines?width=12&height=12&mines=24")
    board = board_from_cells(12, 12, reveal_mines(page))
    events = sloppy_hand(board, Random(1))
    play(page, events[: len(events) // 3])
    assert engine_starts(page) == 0
    release()
    play(page, events[len(events) // 3 : -8])
    wait_for_engine(page)
    play(page, events[-8:])
    expect(result(page)).to_contain_text("You won")
    assert stored_clicks(page) == [clicks_of(classic_game(board, events).entries)]


def test_covered_cells_are_drawn_pressed_under_the_pointer(page):
    def expect_pressed(*places):
        tiles = page.locator(".pressed-cell:visible")
        expect(tiles).to_have_count(len(places))
        for tile, place in zip(tiles.all(), places, strict=True):
            assert centre(tile) == pytest.approx(centre(cell(page, *place)), abs=1)

    start(page)
    cell(page, 1, 1).click(button="right")
    expect(named(page, "flagged")).to_have_count(1)
    cell(page, 4, 4).hover()
    expect_pressed()
    page.mouse.down()
    expect_pressed((4, 4))
    cell(page, 1, 1).hover()
    expect_pressed()
    page.mouse.down(button="right")
    cell(page, 0, 0).hover()
    expect_pressed((0, 0), (0, 1), (1, 0))
    page.mouse.up(button="right")
    expect_pressed()
    page.mouse.up()
    expect(named(page, "covered")).to_have_count(80)
