import re

import pytest
from playwright.sync_api import expect

from tests.browser.cards import card, cards, clear_table, face_up, make_a_miss, turn_up
from tests.browser.pages import axe_findings, button, expect_spoken, menu, page_scrolls, visit

COUNT_NOTES = """
  window.notes = 0;
  const { start } = OscillatorNode.prototype;
  OscillatorNode.prototype.start = function (at) { notes++; start.call(this, at); };
"""

# React tells its developer tools of each commit. A component that ran has flag 1 set.
COUNT_RENDERS = """
  window.rendered = new Set();
  const walk = (fiber) => {
    const card = fiber.memoizedProps?.card;
    if (card && fiber.flags & 1) rendered.add(card.place);
    if (fiber.child === fiber.alternate?.child) return;
    for (let child = fiber.child; child; child = child.sibling) walk(child);
  };
  window.__REACT_DEVTOOLS_GLOBAL_HOOK__ = {
    supportsFiber: true, inject: () => 1, onCommitFiberRoot: (_, root) => walk(root.current),
  };
"""


def choose(page, dialog, *names):
    button(page, dialog).click()
    for name in names:
        page.get_by_role("dialog").get_by_text(name, exact=True).click()
    assert axe_findings(page) == []
    button(page, "Start").click()


def test_a_game_ends_in_a_modal_and_keeps_its_bests_apart(page):
    visit(page, "memory?pairs=3")
    expect(page.get_by_text("Ready.")).to_be_visible()
    page.evaluate("void (onclick = ({ target }) => { window.lastCard = target.closest('.card') })")
    moves = clear_table(page)
    result = page.get_by_role("dialog", name="You won")
    expect(result.get_by_text("New best")).to_have_count(3)
    expect(result).to_contain_text("Par is 4.3 moves")
    expect(result).to_contain_text("No miss could have been avoided")
    assert axe_findings(page) == []
    seconds = int(page.get_by_role("timer", name="Time").inner_text()[3:])
    expect(page.get_by_role("status", name="Moves")).to_have_text(str(moves))
    expect(page.get_by_label("Score")).to_have_text(str(1000 - 10 * moves - 2 * seconds))
    for _ in range(5):
        page.keyboard.press("Tab")
        expect(result.locator(":focus")).to_have_count(1)
    page.keyboard.press("Escape")
    assert page.evaluate("lastCard === document.activeElement")
    page.goto("memory?pairs=3")
    button(page, "New game").click()
    expect(page.get_by_text(f"Best: {moves} moves")).to_be_visible()
    page.get_by_label("Theme", exact=True).select_option("Food")
    expect(page.get_by_text("Best:")).to_have_count(0)


def test_a_miss_turns_back_and_takes_its_faces_out_of_the_page(page):
    visit(page, "memory?pairs=8")
    expect(cards(page)).to_have_count(16)
    make_a_miss(page)
    expect(page.get_by_text("Under way.")).to_be_visible()
    expect(card(page, 1)).to_have_accessible_name("Card 2, face down")
    markup = cards(page).evaluate_all("(all) => all.map((card) => card.outerHTML)")
    assert len({re.sub(r'-?\d+| style=""', "", html) for html in markup}) == 1


def test_a_third_card_or_a_restart_clears_a_miss(page):
    visit(page, "memory")
    choose(page, "Options", "No limit")
    make_a_miss(page)
    card(page, 0).click()
    expect_spoken(page, "That card is already up.")
    turn_up(page, 2)
    assert face_up(page) == [2]
    button(page, "Hard").click()
    expect(cards(page)).to_have_count(20)
    assert face_up(page) == []
    expect(page.get_by_role("status", name="Moves")).to_have_text("0")
    expect(page.get_by_role("timer")).to_have_text("00:00")


@pytest.mark.parametrize("size", [(320, 568), (667, 375), (1280, 720)])
def test_the_three_levels_fit_the_window(new_page, size):
    page = new_page(size)
    visit(page, "memory")
    for level, count in [("Easy", 12), ("Medium", 16), ("Hard", 20)]:
        button(page, level).click()
        expect(cards(page)).to_have_count(count)
        expect(cards(page).last).to_be_in_viewport(ratio=1)
        assert not page_scrolls(page)


def test_a_bad_count_gets_the_range_and_keeps_a_game(page):
    visit(page, "memory?pairs=51")
    expect(page.get_by_role("alert")).to_contain_text("from 2 to 50")
    expect(cards(page)).to_have_count(12)


def test_the_keyboard_plays_and_flips_are_spoken(page):
    visit(page, "memory?pairs=2&theme=letters")
    card(page, 0).focus()
    page.keyboard.press("ArrowRight")
    page.keyboard.press("Enter")
    expect_spoken(page, re.compile(r"^Card 2, [AB]\.$"))
    page.keyboard.press("Control+End")
    page.keyboard.press("Space")
    expect_spoken(page, re.compile(r"^Card 4, [AB]\. (No match|A match)"))
    expect(page.locator('.card[tabindex="0"]')).to_have_count(1)
    for place in (2, 1, 0):
        page.keyboard.press("ArrowLeft")
        expect(card(page, place)).to_be_focused()
    expect(page.get_by_role("toolbar", name="Cards")).to_be_visible()


def test_a_screen_reader_hears_the_page_a_repeated_line_and_no_old_one(page):
    visit(page, "memory?pairs=2&theme=letters")
    lines = page.locator("[aria-live] > p")
    expect(lines.first).to_have_text("Memory · tilenook")
    for _ in range(3):
        card(page, 0).press("Enter")
    expect(lines.filter(has_text="That card is already up.")).to_have_count(2)
    assert len(set(lines.all_text_contents())) == 3
    button(page, "Language").click()
    page.get_by_role("dialog").press("Escape")
    expect(lines).to_have_text(["Dialog closed."])


def test_picture_themes_have_no_match_unless_the_address_asks(page):
    way = page.get_by_role("group", name="Way to play")
    visit(page, "memory?theme=food&match=1")
    expect(way.get_by_role("button", name="Match")).to_have_attribute("aria-pressed", "true")
    page.get_by_label("Theme").select_option("words")
    expect(button(page, "Found pairs")).to_be_visible()
    page.get_by_label("Theme").select_option("animals")
    expect(way.or_(button(page, "Found pairs"))).to_have_count(0)
    expect(card(page, 0)).to_have_accessible_name("Card 1, face down")


def test_an_easier_game_shows_its_aids_and_sets_no_best(page):
    visit(page, "memory?pairs=2&theme=letters&match=1")
    choose(page, "Options", "No timer", "Row and column labels")
    expect(page.get_by_role("timer")).to_have_count(0)
    expect(card(page, 0)).to_have_accessible_description("A1")
    for letter in "AB":
        pair = page.get_by_role("button", name=re.compile(rf"^Card \d, {letter}$"))
        pair.first.click()
        expect(pair.first).to_have_attribute("aria-pressed", "true")
        pair.last.click()
    expect(page.get_by_role("dialog")).to_contain_text("sets no best")
    expect(page.get_by_text(re.compile("New best|Best:"))).to_have_count(0)


@pytest.mark.pyodide
def test_the_computer_takes_its_turn_and_the_result_ranks_the_players(page):
    visit(page, "memory?pairs=2")
    choose(page, "Players", "Perfect")
    make_a_miss(page)
    expect(page.get_by_role("listitem").filter(has_text="Computer")).to_have_attribute(
        "aria-current", "true"
    )
    result = page.get_by_role("dialog", name="You lost")
    expect(result.get_by_role("row", name="Computer 2 0")).to_be_visible()


@pytest.mark.parametrize(
    "trouble",
    [
        "Object.defineProperty(window, 'localStorage', { get() { throw new Error('blocked'); } })",
        "Storage.prototype.setItem = () => { throw new Error('full'); }",
        'Storage.prototype.getItem = () => \'{"version": 1, "value": {"moves": []}}\'',
    ],
)
def test_troubled_storage_never_stops_play(page, trouble):
    page.add_init_script(trouble)
    visit(page, "memory?pairs=2")
    clear_table(page)
    button(page, "Play again").click()
    expect(page.get_by_text(re.compile(r"Best: \d moves"))).to_be_visible()


def test_sharing_falls_back_from_the_sheet_to_the_clipboard_to_text(page):
    visit(page, "memory?pairs=2")
    clear_table(page)
    page.evaluate("() => { navigator.share = async ({ text }) => { window.shared = text; }; }")
    button(page, "Share").click()
    assert "2 pairs in" in page.evaluate("shared")
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.evaluate("navigator.share = undefined")
    button(page, "Share").click()
    expect(page.get_by_text("Copied to the clipboard.")).to_be_visible()
    assert page.evaluate("navigator.clipboard.readText()") == page.evaluate("shared")
    page.evaluate("navigator.clipboard.writeText = undefined")
    button(page, "Share").click()
    expect(page.get_by_role("textbox")).to_have_value(page.evaluate("shared"))


def test_the_sound_switch_is_remembered_and_shared(page):
    page.add_init_script(COUNT_NOTES)
    visit(page, "memory")
    turn_up(page, 0)
    page.wait_for_function("() => notes > 0")
    page.goto("mines")
    menu(page).get_by_role("switch", name="Sound").click()
    visit(page, "memory?pairs=2")
    clear_table(page)
    expect(page.get_by_role("dialog")).to_be_visible()
    assert page.evaluate("notes") == 0


def test_a_flip_renders_only_the_card_that_changed(page):
    page.add_init_script(COUNT_RENDERS)
    visit(page, "memory?pairs=50")
    turn_up(page, 7)
    card(page, 9).focus()
    page.evaluate("rendered.clear()")
    turn_up(page, 9)
    assert {9} <= set(page.evaluate("[...rendered]")) <= {7, 9}
