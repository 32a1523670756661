"""Where the board lies: turned to fit a phone, still during a game, and at the size last chosen."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.minefield import cell, named, names, result, scroll_position, start
from tests.browser.pages import (
    axe_findings,
    button,
    expect_spoken,
    next_frame,
    page_scrolls,
    visit,
)
from tests.browser.rooms.test_rooms import join

TOUCH = {"has_touch": True, "is_mobile": True, "device_scale_factor": 2}
EXPERT = "mines?width=30&height=16&mines=99&noguess=1"


def place(page):
    """The board's box, and that of its first cell, which also tells of zooming and scrolling."""
    next_frame(page)
    return page.locator(".minefield").bounding_box(), cell(page, 0, 0).bounding_box()


def cell_size(page):
    return place(page)[1]["width"]


def is_whole(page):
    return page.locator(".minefield").evaluate(
        "(it) => it.scrollWidth <= it.clientWidth + 1 && it.scrollHeight <= it.clientHeight + 1"
    )


def drawn_open(page):
    """The gridcells under which the canvas shows an opened cell's pale ground, at both sides."""
    found = page.evaluate(
        """() => {
            const canvas = document.querySelector(".minefield canvas");
            const [pen, box] = [canvas.getContext("2d"), canvas.getBoundingClientRect()];
            const scale = canvas.width / box.width;
            const isPale = (x, y) =>
                pen.getImageData((x - box.x) * scale, (y - box.y) * scale, 1, 1).data[0] > 245;
            return [...document.querySelectorAll("[role=gridcell]")].filter((cell) => {
                const { left, top, right, bottom } = cell.getBoundingClientRect();
                return isPale(left + 2, top + 2) && isPale(right - 3, bottom - 3);
            }).map((cell) => [cell.parentNode.ariaRowIndex - 1, cell.ariaColIndex - 1]);
        }"""
    )
    return {tuple(place) for place in found}


def expect_shape(page, rows, columns):
    expect(page.get_by_role("grid")).to_have_attribute("aria-rowcount", str(rows))
    expect(page.get_by_role("grid")).to_have_attribute("aria-colcount", str(columns))


def switch(page, name):
    expect(page.get_by_role("grid")).to_be_visible()
    control = page.get_by_role("switch", name=name)
    if is_folded := not control.count():
        page.get_by_role("button", name="Level and rules").click()
    control.click()
    if is_folded:
        button(page, "Close").click()


def use_tool(page, name):
    """On a phone, some are in More."""
    if not button(page, name).count():
        button(page, "More").click()
    button(page, name).click()


def coach(page):
    return page.get_by_role("status", name="Coach")


def open_the_ringed_cell(page):
    switch(page, "Superman")
    page.locator('[aria-description="safe to start from"]').click()
    expect(named(page, "empty").first).to_be_attached()


def expect_clear_of_the_board(page, locator):
    board, box = place(page)[0], locator.bounding_box()
    assert box["y"] >= board["y"] + board["height"] or box["x"] + box["width"] <= board["x"]
    expect(locator).to_be_in_viewport(ratio=0.99)


def test_expert_is_turned_to_fit_a_phone_and_all_that_is_said_matches(new_page):
    page = new_page((390, 844), **TOUCH)
    visit(page, EXPERT)
    expect_shape(page, 30, 16)
    assert cell_size(page) >= 21
    assert is_whole(page)
    assert not page_scrolls(page)
    for tool in page.locator(".game-tools .button:visible").all():
        assert tool.inner_text().strip()

    page.get_by_role("button", name="Level and rules: Expert").tap()
    expect(page.get_by_role("dialog")).to_be_visible()
    assert axe_findings(page) == []
    page.get_by_role("switch", name="Superman").tap()
    ringed = page.locator('[aria-description="safe to start from"]')
    row, col = ringed.evaluate("(it) => [it.parentNode.ariaRowIndex, it.ariaColIndex]")
    expect_spoken(page, re.compile(f"Start at row {row}, column {col}"))
    # A tap beside the dialog closes it, and opens no cell.
    page.touchscreen.tap(195, 120)
    expect(page.get_by_role("dialog")).to_have_count(0)
    page.wait_for_timeout(300)
    ringed.tap()
    expect(cell(page, int(row) - 1, int(col) - 1)).to_have_accessible_name("empty")
    next_frame(page)
    assert drawn_open(page) == {at for at, name in names(page).items() if "covered" not in name}

    button(page, "Hint").tap()
    expect(coach(page)).to_contain_text("Look at")
    number, row, col = re.findall(r"(\d) at row (\d+), column (\d+)", coach(page).inner_text())[0]
    pointed_at = cell(page, int(row) - 1, int(col) - 1)
    expect(pointed_at).to_have_accessible_name(number)
    lit = [mark.bounding_box() for mark in page.locator(".cell-mark.lit").all()]
    assert pytest.approx(pointed_at.bounding_box(), abs=0.5) in lit
    use_tool(page, "Odds")
    certain = page.locator('[aria-description="certainly a mine"]')
    expect(certain.first).to_be_attached()
    assert set(certain.evaluate_all("(all) => all.map((it) => it.ariaLabel)")) == {"covered, mine"}
    assert axe_findings(page) == []

    # A hint's mark on a flag leaves most of the cell free.
    button(page, "Explain").tap()
    while button(page, "Next step").get_attribute("aria-disabled") == "false":
        button(page, "Next step").tap()
    safe = page.locator(".cell-mark.safe").first
    box = safe.bounding_box()
    page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2, button="right")
    expect(named(page, "flagged")).to_have_count(1)
    assert safe.bounding_box()["width"] < 0.6 * cell_size(page)

    cell(page, 27, 2).focus()
    page.keyboard.press("ArrowDown")
    expect(cell(page, 28, 2)).to_be_focused()
    upright = names(page)
    page.set_viewport_size({"width": 844, "height": 390})
    expect_shape(page, 16, 30)
    assert names(page) == {(col, row): name for (row, col), name in upright.items()}
    expect(cell(page, 2, 28)).to_be_focused()
    assert is_whole(page)
    assert not page_scrolls(page)


@pytest.mark.parametrize("size", [(390, 844), (360, 640), (844, 390), (1280, 720)])
def test_nothing_in_a_game_moves_the_board(new_page, size):
    page = new_page(size, **(TOUCH if size[0] < 1000 else {}))
    visit(page, EXPERT)
    first = place(page)[0]
    open_the_ringed_cell(page)
    still = place(page)
    assert still[0] == first

    button(page, "Hint").click()
    expect(button(page, "Explain")).to_be_visible()
    assert place(page) == still
    expect_clear_of_the_board(page, coach(page))
    assert button(page, "Odds").count() == (size[0] > 1000)
    for name in ("Explain", "Odds"):
        use_tool(page, name)
        expect(coach(page)).to_contain_text(re.compile("row|certain"))
        assert place(page) == still
        expect_clear_of_the_board(page, coach(page))
    switch(page, "Classic rules")
    expect(page.get_by_role("alert")).to_contain_text("next game")
    assert place(page) == still

    # On a board that scrolls, the last mine is far from what the coach will point at.
    mine = named(page, "covered, mine").last
    mine.scroll_into_view_if_needed()
    still = place(page)
    mine.click()
    expect(coach(page)).to_contain_text("A mistake")
    assert place(page) == still
    last = "Show mines" if size[0] < 1000 else "Retry board"
    for part in (coach(page), result(page), button(page, last)):
        expect_clear_of_the_board(page, part)
    button(page, "Undo").click()
    expect(result(page)).to_be_empty()
    assert place(page) == still
    assert not page_scrolls(page)


def test_a_hint_out_of_sight_waits_for_the_player_and_a_win_moves_nothing(new_page):
    page = new_page((390, 844), **TOUCH)
    visit(page, "mines?width=9&height=9&mines=10&noguess=1")
    open_the_ringed_cell(page)
    still = place(page)
    use_tool(page, "Watch it play")
    expect(result(page)).to_contain_text("You won")
    assert place(page) == still
    expect_clear_of_the_board(page, button(page, "Beat my time"))

    visit(page, "mines?width=100&height=100&mines=2000&noguess=1")
    cell(page, 2, 2).tap()
    expect(cell(page, 2, 2)).to_have_accessible_name("empty")
    page.locator(".minefield").evaluate("(it) => it.scrollTo(9999, 9999)")
    far = scroll_position(page)
    button(page, "Hint").tap()
    expect(coach(page)).to_contain_text("Look at")
    assert scroll_position(page) == far
    button(page, "Go there").tap()
    expect(page.locator(".cell-mark.lit").first).to_be_in_viewport(ratio=0.99)
    expect(button(page, "Go there")).to_have_count(0)


def test_a_turned_board_shares_cells_and_cursors_in_a_room_and_stays_still(page, new_page):
    page.goto(EXPERT)
    button(page, "Play with friends").click()
    button(page, "Together").click()
    link = page.get_by_label("Link", exact=True).input_value()
    guest = join(new_page, link, "Bo", size=(390, 844))
    expect(page.get_by_role("list", name="People")).to_contain_text("Bo")
    button(page, "Start").click()
    expect_shape(guest, 30, 16)
    assert is_whole(guest)
    still = place(guest)

    cell(page, 2, 20).click(button="right")
    expect(cell(guest, 20, 2)).to_have_accessible_name("flagged")
    expect_spoken(guest, re.compile("row 21, column 3: flag placed"))
    cell(guest, 18, 1).click(button="right")
    expect(cell(page, 1, 18)).to_have_accessible_name("flagged")
    expect(guest.locator(".cell-mark.friend")).to_have_attribute(
        "style", re.compile(r"top: 66\.6+7%; left: 12\.5%")
    )
    expect(page.locator(".cell-mark.friend")).to_have_attribute(
        "style", re.compile(r"top: 6\.25%; left: 60%")
    )
    button(page, "Room").click()
    button(page, "End the game").click()
    expect(button(guest, "Replay")).to_be_visible()
    assert place(guest) == still


def test_the_cell_size_is_remembered_where_it_suits_until_fit(page):
    start(page)
    usual = cell_size(page)
    expect(button(page, "Zoom in")).to_have_count(0)
    page.keyboard.press("+")
    chosen = cell_size(page)
    assert chosen > usual
    assert not is_whole(page)
    button(page, "New game").click()
    assert cell_size(page) == chosen
    page.reload()
    assert cell_size(page) == chosen

    page.set_viewport_size({"width": 390, "height": 844})
    assert cell_size(page) < usual
    assert is_whole(page)
    assert scroll_position(page) == [0, 0]
    page.set_viewport_size({"width": 1280, "height": 720})
    assert cell_size(page) == chosen
    button(page, "Fit to screen").press("Enter")
    expect(button(page, "Zoom in")).to_have_count(0)
    expect(page.locator("[role=gridcell]:focus")).to_have_count(1)
    page.reload()
    assert cell_size(page) == usual
