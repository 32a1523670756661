import re

from playwright.sync_api import expect

from tests.browser.languages import LANGUAGES, translated
from tests.browser.minefield import cell
from tests.browser.pages import (
    axe_findings,
    button,
    centre,
    downloaded,
    go,
)
from tests.browser.revision import HARD, KNOWN, NEW, give_deck
from tilenook.site.pages import ROUTES


def expect_language(page, language):
    expect(page.locator("html")).to_have_attribute("lang", language)


def choose(page, language, name):
    button(page, translated(language, "Language")).click()
    button(page, name).click()
    expect(page.get_by_role("dialog")).to_have_count(0)


def test_the_language_follows_the_browser_until_one_is_chosen_and_play_goes_on(new_page):
    page = new_page(locale="de-AT")
    fetched = []
    page.on("request", lambda request: fetched.extend(re.findall(r"locales/(\w+)", request.url)))
    page.goto("mines")
    cell(page, 4, 4).click()
    expect(cell(page, 4, 4)).to_have_accessible_name(translated("de", "empty"))
    choose(page, "de", "Русский")
    expect(cell(page, 4, 4)).to_have_accessible_name(translated("ru", "empty"))
    assert set(fetched) == {"de", "ru"}
    page.goto("stats")
    expect_language(page, "ru")
    page.goto("decks?lang=zh-CN")
    expect_language(page, "zh")
    page.get_by_role("textbox").fill("a;b")
    choose(page, "zh", "English")
    expect(page.get_by_role("textbox").first).to_have_value("a;b")
    page.reload()
    expect(button(page, "Empty deck")).to_be_visible()
    button(page, "Language").click()
    expect(page.locator(".languages button")).to_have_count(len(LANGUAGES))


def test_arabic_mirrors_the_page_but_no_board_and_its_keyboard_works(page):
    def send(key, code, **more):
        page.locator(":focus").dispatch_event("keydown", {"key": key, "code": code, **more})

    page.goto("mines?lang=ar")
    assert centre(page.locator(".brand"))[0] > 640
    assert centre(cell(page, 0, 0))[0] < centre(cell(page, 0, 1))[0]
    cell(page, 4, 4).focus()
    send("ب", "KeyF", isComposing=True)
    page.keyboard.press("ArrowRight")
    send("ب", "KeyF")
    expect(cell(page, 4, 5)).to_have_accessible_name(translated("ar", "flagged"))
    expect(cell(page, 4, 4)).to_have_accessible_name(translated("ar", "covered"))

    go(page, "memory?pairs=8&theme=words")
    cards = page.locator(".card")
    cards.first.press("ArrowRight")
    assert centre(page.locator(":focus"))[0] > centre(cards.first)[0]
    cards.first.click()
    expect(cards.first).to_have_text(re.compile("^[\u0600-\u06ff ]+$"))

    go(page, "reflow")
    expect(page.locator(".ribbon-block").first).to_be_visible()
    slider = page.get_by_role("slider")
    slider.fill("5")
    slider.press("ArrowRight")
    expect(slider).to_have_value("6")

    go(page, "analyse")
    page.get_by_role("spinbutton").focus()
    page.keyboard.insert_text("٤٠")
    expect(page.get_by_role("spinbutton")).to_have_value("40")


def test_axe_finds_nothing_in_arabic(new_page):
    page = new_page((360, 640), reduced_motion="reduce")
    page.goto("stats?lang=ar")
    give_deck(page, "Tiere", [("dog", "Hund", KNOWN), ("cat", "Katze", HARD), ("ox", "Ochse", NEW)])
    expect(page.get_by_role("status").filter(has_text="0")).to_be_attached()
    deck_pages = [f"/decks?{view}=kept" for view in ("deck", "edit", "revise")]
    for route in [*ROUTES, *deck_pages, "/learn?lesson=hole"]:
        page.goto(route)
        expect(page.get_by_role("heading", level=1)).to_be_attached()
        assert axe_findings(page) == [], route


def test_each_person_in_a_class_has_a_language_and_the_sheet_has_the_hosts(new_page):
    def press(page, language, name):
        button(page, translated(language, name)).click()

    host, pupil = new_page(), new_page()
    host.goto("stats?lang=de")
    give_deck(host, "Tiere", [("dog", "Hund", NEW), ("cat", "Katze", NEW)])
    expect(host.get_by_role("status").filter(has_text="0")).to_be_attached()
    go(host, "decks?deck=kept")
    press(host, "de", "Play with a class")
    link = host.get_by_role("textbox", name=translated("de", "Link")).input_value()
    assert "lang=" not in link
    pupil.goto(f"{link}?lang=ja")
    pupil.get_by_role("textbox").fill("ゆき")
    press(pupil, "ja", "Join")
    expect(host.get_by_text("ゆき", exact=True)).to_be_visible()
    press(host, "de", "Start")
    for text in ("dog", "Hund", "cat", "Katze"):
        pupil.locator(".card").filter(has_text=text).click()
    button(host, translated("de", "Download the results")).click()
    sheet = downloaded(host, "CSV").decode("utf-8-sig")
    assert sheet.startswith('"Stapel","Datum","Runde"')
    assert f'"ゆき","{translated("de", "won", "sheet cell")}"' in sheet
