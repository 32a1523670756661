"""A page with no service worker, whose server is upgraded while it is open."""

import pytest
from playwright.sync_api import expect

from tests.browser.minefield import cell, names, start
from tests.browser.pages import button


def upgrade(page, loads_until_new=1):
    """Take the build's files away until the page has been loaded again. Returns those loads."""
    loads = []

    def answer(route):
        request = route.request
        if request.is_navigation_request():
            loads.append(request)
        # The old page itself, if it comes again, comes with what it starts from.
        is_gone = not loads or request.method == "HEAD" or "MinesHelp" in request.url
        if len(loads) < loads_until_new and is_gone and "/assets/" in request.url:
            route.fulfill(status=404)
        else:
            route.fallback()

    page.route("**/*", answer)
    return loads


@pytest.fixture
def playing(new_page):
    page = new_page(allow_errors=True)
    start(page, 30, 16, 99)
    cell(page, 5, 5).click()
    expect(cell(page, 5, 5)).not_to_have_accessible_name("covered")
    return page


def test_a_missing_file_reloads_into_the_same_game(playing):
    board, loads = names(playing), upgrade(playing)
    with playing.expect_navigation():
        button(playing, "Help").click()
    expect(cell(playing, 5, 5)).to_have_accessible_name(board[5, 5])
    assert names(playing) == board
    button(playing, "Help").click()
    expect(playing.get_by_role("dialog")).to_be_visible()
    assert len(loads) == 1


def test_a_reload_that_does_not_help_is_not_repeated(playing):
    loads = upgrade(playing, loads_until_new=9)
    with playing.expect_navigation():
        button(playing, "Help").click()
    expect(cell(playing, 5, 5)).not_to_have_accessible_name("covered")
    button(playing, "Help").click()
    expect(playing.get_by_text("That could not be loaded").first).to_be_visible()
    assert len(loads) == 1


def test_a_file_that_fails_for_another_reason_reloads_nothing(playing):
    playing.route("**/MinesHelp-*", lambda route: route.abort())
    button(playing, "Help").click()
    expect(playing.get_by_text("That could not be loaded").first).to_be_visible()


@pytest.mark.pyodide
def test_an_engine_that_has_gone_reloads_but_never_over_a_typed_list(new_page):
    page = new_page(allow_errors=True, first_visit=True)
    held = []
    page.context.route("**/assets/worker-*", lambda route: held.append(route))
    page.goto("decks")
    page.get_by_label("Paste a list").fill("un;one")
    while not held:
        page.wait_for_timeout(50)
    loads = upgrade(page)
    held[0].fulfill(status=404)
    expect(page.get_by_role("status", name="Update")).to_be_visible()
    expect(page.get_by_label("Paste a list")).to_have_value("un;one")
    assert loads == []
    page.get_by_label("Paste a list").fill("")
    page.context.unroute("**/assets/worker-*")
    page.context.route("**/assets/worker-*", lambda route: route.fulfill(status=404), times=1)
    with page.expect_navigation():
        button(page, "Retry").click()
