import re

import pytest
from playwright.sync_api import expect

from tests.browser.cards import card, cards, turn_up
from tests.browser.pages import (
    axe_findings,
    backup_of,
    button,
    downloaded,
    expect_spoken,
    give,
    visit,
)
from tests.decks.workbooks import workbook
from tilenook.decks import read_list

WORDS = {"dog": "Hund", "cat": "Katze", "<img src=x>": "=1+1", "peace": "שלום", "sea": "海"}
SPY_ON_SPEECH = "speechSynthesis.speak = ({ text, lang }) => { window.said = [text, lang]; }"
OVERFLOWING = """() => [...document.querySelectorAll(".face-text")].filter((text) =>
  text.scrollWidth > text.clientWidth || text.offsetHeight > text.parentElement.clientHeight
).length"""


def paste(page, words=WORDS):
    visit(page, "decks")
    page.get_by_label("Paste a list").fill("\n".join(f"{a}\t{b}" for a, b in words.items()))
    expect_pairs(page, len(words))


def open_deck(page, name):
    page.get_by_role("link", name=name, exact=True).click()


def expect_pairs(page, count):
    expect(page.get_by_role("heading", name=re.compile(f"^{count:,} pairs?$"))).to_be_visible()


def face_up_play(page):
    button(page, "Play").click()
    button(page, "Options").click()
    page.get_by_role("switch", name="Read cards aloud").click()
    button(page, "Start").click()
    page.get_by_role("group", name="Way to play").get_by_role("button", name="Match").click()


def match(page, *texts):
    for text in texts:
        page.get_by_role("button", name=re.compile(rf"^Card \d+, {re.escape(text)}$")).click()


def test_from_a_paste_to_a_finished_game(phone):
    words = WORDS | {"Donaudampfschifffahrtsgesellschaftskapitän": "a very long answer " * 8 + "!"}
    phone.add_init_script(SPY_ON_SPEECH)
    paste(phone, words)
    assert axe_findings(phone) == []
    face_up_play(phone)
    expect(phone.locator(".face-text")).to_have_count(12)
    match(phone, "dog", "Hund")
    assert phone.evaluate(OVERFLOWING) == 0
    assert phone.evaluate("said") == ["Hund", ""]
    button(phone, "Found pairs").click()
    expect(phone.get_by_role("row", name=re.compile("dog.*Hund"))).to_be_visible()
    assert axe_findings(phone) == []
    phone.keyboard.press("Escape")
    for pair in list(words.items())[1:]:
        match(phone, *pair)
    phone.get_by_role("dialog", name="You won").get_by_text("Found pairs").click()
    expect(phone.get_by_role("dialog").get_by_text("<img src=x>")).to_be_visible()


def test_a_large_deck_goes_in_rounds_and_missed_pairs_return(page):
    paste(page, {f"q{n}": f"a{n}" for n in range(14)})
    face_up_play(page)
    match(page, "q1", "a2", "q0", "a0")
    for number in range(1, 6):
        match(page, f"q{number}", f"a{number}")
    expect(page.get_by_role("dialog")).to_contain_text("6 of 14 pairs played, 2 coming back")
    button(page, "Next round").click()
    expect(page.get_by_text(re.compile(r"^q\d+$"))).to_have_count(6)
    expect(page.get_by_text(re.compile(r"^q[126789]$"))).to_have_count(6)


def test_play_on_a_deck_takes_up_the_round_under_way(page):
    paste(page, {f"q{n}": f"a{n}" for n in range(14)})
    face_up_play(page)
    match(page, "q0", "a0")
    matched = page.get_by_role("button", name=re.compile("matched"))
    expect(matched).to_have_count(2)
    visit(page, "decks")
    open_deck(page, "My deck")
    page.get_by_role("link", name="Match", exact=True).click()
    expect(matched).to_have_count(2)


def test_a_later_backup_of_a_deck_brings_its_progress(page, new_page):
    paste(page, {f"q{n}": f"a{n}" for n in range(14)})
    face_up_play(page)
    backups, other = [], new_page()
    for rows in (range(6), range(6, 12)):
        for number in rows:
            match(page, f"q{number}", f"a{number}")
        expect(page.get_by_role("dialog")).to_contain_text(f"{rows.stop} of 14 pairs played")
        tab = page.context.new_page()
        tab.goto("stats")
        backups.append(backup_of(tab))
        tab.close()
        button(page, "Next round").click()
    for backup, added in zip(backups, ("1 deck", "0 decks"), strict=True):
        other.goto("stats")
        give(other, "backup.json", backup)
        expect(other.get_by_text(re.compile(f"Added .* and {added}"))).to_be_visible()
    other.goto("decks")
    open_deck(other, "My deck")
    other.get_by_role("link", name="Play", exact=True).click()
    expect(other.get_by_text("12 of 14")).to_be_visible()


def test_one_list_on_two_devices_has_one_level_after_a_backup_joins_them(page, new_page):
    words, other = {"dog": "Hund", "cat": "Katze"}, new_page()
    for device in (page, other):
        paste(device, words)
        face_up_play(device)
        for pair in words.items():
            match(device, *pair)
        expect(device.get_by_role("dialog", name="You won")).to_be_visible()
        device.goto("stats?game=memory")
    give(other, "backup.json", backup_of(page))
    expect(other.get_by_text("Added 1 game and 0 decks")).to_be_visible()
    expect(other.get_by_role("link", name=re.compile("Replay"))).to_have_count(2)
    expect(other.get_by_label("Level").get_by_role("option")).to_have_count(1)


@pytest.mark.pyodide
def test_files_are_read_in_the_browser_as_they_are_natively(page):
    visit(page, "decks")
    rows = [["No", "Word", "Notes", "Meaning"], [1, "half", "x", (0.5, "0%")], [2, "one", "y", 1]]
    give(page, "sums.xlsx", workbook(Sums=rows))
    expect(page.get_by_role("row", name="half 50%")).to_be_visible()
    page.get_by_label("Back column").select_option("3")
    expect(page.get_by_role("row", name="half x")).to_be_visible()
    page.get_by_role("switch", name="Header row").click()
    expect_pairs(page, 3)
    give(page, "a.csv", "dog,犬\nthanks,ありがとう\nhello,こんにちは\nschool,学校".encode("cp932"))
    expect(page.get_by_role("row", name="thanks ありがとう")).to_be_visible()
    expect(page.get_by_role("region", name="Skipped or assumed")).to_contain_text("Shift JIS")
    expect(page.get_by_label("Encoding")).to_be_hidden()
    page.get_by_text("Separators and encoding").click()
    page.get_by_label("Encoding").select_option("utf-8")
    expect(page.get_by_role("alert")).to_contain_text("Line 1 is not utf-8")
    give(page, "big.csv", "".join(f"q{n},a{n}\n" for n in range(50_000)).encode())
    expect_pairs(page, 50_000)
    for data, cause in [(b"%PDF-1.4", "PDF"), (bytes(10_000_001), "10 MB")]:
        give(page, "list.csv", data)
        expect(page.get_by_role("alert")).to_contain_text(cause)
    expect(page.get_by_role("heading", name="Add a word list")).to_be_visible()


@pytest.mark.pyodide
def test_a_deck_is_renamed_duplicated_deleted_shared_and_printed(page, new_page):
    paste(page)
    button(page, "Save and edit").click()
    expect(page.get_by_label("Front 1", exact=True)).to_have_value("dog")
    page.get_by_label("Name").fill("Pets")
    page.get_by_text("Languages and cards").click()
    page.get_by_label("Back language").select_option("German")
    button(page, "Add a pair").click()
    expect(page.get_by_label(f"Front {len(WORDS) + 1}", exact=True)).to_be_focused()
    button(page, "Remove pair 1").click()
    assert axe_findings(page) == []
    page.keyboard.press("Enter")
    expect(page.get_by_label("Front 1", exact=True)).to_have_value("dog")
    expect(button(page, "Remove pair 1")).to_be_focused()
    page.get_by_role("link", name="Words", exact=True).click()
    open_deck(page, "Pets")
    button(page, "Duplicate Pets").click()
    expect_spoken(page, "Added “Pets (copy)” at the top.")
    open_deck(page, "Pets")
    button(page, "Delete Pets").click()
    button(page, "Undo").click()
    expect_spoken(page, "Restored “Pets”.")
    expect(page.get_by_role("link", name="Pets", exact=True)).to_be_focused()
    open_deck(page, "Pets")
    button(page, "Share").click()
    expect(page.get_by_role("img", name="QR code")).to_be_visible()
    assert axe_findings(page) == []
    assert read_list(downloaded(page, "CSV"))["pairs"] == list(WORDS.items())
    friend = new_page()
    friend.goto(page.get_by_label("Link", exact=True).input_value())
    expect(friend.locator("[lang=de]", has_text="Katze")).to_be_visible()
    button(friend, "Play").click()
    expect(cards(friend)).to_have_count(10)
    page.get_by_role("link", name="Print").click()
    expect(page.get_by_role("listitem")).to_have_count(10)
    assert page.pdf().count(b"/Type /Page\n") == 1
    page.goto("decks")
    expect(page.get_by_role("heading", level=3)).to_have_text(["Pets (copy)", "Pets"])


def test_pictures_are_scaled_described_and_travel_in_the_deck_file(page, new_page):
    paste(page, {"one": "eins"})
    button(page, "Save and edit").click()
    page.get_by_text("Languages and cards").click()
    page.get_by_role("switch", name="Two card backs").click()
    picture = {"name": "red_fox.png", "mimeType": "image/png", "buffer": page.screenshot()}
    page.locator("input[type=file][multiple]").set_input_files([picture])
    page.get_by_label("Front 2, description").fill("a fox in the snow")
    button(page, "Share").click()
    friend = new_page()
    visit(friend, "decks")
    give(friend, "a.tilenook.json", downloaded(page, "Deck file"))
    button(friend, "Play").click()
    expect(friend.locator('.card[data-side="1"]')).to_have_count(2)
    place = next(place for place in range(4) if turn_up(friend, place) == "a fox in the snow")
    expect(card(friend, place).locator("img")).to_have_js_property("naturalWidth", 360)
