"""Minesweeper under a thumb: the level that fits, the settings, and not losing one's place."""

from playwright.sync_api import expect

from tests.browser.minefield import cell, flags_left, named, names, scroll_position
from tests.browser.mines.test_view import (
    EXPERT,
    TOUCH,
    cell_size,
    expect_shape,
    is_whole,
    open_the_ringed_cell,
    place,
)
from tests.browser.pages import axe_findings, button, next_frame, page_scrolls, visit

# How far the darkest pixel in the middle of a cell is from black.
PALENESS = """(cell) => {
    const canvas = document.querySelector(".minefield canvas");
    const [board, box] = [canvas.getBoundingClientRect(), cell.getBoundingClientRect()];
    const area = [box.x - board.x + 6, box.y - board.y + 6, box.width - 12, box.height - 12];
    const scaled = area.map((length) => (length * canvas.width) / board.width);
    return Math.min(...canvas.getContext("2d").getImageData(...scaled).data);
}"""


def test_the_level_that_fits_has_roomy_cells_on_any_screen(new_page):
    page = new_page(**TOUCH)
    for width, height in [(320, 568), (844, 390), (768, 1024), (1280, 720), (390, 844)]:
        page.set_viewport_size({"width": width, "height": height})
        page.goto("mines?width=9&height=9&mines=10")
        expect_shape(page, 9, 9)
        page.keyboard.press("-")
        if page.locator(".setup-button").count():
            page.locator(".setup-button").tap()
        button(page, "Screen").tap()
        expect(flags_left(page)).not_to_have_text("10")
        assert 34 <= cell_size(page) < 42
        assert is_whole(page)
        assert not page_scrolls(page)
    expect_shape(page, 18, 10)
    expect(button(page, "Level and rules: Screen")).to_be_visible()
    page.set_viewport_size({"width": 844, "height": 390})
    page.reload()
    expect_shape(page, 10, 18)
    expect(button(page, "Level and rules: Screen")).to_be_visible()


def test_a_phone_shows_keys_and_tools_only_once_they_are_in_use(phone):
    visit(phone, "mines?noguess=1")
    expect(button(phone, "Level and rules: Beginner")).to_be_visible()
    open_the_ringed_cell(phone)
    tools = phone.locator(".game-tools .button")
    assert tools.count() == 4
    button(phone, "More").tap()
    button(phone, "Odds").tap()
    expect(phone.get_by_role("dialog")).to_have_count(0)
    expect(button(phone, "Odds")).to_have_attribute("aria-pressed", "true")
    button(phone, "Odds").tap()
    expect(tools).to_have_count(4)

    button(phone, "Help").tap()
    expect(phone.get_by_role("dialog")).to_contain_text("hold it to place a flag")
    assert phone.get_by_role("table").count() == 0
    button(phone, "Close").tap()
    phone.keyboard.press("?")
    expect(phone.get_by_role("table")).to_contain_text("Page Up")


def test_a_tap_flags_what_a_number_proves_and_the_number_then_fades(phone):
    visit(phone, "mines?width=9&height=9&mines=10&noguess=1")
    button(phone, "More").press("Enter")
    button(phone, "Settings").press("Enter")
    expect(phone.get_by_label("Long press delay")).to_be_in_viewport()
    expect(phone.get_by_role("dialog")).to_contain_text("Superman shows the mines")
    assert axe_findings(phone) == []
    for name in ("Tap a number to flag", "Dim finished numbers"):
        phone.get_by_role("switch", name=name).tap()
    phone.keyboard.press("Escape")
    expect(button(phone, "More")).to_be_focused()

    def proofs():
        seen = names(phone)
        for (row, col), name in seen.items():
            near = [(row + down, col + right) for down in (-1, 0, 1) for right in (-1, 0, 1)]
            covered = [at for at in near if seen.get(at, "").startswith("covered")]
            if name == str(len(covered)):
                yield (row, col), covered

    open_the_ringed_cell(phone)
    while not (proof := next(proofs(), None)):
        named(phone, "covered").first.tap()
    number, mines = proof
    next_frame(phone)
    assert cell(phone, *number).evaluate(PALENESS) < 100
    cell(phone, *number).tap()
    expect(flags_left(phone)).to_have_text(str(10 - len(mines)))
    assert [at for at, name in names(phone).items() if "flagged" in name] == mines
    assert cell(phone, *number).evaluate(PALENESS) > 150


def test_new_game_stands_clear_of_the_board_and_offers_the_way_back(new_page):
    page = new_page((390, 844), **TOUCH)
    visit(page, EXPERT)
    new_game = button(page, "New game").bounding_box()
    assert place(page)[0]["y"] - new_game["y"] - new_game["height"] >= 16
    open_the_ringed_cell(page)
    named(page, "covered, mine").first.click(button="right")
    expect(flags_left(page)).to_have_text("98")
    before, still = names(page), place(page)

    button(page, "New game").dblclick()
    expect(page.get_by_text("You left a game unfinished.")).to_be_visible()
    assert place(page) == still
    cell(page, 0, 8).tap()
    expect(cell(page, 0, 8)).to_have_accessible_name("empty")
    button(page, "Back to last game").tap()
    expect(flags_left(page)).to_have_text("98")
    assert names(page) == before

    page.locator(".setup-button").tap()
    button(page, "Beginner").tap()
    button(page, "Back to last game").tap()
    expect(flags_left(page)).to_have_text("98")
    page.reload()
    expect(flags_left(page)).to_have_text("98")
    expect(button(page, "Back to last game")).to_have_count(0)

    # A game of one move is not kept, and still comes back.
    button(page, "New game").tap()
    expect(flags_left(page)).to_have_text("99")
    cell(page, 0, 8).tap()
    expect(cell(page, 0, 8)).to_have_accessible_name("empty")
    button(page, "New game").tap()
    expect(cell(page, 0, 8)).to_have_accessible_name("covered")
    button(page, "Back to last game").tap()
    expect(cell(page, 0, 8)).to_have_accessible_name("empty")
    page.reload()
    expect(cell(page, 0, 8)).to_have_accessible_name("empty")


def test_a_large_board_reopens_where_it_was_left(phone):
    visit(phone, "mines?width=100&height=80&mines=2000")
    cell(phone, 2, 2).tap()
    expect(cell(phone, 2, 2)).to_have_accessible_name("empty")
    phone.locator(".minefield").evaluate("(it) => it.scrollTo(1500, 900)")
    next_frame(phone)
    phone.reload()
    phone.wait_for_function("() => document.querySelector('.minefield')?.scrollLeft")
    assert scroll_position(phone) == [1500, 900]
    phone.locator('[role=gridcell][tabindex="0"]').press("ArrowRight")
    assert scroll_position(phone) == [1500, 900]
