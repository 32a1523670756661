"""A finished game's review, its bests and its replay."""

import re

from playwright.sync_api import expect

from tests.browser.minefield import cell, result
from tests.browser.pages import axe_findings, button
from tests.browser.test_mines_habits import known_board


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
