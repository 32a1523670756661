"""The lessons, the player's own mistakes, and the offer of a first lesson."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.minefield import cell, named
from tests.browser.pages import axe_findings, backup_of, button, give, page_scrolls, visit
from tests.browser.tutorials import import_games, plain_mines, safe_and_doubtful
from tests.mines.boards import record_of

WALL = ["*.*", "...", "..."]


def answer(page):
    return page.get_by_role("status", name="Answer")


def link(page, name):
    return page.get_by_role("link", name=name)


def test_a_lesson_is_played_to_its_end_by_keyboard(page):
    page.goto("learn?lesson=1-2-1")
    cell(page, *safe_and_doubtful(page)[1][0]).dblclick()
    expect(answer(page)).to_contain_text("No: that cell")
    expect(page.locator(".cell-mark.safe").first).to_be_visible()
    expect(page.locator(".cell-mark.fatal")).to_have_count(1)
    assert axe_findings(page) == []
    button(page, "Next drill").focus()
    for solved in range(5):
        expect(page.get_by_role("img", name=f"{solved} of 5 right")).to_be_visible()
        page.keyboard.press("Enter")
        expect(page.locator("[role=gridcell]:focus")).to_have_count(1)
        expect(button(page, "Skip")).to_be_visible()
        row, col = safe_and_doubtful(page)[0][0]
        for key in ["Control+Home", *["ArrowDown"] * row, *["ArrowRight"] * col, "Enter"]:
            page.keyboard.press(key)
        expect(answer(page)).to_contain_text("Right: that cell is safe.")
        expect(button(page, "Next drill")).to_be_focused()
    link(page, "Next: Patterns in disguise").click()
    button(page, "Show me").click()
    expect(answer(page)).to_contain_text("Here is how.")
    page.goto("learn?lesson=nothing")
    expect(page.get_by_role("alert")).to_contain_text("no such lesson")
    expect(page.get_by_role("img", name="Finished, with 5 right")).to_have_count(1)


@pytest.mark.pyodide
def test_mistakes_are_counted_and_practised_and_progress_merges(phone):
    lost = record_of(WALL, (2, 0), (0, 0))
    import_games(phone, [lost, lost], [("learn:solved:hole", 3), ("learn:put-right", [7])])
    phone.goto("learn")
    costs = phone.get_by_role("table", name="What costs you games")
    expect(costs.get_by_role("row").last.locator("> *")).to_have_text(
        ["The 1-2-1 and 1-2-2-1", "1", "0"]
    )
    assert axe_findings(phone) == []
    link(phone, "Practise my mistakes").tap()
    cell(phone, *safe_and_doubtful(phone)[0][0]).tap()
    expect(phone.get_by_text("1 of 1 put right")).to_be_visible()
    assert not page_scrolls(phone)

    theirs = [("learn:solved:hole", 2), ("learn:solved:1-1", 4), ("learn:put-right", [8])]
    import_games(phone, [lost, lost, record_of(WALL, (2, 0), (0, 2))], theirs, new=1)
    stored = dict(json.loads(backup_of(phone))["settings"])
    values = [json.loads(stored[f"tilenook:{name}"])["value"] for name, _ in theirs]
    assert values[:2] == [3, 4]
    assert {7, 8} < set(values[2])


def test_the_first_lesson_wants_a_flag_on_a_mine(page):
    def a_mine():
        expect(page.locator(".cell-mark.lit")).to_have_count(1)
        return cell(page, *plain_mines(page)[0])

    page.goto("learn?lesson=numbers")
    expect(page.get_by_text("The aim is to open every cell")).to_be_visible()
    a_mine().click()
    expect(answer(page)).to_contain_text("Flag it instead")
    button(page, "Next drill").click()
    button(page, "Skip").wait_for()
    button(page, "Flag mode").click()
    a_mine().click()
    expect(answer(page)).to_contain_text("Right")
    expect(named(page, "flagged")).to_have_count(1)
    expect(page.locator(".cell-mark.mine[data-flagged=true]")).to_have_count(0)


def test_a_replay_from_a_file_leads_to_practice(page):
    page.goto("learn")
    link(page, "Open a replay").click()
    give(page, "lost.json", json.dumps(record_of(WALL, (2, 0), (0, 0))).encode())
    link(page, "Practise this game’s mistakes.").click()
    expect(page.get_by_text("0 of 1 put right")).to_be_visible()
    page.reload()
    cell(page, *safe_and_doubtful(page)[0][0]).click()
    expect(page.get_by_text("1 of 1 put right")).to_be_visible()


def test_the_first_lesson_is_offered_once_and_the_board_stays_still(phone):
    visit(phone, "mines")
    offer = link(phone, "Play the first lesson")
    expect(offer).to_have_attribute("href", "/learn?lesson=numbers")
    place = phone.get_by_role("grid").bounding_box()
    visit(phone, "mines")
    expect(phone.get_by_text("Open any cell")).to_be_visible()
    expect(offer).to_have_count(0)
    assert phone.get_by_role("grid").bounding_box() == place
