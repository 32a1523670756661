"""Ways to drive a page in the pseudo-language, and to judge the text that it shows."""

import re
from pathlib import Path
from string import ascii_letters

from playwright.sync_api import expect

_ACCENTS = str.maketrans(ascii_letters, "àƀçďēƒĝĥĩĵķĺḿńōƥɋŕśţũṽŵẋŷźÀƁÇĎĒƑĜĤĨĴĶĹḾŃŌƤɊŔŚŢŨṼŴẊŶŹ")

# The tests write all of a user's own text in Cyrillic, so only proper names need an exception.
_PROPER_NAMES = re.compile(
    r"https?://\S+|tilenook serve --host|tilenook|Tilenook Authors|ABBBAABA|EVF|MBF|RAWVF|"
    r"\.(csv|json|mine|png|xlsx)\b|"
    # A pupil's personal code.
    r"\b[A-Z2-9]{4}-[A-Z2-9]{4}\b|"
    # Write's sample deck.
    r"\b(zéro|un|deux|trois|quatre|cinq|six|sept)\b"
)
_ENGLISH = re.compile(r"[a-z]|[A-Z]{2}")
_SENTENCES = re.compile(r"(⟦[.!?…]⟧ )*⟦.?⟧")


def accented(english):
    return english.translate(_ACCENTS)


def message(english):
    return f"⟦{accented(english)}⟧"


def watch(page, texts):
    """Put the page in the pseudo-language, and add every text that it shows to `texts`."""
    page.expose_function("reportTexts", lambda found: texts.update(found))
    page.add_init_script(path=Path(__file__).with_suffix(".js"))


def _outline(text):
    """Reduce each outermost message to its brackets and its last character."""
    depth, last, outline = 0, "", ""
    for character in text:
        depth += (character == "⟦") - (character == "⟧")
        if character == "⟧" and depth == 0:
            outline += f"⟦{last}⟧"
        elif depth == 0:
            outline += character
        elif character not in "⟦⟧\n":
            last = character
    return outline


def fault_in(text):
    """Say what is wrong with a text. It must be a user's own, one message, or whole sentences."""
    text = _PROPER_NAMES.sub("", text)
    if _ENGLISH.search(text):
        return "bypasses the catalogue"
    # A new line or a middle dot separates things that are not one sentence.
    parts = [part.strip() for part in re.split("[\n·]", _outline(text))]
    if any("⟦" in part and not _SENTENCES.fullmatch(part) for part in parts):
        return "is glued from pieces"
    return None


def control(page, english, role="button"):
    return page.get_by_role(role, name=message(english), exact=True)


def press(page, *names):
    for name in names:
        control(page, name).last.click()


def field(page, english):
    return page.get_by_label(message(english), exact=True)


def wait_for(page, english):
    """Wait for a text that holds these words, which must not span a placeholder."""
    expect(page.get_by_text(accented(english)).first).to_be_attached()


def close_dialog(page):
    expect(page.get_by_role("dialog")).to_be_visible()
    page.keyboard.press("Escape")
    expect(page.get_by_role("dialog")).to_have_count(0)
