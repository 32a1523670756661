import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.cards import card, clear_table, turn_up
from tests.browser.minefield import cell, flags_left, names, result, reveal_mines, start
from tests.browser.pages import (
    SKIPPABLE_TIME,
    axe_findings,
    backup_of,
    button,
    downloaded,
    expect_spoken,
    give,
    menu,
    visit,
    wait_for_engine,
)

BACKUP = (Path(__file__).parents[2] / "fixtures/version-1/backup.json").read_bytes()

ON_DATABASE = """(code) => new Promise((resolve) => {
  indexedDB.open("tilenook").onsuccess = ({ target }) => {
    const change = target.result.transaction(["games", "moves"], "readwrite");
    const [games, moves] = [change.objectStore("games"), change.objectStore("moves")];
    games.getAll().onsuccess = ({ target }) => code(games, moves, target.result[0]);
    change.oncomplete = resolve;
  };
})"""

HOLD_DATABASE = """() => new Promise((resolve) => {
  indexedDB.open("tilenook").onsuccess = ({ target }) => {
    const games = target.result.transaction(["games", "moves"], "readwrite").objectStore("games");
    const hold = () => window.released || (games.count().onsuccess = () => resolve(hold()));
    hold();
  };
})"""


def flag(page, *cells):
    for place in cells:
        cell(page, *place).click(button="right")
        expect(cell(page, *place)).to_have_accessible_name("flagged")


def flagged(page):
    return sorted(place for place, name in names(page).items() if name == "flagged")


def reload(page):
    page.reload()
    wait_for_engine(page)


def unfinished(page):
    button(page, "More").click()
    return page.get_by_role("dialog").get_by_role("listitem")


def test_a_reload_or_a_new_tab_brings_back_the_board_and_the_clock(page):
    page.add_init_script(SKIPPABLE_TIME)
    start(page, 1000, 1000, 200_000)
    flag(page, (0, 0))
    reload(page)
    expect(flags_left(page)).to_have_text("199999")
    cell(page, 5, 5).click()
    expect(cell(page, 5, 5)).to_have_accessible_name("empty")
    page.evaluate("skipped += 600_000")
    before = names(page)
    reload(page)
    expect(page.get_by_role("timer")).to_have_text(re.compile(r"10:\d\d"))
    expect(cell(page, 5, 5)).to_have_accessible_name("empty")
    assert names(page).items() & before.items() >= {((0, 0), "flagged"), ((5, 5), "empty")}
    other = page.context.new_page()
    page.close()
    visit(other, "mines")
    expect(cell(other, 5, 5)).to_have_accessible_name("empty")
    expect(other.get_by_role("timer")).to_have_text(re.compile(r"10:\d\d"))


def test_memory_and_reflow_come_back_too(page):
    visit(page, "memory?pairs=9&theme=letters")
    face = turn_up(page, 4)
    visit(page, "reflow?ribbon=CAABCACBCACABBBACABBCCBA")
    expect(page.get_by_text("Par 3", exact=True)).to_be_visible()
    page.keyboard.type("8p")
    expect(page.get_by_role("status", name="Moves")).to_have_text("1")
    reload(page)
    expect(page.get_by_role("status", name="Moves")).to_have_text("1")
    visit(page, "memory")
    expect(card(page, 4)).to_have_accessible_name(f"Card 5, {face}")


@pytest.mark.parametrize("new_game", [False, True])
def test_moves_that_a_busy_database_has_not_taken_outlive_the_tab(page, new_game):
    start(page)
    flag(page, (0, 0))
    other = page.context.new_page()
    other.goto("legolize/1")
    other.evaluate(HOLD_DATABASE)
    if new_game:
        button(page, "New game").click()
        expect(flags_left(page)).to_have_text("10")
        flag(page, (0, 0))
    flag(page, (1, 1), (2, 2))
    page.close()
    other.evaluate("released = true")
    visit(other, "mines")
    expect(flags_left(other)).to_have_text("7")
    assert flagged(other) == [(0, 0), (1, 1), (2, 2)]
    expect(unfinished(other)).to_have_count(int(new_game))


def test_a_game_that_ended_as_its_page_closed_is_counted_on_the_next_visit(page):
    start(page, 3, 3, 8)
    cell(page, 1, 1).click()
    expect(result(page)).to_contain_text("You won")
    page.goto("stats")
    page.get_by_role("link", name="Replay").or_(button(page, "Resume")).wait_for()
    page.evaluate(f"""({ON_DATABASE})(
        (games, moves, {{ summary, ...save }}) => games.put(save, save.id))""")
    visit(page, "mines")
    expect(flags_left(page)).to_have_text("10")
    menu(page).get_by_role("link", name="Statistics").click()
    expect(page.get_by_role("region", name="History")).to_contain_text("Won in")


def test_the_clock_stops_off_screen_and_pause_hides_the_board(page):
    page.add_init_script(SKIPPABLE_TIME)
    start(page, 30, 16, 99)
    cell(page, 5, 5).click()
    button(page, "Pause").click()
    expect(page.get_by_role("grid")).to_be_hidden()
    expect(button(page, "Resume")).to_be_focused()
    page.evaluate("skipped += 300_000")
    button(page, "Resume").click()
    page.get_by_role("link", name="tilenook home").click()
    expect(page).to_have_title("tilenook")
    page.evaluate("skipped += 300_000")
    page.go_back()
    expect(page.get_by_role("timer")).to_have_text(re.compile(r"00:\d\d"))


def test_two_tabs_each_keep_their_own_game(page):
    start(page)
    flag(page, (0, 0))
    other = page.context.new_page()
    visit(other, "mines")
    expect(flags_left(other)).to_have_text("9")
    flag(page, (1, 1), (1, 2))
    flag(other, (2, 2))
    expect(unfinished(other)).to_have_count(1)
    for tab, wanted in [(page, [(0, 0), (1, 1), (1, 2)]), (other, [(0, 0), (2, 2)])]:
        reload(tab)
        expect(flags_left(tab)).to_have_text(str(10 - len(wanted)))
        assert flagged(tab) == wanted


def test_a_link_to_another_game_leaves_a_way_back(page):
    start(page)
    flag(page, (3, 3))
    start(page, 16, 16, 40)
    expect(unfinished(page)).to_have_count(1)
    assert axe_findings(page) == []
    button(page, "Resume").click()
    expect(cell(page, 3, 3)).to_have_accessible_name("flagged")


@pytest.mark.parametrize(
    ("harm", "cause"),
    [
        ("moves.put({ fact: 'precious' }, [save.id, 1])", "is damaged"),
        ("games.put({ ...save, version: 3, more: 'precious' }, save.id)", "newer version"),
    ],
)
def test_an_unreadable_save_is_set_aside_and_can_be_downloaded(page, harm, cause):
    start(page)
    flag(page, (3, 3))
    page.goto("stats")
    button(page, "Resume").wait_for()
    page.evaluate(f"({ON_DATABASE})((games, moves, save) => {harm})")
    visit(page, "mines")
    expect(page.get_by_role("status", name="Storage")).to_contain_text(cause)
    assert b"precious" in downloaded(page, "Download it")
    flag(page, (4, 4))
    page.goto("stats")
    assert b"precious" in backup_of(page)


def test_the_replay_of_a_damaged_save_names_the_fault(page):
    start(page)
    flag(page, (3, 3))
    page.goto("stats")
    button(page, "Resume").wait_for()
    page.evaluate(f"""({ON_DATABASE})(
        (games, moves, {{ id }}) => moves.put(null, [window.damaged = id, 1]))""")
    page.goto(f"replay?save={page.evaluate('damaged')}")
    expect(page.get_by_text("must be an object")).to_be_visible()


@pytest.mark.parametrize(
    ("trouble", "cause"),
    [
        ("indexedDB.open = () => { throw new Error(); }", "blocking"),
        (
            "IDBObjectStore.prototype.put = IDBObjectStore.prototype.add = () => {"
            "throw new DOMException('', 'QuotaExceededError'); }",
            "full",
        ),
    ],
)
def test_troubled_storage_gets_a_notice_and_play_goes_on(page, trouble, cause):
    page.add_init_script(trouble)
    start(page)
    expect(page.get_by_role("status", name="Storage")).to_contain_text(cause)
    flag(page, (3, 3), (4, 4))
    button(page, "New game").click()
    expect(flags_left(page)).to_have_text("10")
    unfinished(page).get_by_role("button", name="Resume").click()
    expect(flags_left(page)).to_have_text("8")


def test_an_import_that_cannot_be_stored_says_so(page):
    page.add_init_script("indexedDB.open = () => { throw new DOMException('', 'SecurityError'); }")
    page.goto("stats")
    give(page, "backup.json", BACKUP)
    expect(page.get_by_role("alert")).to_contain_text("Not all of the backup could be stored")
    expect(page.get_by_text("Added")).to_have_count(0)


def test_a_backup_merges_without_duplicates_and_fills_the_statistics(page):
    page.goto("stats?game=memory")
    give(page, "backup.json", BACKUP[:100])
    expect(page.get_by_role("alert")).to_contain_text("damaged")
    for said in ("Added 4 games and 1 deck.", "Added 0 games and 0 decks."):
        give(page, "backup.json", BACKUP)
        expect(page.get_by_text(said)).to_be_visible()
    expect(page.get_by_role("region", name="Figures")).to_contain_text("Win rate100%")
    expect(page.get_by_text("Charts of your times appear after 3 wins.")).to_be_visible()
    more = json.loads(BACKUP)
    for copy in "ab":
        for game in more["games"]:
            game["save"]["id"] = copy + game["save"]["id"]
        give(page, "backup.json", json.dumps(more).encode())
    page.get_by_text("As a table").first.click()
    expect(page.get_by_role("columnheader", name="Seconds")).to_be_visible()
    assert axe_findings(page) == []
    again, before = json.loads(backup_of(page)), json.loads(BACKUP)
    assert sorted(again["settings"]) == sorted(before["settings"])
    for kept, released in zip(again["decks"], before["decks"], strict=True):
        assert kept["id"] == released["id"]
        assert kept["deck"].items() >= (released["deck"] | {"version": 2}).items()
    records = {game["save"]["id"]: game["record"] for game in again["games"]}
    assert all(records[game["save"]["id"]] == game["record"] for game in before["games"])
    page.get_by_role("link", name="Replay").first.click()
    (memory,) = [game["record"] for game in before["games"] if game["save"]["game"] == "memory"]
    expect(page.get_by_text(f"Move 0 of {len(memory['entries']) - 1}.")).to_be_visible()
    button(page, "Play").click()
    expect(card(page, 0)).to_have_accessible_name(re.compile("matched"))


@pytest.mark.pyodide
def test_a_lost_game_replays_with_its_marks_and_plays_on_from_a_link(page, new_page):
    visit(page, "mines?width=16&height=16&mines=40&noguess=1")
    mines = reveal_mines(page)
    page.get_by_role("switch", name="Superman").click()
    cell(page, 8, 8).click()
    cell(page, *mines[0]).click()
    expect(result(page)).to_contain_text("You lost")
    button(page, "More").click()
    page.get_by_role("link", name="Replay").click()
    button(page, "0 guesses, 1 mistake").click()
    expect_spoken(page, "Move 3 of 4. The next is the mistake that lost.")
    button(page, "Step forward").click()
    expect_spoken(page, re.compile(r"Move 4 of 4\. Lost after [\d.]+ s\."))
    button(page, "Step back").click()
    button(page, "Odds").click()
    expect(cell(page, *mines[0])).to_have_accessible_description(re.compile("mine"))
    assert axe_findings(page) == []
    button(page, "Step back").click()
    expect(cell(page, 8, 8)).to_have_accessible_name("covered")
    button(page, "Share").click()
    assert downloaded(page, "RAWVF").startswith(b"RawVF_Version")
    friend = new_page()
    friend.goto(page.get_by_label("Link", exact=True).input_value())
    friend.get_by_role("slider", name="Timeline").fill("3")
    button(friend, "Play on from here").click()
    expect(friend.get_by_text("practice on a known board")).to_be_visible()
    expect(cell(friend, 8, 8)).to_have_accessible_name("empty")
    friend.goto("replay#eNqrVkrOz0nNS8")
    expect(friend.get_by_text("This link is damaged")).to_be_visible()


@pytest.mark.pyodide
def test_a_pasted_game_id_is_played_and_a_bad_one_changes_nothing(page):
    paste = """(text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text", text);
      document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
    }"""
    start(page, 16, 16, 40)
    page.evaluate(paste, "9x9#123")
    expect(page.get_by_text("it holds a random seed")).to_be_visible()
    page.evaluate(paste, "9x9:2,7,m010e9bb68cf03e3b1cfd0")
    expect(cell(page, 7, 2)).to_have_accessible_description("safe to start from")
    expect(flags_left(page)).to_have_text("10")


def test_the_daily_puzzle_is_played_once_and_shared_without_spoilers(page):
    page.add_init_script("navigator.share = async ({ text }) => { window.shared = text; }")
    visit(page, "memory")
    for _ in range(2):
        button(page, "More").click()
        button(page, "Daily puzzle").click()
        expect(card(page, 19)).to_be_visible()
        if card(page, 0).get_attribute("data-state") == "down":
            moves = clear_table(page)
        button(page, "Share").click()
        assert re.search(r"/memory\?daily=[\d-]+$", page.evaluate("shared"))
        button(page, "Close").click()
        button(page, "Share the result").click()
        assert re.fullmatch(
            rf"tilenook’s daily Memory, [\d-]+: won in [\d:]+ and {moves} moves\. \S+daily=\S+",
            page.evaluate("shared"),
        )
        button(page, "Easy").click()
        expect(card(page, 19)).to_have_count(0)
    link = page.evaluate("shared").split()[-1]
    page.get_by_role("link", name="tilenook home").click()
    expect(page.get_by_role("button", name="Daily Memory, done")).to_be_visible()
    expect(page.get_by_text("Streak: 1 day")).to_be_visible()
    button(page, "Daily Minesweeper").click()
    expect(page.get_by_text("Daily puzzle, ")).to_be_visible()
    button(page, "New game").click()
    expect(page.get_by_role("combobox", name="No-guess")).to_have_value("false")
    page.goto(link)
    expect(button(page, "Share the result")).to_be_visible()
    page.goto("reflow?daily=2999-01-01")
    expect(page.get_by_text("not out yet")).to_be_visible()
