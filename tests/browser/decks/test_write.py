import pytest
from playwright.sync_api import expect

from tests.browser.pages import axe_findings, button, go
from tests.browser.revision import give_deck
from tests.browser.rooms.test_rooms import join

WORDS = {"summer": "été", "brother": "frère", "boy": "garçon"}
# Longer than the time in which a second Enter counts as part of the first.
READING_MS = 350


def question(page):
    return page.get_by_role("status", name="Question")


def field(page):
    return page.get_by_role("textbox", name="Your answer")


def verdict(page):
    return page.locator(".write-verdict")


def open_deck(page, query=""):
    page.goto("devices")
    give_deck(page, "French", [(front, back, {}) for front, back in WORDS.items()])
    page.get_by_text("1 deck").wait_for()
    go(page, f"write?deck=kept&side=1{query}")
    expect(field(page)).to_be_focused()


def answer(page, typed=None):
    """Answers, rightly unless `typed` is given, and returns what was asked."""
    asked = question(page).inner_text()
    field(page).fill(typed or WORDS[asked])
    field(page).press("Enter")
    return asked


def go_on(page):
    expect(verdict(page)).to_be_visible()
    page.wait_for_timeout(READING_MS)
    page.keyboard.press("Enter")
    expect(verdict(page)).to_have_count(0)


def test_a_correction_outlasts_a_doubled_enter_and_a_reload_and_the_word_returns(page):
    open_deck(page)
    expect(field(page)).to_have_accessible_description(question(page).inner_text())
    field(page).press("Enter")
    asked = question(page).inner_text()
    field(page).fill(WORDS[asked].translate(str.maketrans("éèç", "eec")))
    composing = {"key": "Enter", "isComposing": True, "bubbles": True, "cancelable": True}
    script = "(input, key) => input.dispatchEvent(new KeyboardEvent('keydown', key))"
    assert not field(page).evaluate(script, composing)
    page.keyboard.down("Enter")
    expect(verdict(page)).to_contain_text("Nearly")
    page.wait_for_timeout(READING_MS)
    page.keyboard.down("Enter")
    page.keyboard.up("Enter")
    assert set(verdict(page).locator("strong mark").all_inner_texts()) <= set("éèç")
    assert axe_findings(page) == []
    page.reload()
    expect(question(page)).to_have_text(asked)
    go_on(page)
    for _ in WORDS:
        last = answer(page)
        go_on(page)
    assert last == asked
    expect(page.get_by_role("status", name="Result")).to_contain_text("You won")
    expect(page.get_by_role("status", name="Result")).to_contain_text("2 of 3")
    assert axe_findings(page) == []


def test_on_a_phone_a_letter_goes_in_at_the_caret_and_the_question_stays_in_sight(phone):
    open_deck(phone)
    phone.keyboard.type("nn")
    phone.keyboard.press("ArrowLeft")
    button(phone, "ç").tap()
    phone.keyboard.type("a")
    expect(field(phone)).to_have_value("nçan")
    phone.set_viewport_size({"width": 375, "height": 280})
    expect(question(phone)).to_be_in_viewport(ratio=1)
    expect(field(phone)).to_be_in_viewport(ratio=1)


def test_i_was_right_can_add_the_answer_to_the_card(page):
    open_deck(page)
    asked = answer(page, "autre")
    button(page, "I was right").click()
    button(page, "Add to the card").click()
    expect(page.locator(".write-last")).to_contain_text("now accepts")
    go(page, "decks?edit=kept")
    back = page.get_by_label(f"Back {list(WORDS).index(asked) + 1}", exact=True)
    expect(back).to_have_value(f"{WORDS[asked]}; autre")


def test_a_word_that_cannot_be_heard_shows_its_other_side(page):
    open_deck(page, "&way=heard")
    expect(page.get_by_text("cannot be spoken here")).to_be_visible()
    answer(page)
    expect(verdict(page)).to_have_text("Right!")


def test_friends_race_through_a_test(page, new_page):
    open_deck(page, "&way=test")
    button(page, "Play with friends").click()
    button(page, "Race").click()
    guest = join(new_page, page.get_by_label("Link", exact=True).input_value(), "Bo")
    button(page, "Start").click()
    for racer, typed in [(guest, "non"), (page, None)]:
        expect(button(racer, "Next")).to_be_visible()
        for done in range(3):
            expect(racer.get_by_text(f"{done} of 3", exact=True)).to_be_visible()
            answer(racer, typed)
    expect(page.get_by_role("table", name="Results").get_by_role("row")).to_have_count(2)
    expect(guest.locator(".write-sheet")).to_contain_text("You lost")
    expect(guest.locator(".write-sheet")).to_contain_text("garçon")


@pytest.mark.pyodide
def test_an_answer_given_before_the_engine_has_come_is_kept(new_page):
    page, held = new_page(first_visit=True, service_workers="block"), []
    page.context.route("**/*.wasm", lambda route: held.append(route))
    page.goto("write")
    button(page, "Test").click()
    number = int(question(page).inner_text())
    page.keyboard.type("nul" if number else "zéro")
    page.keyboard.press("Enter")
    page.keyboard.type("next")
    expect(page.get_by_text("0 of 8")).to_be_visible()
    for route in held:
        route.continue_()
    expect(page.get_by_text("1 of 8")).to_be_visible(timeout=60_000)
    expect(field(page)).to_have_value("next")
