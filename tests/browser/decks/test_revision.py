import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.pages import axe_findings, backup_of, button, give, visit
from tests.browser.revision import KNOWN, NEW, expect_due, give_deck, skip_days


def link(page, name):
    return page.get_by_role("link", name=name, exact=True)


def expect_question(page, prompt):
    expect(page.get_by_role("status", name="Question")).to_have_text(prompt)


def answer(page, prompt, typed):
    """Type, check and go on. An Enter just after a miss is taken for a slip."""
    expect_question(page, prompt)
    page.get_by_role("textbox", name="Your answer").fill(typed)
    page.keyboard.press("Enter")
    expect(button(page, "Continue")).to_be_visible()
    page.wait_for_timeout(350)
    page.keyboard.press("Enter")


def expect_stages(page, text):
    expect(page.locator(".stages")).to_have_text(text)


def give_pets(page, rows):
    page.goto("stats")
    give_deck(page, "Pets", rows)
    expect(page.get_by_text("Added 0 games and 1 deck.")).to_be_visible()


@pytest.mark.pyodide
def test_a_missed_word_waits_through_a_reload_and_a_stop(page):
    give_pets(page, [("dog", "Hund", KNOWN), ("cat", "Katze", {})])
    page.goto("decks?deck=kept")
    expect_stages(page, "Known1Learning0New1")
    button(page, "How you learn").click()
    page.get_by_label("The side to type").select_option("Front · dog")
    page.get_by_label("New pairs a day").select_option("0")
    assert axe_findings(page) == []
    button(page, "Done").click()
    expect(page.get_by_text("You type the fronts. 0 new pairs a day.")).to_be_visible()
    expect_due(page, 1)

    link(page, "Revise").click()
    expect_question(page, "Hund")
    page.keyboard.type("fox\n")
    expect(button(page, "I was right")).to_be_visible()
    page.reload()
    expect_question(page, "Hund")
    link(page, "Stop for now").click()
    expect_due(page, 1)
    expect_stages(page, "Known0Learning1New1")
    assert axe_findings(page) == []

    link(page, "Practise the hard words").click()
    answer(page, "Hund", "dog")
    expect_due(page, 0)
    expect(page.get_by_text("Done for today.")).to_be_visible()
    assert axe_findings(page) == []


def test_the_address_of_revise_teaches_a_new_word_which_is_due_next_day(page):
    give_pets(page, [("dog", "Hund", NEW), ("cat", "Katze", {0: "knew"})])
    page.goto("decks?revise=kept")
    expect_question(page, "dog")
    button(page, "Continue").click()
    page.wait_for_timeout(550)
    page.get_by_role("group", name="Choices").get_by_role("button", name="Hund").click()
    answer(page, "dog", "Hund")
    expect_due(page, 0)
    skip_days(page, 1)
    page.goto("")
    expect_due(page, 1)
    assert axe_findings(page) == []


def test_match_teaches_nothing_but_brings_a_confused_word_forward_on_another_device(page, new_page):
    visit(page, "decks")
    page.get_by_label("Paste a list").fill("dog\tHund\ncat\tKatze\nmouse\tMaus\nfox\tFuchs")
    button(page, "Save and edit").click()
    link(page, "Match").click()
    for text in ["fox", "Katze", "mouse", "Maus", "fox", "Fuchs", "dog", "Hund", "cat", "Katze"]:
        page.get_by_role("button", name=re.compile(rf"^Card \d, {text}\b")).click()
    expect(page.get_by_role("dialog")).to_be_visible()
    page.go_back()
    button(page, "Remove pair 2").click()
    link(page, "Progress").click()
    expect_stages(page, "Known0Learning0New3")
    expect(page.get_by_role("region", name="Hard words")).to_have_count(0)
    page.goto("stats")
    backup = backup_of(page)

    other = new_page()
    other.goto("stats")
    for added in ("1 deck", "0 decks"):
        give(other, "backup.json", backup)
        expect(other.get_by_text(re.compile(f"Added .* and {added}"))).to_be_visible()
    link(other, "tilenook home").click()
    expect_due(other, 3)
    # A sitting is shuffled, so only one with a single new pair shows which is taught first.
    key = f"tilenook:deck-new-per-day:{json.loads(backup)['decks'][0]['deck']['origin']}"
    other.evaluate("(key) => localStorage[key] = JSON.stringify({version: 1, value: 1})", key)
    other.reload()
    expect_due(other, 1)
    link(other, "Revise My deck").click()
    expect_question(other, "fox")
