import re

from playwright.sync_api import expect

from tests.browser.cards import card, cards, turn_up
from tests.browser.decks.test_decks import expect_pairs, paste
from tests.browser.pages import axe_findings, button, downloaded, drop, give, visit

PETS = {"dog": "Hund", "cat": "Katze", "bird": "Vogel"}

# As on iOS, nothing is spoken until `speak` has once been called during a click.
GERMAN_VOICE = """
window.said = [];
let unlocked = false;
speechSynthesis.getVoices = () => [{ lang: "de-DE" }];
speechSynthesis.speak = ({ text, lang }) => {
  unlocked ||= window.event?.type === "click";
  if (unlocked && text) said.push([text, lang]);
};"""
NO_WEBP = """
const { toDataURL } = HTMLCanvasElement.prototype;
HTMLCanvasElement.prototype.toDataURL = function (type, quality) {
  return toDataURL.call(this, type === "image/webp" ? "image/png" : type, quality);
};"""


def edit(page, words=PETS):
    paste(page, words)
    button(page, "Save and edit").click()
    expect(box(page, "Front 1")).to_be_visible()


def box(page, name):
    return page.get_by_label(name, exact=True)


def link_of(page):
    button(page, "Share").click()
    link = box(page, "Link").input_value()
    page.keyboard.press("Escape")
    return link


def backs(page):
    return page.get_by_role("textbox", name="Back").evaluate_all("all => all.map(b => b.value)")


def test_rows_are_deleted_singly_pasted_in_and_combined(page):
    edit(page, {"fish": "Fisch", "dog": "Hund"})
    edit(page)
    button(page, "Remove pair 1").dblclick()
    assert backs(page) == ["Katze", "Vogel"]
    box(page, "Name").fill("Pets")
    box(page, "Name").blur()
    box(page, "Name").press_sequentially("!")
    box(page, "Name").fill(" ")
    button(page, "Paste more rows").click()
    expect(box(page, "Name")).to_have_value("Pets")
    page.get_by_label("Paste a list").fill("cat - Katze\nmouse - Maus")
    expect(page.get_by_text("1 repeat is left out.")).to_be_visible()
    assert axe_findings(page) == []
    button(page, "Add 1 pair").dblclick()
    button(page, "Combine decks").click()
    page.get_by_role("checkbox").check()
    assert axe_findings(page) == []
    button(page, "Combine").click()
    assert backs(page) == ["Katze", "Vogel", "Maus", "Fisch", "Hund"]
    button(page, "Add a pair").click()
    page.keyboard.type("horse")
    expect_pairs(page, 5)
    button(page, "Finish 1 half-filled row").click()
    expect(box(page, "Back 6")).to_be_focused()


def test_the_editor_is_searched_and_takes_a_dropped_list(page):
    edit(
        page, {f"word {n}": f"Wort {n}" for n in range(60)} | {"cheese": "Kaese", "beetle": "Käfer"}
    )
    page.get_by_role("searchbox").fill("KA")
    assert backs(page) == ["Kaese", "Käfer"]
    box(page, "Back 61").fill("Gouda")
    box(page, "Front 61").focus()
    assert backs(page) == ["Gouda", "Käfer"]
    drop(box(page, "Back 62"), [["more.csv", "fox,Fuchs\nowl,Eule"]])
    button(page, "Add 2 pairs").click()
    expect(box(page, "Back 64")).to_have_value("Eule")
    button(page, "Paste more rows").click()
    expect(page.get_by_role("textbox", name="Paste a list")).to_be_empty()
    expect(page.get_by_role("region", name="Preview")).to_be_hidden()


def test_a_newer_link_updates_a_deck_and_keeps_its_owners_edits(page, new_page):
    edit(page)
    first, pupil = link_of(page), new_page()
    pupil.goto(first)
    button(pupil, "Save and edit").click()
    box(pupil, "Back 1").fill("der Hund")
    box(pupil, "Front 2").fill("kitten")
    address = pupil.url
    box(page, "Front 1").fill("the dog")
    box(page, "Front 2").fill("the cat")
    box(page, "Back 2").fill("die Katze")
    button(page, "Remove pair 3").click()
    pupil.goto(link_of(page))
    expect(pupil.get_by_text("2 pairs are changed. 1 pair is removed.")).to_be_visible()
    expect(pupil.get_by_role("radio", name="Your deck kitten")).to_be_checked()
    pupil.get_by_role("radio", name="Newer version the cat").check()
    assert axe_findings(pupil) == []
    button(pupil, "Update my deck").dblclick()
    expect(pupil).to_have_url(address)
    expect(box(pupil, "Back 2")).to_have_value("die Katze")
    assert backs(pupil) == ["der Hund", "die Katze"]
    expect(box(pupil, "Front 1")).to_have_value("the dog")
    expect(box(pupil, "Front 2")).to_have_value("the cat")
    assert axe_findings(pupil) == []
    button(pupil, "Use “kitten”").dblclick()
    expect(box(pupil, "Front 2")).to_have_value("kitten")
    pupil.goto(first)
    expect(pupil.get_by_text("This version is no newer than yours.")).to_be_visible()


def test_two_tabs_type_in_one_deck_at_once(page):
    edit(page)
    other = page.context.new_page()
    other.goto(page.url)
    box(page, "Back 2").fill("Katze!")
    page.keyboard.press("Home")
    page.keyboard.type("di")
    box(other, "Front 2").fill("the cat")
    box(other, "Back 2").fill("Kater")
    expect(button(page, "Use “Kater”")).to_be_visible()
    button(other, "Remove pair 2").click()
    expect_pairs(page, 2)
    page.keyboard.type("e ")
    expect(box(other, "Back 2")).to_have_value("die Katze!")
    page.reload()
    expect(box(page, "Front 2")).to_have_value("the cat")
    button(page, "Discard “Kater”").click()
    expect(button(other, "Use “Kater”")).to_be_hidden()
    assert backs(page) == ["Hund", "die Katze!", "Vogel"]


def test_a_heard_card_is_spoken_or_else_shows_its_text(page, new_page):
    page.add_init_script(GERMAN_VOICE)
    edit(page)
    page.get_by_text("Languages and cards").click()
    box(page, "Back language").select_option("Not set")
    page.get_by_role("switch", name="Backs are only heard").click()
    page.get_by_role("dialog", name="Which language").get_by_role("combobox").select_option("de")
    assert axe_findings(page) == []
    button(page, "Use this language").click()
    voiceless = new_page()
    voiceless.add_init_script("speechSynthesis.getVoices = () => [{ lang: 'en-US' }]")
    voiceless.goto(link_of(page))
    button(voiceless, "Play").click()
    expect(voiceless.get_by_text("This device has no voice for German")).to_be_visible()
    place = next(place for place in range(6) if turn_up(voiceless, place) in PETS.values())
    expect(card(voiceless, place)).to_have_text(re.compile("|".join(PETS.values())))

    page.reload()
    page.get_by_role("link", name="Play", exact=True).click()
    expect(cards(page)).to_have_count(6)
    faces = (turn_up(page, place) for place in range(6))
    word = next(face for face in faces if face in PETS.values())
    assert page.evaluate("said") == [[word, "de-DE"]]
    expect(page.locator(".card", has_text=word)).to_have_count(0)


def test_good_pictures_outlive_a_bad_one_and_pair_with_their_copies(phone):
    phone.add_init_script(NO_WEBP)
    edit(phone, {f"q{n}": f"a{n}" for n in range(20)})
    good = {"name": "fox.png", "mimeType": "image/png", "buffer": phone.screenshot()}
    bad = {"name": "broken.png", "mimeType": "image/png", "buffer": b"no"}
    phone.locator("input[type=file][multiple]").set_input_files([bad, good])
    expect(phone.get_by_role("alert")).to_contain_text("Added 1 pair. broken.png is not a picture")
    expect(phone.get_by_role("alert")).to_be_in_viewport()
    twins = phone.get_by_role("switch", name="Two copies of each picture")
    twins.click()
    phone.reload()
    expect(twins).to_be_checked()
    expect(phone.locator(".face-editor img")).to_have_count(1)
    button(phone, "Share").click()
    deck_file = downloaded(phone, "Deck file")
    visit(phone, "decks")
    give(phone, "deck.json", deck_file)
    expect(phone.locator(".pair-list img")).to_have_count(2)
