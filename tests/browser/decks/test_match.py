"""Match, and the size of the words on its cards."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.decks.test_decks import match
from tests.browser.pages import axe_findings, button, page_scrolls
from tests.browser.revision import NEW, give_deck

PETS = {
    "guinea pig": "Meerschweinchen",
    "dog": "Hund",
    "cat": "Katze",
    "rabbit": "Kaninchen",
    "tortoise": "Schildkröte",
    "budgie": "Wellensittich",
}
PHRASES = {
    "Could you tell me the way to the station?": "Können Sie mir den Weg zum Bahnhof sagen?",
    "peace be upon you": "السلام عليكم ورحمة الله",
    "library": "图书馆",
    "I would like to book a table": "我想预订一张两个人的桌子",
    "yes": "ja",
    "hospital": "مستشفى",
}
# For each face: its type, whether it spills from its card, and whether a word takes two lines.
FACES = """() => [...document.querySelectorAll(".card .face-text")].map((text) => {
  const [inner, card] = [text, text.closest(".card")].map((one) => one.getBoundingClientRect());
  const isBroken = (node) => {
    if (!node.data?.trim()) return false;
    const range = new Range();
    range.selectNodeContents(node);
    return new Set([...range.getClientRects()].map(({ top }) => Math.round(top))).size > 1;
  };
  return {
    type: parseFloat(getComputedStyle(text).fontSize),
    spills: inner.height > card.height || text.scrollWidth > card.width,
    broken: [...text.childNodes].some(isBroken),
  };
})"""


def open_match(page, words):
    page.goto("stats")
    give_deck(page, "Pets", [(*pair, NEW) for pair in words.items()])
    expect(page.get_by_text("1 deck")).to_be_visible()
    page.goto("memory?deck=kept&match=1")
    expect(page.locator(".card .face-text")).to_have_count(2 * len(words))


def face(page, text):
    return page.get_by_role("button", name=re.compile(rf"^Card \d+, {text}$"))


@pytest.mark.parametrize(("words", "least"), [(PETS, (14, 36)), (PHRASES, (11, 30))])
def test_words_are_whole_alike_and_large_on_a_phone_and_a_projector(page, words, least):
    open_match(page, words)
    for (width, height), smallest in zip([(360, 640), (1920, 1080)], least, strict=True):
        page.set_viewport_size({"width": width, "height": height})
        page.wait_for_function(f"() => ({FACES})().every(({{ type }}) => type >= {smallest})")
        page.wait_for_function(f"() => document.querySelector('.cards').offsetWidth < {width}")
        faces = page.evaluate(FACES)
        types = [one["type"] for one in faces]
        assert smallest <= min(types) <= max(types) <= 1.5 * min(types)
        assert not any(one["spills"] or one["broken"] for one in faces)
        assert not page_scrolls(page)


def test_a_miss_looks_wrong_and_costs_time_and_no_tap_is_lost(page):
    open_match(page, PETS)
    match(page, "dog")
    expect(face(page, "dog")).to_have_attribute("aria-pressed", "true")
    match(page, "dog")
    expect(face(page, "dog")).to_have_attribute("aria-pressed", "false")
    match(page, "dog", "Katze")
    expect(page.locator('.card[data-wrong="true"]')).to_have_count(2)
    for front, back in reversed(PETS.items()):
        match(page, back, front)
    result = page.get_by_role("dialog", name="You won")
    expect(result).to_contain_text("includes 5 seconds for misses")
    expect(result).to_contain_text("New best")
    assert axe_findings(page) == []
    button(page, "Play again").click()
    match(page, "dog", "Katze", "Katze", "cat")
    expect(page.get_by_role("button", name=re.compile("matched"))).to_have_count(2)


def test_a_shared_result_opens_on_a_device_without_the_deck(new_page):
    page, other = new_page(permissions=("clipboard-read", "clipboard-write")), new_page()
    open_match(page, {"dog": "Hund", "cat": "Katze"})
    match(page, "dog", "Hund", "cat", "Katze")
    button(page, "Share").click()
    page.wait_for_function("async () => (await navigator.clipboard.readText()).includes('http')")
    other.goto(page.evaluate("navigator.clipboard.readText()").split()[-1])
    expect(face(other, "Katze")).to_be_visible()
