import pytest
from playwright.sync_api import expect

from tests.browser.minefield import cell, flags_left
from tests.browser.pages import button, go, menu, visit


def theme(page):
    return expect(page.locator("html"))


def test_the_home_page_leads_to_a_game_that_outlives_a_visit_home(page):
    visit(page, "")
    page.get_by_role("link", name="Minesweeper").click()
    cell(page, 0, 0).click(button="right")
    page.go_back()
    expect(page).to_have_title("tilenook")
    page.go_forward()
    expect(flags_left(page)).to_have_text("9")


@pytest.mark.parametrize("size", [(360, 640), (1280, 720)])
def test_the_three_places_stand_still_and_mark_the_current_one(new_page, size):
    page = new_page(size)
    page.goto("")
    places = page.get_by_role("banner").get_by_role("navigation")
    expect(places.get_by_role("link")).to_have_text(["Games", "Words", "Classes"])
    page.evaluate("document.fonts.ready")
    spot = places.bounding_box()
    for route, title, marked in [
        ("decks", "Decks", ["Words"]),
        ("classes", "Classes", ["Classes"]),
        ("stats", "Statistics", []),
        ("learn", "Lessons", ["Games"]),
    ]:
        go(page, route)
        expect(page).to_have_title(f"{title} · tilenook")
        expect(places.locator("a:not([aria-current=false])")).to_have_text(marked)
        assert places.bounding_box() == spot
    page.get_by_role("link", name="Minesweeper", exact=True).click()
    button(page, "More").click()
    page.get_by_role("dialog").get_by_role("link", name="Analyser").click()
    expect(page.get_by_role("textbox", name="Position")).to_be_visible()


def test_the_theme_follows_the_system_until_it_is_toggled(page):
    page.goto("mines")
    picture = "(canvas) => canvas.toDataURL()"
    light = page.locator(".minefield canvas").evaluate(picture)
    page.emulate_media(color_scheme="dark")
    theme(page).to_have_attribute("data-theme", "dark")
    expect(button(menu(page), "Switch to the light theme")).to_be_visible()
    assert page.locator(".minefield canvas").evaluate(picture) != light
    button(page, "Switch to the light theme").click()
    page.reload()
    theme(page).to_have_attribute("data-theme", "light")


@pytest.mark.parametrize(
    ("lost", "answer"),
    [
        ("*.wasm", {"status": 503}),
        ("*.wasm", {"body": "x"}),
        ("*.zip", {"body": "x"}),
        ("coach-*.zip", {"body": "x"}),
        ("*.asm.js", {"status": 404}),
    ],
)
@pytest.mark.pyodide
def test_an_engine_that_cannot_load_offers_a_retry(new_page, lost, answer):
    page = new_page(first_visit=True, allow_errors=True)
    page.context.route(f"**/{lost}", lambda route: route.fulfill(**answer), times=1)
    page.goto("mines")
    cell(page, 4, 4).click()
    expect(page.get_by_role("alert")).to_contain_text("engine could not run")
    button(page, "Retry").click()
    expect(cell(page, 4, 4)).to_have_accessible_name("empty")


def test_an_unknown_address_offers_the_way_home(new_page):
    page = new_page(first_visit=True, allow_errors=True)
    page.goto("no/such/place")
    page.get_by_role("link", name="See the games").click()
    expect(page.get_by_role("link", name="Minesweeper")).to_be_visible()


def test_a_dialog_that_cannot_be_fetched_leaves_the_game_alone(new_page):
    page = new_page(first_visit=True, allow_errors=True)
    page.context.route("**/MenuDialog-*", lambda route: route.abort())
    page.goto("mines")
    button(page, "Menu").click()
    expect(page.get_by_role("banner")).to_contain_text("That could not be loaded")
    expect(cell(page, 4, 4)).to_be_visible()


def test_a_double_click_leaves_the_menu_open(page):
    page.goto("")
    opener = button(page, "Menu").bounding_box()
    close = button(menu(page), "Close").bounding_box()
    page.keyboard.press("Escape")
    page.mouse.dblclick(max(opener["x"], close["x"]) + 8, close["y"] + 8, delay=60)
    expect(page.get_by_role("dialog", name="Menu")).to_be_visible()


@pytest.mark.parametrize(
    ("route", "words"),
    [("decks", "Add a word list"), ("stats", "Nothing to count yet"), ("replay", "Open a file")],
)
def test_a_page_is_whole_when_it_is_first_drawn(page, route, words):
    page.add_init_script("""new MutationObserver(() => {
      window.firstDrawn ??= document.querySelector("main")?.textContent;
    }).observe(document, { childList: true, subtree: true })""")
    page.goto(route)
    expect(page.get_by_role("main")).to_contain_text(words)
    assert words in page.evaluate("firstDrawn")
