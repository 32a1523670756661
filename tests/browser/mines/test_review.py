"""A finished game's review, its bests and its replay."""

import json
import re

from playwright.sync_api import expect

from tests.browser.minefield import cell, result
from tests.browser.mines.test_habits import known_board
from tests.browser.pages import axe_findings, button, give
from tests.browser.tutorials import backup_of
from tests.mines.boards import record_of


def test_a_review_counts_the_clicks_and_its_best_leads_to_a_replay_that_marks_them(page):
    known_board(page)
    cell(page, 0, 3).click(button="right")
    cell(page, 1, 2).click()  # It lacks a flag, so this is wasted.
    cell(page, 0, 2).click()
    for row in range(3):
        cell(page, row, 4).click()
    expect(result(page)).to_contain_text("New best")
    expect(result(page)).not_to_contain_text("3BV")

    button(page, "Review").click()
    review = page.get_by_role("dialog", name="Review")
    expect(review).to_contain_text("Left clicks4Right clicks1Chords1Wasted clicks1")
    expect(review.get_by_role("rowheader")).to_have_text(
        [re.compile(f"Best {kind} This game") for kind in ("time", "speed", "efficiency")]
    )
    assert axe_findings(page) == []
    review.get_by_role("link", name="Statistics").click()
    page.get_by_role("region", name="Figures").get_by_role("link", name="71.4%").click()

    page.get_by_role("slider", name="Timeline").fill("3")
    expect(page.get_by_role("list", name="Clicks")).to_have_text("Left 1Right 1Chords 1Wasted 1")
    expect(page.locator(".cell-mark[class*=click-]")).to_have_count(3)
    expect(page.locator(".cell-mark.click-chord")).to_have_attribute("data-label", "+1")


def test_wins_from_before_clicks_were_counted_have_their_bests_and_are_sorted(page):
    flag = {"kind": "flag", "cell": [0, 1], "on": True}
    plain, flagged = (record_of([".*.*"], (0, 0), *flags, (0, 2)) for flags in ([], [flag]))
    backup = json.loads(backup_of([plain, flagged, flagged]))
    for game, seconds, efficiency in zip(backup["games"], (7, 3, 5), (80, 60, 90), strict=True):
        summary = {"won": True, "assisted": False, "verdict": None, "time_ms": 1000 * seconds}
        summary["figures"] = {"efficiency": efficiency}
        game["save"] |= {"level": "4x1x2", "touched": seconds, "summary": summary}
    page.goto("stats")
    give(page, "backup.json", json.dumps(backup).encode())
    figures = page.get_by_role("region", name="Figures")
    expect(figures).to_contain_text("Best without flags7.00 s")
    expect(figures.get_by_role("link", name="7.00 s")).to_have_attribute(
        "href", re.compile("save=game0$")
    )
    times = page.get_by_role("region", name="History").locator("strong")
    for order, seconds in (("Time", "357"), ("No flags", "753"), ("Efficiency", "573")):
        page.get_by_label("Sort by").select_option(label=order)
        expect(times).to_have_text([f"Won in {one}.00 s" for one in seconds])
    page.get_by_role("link", name="Replay").first.click()
    page.go_back()
    expect(page.get_by_label("Sort by")).to_have_value("efficiency")
