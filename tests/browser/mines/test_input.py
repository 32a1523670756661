import re

import pytest
from playwright.sync_api import expect

from tests.browser.minefield import (
    cell,
    expect_untouched,
    flags_left,
    result,
    reveal_mines,
    scroll_position,
    start,
)
from tests.browser.pages import button, centre, expect_spoken, next_frame, page_scrolls

CANVAS = ".minefield canvas"


def fingers(page):
    session = page.context.new_cdp_session(page)

    def touch(phase, *points):
        touches = [{"x": x, "y": y, "id": index} for index, (x, y) in enumerate(points)]
        session.send("Input.dispatchTouchEvent", {"type": f"touch{phase}", "touchPoints": touches})

    return touch


def cell_size(page):
    return page.get_by_role("gridcell").first.bounding_box()["width"]


def test_the_largest_board_plays_by_keyboard(page):
    start(page, 1000, 1000, 1)
    button(page, "New game").focus()
    page.keyboard.press("Tab")
    expect(cell(page, 0, 0)).to_be_focused()
    for key, place in [
        ("ArrowRight", (0, 1)),
        ("PageDown", (10, 1)),
        ("End", (10, 999)),
        ("ArrowUp", (9, 999)),
        ("Home", (9, 0)),
        ("Control+End", (999, 999)),
        ("ArrowDown", (999, 999)),
        ("PageUp", (989, 999)),
    ]:
        page.keyboard.press(key)
        expect(cell(page, *place)).to_be_focused()
        expect(cell(page, *place)).to_be_in_viewport(ratio=0.9)
    expect(flags_left(page)).to_be_in_viewport()
    expect(page.locator('[role="grid"] [tabindex="0"]')).to_have_count(1)
    assert page.get_by_role("gridcell").count() < 500

    for spoken in ("flag placed", "flag removed"):
        page.keyboard.press("f")
        expect_spoken(page, spoken)
    page.keyboard.press("Enter")
    expect_spoken(page, re.compile(r"opened 999,99\d cells"))
    page.keyboard.press("?")
    expect(page.get_by_role("dialog", name="How to play")).to_be_visible()
    page.keyboard.press("Escape")
    expect(cell(page, 989, 999)).to_be_focused()


def test_a_click_with_no_pointer_opens_the_cell(page):
    start(page, 3, 3, 8)
    cell(page, 1, 1).evaluate("(cell) => cell.click()")
    expect(result(page)).to_contain_text("You won")


def test_the_mouse_scrolls_drags_and_zooms_without_touching_a_cell(page):
    start(page, 300, 300, 9000)
    for which, wait, goal in [("left", 400, (700, 350)), ("middle", 0, (600, 350))]:
        page.mouse.move(800, 400)
        page.mouse.down(button=which)
        page.wait_for_timeout(wait)
        page.mouse.move(*goal, steps=4)
        page.mouse.up(button=which)
    assert scroll_position(page) == [300, 100]
    # The board goes on under the page here, but a release beyond its frame is off it.
    box = page.locator(".minefield").bounding_box()
    page.mouse.move(800, box["y"] + 5)
    page.mouse.down()
    page.mouse.move(800, box["y"] - 5)
    page.mouse.up()
    page.mouse.move(800, 400)
    page.mouse.wheel(0, 300)
    page.wait_for_function("() => document.querySelector('.minefield').scrollTop === 400")

    minimap = page.get_by_role("img", name="Map of the board")
    minimap.click()
    assert all(abs(offset - 4100) < 200 for offset in scroll_position(page))
    button(page, "Zoom in").click()
    assert cell_size(page) == pytest.approx(39, abs=0.1)
    button(page, "Fit to screen").click()
    expect(minimap).to_be_hidden()
    assert not page_scrolls(page)
    for which in ("left", "right"):
        button(page, "Fit to screen").click()
        assert cell_size(page) < 3
        page.mouse.dblclick(*centre(page.locator(".minefield")), button=which)
        assert cell_size(page) == pytest.approx(30, abs=1)
        page.wait_for_timeout(550)
    expect_untouched(page, 9000)


def test_touch_drags_and_pinches_without_touching_a_cell(phone):
    start(phone, 300, 300, 9000)
    touch = fingers(phone)
    touch("Start", (250, 350))
    touch("Move", (200, 300))
    phone.wait_for_timeout(600)
    touch("End")
    assert scroll_position(phone) == [50, 50]

    touch("Start", (150, 300), (200, 300))
    for spread in range(5, 30, 5):
        touch("Move", (150 - spread, 300), (200 + spread, 300))
    touch("End")
    next_frame(phone)
    assert cell_size(phone) == pytest.approx(60, abs=1)

    on_board, off_board = centre(phone.locator(".minefield")), centre(flags_left(phone))
    for first, second in [(on_board, off_board), (off_board, on_board)]:
        for wait in (0, 500):
            touch("Start", first)
            touch("Start", first, second)
            phone.wait_for_timeout(wait)
            touch("End")
    touch("Start", on_board)
    phone.wait_for_timeout(500)
    touch("Move", (on_board[0] + 40, on_board[1]))
    phone.wait_for_timeout(150)
    touch("End")

    phone.keyboard.press("0")
    on_board = centre(phone.locator(".minefield"))
    for _ in range(2):
        phone.touchscreen.tap(*on_board)
    assert cell_size(phone) == pytest.approx(30, abs=1)
    expect_untouched(phone, 9000)


def test_a_long_press_flags_exactly_once_and_a_tap_opens(phone):
    start(phone, 9, 9, 30)
    touch = fingers(phone)
    phone.evaluate("() => { window.buzzes = 0; navigator.vibrate = () => ++window.buzzes }")
    phone.keyboard.press("?")
    button(phone, "Settings").click()
    phone.get_by_label("Long press delay").select_option("150")
    phone.keyboard.press("Escape")
    touch("Start", centre(cell(phone, 0, 0)))
    # The page's own timers keep their order, however late they run.
    phone.evaluate("() => new Promise((done) => setTimeout(done, 200))")
    touch("End")
    assert phone.evaluate("buzzes") == 1
    cell(phone, 5, 5).tap()
    expect(cell(phone, 5, 5)).to_have_accessible_name("empty")
    expect(cell(phone, 0, 0)).to_have_accessible_name("flagged")
    expect(flags_left(phone)).to_have_text("29")
    assert not page_scrolls(phone)


@pytest.mark.parametrize("ratio", [1, 1.25, 3])
def test_the_drawing_is_sharp_and_lies_under_the_grid(new_page, ratio):
    page = new_page(device_scale_factor=ratio)
    start(page, 300, 300, 9000)
    reveal_mines(page)
    cell(page, 150, 150).click()
    expect(cell(page, 150, 150)).to_have_accessible_name("empty")
    page.locator(".minefield").evaluate("(board) => board.scrollBy(37, -53)")
    next_frame(page)
    canvas = page.locator(CANVAS)
    box = canvas.bounding_box()
    assert canvas.evaluate("(c) => c.width") == pytest.approx(box["width"] * ratio, abs=0.1)
    assert cell_size(page) * ratio == pytest.approx(round(cell_size(page) * ratio), abs=0.1)

    # Cells of one name must show the same pixels, and cells of different names must not.
    pixels = page.get_by_role("gridcell").evaluate_all(
        """(cells, [selector, ratio]) => {
          const canvas = document.querySelector(selector), origin = canvas.getBoundingClientRect();
          const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext("2d");
          copy.drawImage(canvas, 0, 0);
          const inView = (cell) => Math.abs(cell.parentNode.ariaRowIndex - 150) < 5;
          return cells.filter(inView).map((cell) => {
            const { x, y, width } = cell.getBoundingClientRect();
            // An emulated ratio scrolls by half pixels, which the painter rounds one way.
            const area = [x - origin.x, y - origin.y, width, width]
              .map((length) => Math.round(length * ratio - 0.1));
            const hash = copy.getImageData(...area).data.reduce((sum, n) => (sum * 31 + n) | 0);
            return [cell.ariaLabel, hash];
          });
        }""",
        [CANVAS, ratio],
    )
    pairs = {tuple(pair) for pair in pixels}
    assert len(pairs) == len({name for name, _ in pairs}) == len({drawn for _, drawn in pairs}) > 2
