import re

import pytest
from playwright.sync_api import expect

from tests.browser.minefield import cell, named, result, reveal_mines, start
from tests.browser.pages import axe_findings, button, visit


def coach(page):
    return page.get_by_role("status", name="Coach")


def no_guess(page):
    return page.get_by_role("combobox", name="No-guess")


def place_in(text):
    row, col = re.findall(r"row (\d+), column (\d+)", text)[-1]
    return int(row) - 1, int(col) - 1


def start_fair(page, width=16, height=16, mines=40):
    visit(page, f"mines?width={width}&height={height}&mines={mines}&noguess=1")
    expect(no_guess(page)).to_have_value("true")


@pytest.mark.pyodide
def test_the_choice_asks_for_a_no_guess_board_and_the_bot_clears_it(page):
    start(page)
    no_guess(page).select_option(label="On")
    expect(page).to_have_url(re.compile("noguess=1"))
    cell(page, 0, 8).click()
    button(page, "Watch it play").click()
    expect(result(page)).to_contain_text(re.compile("You won.*assisted"))
    expect(coach(page)).to_contain_text("Hardest step")
    button(page, "Show me").click()
    expect(page.get_by_role("dialog").locator(".cell-mark.lit").first).to_be_visible()
    button(page, "Close").click()
    button(page, "Expert").click()
    expect(page).to_have_url(re.compile("mines=99&noguess=1"))
    expect(button(page, "Watch it play")).to_have_attribute("aria-pressed", "false")


def test_help_that_is_asked_for_during_the_deal_is_given_on_that_board(page):
    page.add_init_script("window.engineIsHeld = () => !window.isReleased")
    page.route("**/play", lambda route: route.fulfill(status=204))
    page.goto("mines?width=16&height=16&mines=40&noguess=1")
    cell(page, 8, 8).click()
    button(page, "Hint").click()
    page.evaluate("window.isReleased = true")
    expect(coach(page)).to_contain_text("Look at")


@pytest.mark.pyodide
def test_a_hint_points_then_answers_and_agrees_with_the_odds(page):
    start_fair(page)
    cell(page, 8, 8).click()
    button(page, "Hint").click()
    expect(coach(page)).to_contain_text("Look at")
    expect(page.locator(".cell-mark.lit").first).to_be_visible()
    expect(page.locator(".cell-mark.safe")).to_have_count(0)
    expect(page.get_by_text("Assisted: a hint")).to_be_visible()
    expect(page.locator(".cell-mark[data-label=A]")).to_be_visible()
    expect(coach(page).get_by_role("link")).to_have_attribute("href", re.compile("learn.lesson="))
    button(page, "Explain").press("Enter")
    expect(button(page, "Next step")).to_be_focused()
    for _ in range(12):
        page.keyboard.press("Enter")
    expect(coach(page)).to_contain_text("Safe: row")
    assert axe_findings(page) == []
    plain = page.locator(".minefield canvas").evaluate("(canvas) => canvas.toDataURL()")
    button(page, "Odds").click()
    expect(named(page, "covered").first).to_have_accessible_description(re.compile("safe|mine"))
    assert page.locator(".minefield canvas").evaluate("(canvas) => canvas.toDataURL()") != plain
    box = page.locator(".cell-mark.safe").first.bounding_box()
    point = [box["x"] + box["width"] / 2, box["y"] + box["height"] / 2]
    under = "([x, y]) => document.elementFromPoint(x, y).ariaDescription"
    assert page.evaluate(under, point) == "safe"
    page.mouse.click(*point)
    expect(coach(page)).to_have_text(re.compile(r"^Each cell with no figure has a \d+% chance"))


def test_a_loss_is_explained_with_what_was_safe(page):
    start_fair(page)
    mines = reveal_mines(page)
    cell(page, 8, 8).click()
    cell(page, *mines[0]).click()
    expect(coach(page)).to_contain_text("A mistake")
    assert place_in(coach(page).inner_text()) not in mines
    button(page, "Why?").click()
    why = page.get_by_role("dialog", name="Before that click")
    expect(cell(why, *mines[0])).to_have_accessible_name("covered")
    expect(why.locator(".cell-mark.fatal")).to_be_visible()
    expect(why.get_by_role("status", name="Proof")).to_contain_text(re.compile("[A-Z] is the|lit"))
    assert axe_findings(page) == []
    page.set_viewport_size({"width": 740, "height": 340})
    expect(button(why, "Next step")).to_be_in_viewport(ratio=1)
    expect(why.locator(".minefield")).to_be_in_viewport(ratio=1)


def test_a_forced_guess_that_lost_leads_to_no_guess(page):
    start(page, 2, 2, 1)
    cell(page, 0, 0).click()
    cell(page, *reveal_mines(page)[0]).click()
    expect(coach(page)).to_contain_text("A forced guess")
    button(page, "Try No-guess").click()
    expect(page).to_have_url(re.compile("noguess=1"))


def test_evil_starts_hard_and_leaves_the_other_levels_as_they_were(page):
    start(page)
    button(page, "Evil").click()
    expect(page).to_have_url(re.compile("mines=130&hard=1"))
    page.reload()
    expect(no_guess(page)).to_have_value("hard")
    button(page, "Beginner").click()
    expect(no_guess(page)).to_have_value("false")
    visit(page, "mines?width=300&height=300&mines=18000&hard=1")
    cell(page, 2, 2).click()
    expect(page.get_by_role("dialog")).to_contain_text("300×300 has more")
    button(page, "Play a no-guess board").click()
    expect(no_guess(page)).to_have_value("true")


def test_no_board_is_said_so_and_an_ordinary_one_offered(page):
    start_fair(page, 2, 2, 1)
    cell(page, 0, 0).click()
    expect(page.get_by_role("dialog")).to_contain_text("needed a guess")
    button(page, "Play an ordinary board").click()
    expect(no_guess(page)).to_have_value("false")
    cell(page, 0, 0).click()
    expect(cell(page, 0, 0)).to_have_accessible_name("1")


@pytest.mark.pyodide
def test_a_long_deal_shows_progress_and_can_be_cancelled(page):
    start_fair(page, 1000, 1000, 300_000)
    cell(page, 2, 2).click()
    cell(page, 3, 3).click()
    expect(page.get_by_role("progressbar", name="Making a no-guess board")).to_be_visible()
    button(page, "Cancel").click()
    cell(page, 0, 0).click(button="right")
    expect(cell(page, 0, 0)).to_have_accessible_name("flagged")
    expect(cell(page, 3, 3)).to_have_accessible_name("covered")


@pytest.mark.pyodide
def test_the_largest_no_guess_board_gets_a_hint(page):
    start_fair(page, 1000, 1000, 200_000)
    cell(page, 2, 2).click()
    button(page, "Hint").click()
    expect(coach(page)).to_contain_text("Look at", timeout=60_000)


def test_the_board_plays_without_the_later_chunk_which_is_then_fetched_again(new_page):
    page = new_page(service_workers="block", allow_errors=True)
    page.route("**/assets/later-*.js", lambda route: route.abort())
    start(page)
    cell(page, 4, 4).click()
    mine = reveal_mines(page)[0]
    button(page, "Hint").click()
    expect(coach(page)).to_have_text("Thinking…")
    cell(page, *mine).click()
    expect(result(page)).to_contain_text("You lost")
    page.reload()
    expect(result(page)).to_contain_text("You lost")
    board = page.locator(".minefield").bounding_box()
    expect(button(page, "Review")).to_have_count(0)

    page.unroute("**/assets/later-*.js")
    expect(button(page, "Review")).to_be_visible()
    expect(button(page, "Why?")).to_be_visible()
    assert page.locator(".minefield").bounding_box() == board
