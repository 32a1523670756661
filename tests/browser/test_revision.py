import re

import pytest
from playwright.sync_api import expect

from tests.browser.pages import axe_findings, backup_of, button, give, visit
from tests.browser.revision import HARD, KNOWN, LEARNING, NEW, expect_due, give_deck, skip_days

ROWS = [
    ("pupil", "Schüler, Schülerin", KNOWN),
    ("dog", "Hund", LEARNING),
    ("cat", "Katze", HARD),
    ("mouse", "Maus", NEW),
]


def link(page, name):
    return page.get_by_role("link", name=name, exact=True)


def expect_question(page, prompt):
    expect(page.get_by_role("heading", name=prompt, exact=True)).to_be_visible()


def go_on(page):
    """A press just after the answer is taken for part of a double click."""
    expect(button(page, "Continue")).to_be_focused()
    page.wait_for_timeout(550)
    page.keyboard.press("Enter")


@pytest.mark.pyodide
def test_revise_asks_the_hardest_first_and_ends_for_the_day(page):
    page.goto("stats")
    give_deck(page, "Pets", ROWS)
    expect(page.get_by_text("Added 0 games and 1 deck.")).to_be_visible()
    link(page, "tilenook home").click()
    expect_due(page, 3)
    assert axe_findings(page) == []
    link(page, "Revise Pets").click()
    expect_question(page, "cat")
    button(page, "Katze").dblclick()
    expect_question(page, "dog")
    page.reload()
    expect(page.get_by_text("2 pairs left")).to_be_visible()
    button(page, "Maus").click()
    assert axe_findings(page) == []
    go_on(page)

    expect_question(page, "pupil")
    page.keyboard.type(" schulerin")
    typed = page.get_by_role("textbox", name="Your answer")
    is_held = """(field) => !field.dispatchEvent(new KeyboardEvent("keydown",
      { key: "Enter", keyCode: 229, bubbles: true, cancelable: true }))"""
    assert typed.evaluate(is_held)
    page.keyboard.press("Enter")
    expect(page.locator("mark")).to_have_text("ü")
    assert axe_findings(page) == []
    go_on(page)
    expect_question(page, "dog")
    button(page, "Hund").click()
    expect(page.get_by_role("heading", name="Done for today")).to_be_focused()
    assert axe_findings(page) == []

    link(page, "Back to the deck").click()
    expect_due(page, 0)
    expect(page.get_by_role("region", name="Progress")).to_contain_text("Known1Learning2New1")
    assert axe_findings(page) == []
    link(page, "Practise the hard words").click()
    expect(page.locator(".card")).to_have_count(4)
    expect(page.get_by_role("button", name=re.compile(r"^Card \d, (cat|dog)$"))).to_have_count(2)


@pytest.mark.pyodide
def test_a_game_is_due_days_later_after_an_edit_and_on_another_device(page, new_page):
    visit(page, "decks")
    page.get_by_label("Paste a list").fill("dog\tHund\ncat\tKatze\nmouse\tMaus\nfox\tFuchs")
    button(page, "Save and edit").click()
    link(page, "Match").click()
    for text in ["dog", "Katze", "mouse", "Maus", "fox", "Fuchs", "dog", "Hund", "cat", "Katze"]:
        page.get_by_role("button", name=re.compile(rf"^Card \d, {text}\b")).click()
    expect(page.get_by_role("dialog")).to_be_visible()
    page.go_back()
    button(page, "Remove pair 1").click()
    link(page, "Progress").click()
    expect(page.get_by_role("region", name="Hard words").get_by_role("row")).to_have_text(
        ["FrontBack", "catKatze"]
    )
    expect_due(page, 0)
    page.goto("stats")
    backup = backup_of(page)

    page.context.route("**/engine/**", lambda route: None)
    skip_days(page, 1)
    page.goto("")
    expect_due(page, 1)
    page.context.unroute("**/engine/**")

    other = new_page()
    skip_days(other, 2)
    other.goto("stats")
    for added in ("1 deck", "0 decks"):
        give(other, "backup.json", backup)
        expect(other.get_by_text(re.compile(f"Added .* and {added}"))).to_be_visible()
    link(other, "tilenook home").click()
    expect_due(other, 3)
