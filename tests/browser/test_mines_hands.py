"""Whole games played with a fast, careless mouse."""

import json
from pathlib import Path
from random import Random

import pytest
from playwright.sync_api import expect

from tests.browser.minefield import cell, named, result, reveal_mines, start
from tests.browser.pages import centre, downloaded, visit, wait_for_engine
from tests.browser.test_first_move import engine_starts, hold_engine
from tilenook.core import Session
from tilenook.core.links import to_fragment
from tilenook.mines import Minesweeper
from tilenook.mines.formats.exchange import read_game
from tilenook.mines.formats.playing import play_recording
from tilenook.mines.formats.reader import Event, Recording, board_from_cells, cell_under
from tilenook.mines.messages import Look

HANDS = Path(__file__).parents[3] / "shared/mines/hands"
BUTTONS = {"l": "left", "r": "right", "m": "middle"}
PIXELS = 16


def play(page, events, pixels=PIXELS):
    """Play events of (action, x, y) with no waits, which is faster than any hand."""
    box = cell(page, 0, 0).bounding_box()
    scale, place = box["width"] / pixels, None
    for action, x, y in events:
        if place != (x, y):
            place = x, y
            page.mouse.move(box["x"] + (x + 0.5) * scale, box["y"] + (y + 0.5) * scale)
        if action != "mv":
            (page.mouse.down if action[1] == "c" else page.mouse.up)(button=BUTTONS[action[0]])


def classic_game(board, events, pixels=PIXELS):
    """What the reader of replays makes of the same events."""
    timed = [Event(0, action, cell_under(x, y, pixels)) for action, x, y in events]
    return Session.replay(Minesweeper(), play_recording(Recording(board, timed)))


def clicks_of(entries):
    moves = [entry["fact"]["move"] for entry in entries]
    return json.loads(json.dumps([move for move in moves if "cell" in move]))


def stored_clicks(page):
    page.goto("stats")
    games = json.loads(downloaded(page, "Export everything"))["games"]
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
        # The way from one press to the next changes nothing, and takes most of the time.
        events, held = [], 0
        for _, action, x, y in hand["events"]:
            held += {"c": 1, "r": -1, "v": 0}[action[1]]
            events += [(action, x, y)] * (action != "mv" or held > 0)
        play(page, events, hand["cell_px"])
        expect(result(page)).to_contain_text("You won")
        replay = read_game((HANDS.parent / "replays" / hand["from"]).read_bytes())
        wanted.append(clicks_of(replay["entries"]))
    assert wanted
    assert sorted(stored_clicks(page), key=len) == sorted(wanted, key=len)


def sloppy_hand(board, rng):
    """Clear a board by slides, every kind of chord, idle clicks and presses from off the board."""
    grid, events = board.grid, []

    def on(action, index):
        row, col = grid.cell_at(index)
        events.append((action, *(PIXELS * at + rng.randrange(1, PIXELS - 1) for at in (col, row))))

    def near(action, index):
        row, col = grid.cell_at(index)
        events.append((action, *(PIXELS * at + rng.randrange(-12, 28) for at in (col, row))))

    while not (state := classic_game(board, events).state).over:
        covered = [at for at, look in enumerate(state.shown) if look == Look.COVERED]
        safe = rng.choice([at for at in covered if not board.marks[at]])
        numbers = [at for at in grid.around(safe) if state.shown[at] < Look.COVERED]
        if not numbers or rng.random() < 0.3:
            near("lc", safe)
            on("lr", safe)
            continue
        number = rng.choice(numbers)
        mines = [at for at in grid.around(number) if board.marks[at] and at in covered]
        # The last flag would win by flags, which the classic game does not know.
        if state.flags + len(mines) == board.mines:
            near("lc", safe)
            on("lr", safe)
            continue
        if mines:
            near("mc", number)
            on("mr", number)
        for mine in mines[1:]:
            on("rc", mine)
            near("rr", mine)
        on("rc", mines[0] if mines else number)
        near("lc", number)
        first, second = rng.sample("lr", 2)
        on(first + "r", number)
        if rng.random() < 0.3:
            near(first + "c", number)
            on(first + "r", number)
        near(second + "r", number)
    return events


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
