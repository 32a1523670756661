"""The words of the games, with their lessons, replays and statistics."""

from typing import get_args

from playwright.sync_api import expect

from tests.browser.minefield import cell
from tests.browser.pages import give, go, wait_for_engine
from tests.browser.pseudo import close_dialog, control, field, message, press, wait_for
from tests.browser.tutorials import backup_of
from tests.mines.boards import record_of
from tests.referee.test_game_files import RAWVF
from tilenook.mines.tutorials.wire import TutorialId


def match_all(page):
    """Clear a table of two pairs by trying the first card with each of the others."""
    card = page.locator(".card")
    for other in (1, 2, 3):
        if card.first.get_attribute("data-state") == "matched":
            break
        for place in (0, other):
            card.nth(place).click()
            expect(card.nth(place)).not_to_have_attribute("data-state", "down")
    for place in range(4):
        if card.nth(place).get_attribute("data-state") != "matched":
            card.nth(place).click()


def test_lessons_and_mistakes(pseudo_page):
    page = pseudo_page()
    page.goto("stats")
    give(page, "копия.json", backup_of([record_of(["*.*", "...", "..."], (2, 0), (0, 0))]))
    wait_for(page, "Added")
    go(page, "learn?lesson=none")
    wait_for(page, "Games lost")
    for query in ["mistakes=all", *(f"lesson={name}" for name in get_args(TutorialId))]:
        go(page, f"learn?{query}")
        expect(page.locator(".drill-verdict")).to_have_count(0)
        page.get_by_role("gridcell", name=message("covered"), exact=True).first.click()
        expect(page.locator(".drill-verdict")).to_be_visible()
    go(page, "replay?save=game0")
    control(page, "Practise this game’s mistakes.", "link").click()
    wait_for(page, "put right")


def test_the_analyser(pseudo_page):
    page = pseudo_page()
    page.goto("analyse")
    press(page, "Try an example", "Explain", "Copy link")
    for text, mines, words in [
        ("1?\n??", "", "Enter the number"),
        ("1?\n??", "1", "The best guess is row"),
        ("1??\n???", "2", "Wins with best play"),
        ("1?\n??", "3", "room for at most"),
        ("1?0", "1", "cannot both be right"),
        ("1?\n?", "1", "cells, not"),
    ]:
        field(page, "Position").fill(text)
        field(page, "Mines").fill(mines)
        wait_for(page, words)


def test_minesweeper_folded_on_a_phone(pseudo_page):
    page = pseudo_page(size=(390, 844), has_touch=True, is_mobile=True)
    page.goto("mines?width=30&height=16&mines=99")
    press(page, "Help")
    wait_for(page, "pinch to zoom")
    close_dialog(page)
    page.locator(".setup-button").click()
    close_dialog(page)
    press(page, "More", "Settings")
    wait_for(page, "Dim finished numbers")


def test_minesweeper_with_its_coach_replay_and_statistics(pseudo_page):
    page = pseudo_page()
    page.goto("mines?width=16&height=16&mines=40&noguess=1")
    control(page, "Superman", "switch").click()
    wait_for(page, "The ringed cell is safe")
    mine = control(page, "covered, mine", "gridcell").first
    page.locator(f'[aria-description="{message("safe to start from")}"]').click()
    press(page, "Hint", "Explain", "Odds")
    expect(page.locator(f'[aria-description="{message("safe")}"]').first).to_be_attached()
    mine.click(button="right")
    control(page, "flagged, mine", "gridcell").click()
    press(page, "Pause", "Resume")
    mine.click()
    wait_for(page, "You lost")
    wait_for(page, "A mistake")
    press(page, "Why?")
    wait_for(page, "Your click is ringed in red")
    close_dialog(page)

    page.locator(".review-opener").click()
    wait_for(page, "Wasted clicks")
    close_dialog(page)
    press(page, "More")
    control(page, "Replay", "link").click()
    press(page, "Step forward", "Step forward")
    timeline = control(page, "Timeline", "slider")
    timeline.fill(timeline.get_attribute("max"))
    press(page, "Share")
    expect(field(page, "Link")).to_be_visible()
    close_dialog(page)

    go(page, "mines?width=3&height=3&mines=8")
    expect(page.get_by_role("gridcell")).to_have_count(9)
    cell(page, 1, 1).click()
    wait_for(page, "You won")
    press(page, "Custom")
    field(page, "Mines").fill("99")
    page.keyboard.press("Enter")
    expect(page.get_by_role("dialog").get_by_role("alert")).to_be_visible()
    close_dialog(page)
    go(page, "stats")
    wait_for(page, "Won in")
    give(page, "копия.json", b"{")
    expect(page.get_by_role("alert")).to_be_visible()
    files = [{"name": "игра", "mimeType": "", "buffer": data} for data in (RAWVF.encode(), b"*.")]
    page.locator("input[type=file][multiple]").set_input_files(files * 2)
    press(page, "Played here", "Close", "Delete all imported", "Undo")
    go(page, "replay#eNqrVkrOz0nNS8")
    wait_for(page, "This link is damaged")
    go(page, "mines?width=2&height=2&mines=1&noguess=1")
    expect(page.get_by_role("gridcell")).to_have_count(4)
    cell(page, 0, 0).click()
    press(page, "Play an ordinary board")
    # A page reads its address as it opens.
    go(page, "stats")
    expect(page.get_by_role("gridcell")).to_have_count(0)
    go(page, "mines?width=3&height=3&mines=1&hard=1")
    expect(page.get_by_role("gridcell")).to_have_count(9)
    cell(page, 0, 0).click()
    press(page, "Play a no-guess board")


def test_memory_and_reflow(pseudo_page):
    page = pseudo_page()
    page.goto("memory?pairs=2&theme=shapes")
    wait_for_engine(page)
    match_all(page)
    wait_for(page, "the average with perfect memory")
    press(page, "Share")
    close_dialog(page)
    press(page, "Players", "Perfect", "Start")
    page.locator(".card").first.click()
    wait_for(page, "Computer")

    go(page, "reflow?ribbon=CAABCACBCACABBBACABBCCBA")
    blocks = page.locator('[data-fate]:not([data-fate="gone"])')
    expect(blocks).to_have_count(24)
    page.keyboard.type("6p")
    wait_for(page, "A dead end")
    press(page, "Undo")
    expect(blocks).to_have_count(24)
    for width in "873":
        press(page, "Hint")
        expect(control(page, "Width", "slider")).to_have_value(width)
        press(page, "Pop")
    wait_for(page, "You won")
    press(page, "More", "Daily puzzle")
    expect(blocks).not_to_have_count(0)

    go(page, "stats?game=memory")
    wait_for(page, "Won in")
