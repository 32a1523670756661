"""The Devices page, as a person uses it."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.languages import misfits, translated
from tests.browser.pages import axe_findings, button, drop, go
from tests.browser.revision import NEW, give_deck
from tools.serving import tilenook_server

BACKUP = Path(__file__).parents[2] / "fixtures/version-1/backup.json"
ROWS = [("dog", "Hund", NEW), ("cat", "Katze", NEW)]


def expect_sync(page, text):
    expect(page.get_by_role("status", name="Sync", exact=True)).to_have_text(text)


def with_deck(page, name):
    page.goto("devices")
    expect_sync(page, "Nothing to keep yet")
    give_deck(page, name, ROWS)
    expect_sync(page, "Up to date")
    return page


def confirm(page, name):
    button(page, name).click()
    button(page.get_by_role("dialog"), name).press("Enter")


def test_a_link_asks_first_and_a_deleted_deck_comes_back_from_the_other_device(page, phone):
    with_deck(page, "Tiere")
    button(page, "Link another device").dblclick()
    link = page.get_by_role("textbox", name="Link").input_value()
    page.keyboard.press("Escape")
    phone.goto(link)
    expect(phone.get_by_text("Linking joins what both devices have")).to_be_visible()
    assert "#" not in phone.url
    button(phone, "Cancel").tap()
    expect_sync(phone, "Nothing to keep yet")
    phone.goto(link)
    button(phone, "Link this device").tap()
    expect_sync(phone, "Up to date")
    assert not phone.evaluate("navigation.entries().some(({ url }) => url.includes('#'))")

    go(page, "decks")
    page.get_by_role("link", name="Tiere", exact=True).click()
    page.get_by_role("button", name="Delete Tiere").click()
    phone.get_by_text("Recently deleted").tap()
    button(phone, "Bring back").tap()
    expect(page.get_by_role("link", name="Tiere", exact=True)).to_be_visible()


def test_a_cleared_device_gets_its_work_back_by_its_newest_key_alone(new_page):
    page = with_deck(new_page(allow_errors=True), "Tiere")

    def shown_key():
        key = page.locator(".recovery-key").inner_text()
        page.keyboard.press("Escape")
        return key

    def type_key(key):
        page.get_by_text("Recovery key", exact=True).click()
        page.get_by_label("Type a recovery key").fill(key.lower())
        page.keyboard.press("Enter")

    page.get_by_text("Recovery key", exact=True).click()
    button(page, "Show my key").click()
    old = shown_key()
    confirm(page, "Change the key")
    new = shown_key()
    page.get_by_text("Stop syncing").click()
    with page.expect_event("load"):
        confirm(page, "Unlink and clear this device")
    expect_sync(page, "Nothing to keep yet")
    type_key(old)
    expect(page.get_by_role("alert")).to_contain_text("no copy with that key")
    button(page, "Cancel").press("Enter")
    type_key(new)
    button(page, "Link this device").click()
    expect_sync(page, "Up to date")

    page.get_by_text("Stop syncing").click()
    confirm(page, "Switch sync off")
    expect_sync(page, "Sync is off")
    confirm(page, "Unlink and clear this device")
    expect(page.get_by_role("alert")).to_contain_text("would be lost")
    page.keyboard.press("Escape")
    go(page, "decks")
    expect(page.get_by_role("link", name="Tiere", exact=True)).to_be_visible()


def test_the_page_names_what_a_full_server_does_not_keep_and_no_sync_asks_nothing(new_page):
    with tilenook_server("--sync-space", "0") as address:
        page = new_page(base_url=address, allow_errors=True)
        page.goto("devices")
        give_deck(page, "Tiere", ROWS)
        expect_sync(page, "Not everything is kept")
        expect(page.get_by_text("Only this device has")).to_contain_text("Tiere")
        go(page, "mines")
        expect(page.get_by_role("grid")).to_be_visible()
        warning = page.get_by_role("banner").get_by_role("alert")
        expect(warning).to_have_text("Your newest work is not being kept.")
        button(warning, "Dismiss").click()
        expect(warning).to_have_count(0)
    with tilenook_server("--no-sync") as address:
        page, asked = new_page(base_url=address), []
        page.on("request", lambda request: asked.append(request.url))
        page.goto("devices")
        give_deck(page, "Tiere", ROWS)
        expect(page.get_by_text("Added 0 games and 1 deck")).to_be_visible()
        expect(page.get_by_role("heading", name="Install the app")).to_be_visible()
        assert [url for url in asked if "/sync/" in url] == []
        # Its server is about to go, while it may still be fetching ahead.
        page.close()


def test_a_dropped_backup_is_imported_and_the_news_of_sync_moves_no_board(new_page):
    page = new_page((320, 568))
    page.goto("mines")
    board = page.get_by_role("grid").bounding_box()
    drop(page.get_by_role("grid"), [["a.json", BACKUP.read_text("utf-8")]])
    expect(page.get_by_role("dialog")).to_contain_text("Added 4 games and 1 deck.")
    page.keyboard.press("Escape")
    expect(page.get_by_role("link", name="The server now keeps")).to_be_visible()
    assert page.get_by_role("grid").bounding_box() == board
    assert misfits(page) == []
    go(page, "decks")
    box = page.get_by_role("textbox")
    drop(box, [["list.json", json.dumps({"one": "eins", "two": "zwei", "six": "sechs"})]])
    expect(page.get_by_role("heading", name="3 pairs")).to_be_visible()


@pytest.mark.parametrize("language", ["de", "ar"])
def test_every_part_fits_a_small_phone_and_passes_axe(new_page, language):
    page = new_page((320, 640), reduced_motion="reduce")
    page.goto(f"devices?lang={language}")
    expect(page.locator("summary")).to_have_count(4)
    for fold in page.locator("summary").all():
        fold.click()
    assert misfits(page) + axe_findings(page) == []
    for name in ("Unlink and clear this device", "Show my key", "Link another device"):
        button(page, translated(language, name)).press("Enter")
        expect(page.get_by_role("dialog")).to_be_visible()
        assert misfits(page) + axe_findings(page) == []
        page.keyboard.press("Escape")
