"""A deck's rounds and Memory's bests, which are derived from the finished games."""

import re

from playwright.sync_api import expect

from tests.browser.decks.test_decks import match, paste
from tests.browser.pages import button, visit
from tests.browser.released import load_browser


def test_rounds_move_on_in_an_easier_game_and_claim_no_knowledge(page):
    paste(page, {f"q{n}": f"a{n}" for n in range(4)})
    button(page, "Play").click()
    page.wait_for_url(re.compile("pairs="))
    page.goto(page.url.replace("pairs=6", "pairs=2") + "&match=1")
    button(page, "Options").click()
    page.get_by_role("switch", name="No timer").click()
    button(page, "Start").click()
    for first in (0, 2):
        match(page, f"q{first}", f"a{first}", f"q{first + 1}", f"a{first + 1}")
        expect(page.get_by_role("dialog")).to_contain_text(f"{first + 2} of 4 pairs played")
        expect(page.get_by_text("learnt")).to_have_count(0)
        button(page, "Next round").click()
    page.goto("decks")
    page.get_by_role("link", name="My deck", exact=True).click()
    expect(page.get_by_role("region", name="Progress")).to_contain_text("Known0Learning0New4")


def test_the_rounds_and_bests_of_version_2_still_count(page):
    stored = load_browser(page, 2)
    ids = {deck["name"]: key for key, deck in stored["databases"]["tilenook"]["decks"]}
    visit(page, f"memory?deck={ids['Pets']}&match=1")
    expect(page.get_by_text("8 of 14 pairs played, 2 coming back")).to_be_visible()
    # The daily puzzle set this one, and no game of that level holds it.
    visit(page, "memory?pairs=10&theme=animals")
    expect(page.get_by_text("Best: ")).to_be_visible()
    numbers = f"memory?deck={ids['Numbers']}&pairs=2"
    visit(page, numbers)
    expect(page.get_by_text("Best: 3 moves")).to_be_visible()
    page.goto(f"decks?edit={ids['Numbers']}")
    page.get_by_text("Languages and cards").click()
    page.get_by_role("switch", name="Two card backs").click()
    page.get_by_role("link", name="Play", exact=True).click()
    expect(page.get_by_text("Best: 4 moves")).to_be_visible()
