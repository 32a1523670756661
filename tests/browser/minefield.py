"""Ways to drive and read the Minesweeper page."""

from playwright.sync_api import expect

from tests.browser.pages import visit


def start(page, width=9, height=9, mines=10):
    visit(page, f"mines?width={width}&height={height}&mines={mines}")
    expect(page.get_by_role("grid", name="Minefield")).to_have_attribute(
        "aria-colcount", str(width)
    )


def cell(page, row, col):
    return page.locator(f'[aria-rowindex="{row + 1}"] [aria-colindex="{col + 1}"]')


def named(page, name):
    return page.get_by_role("gridcell", name=name, exact=True)


def names(page):
    found = page.get_by_role("gridcell").evaluate_all(
        "(all) => all.map((c) => [c.parentNode.ariaRowIndex - 1, c.ariaColIndex - 1, c.ariaLabel])"
    )
    return {(row, col): name for row, col, name in found}


def flags_left(page):
    return page.get_by_role("status", name="Flags left")


def result(page):
    return page.get_by_role("status", name="Result")


def reveal_mines(page):
    """Switch Superman on, and return the mines in reach."""
    switch = page.get_by_role("switch", name="Superman")
    switch.click()
    expect(switch).to_be_checked()
    return [place for place, name in names(page).items() if name.endswith(", mine")]


def scroll_position(page):
    return page.locator(".minefield").evaluate("(board) => [board.scrollLeft, board.scrollTop]")


def expect_untouched(page, mines):
    """Moves are answered in order, so once Superman's is, no earlier one is on its way."""
    reveal_mines(page)
    expect(page.get_by_text("The ringed cell is safe")).to_be_visible()
    expect(flags_left(page)).to_have_text(str(mines))
