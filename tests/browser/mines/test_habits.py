"""What a keen player does between and after games."""

import re

from playwright.sync_api import expect

from tests.browser.minefield import cell, flags_left, result
from tests.browser.pages import SKIPPABLE_TIME, axe_findings, button, visit, wait_for_engine
from tilenook.mines import Board

# Opening the top left leaves two columns covered, beyond a wall with mines at its ends.
BOARD = Board(5, 3, bytes([0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0]), (0, 0))
LAST_CELLS = ((1, 3), (0, 4), (1, 4), (2, 4))


def known_board(page):
    """Play the board above as a game of one's own, which counts in the statistics."""
    page.add_init_script(SKIPPABLE_TIME)
    # Only the server can be made to deal it, so the engine waits until a game has been started.
    page.add_init_script("window.engineIsHeld = () => !sessionStorage.isDealt")

    def deal_it(route):
        body = route.request.post_data_json
        if body["request"]["kind"] == "start":
            body["request"]["setup"] = BOARD.setup()
        route.continue_(post_data=body)

    page.route("**/play", deal_it)
    page.goto("mines?width=5&height=3&mines=2")
    cell(page, 0, 0).click()
    expect(cell(page, 1, 2)).to_have_accessible_name("2")
    page.evaluate("sessionStorage.isDealt = true")
    wait_for_engine(page)


def test_undo_takes_back_one_click_outlives_a_reload_and_the_loss_counts_once(page):
    known_board(page)
    cell(page, 1, 3).click()
    cell(page, 0, 3).click()
    button(page, "Review").click()
    expect(page.get_by_role("dialog")).to_contain_text(re.compile("3BV2 of 5.*At this pace"))
    page.keyboard.press("Escape")
    button(page, "Undo").dblclick()
    expect(cell(page, 0, 3)).to_have_accessible_name("covered")
    page.reload()
    wait_for_engine(page)
    expect(cell(page, 1, 3)).to_have_accessible_name("2")
    expect(page.get_by_text("practice on a known board")).to_be_visible()
    cell(page, 2, 3).click()
    expect(result(page)).to_contain_text(re.compile("You lost.*assisted"))
    page.goto("stats?game=mines")
    expect(page.get_by_role("region", name="Figures")).to_contain_text(re.compile(r"Games1\D"))


def test_a_losing_chord_shows_and_names_the_wrong_flag(page):
    known_board(page)
    cell(page, 1, 3).click(button="right")
    cell(page, 0, 2).click()
    expect(page.get_by_role("status", name="Coach")).to_contain_text(
        "the flag at row 2, column 4 was wrong"
    )
    expect(cell(page, 1, 3)).to_have_accessible_name(re.compile("flag"))


def test_a_touch_loss_offers_undo_before_the_mines_and_outlives_a_reload(phone):
    known_board(phone)
    cell(phone, 0, 3).tap()
    for _ in range(2):
        expect(button(phone, "Why?")).to_be_visible()
        expect(button(phone, "Undo")).to_be_visible()
        expect(cell(phone, 2, 3)).to_have_accessible_name("covered")
        expect(phone.locator(".coach p")).to_have_text("A mistake.")
        button(phone, "Show mines").dblclick()
        expect(phone.locator(".coach p")).to_contain_text("was safe")
        expect(cell(phone, 2, 3)).to_have_accessible_name("mine")
        phone.reload()
    button(phone, "Undo").tap()
    expect(cell(phone, 0, 3)).to_have_accessible_name("covered")
    expect(cell(phone, 1, 2)).to_have_accessible_name("2")


def challenge_link(page):
    button(page, "Beat my time").click()
    return page.get_by_label("Link", exact=True).input_value()


def test_a_friend_plays_the_same_board_against_my_time(page, new_page):
    known_board(page)
    page.evaluate("skipped += 600_000")
    for place in LAST_CELLS:
        cell(page, *place).click()
    link = challenge_link(page)
    assert axe_findings(page) == []
    friend = new_page()
    visit(friend, link)
    expect(friend.get_by_text(re.compile(r"The time to beat is 6\d\d\.\d\d s\."))).to_be_visible()
    cell(friend, 0, 0).click()
    expect(cell(friend, 1, 2)).to_have_accessible_name("2")
    visit(friend, link)
    expect(cell(friend, 1, 2)).to_have_accessible_name("2")
    friend.reload()
    for place in LAST_CELLS:
        cell(friend, *place).click()
    expect(result(friend)).to_contain_text(re.compile(r"You won in [\d.]+ s\. You beat your"))
    answer = challenge_link(friend)
    assert "assisted" not in answer

    # Both now know the board, whether they come back to it by Retry or by a link.
    known = re.compile(r"The time to beat is [\d.]+ s\..*practice on a known board")
    friend.keyboard.press("Escape")
    button(friend, "Retry board").click()
    expect(friend.get_by_text(known)).to_be_visible()
    for place in ((0, 0), (0, 3)):
        cell(friend, *place).click()
    button(friend, "Undo").click()
    expect(friend.get_by_text(known)).to_be_visible()
    for place in LAST_CELLS:
        cell(friend, *place).click()
    assert "assisted" in challenge_link(friend)
    visit(page, answer)
    expect(page.get_by_text(known)).to_be_visible()


def test_a_switch_waits_for_the_next_game_and_classic_rules_have_no_flag_limit(page):
    known_board(page)
    page.get_by_role("switch", name="Classic rules").click()
    expect(page.get_by_text("That applies from the next game")).to_be_visible()
    expect(cell(page, 1, 2)).to_have_accessible_name("2")
    button(page, "New game").click()
    expect(page).to_have_url(re.compile("classic=1"))
    for col in range(3):
        cell(page, 0, col).click(button="right")
    expect(flags_left(page)).to_have_text(re.compile("[-−]1"))
    button(page, "More").click()
    expect(page.get_by_role("dialog")).to_be_visible()
    # The first game was given up after one click.
    expect(page.get_by_role("dialog").get_by_role("listitem")).to_have_count(0)
