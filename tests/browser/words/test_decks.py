"""The words of decks and revision."""

import re
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.pages import give, go
from tests.browser.pseudo import (
    accented,
    close_dialog,
    control,
    press,
    wait_for,
)
from tests.browser.revision import HARD, KNOWN, NEW, give_deck

LIST = "\n".join(["один;раз", "два;дуэт", "три;трио", "лишний"])
ICON = (Path(__file__).parents[3] / "web/public/icon-192.png").read_bytes()


def test_a_list_becomes_a_deck(pseudo_page):
    page = pseudo_page()
    page.goto("decks")
    give(page, "пусто.csv", b"")
    expect(page.get_by_role("alert")).to_be_visible()
    give(page, "список.csv", LIST.encode())
    expect(control(page, "Skipped or assumed", "region")).to_be_visible()
    press(page, "Save and edit", "Share")
    wait_for(page, "The deck is inside the link")
    close_dialog(page)
    give(page, "рисунок.png", ICON, "image/png")
    press(page, "Remove the picture of Front 4", "Remove pair 1", "Undo")
    control(page, "Words", "link").click()
    deck = page.locator(".deck-list h3 a").first
    for action in ("Duplicate ", "Delete "):
        deck.click()
        page.get_by_role("button", name=accented(action)).click()
    expect(control(page, "Undo")).to_be_visible()
    deck.click()
    press(page, "Share")
    control(page, "Print", "link").click()
    control(page, "Words", "link").click()
    deck.click()
    control(page, "Play", "link").click()
    page.locator(".card").first.click()
    expect(page.locator(".face-text")).to_have_text(re.compile("|".join(re.split("[;\\n]", LIST))))
    go(page, "devices")
    with page.expect_download() as backup:
        press(page, "Export everything")
    give(page, "копия.json", backup.value.path().read_bytes())
    wait_for(page, "Added ")


def test_making_and_updating_a_deck(pseudo_page):
    page = pseudo_page()
    page.goto("decks")
    units = "".join(f"урок {n}\n{n}+1;один\n{n}+2;два\n" for n in range(6))
    give(page, "год.csv", units.encode())
    control(page, "One deck for each part", "switch").click()
    page.get_by_role("button", name=accented("Save ")).click()
    page.get_by_role("searchbox").fill("урок")
    press(page, "Empty deck", "Paste more rows")
    page.keyboard.insert_text("2+2;4\n3+3;6")
    page.get_by_role("dialog").get_by_role("button", name=accented("Add ")).click()
    page.get_by_text(accented("Languages and cards")).click()
    control(page, "Backs are only heard", "switch").click()
    page.get_by_role("dialog").get_by_role("combobox").select_option("ru")
    press(page, "Use this language", "Share")
    link = page.get_by_role("dialog").get_by_role("textbox").input_value()
    close_dialog(page)
    press(page, "Remove pair 1")
    page.goto(link)
    press(page, "Keep both", "Combine decks")
    wait_for(page, "Repeats are left out")


def test_revision(pseudo_page):
    page = pseudo_page()
    page.goto("stats")
    give_deck(page, "список", [("один", "ёж", KNOWN), ("два", "раз", HARD), ("три", "трио", NEW)])
    wait_for(page, "Added ")
    for address, text in [("", "Due today"), ("decks", "due today"), ("decks?deck=kept", "Hard")]:
        go(page, address)
        wait_for(page, text)
    press(page, "How you learn")
    wait_for(page, "New pairs a day")
    press(page, "Done")
    control(page, "Practise the hard words", "link").click()
    page.get_by_role("textbox").fill("раз")
    press(page, "Check", "Continue")
    wait_for(page, "Keep going")
