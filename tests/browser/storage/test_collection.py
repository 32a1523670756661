"""Bringing a collection of replays into the statistics."""

import pytest
from playwright.sync_api import expect

from tests.browser.pages import axe_findings, backup_of, button, drop, give
from tests.mines.test_formats import played_at_random
from tests.referee.test_game_files import RAWVF
from tilenook.mines.formats.exchange import write_game


def replay(seconds):
    return RAWVF.format("Timestamp: 2019-03-04T10:00:00").replace("1.500", f"{seconds}.000")


@pytest.mark.pyodide
def test_replays_are_imported_once_and_go_into_the_backup(new_page):
    page = new_page((320, 568))
    page.goto("replay")
    give(page, "one.rawvf", replay(2).encode())
    expect(page.get_by_text("3BV/s 1")).to_be_visible()
    page.get_by_role("link", name="tilenook home").click()
    page.get_by_role("link", name="Open a replay").click()
    expect(page.get_by_text("Drop or paste a board")).to_be_visible()
    page.go_back()
    page.go_back()
    button(page, "Add to statistics").click()
    report = page.get_by_role("region", name="Import", exact=True)
    expect(report).to_contain_text("Added 1 replay.")

    page.goto("replay")
    expect(page.get_by_text("Drop or paste a board")).to_be_visible()
    files = [["renamed", replay(2)], ["<b>notes</b>.txt", "hello"], ["two.rawvf", replay(3)]]
    drop(page.locator("body"), files)
    expect(report).to_contain_text("Added 1 replay. 1 was here already. 1 file failed.")
    expect(report.get_by_role("listitem")).to_contain_text("<b>notes</b>.txt This is no")
    history = page.get_by_role("region", name="History").get_by_role("listitem")
    expect(history).to_contain_text(["Mar 4, 2019"] * 2)
    assert axe_findings(page) == []
    assert page.evaluate("document.documentElement.scrollWidth") == 320

    backup = backup_of(page)
    button(page, "Delete all imported").click()
    expect(history).to_have_count(0)
    button(page, "Undo").click()
    expect(history).to_have_count(2)
    button(page, "Delete all imported").click()
    expect(history).to_have_count(0)
    give(page, "backup.json", backup)
    expect(page.get_by_text("Added 2 games")).to_be_visible()
    drop(page.locator("body"), files[:1])
    expect(report).to_contain_text("Added 0 replays. 1 was here already.")
    games = [write_game(played_at_random(seed), "evf")[0] for seed in (1, 2)]
    packed = bytes(3) + b"".join(b"game\0" + len(game).to_bytes(4) + game for game in games)
    page.locator("input[multiple]").set_input_files(
        {"name": "set.evfs", "mimeType": "", "buffer": packed}
    )
    expect(report).to_contain_text("Added 2 replays.")
    button(page, "Played here").click()
    expect(page.get_by_text("Nothing to count yet")).to_be_visible()
