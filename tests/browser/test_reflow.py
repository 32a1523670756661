import re

import pytest
from playwright.sync_api import expect

from tests.browser.pages import axe_findings, button, centre, expect_spoken, page_scrolls, visit
from tilenook.reflow import solve
from tilenook.reflow.wire import PATH

EXAMPLE = "reflow?ribbon=CAABCACBCACABBBACABBCCBA"


def blocks(page, fate=None):
    return page.locator(f'[data-fate="{fate}"]' if fate else '[data-fate]:not([data-fate="gone"])')


def slider(page):
    return page.get_by_role("slider", name="Width")


def test_the_first_puzzle_teaches_and_comes_once(page):
    visit(page, "reflow")
    expect(page.get_by_text("Slide the width to 4")).to_be_visible()
    page.keyboard.press("ArrowRight")
    expect_spoken(page, "Width 4: 3 pop")
    expect(blocks(page, "pops")).to_have_count(3)
    assert axe_findings(page) == []
    page.keyboard.press("Enter")
    expect(blocks(page)).to_have_count(9)
    slider(page).press("ArrowLeft")
    slider(page).press("Enter")
    expect(page.get_by_role("status", name="Result")).to_contain_text("You won in 2 moves: par")
    page.reload()
    expect(blocks(page)).to_have_count(24)


@pytest.mark.pyodide
def test_keys_pressed_before_the_deal_do_nothing(page):
    held = []
    page.context.route("**/*.wasm", lambda route: held.append(route))
    # Otherwise the stand-in may deal before the keys are pressed.
    page.context.route("**/play", lambda route: route.fulfill(status=204))
    page.goto("reflow")
    expect(page.get_by_text("Dealing…")).to_be_attached()
    page.keyboard.type("hp")
    while not held:
        page.wait_for_timeout(20)
    held[0].continue_()
    expect(page.get_by_text("Slide the width to 4")).to_be_visible()
    expect(page.get_by_role("alert")).to_have_count(0)


def test_dragging_the_edge_previews_and_makes_no_move(new_page):
    page = new_page(reduced_motion="reduce")
    visit(page, EXAMPLE)
    expect(page.get_by_text("Par 3", exact=True)).to_be_visible()
    x, y = centre(page.locator(".ribbon-edge"))
    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(x + 250, y, steps=5)
    page.mouse.up()
    expect(slider(page)).to_have_value("8")
    tops = blocks(page).evaluate_all("(all) => all.map((b) => b.getBoundingClientRect().y)")
    assert tops.count(tops[0]) == 8
    expect(blocks(page, "pops")).to_have_count(9)
    expect(page.get_by_role("status", name="Moves")).to_have_text("0")


@pytest.mark.pyodide
def test_a_dead_end_an_undo_and_a_hint(page):
    visit(page, EXAMPLE)
    expect(blocks(page)).to_have_count(24)
    page.keyboard.type("6p")
    expect(page.get_by_role("alert")).to_contain_text("dead end")
    button(page, "Undo").click()
    expect(blocks(page)).to_have_count(24)
    for width in "873":
        button(page, "Hint").click()
        expect(slider(page)).to_have_value(width)
        button(page, "Pop").click()
    expect(page.get_by_role("status", name="Result")).to_contain_text("par, assisted")


@pytest.mark.parametrize(
    ("query", "cause"),
    [("ribbon=ABC", "cannot be cleared"), ("ribbon=12", "letters"), ("level=x", "easy")],
)
def test_a_bad_address_is_explained_and_leaves_a_puzzle(page, query, cause):
    visit(page, f"reflow?{query}")
    expect(page.get_by_role("alert")).to_contain_text(cause)
    expect(blocks(page)).to_have_count(12)


def test_the_largest_level_is_dealt_on_a_phone(phone):
    visit(phone, "reflow")
    button(phone, "Expert").tap()
    expect(blocks(phone)).to_have_count(64)
    expect(phone.get_by_text(re.compile(r"Par \d"))).to_be_visible()
    assert not page_scrolls(phone)


def pop(page, *widths):
    expect(blocks(page).first).to_be_visible()
    for width in widths:
        page.keyboard.press(str(width))
        page.keyboard.press("Enter")


def test_the_path_keeps_its_marks_and_enter_pops_after_a_click(page):
    visit(page, "reflow?level=easy")
    button(page, "Path").click()
    assert axe_findings(page) == []
    button(page, "Puzzle 2").click()
    widths = solve(PATH[1]["ribbon"])
    expect(blocks(page)).to_have_count(12)
    pop(page, widths[0])
    expect(blocks(page)).not_to_have_count(12)
    button(page, "New game").click()
    # Keys that come before the deal are ignored.
    expect(blocks(page)).to_have_count(12)
    pop(page, *widths)
    button(page, "Next puzzle").click()
    expect(button(page, "Path 3")).to_be_visible()
    page.reload()
    button(page, "Path 3").click()
    expect(button(page, "Puzzle 2, at par")).to_be_visible()


def test_a_move_shows_what_it_leaves_and_its_replay_lights_the_next(page):
    visit(page, EXAMPLE)
    expect(blocks(page)).to_have_count(24)
    page.keyboard.press("8")
    page.keyboard.press("ArrowUp")
    after = page.get_by_role("region", name="After this move")
    expect(after).to_contain_text("15 left")
    foreseen = after.locator('[data-pops="true"]').count()
    pop(page, 8)
    page.keyboard.press("7")
    expect(blocks(page)).to_have_count(15)
    expect(blocks(page, "pops")).to_have_count(foreseen)
    pop(page, 7, 3)
    expect(page.get_by_text("You won")).to_be_visible()
    button(page, "More").click()
    page.get_by_role("link", name="Replay").click()
    expect(slider(page)).to_have_value("8")
    button(page, "Step forward").click()
    expect(slider(page)).to_have_value("7")
    expect(blocks(page, "pops")).to_have_count(foreseen)


def test_another_try_at_ones_own_ribbon_outlives_a_reload(page):
    visit(page, "reflow?ribbon=abbbaccca")
    pop(page, 8, 3)
    button(page, "Try for par").click()
    pop(page, 8)
    expect(page.get_by_role("status", name="Moves")).to_have_text("1")
    page.reload()
    expect(blocks(page)).to_have_count(3)
