import re

import pytest
from playwright.sync_api import expect

from tests.browser.pages import (
    axe_findings,
    button,
    centre,
    expect_spoken,
    next_frame,
    page_scrolls,
    visit,
)
from tests.browser.rooms.test_rooms import make_room
from tilenook.reflow import solve
from tilenook.reflow.wire import PATH

EXAMPLE = "reflow?ribbon=CAABCACBCACABBBACABBCCBA"


def blocks(page, fate=None):
    return page.locator(f'[data-fate="{fate}"]' if fate else '[data-fate]:not([data-fate="gone"])')


def slider(page):
    return page.get_by_role("slider", name="Width")


def test_the_first_puzzle_if_obeyed_makes_par_and_comes_once(page):
    visit(page, "reflow")
    advice = page.locator(".game-message .soft")
    expect(advice).to_contain_text("Slide")
    assert axe_findings(page) == []
    for _ in range(2):
        expect(advice).not_to_contain_text("Press Pop")
        slider(page).fill(re.search(r"Slide the width to (\d)", advice.inner_text())[1])
        expect(advice).to_contain_text("Press Pop")
        button(page, "Pop").click()
    expect(page.get_by_role("status", name="Result")).to_contain_text("You won in 2 moves: par")
    expect(page.locator(".rosette")).to_be_visible()
    expect(page.get_by_role("timer")).to_be_visible()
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


def test_dragging_the_ribbon_previews_and_makes_no_move(new_page):
    page = new_page(reduced_motion="reduce")
    visit(page, EXAMPLE)
    expect(page.get_by_text("Par 3", exact=True)).to_be_visible()
    x, y = centre(page.locator(".ribbon"))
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


# The smallest block's side, and how many blocks are outside the ribbon's frame.
MEASURE = """(all) => {
  const frame = document.querySelector(".ribbon").getBoundingClientRect();
  const boxes = all.map((block) => block.getBoundingClientRect());
  const outside = boxes.filter((box) => box.right > frame.right || box.bottom > frame.bottom);
  return [Math.min(...boxes.map((box) => box.width)), outside.length];
}"""


def check_sizes(page):
    expect(blocks(page)).to_have_count(64)
    for across, down, may_scroll in [(640, 360, True), (360, 640, False)]:
        page.set_viewport_size({"width": across, "height": down})
        for width in range(3, 9):
            slider(page).fill(str(width))
            next_frame(page)
            side, outside = blocks(page).evaluate_all(MEASURE)
            assert side >= 24
            assert may_scroll or not outside, width
        assert not page_scrolls(page)


def test_blocks_are_large_on_a_small_phone_alone_in_a_replay_and_in_a_room(new_page):
    page = new_page((360, 640), reduced_motion="reduce")
    visit(page, "reflow")
    button(page, "Expert").click()
    check_sizes(page)
    ribbon = blocks(page).evaluate_all("(all) => all.map((block) => block.dataset.colour)")
    pop(page, *solve("".join("ABCD"[int(colour)] for colour in ribbon)))
    expect(page.get_by_text("You won")).to_be_visible()
    button(page, "More").click()
    page.get_by_role("link", name="Replay").click()
    expect(button(page, "Step forward")).to_be_visible()
    check_sizes(page)
    make_room(page, "reflow?level=expert", "Race")
    button(page, "Start").click()
    check_sizes(page)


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
    after = page.get_by_role("region", name="After this move")
    page.keyboard.press("8")
    expect_spoken(page, "Width 8: 9 pop")
    expect(after).to_have_count(0)
    page.keyboard.type("l7l")
    expect(slider(page)).to_have_value("8")
    button(page, "Look ahead").click()
    page.keyboard.press("7")
    expect(blocks(after)).to_have_count(15)
    expect(page.get_by_role("status", name="Moves")).to_have_text("0")
    foreseen = blocks(after, "pops").count()
    button(page, "Pop at 8").click()
    expect(after).to_have_count(0)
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
