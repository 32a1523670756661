"""Ways to drive and read the Memory page."""

import re

from playwright.sync_api import expect

from tests.browser.pages import button


def cards(page):
    return page.get_by_role("button", name=re.compile(r"^Card \d+,"))


def card(page, place):
    return page.get_by_role("button", name=re.compile(rf"^Card {place + 1},"))


def turn_up(page, place):
    """Flip a card and return its face."""
    card(page, place).click()
    expect(card(page, place)).not_to_have_accessible_name(re.compile("face down"))
    return card(page, place).get_attribute("aria-label").split(", ", 1)[1].removeprefix("matched, ")


def face_up(page):
    labels = cards(page).evaluate_all("(all) => all.map((card) => card.ariaLabel)")
    return [place for place, text in enumerate(labels) if not re.search("face down|matched", text)]


def make_a_miss(page):
    """Leave the first two cards showing, dealing again while they happen to match."""
    while turn_up(page, 0) == turn_up(page, 1):
        button(page, "New game").click()
        expect(card(page, 0)).to_have_accessible_name("Card 1, face down")


def clear_table(page):
    """Play to the end with perfect memory, and return the number of moves."""
    unseen, known, moves = list(range(cards(page).count())), {}, 0
    while unseen:
        first = unseen.pop()
        face = turn_up(page, first)
        moves += 1
        if face in known:
            turn_up(page, known.pop(face))
            continue
        second = unseen.pop()
        if (other := turn_up(page, second)) == face:
            continue
        known[face] = first
        if other in known:
            turn_up(page, known.pop(other))
            turn_up(page, second)
            moves += 1
        else:
            known[other] = second
    return moves
