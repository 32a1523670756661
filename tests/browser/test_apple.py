"""What Safari and iOS need, as far as Chromium can stand in for them."""

import pytest
from playwright.sync_api import expect

from tests.browser.minefield import cell
from tests.browser.pages import axe_findings, button, go, visit
from tests.browser.revision import NEW, give_deck

AN_IPAD = """
  const given = { userAgent: "(Macintosh)", maxTouchPoints: 5, vendor: "Apple Computer, Inc." };
  for (const [name, value] of Object.entries(given))
    Object.defineProperty(navigator, name, { value });
"""
REFUSED = "performance.getEntriesByName('wasm-gc-refused').length"


@pytest.mark.pyodide
def test_an_ipad_plays_without_wasm_gc(page):
    page.add_init_script(AN_IPAD)
    visit(page, "mines")
    assert page.workers[0].evaluate(REFUSED) == 2
    cell(page, 4, 4).click()
    expect(cell(page, 4, 4)).to_have_accessible_name("empty")


def test_an_ipad_is_warned_of_losing_its_decks_only_if_no_copy_is_kept(new_page):
    # The console notes the answer that the copy has been deleted.
    page = new_page(allow_errors=True)
    page.add_init_script(AN_IPAD)
    page.goto("stats")
    give_deck(page, "Tiere", [("dog", "Hund", NEW), ("cat", "Katze", NEW)])
    expect(page.get_by_text("Added 0 games and 1 deck")).to_be_visible()
    go(page, "devices")
    expect(page.get_by_role("status", name="Sync")).to_have_text("Up to date")
    expect(page.get_by_text("Safari deletes")).to_have_count(0)
    page.get_by_text("Stop syncing").click()
    button(page, "Switch sync off").click()
    button(page.get_by_role("dialog"), "Switch sync off").press("Enter")
    expect(page.get_by_text("Sync is off")).to_be_visible()
    go(page, "decks")
    page.get_by_role("region", name="Your decks").get_by_text("Safari deletes").click()
    expect(page.get_by_role("link", name="export a backup")).to_be_visible()
    assert axe_findings(page) == []


@pytest.mark.pyodide
def test_stock_pyodide_plays_with_nothing_replaced(page):
    visit(page, "mines?engine=stock")
    assert "native code" in page.workers[0].evaluate("`${fetch}`")
    assert page.workers[0].evaluate(REFUSED) == 0
    cell(page, 4, 4).click()
    expect(cell(page, 4, 4)).to_have_accessible_name("empty")


def test_a_gesture_ends_an_interruption_of_the_sound(page):
    page.add_init_script("""
      window.resumed = 0;
      Object.defineProperty(AudioContext.prototype, "state", { get: () => "interrupted" });
      AudioContext.prototype.resume = async () => void resumed++;
    """)
    page.goto("memory?pairs=8")
    page.locator(".card").first.click()
    page.wait_for_function("() => resumed === 1")
    page.keyboard.press("Shift")
    page.wait_for_function("() => resumed === 2")
