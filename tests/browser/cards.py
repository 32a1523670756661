"""Ways to drive and read the Memory page."""

import re

from playwright.sync_api import expect

from tests.browser.pages import button

# A miss turns back after a second, so the page notes the face as soon as it shows.
_NOTE_FACE = """(place) => {
  window.shownAs = null;
  const watch = new MutationObserver(look);
  function look() {
    const label = document.querySelector(`.card[data-place="${place}"]`)?.ariaLabel;
    if (!label || label.includes("face down")) return;
    window.shownAs = label;
    watch.disconnect();
  }
  addEventListener("click", () => {
    watch.observe(document, { subtree: true, childList: true, attributeFilter: ["aria-label"] });
    look();
  }, { capture: true, once: true });
}"""


def cards(page):
    return page.get_by_role("button", name=re.compile(r"^Card \d+,"))


def card(page, place):
    return page.get_by_role("button", name=re.compile(rf"^Card {place + 1},"))


def turn_up(page, place):
    """Flip a card and return its face."""
    page.evaluate(_NOTE_FACE, place)
    card(page, place).click()
    label = page.wait_for_function("() => shownAs").json_value()
    return label.split(", ", 1)[1].removeprefix("matched, ")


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
    expect(card(page, 0)).to_be_visible()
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
