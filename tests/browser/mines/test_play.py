import pytest
from playwright.sync_api import expect

from tests.browser.minefield import cell, flags_left, named, names, result, reveal_mines, start
from tests.browser.pages import button, centre, expect_spoken, page_scrolls, visit
from tests.mines.boards import neighbours


def test_flags_limit_guard_and_win(page):
    start(page)
    mines = reveal_mines(page)
    safe = next(place for place in names(page) if place not in mines)
    cell(page, *safe).click(modifiers=["Shift"])
    cell(page, *safe).click()
    for mine in mines[:-1]:
        cell(page, *mine).click(button="right")
    expect(flags_left(page)).to_have_text("0")
    expect(cell(page, *safe)).to_have_accessible_name("flagged")
    expect(named(page, "flagged, mine")).to_have_count(9)
    cell(page, *mines[-1]).click(button="right")
    expect(page.get_by_role("alert")).to_contain_text("No flags left")

    button(page, "Flag mode").click()
    cell(page, *safe).click()
    expect(page.get_by_role("alert")).to_have_count(0)
    cell(page, *mines[-1]).click()
    expect(result(page)).to_contain_text("You won")
    expect(result(page)).to_contain_text("assisted")


def test_a_loss_shows_the_board_and_it_can_be_tried_again(page):
    start(page)
    mines = reveal_mines(page)
    page.get_by_role("switch", name="Superman").click()
    expect(named(page, "covered")).to_have_count(81)
    cell(page, 4, 4).click(button="right")
    cell(page, *mines[0]).click()
    expect(result(page)).to_contain_text("You lost")
    expect(named(page, "mine")).to_have_count(10)
    expect(cell(page, 4, 4)).to_have_accessible_description("wrong flag, no mine here")
    board = page.locator(".minefield").bounding_box()
    assert result(page).bounding_box()["y"] >= board["y"] + board["height"]

    button(page, "Retry board").click()
    expect(cell(page, 4, 4)).to_be_focused()
    expect(cell(page, 4, 4)).to_have_accessible_description("safe to start from")
    assert reveal_mines(page) == mines
    page.keyboard.press("n")
    expect(named(page, "covered")).to_have_count(81)


def test_a_tie_is_no_new_best_and_the_next_visit_has_the_same_level(page):
    start(page, 2, 1, 1)
    cell(page, 0, 0).click()
    expect(result(page)).to_contain_text("You won in 0.00 s. New best Review")
    page.keyboard.press("n")
    expect(named(page, "covered")).to_have_count(2)
    cell(page, 0, 0).click()
    expect(result(page)).to_contain_text("You won in 0.00 s. Review")

    button(page, "Expert").click()
    expect_spoken(page, "New game: 30 by 16, 99 mines.")
    page.evaluate(
        """() => new Promise((done) => {
          sessionStorage.clear();
          indexedDB.deleteDatabase("tilenook").onsuccess = done;
        })"""
    )
    visit(page, "mines")
    expect(flags_left(page)).to_have_text("99")


def test_every_way_to_chord_and_the_switch_for_it(page):
    start(page, 30, 16, 99)
    mines = set(reveal_mines(page))
    apart = [(row, col) for row in range(1, 15, 3) for col in range(1, 29, 3)]
    numbers = [p for p in apart if p not in mines and mines & set(neighbours(p, 30, 16))]

    def both(first, second):
        page.mouse.down(button="left")
        page.mouse.down(button="right")
        page.mouse.up(button=first)
        page.mouse.up(button=second)

    def prepare():
        """Open a number that has safe covered neighbours, flag its mines, and point at it."""
        shown = names(page)
        place = next(
            p
            for p in numbers
            if sum(shown[n] == "covered" for n in [p, *neighbours(p, 30, 16)]) > 4
        )
        numbers.remove(place)
        cell(page, *place).click()
        for mine in mines & set(neighbours(place, 30, 16)):
            cell(page, *mine).click(button="right")
        expect_spoken(page, "flag placed")
        page.mouse.move(*centre(cell(page, *place)))
        return [near for near in neighbours(place, 30, 16) if shown[near] == "covered"]

    def click(which):
        page.mouse.down(button=which)
        page.mouse.up(button=which)

    for chord in (
        lambda: click("left"),
        lambda: click("middle"),
        lambda: both("left", "right"),
        lambda: both("right", "left"),
    ):
        safe = prepare()
        chord()
        for near in safe:
            expect(cell(page, *near)).not_to_have_accessible_name("covered")

    button(page, "Help").click()
    button(page, "Settings").click()
    page.get_by_role("switch", name="Chording").click()
    page.keyboard.press("Escape")
    safe = prepare()
    click("left")
    page.get_by_role("switch", name="Superman").click()
    expect_spoken(page, "Superman off.")
    assert {names(page)[near] for near in safe} == {"covered"}


def test_a_bad_size_is_refused_and_the_game_stays(page):
    visit(page, "mines?width=1001&height=9&mines=10")
    expect(page.get_by_role("alert")).to_contain_text("from 1 to 1000")
    cell(page, 0, 0).click(button="right")
    button(page, "Custom").click()
    for typed in ("81", "ten", "", "2.5", "-1"):
        page.get_by_label("Mines", exact=True).fill(typed)
        button(page, "Start").click()
        expect(page.get_by_role("dialog").get_by_role("alert")).to_contain_text("from 1 to 80")
    expect(cell(page, 0, 0)).to_have_attribute("aria-label", "flagged")
    page.get_by_label("Mines", exact=True).fill("80")
    button(page, "Start").click()
    expect(flags_left(page)).to_have_text("80")
    assert page.url.endswith("/mines?width=9&height=9&mines=80")
    cell(page, 3, 3).click()
    expect(result(page)).to_contain_text("You won")


@pytest.mark.pyodide
def test_clicks_made_while_the_engine_starts_are_played_in_order(page):
    held = []
    page.context.route("**/*.wasm", lambda route: held.append(route))
    page.goto("mines?width=16&height=16&mines=40")
    expect(page.locator(".engine-bar")).to_be_visible()
    for place in [(0, 0), (0, 1), (0, 0)]:
        cell(page, *place).click(button="right")
    cell(page, 8, 8).click()
    while not held:
        page.wait_for_timeout(20)
    held[0].continue_()
    expect(cell(page, 8, 8)).to_have_accessible_name("empty")
    assert [place for place, name in names(page).items() if name == "flagged"] == [(0, 1)]


def test_fast_clicks_are_never_dropped(page):
    start(page, 30, 16, 99)
    points = [centre(cell(page, 2, col)) for col in range(30)]
    for point in points * 3:
        page.mouse.click(*point, button="right")
    expect(flags_left(page)).to_have_text("69")
    expect(named(page, "flagged")).to_have_count(30)


def test_the_clock_starts_with_the_first_cell(page):
    start(page, 30, 16, 99)
    expect(page.get_by_role("timer", name="Time")).to_have_text("00:00")
    cell(page, 0, 0).click()
    expect(page.get_by_role("timer", name="Time")).not_to_have_text("00:00")


@pytest.mark.parametrize("size", [(1280, 720), (1024, 600)])
def test_presets_fit_a_desktop_window(new_page, size):
    page = new_page(size)
    page.goto("mines")
    for level, row, col in [("Expert", 15, 29), ("Intermediate", 15, 15), ("Beginner", 8, 8)]:
        button(page, level).click()
        expect(page.get_by_role("gridcell")).to_have_count((row + 1) * (col + 1))
        expect(cell(page, row, col)).to_be_in_viewport(ratio=0.98)
        assert not page_scrolls(page)
