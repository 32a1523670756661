"""axe on every route and dialog in both themes, and every route at 320 px."""

import pytest
from playwright.sync_api import expect

from tests.browser.pages import axe_findings, button
from tilenook.games import GAMES
from tilenook.site.pages import ROUTES

OPENERS = [
    "Help",
    "More",
    "Custom",
    "Players",
    "Options",
    "Play with friends",
    "Edit the name",
    "New class",
    "Language",
    "Menu",
]


@pytest.mark.parametrize(("scheme", "size"), [("light", (320, 568)), ("dark", (1280, 720))])
def test_axe_finds_nothing_and_nothing_overflows(new_page, scheme, size):
    page = new_page(size, color_scheme=scheme, reduced_motion="reduce")
    opened = set()
    for route in ROUTES:
        page.goto(route)
        expect(page.get_by_role("heading", level=1)).to_be_visible()
        assert axe_findings(page) == []
        assert page.evaluate("document.documentElement.scrollWidth") == size[0]
        assert page.evaluate("document.querySelector('.bar')?.offsetHeight ?? 0") < 70
        for name in [name for name in OPENERS if button(page, name).count()]:
            button(page, name).press("Enter")
            dialog = page.get_by_role("dialog")
            assert dialog.evaluate("(box) => box.scrollWidth <= box.clientWidth")
            assert axe_findings(page) == []
            page.keyboard.press("Escape")
            expect(button(page, name)).to_be_focused()
            opened.add(name)
    assert opened == set(OPENERS)


def test_the_home_pages_links_are_large_enough_for_a_finger(phone):
    phone.goto("")
    expect(phone.get_by_role("link", name="Lessons")).to_be_visible()
    assert axe_findings(phone, also=["target-size"]) == []


@pytest.mark.parametrize("game", GAMES)
def test_axe_finds_nothing_with_forced_colours(new_page, game):
    page = new_page(forced_colors="active")
    page.goto(game)
    expect(button(page, "New game")).to_be_visible()
    assert axe_findings(page) == []
