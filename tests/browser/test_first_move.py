"""Play before the engine is ready, the hand-over to it, and its death."""

import json
import re
import zlib
from base64 import urlsafe_b64encode
from contextlib import suppress
from random import Random

import pytest
from playwright.sync_api import Error, expect

from tests.browser.cards import card, clear_table
from tests.browser.minefield import cell, flags_left, named, names, result, start
from tests.browser.pages import (
    SKIPPABLE_TIME,
    backup_of,
    button,
    centre,
    visit,
    wait_for_engine,
)
from tilenook.core.links import to_fragment
from tilenook.core.record import new_record
from tilenook.mines import Board
from tilenook.site.export import export_site
from tools.serving import static_server

pytestmark = pytest.mark.pyodide


def hold_engine(page):
    """Keep the interpreter's download waiting, and return the function that lets it through."""
    held = []
    page.context.route("**/*.wasm", lambda route: held.append(route))

    def release():
        while not held:
            page.wait_for_timeout(20)
        held.pop().continue_()

    return release


def engine_starts(page):
    return page.evaluate("performance.getEntriesByName('engine-ready').length")


def loading(page):
    return page.get_by_role("status", name="Loading")


@pytest.fixture(scope="module")
def static_site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("static")
    export_site(folder)
    with static_server(folder) as address:
        yield address


def test_every_game_plays_on_the_server_while_the_engine_loads(page):
    hold_engine(page)
    page.goto("mines?width=3&height=3&mines=8")
    cell(page, 1, 1).click()
    expect(result(page)).to_contain_text("You won")
    page.goto("memory?pairs=2")
    expect(card(page, 3)).to_be_visible()
    clear_table(page)
    expect(page.get_by_role("dialog", name="You won")).to_be_visible()
    page.goto("reflow?ribbon=CAABCACBCACABBBACABBCCBA")
    expect(page.get_by_text("Par 3", exact=True)).to_be_visible()
    for moves, width in enumerate("873", 1):
        page.keyboard.type(f"{width}p")
        expect(page.get_by_role("status", name="Moves")).to_have_text(str(moves))
    expect(result(page)).to_contain_text("You won in 3 moves")
    assert engine_starts(page) == 0


def test_a_challenge_opens_with_no_engine_and_a_long_wait_covers_its_board(page):
    board = Board(5, 3, bytes([0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0]), (0, 0))
    record = new_record("mines/1", {**board.setup(), "practice": True})
    hold_engine(page)
    page.goto(f"replay?beat=12340#{to_fragment(record)}")
    expect(page.get_by_text("The time to beat is 12.34 s. The ringed cell")).to_be_visible()
    cell(page, 0, 0).click()
    expect(cell(page, 1, 2)).to_have_accessible_name("2")
    held = []
    page.route("**/play", lambda route: held.append(route))
    cell(page, 1, 3).click()
    expect(page.get_by_role("heading", name="Paused")).to_be_visible()
    expect(cell(page, 1, 2)).to_be_hidden()
    held.pop().continue_()
    expect(cell(page, 1, 3)).to_have_accessible_name("2")
    expect(cell(page, 1, 3)).to_be_focused()


@pytest.mark.parametrize("trouble", ["none", "dead", "late", "429", "413", "500"])
def test_the_hand_over_loses_and_doubles_no_move(new_page, trouble):
    rng, page = Random(trouble), new_page(allow_errors=trouble != "none")
    clicks = [(0, rng.randrange(6)) for _ in range(24)]
    troubled_at, released_at, ready_at = sorted(rng.sample(range(1, len(clicks) - 2), 3))
    late = []

    def answer_badly(route):
        if trouble == "dead":
            route.abort()
        elif trouble == "late":
            late.append((route, route.fetch()))
        else:
            route.fulfill(status=int(trouble))

    release = hold_engine(page)
    page.goto("mines?width=9&height=9&mines=10")
    flagged, moves = set(), []
    for number, place in enumerate(clicks):
        if number == troubled_at:
            expect(named(page, "flagged")).to_have_count(len(flagged))
            if trouble != "none":
                page.context.route("**/play", answer_badly)
        elif number == released_at:
            release()
        elif number == ready_at:
            wait_for_engine(page)
            for route, response in late:
                # The page may have given the request up.
                with suppress(Error):
                    route.fulfill(response=response)
        cell(page, *place).click(button="right")
        flagged ^= {place}
        moves.append({"kind": "flag", "cell": list(place), "on": place in flagged})
        page.wait_for_timeout(rng.randrange(60))
    cell(page, 8, 8).click(button="right")
    expect(cell(page, 8, 8)).to_have_accessible_name("flagged")
    expect(flags_left(page)).to_have_text(str(9 - len(flagged)))
    page.goto("stats")
    (game,) = json.loads(backup_of(page))["games"]
    assert [entry["fact"]["move"] for entry in game["record"]["entries"][:-1]] == moves


def test_a_deck_is_never_posted(page):
    posted = []
    page.context.on("request", lambda request: posted.append(request.post_data or ""))
    visit(page, "decks")
    page.get_by_label("Paste a list").fill("dog\tHund\ncat\tKatze")
    button(page, "Play").click()
    card(page, 0).click()
    expect(card(page, 0)).to_have_accessible_name(re.compile("dog|Hund|cat|Katze"))
    release = hold_engine(page)
    page.reload()
    expect(loading(page)).to_be_visible()
    release()
    expect(card(page, 0)).to_have_accessible_name(re.compile("dog|Hund|cat|Katze"))
    # A new round starts another way than a saved one resumes.
    page.reload()
    button(page, "New game").click()
    card(page, 1).click()
    expect(loading(page)).to_be_visible()
    release()
    expect(card(page, 1)).to_have_accessible_name(re.compile("dog|Hund|cat|Katze"))
    assert [body for body in posted if "Hund" in body] == []


def test_a_browser_with_no_webassembly_plays_a_game_that_is_counted(page):
    page.add_init_script("delete window.WebAssembly")
    page.goto("memory?pairs=3")
    expect(card(page, 5)).to_be_visible()
    moves = clear_table(page)
    expect(page.get_by_role("dialog", name="You won")).to_contain_text("New best")
    page.goto("stats?game=memory")
    history = page.get_by_role("region", name="History").get_by_role("listitem")
    expect(history).to_have_text([re.compile(rf"^Won in.*Moves {moves}\b")])


def test_the_static_site_says_that_it_is_loading_and_keeps_the_wait_off_the_clock(
    new_page, static_site
):
    page = new_page(base_url=static_site)
    page.add_init_script(SKIPPABLE_TIME)
    release = hold_engine(page)
    page.goto("mines/?width=30&height=16&mines=99")
    cell(page, 8, 8).click()
    expect(loading(page)).to_contain_text(re.compile(r"Loading.*\d+%"))
    expect(page.locator(".cell-mark.waiting")).to_be_visible()
    page.evaluate("skipped += 300_000")
    release()
    expect(cell(page, 8, 8)).to_have_accessible_name("empty")
    expect(page.locator(".cell-mark.waiting")).to_have_count(0)
    expect(page.get_by_role("timer")).to_have_text(re.compile(r"00:[01]\d"))

    page.goto("memory/?pairs=8")
    for place in (0, 1):
        card(page, place).click()
        page.evaluate("skipped += 150_000")
    expect(loading(page)).to_be_visible()
    release()
    expect(page.get_by_role("status", name="Moves")).to_have_text("1")
    expect(page.get_by_role("timer")).to_have_text(re.compile(r"00:[01]\d"))
    expect(page.get_by_label("Score")).to_have_text(re.compile(r"^9[5-9]\d$"))


def test_fast_clicks_that_wait_for_the_engine_are_all_played_in_order(new_page, static_site):
    page = new_page(base_url=static_site)
    release = hold_engine(page)
    page.goto("mines/?width=9&height=9&mines=10")
    places = [(row, col) for row in range(2) for col in range(9)]
    for at, point in enumerate([centre(cell(page, *place)) for place in places]):
        page.mouse.click(*point, button="right", click_count=1 + at % 2)
    cell(page, 8, 8).click()
    expect(cell(page, 0, 0)).to_have_accessible_name("covered")
    release()
    expect(cell(page, 8, 8)).to_have_accessible_name("empty")
    assert [place for place, name in names(page).items() if name == "flagged"] == places[::2]


def test_a_killed_worker_is_started_again_with_the_game_intact(new_page, static_site):
    # With no server to stand in, only a new worker can answer.
    page = new_page(base_url=static_site)
    start(page, 16, 16, 40)
    cell(page, 0, 0).click(button="right")
    expect(flags_left(page)).to_have_text("39")
    page.workers[0].evaluate("setTimeout(close)")
    cell(page, 0, 1).click(button="right")
    page.wait_for_function("() => performance.getEntriesByName('engine-ready').length === 2")
    cell(page, 0, 2).click(button="right")
    expect(flags_left(page)).to_have_text("37")


def test_a_link_of_deeply_nested_lists_is_refused_and_the_engine_lives(page):
    fragment = urlsafe_b64encode(zlib.compress(b"[" * 20_000 + b"]" * 20_000)).decode()
    page.goto(f"replay#{fragment.rstrip('=')}")
    expect(page.get_by_text(re.compile("deep|nested"))).to_be_visible()
    page.get_by_role("link", name="tilenook home").click()
    page.get_by_role("link", name=re.compile("^Minesweeper")).first.click()
    cell(page, 4, 4).click()
    expect(cell(page, 4, 4)).to_have_accessible_name("empty")
    assert (engine_starts(page), len(page.workers)) == (1, 1)
