import pytest
from playwright.sync_api import expect

from tests.browser.pages import axe_findings, button, go, visit
from tests.server.test_staff import PASSWORD, with_password
from tools.serving import tilenook_server


@pytest.fixture(scope="module")
def school():
    with tilenook_server("--words-only", env=with_password()) as address:
        yield address


def test_words_only_shows_no_other_game(new_page, school):
    page = new_page(base_url=school)
    for route, text in [("", "Daily"), ("stats", "Nothing to count"), ("replay", "Open a file")]:
        page.goto(route)
        expect(
            page.get_by_role("button", name=text).or_(page.get_by_text(text)).first
        ).to_be_visible()
        for game in ("Minesweeper", "Reflow", "Legolize", "Analyser"):
            expect(page.locator("#app")).not_to_contain_text(game)
    for route in ("mines", "learn", "analyse", "reflow", "legolize/1"):
        go(page, route)
        expect(page.get_by_role("heading", name="Not found")).to_be_visible()
        page.get_by_role("link", name="See the games").click()
        expect(page.get_by_role("link", name="Write")).to_be_visible()


def test_the_staff_password_is_asked_once_and_loses_nothing(new_page, school):
    page = new_page(base_url=school, allow_errors=True)
    page.goto("classes")
    button(page, "New class").click()
    page.get_by_label("Class name").fill("7B")
    page.get_by_label("Pupils").fill("Ana\nBen")
    button(page, "Create").dblclick()
    password = page.get_by_label("Staff password")
    expect(password).to_be_focused()
    assert axe_findings(page) == []
    page.keyboard.press("Escape")
    expect(page.get_by_role("alert")).to_contain_text("only staff")
    button(page, "Create").click()
    password.fill("wrong")
    password.press("Enter")
    expect(page.get_by_text("That is not the staff password.")).to_be_visible()
    page.keyboard.type(PASSWORD)
    page.keyboard.press("Enter")
    expect(page.get_by_role("table", name="Codes")).to_contain_text("Ben")
    visit(page, "memory")
    button(page, "Play with friends").click()
    button(page, "Race").click()
    expect(page.get_by_role("status", name="Room code")).to_be_visible()
