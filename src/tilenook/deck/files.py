"""A deck as a CSV file, and our own file and link for it."""

import csv
import re
from collections.abc import Iterable
from io import StringIO

from tilenook.core.errors import MalformedError
from tilenook.core.json_input import check_format
from tilenook.core.shapes import conform
from tilenook.core.words import Message
from tilenook.deck.pictures import check_picture
from tilenook.deck.wire import MOST_ROWS, Deck

_HEADINGS = ("Front", "Back")
_FORMULA = re.compile(r"'*[=+\-@]")


def to_csv(rows: Iterable[Iterable[object]]) -> str:
    """Write rows that Excel opens as UTF-8. An apostrophe keeps a cell from being a formula."""
    file = StringIO()
    texts = ([str(cell).strip() for cell in row] for row in rows)
    guarded = ([f"'{text}" if _FORMULA.match(text) else text for text in row] for row in texts)
    csv.writer(file, quoting=csv.QUOTE_ALL).writerows(guarded)
    return f"\ufeff{file.getvalue()}"


def deck_to_csv(deck: Deck, headings: tuple[str, str] = _HEADINGS) -> str:
    """A picture is written as its description.

    The reader knows our own files by their header, so a translated one keeps the English too.
    """
    header = [
        english if given == english else f"{given} ({english})"
        for given, english in zip(headings, _HEADINGS, strict=True)
    ]
    rows = [(front["text"], back["text"]) for front, back in deck["pairs"]]
    return to_csv([header, *rows])


def read_deck(value: object) -> Deck:
    """Check a deck from a file or a link. Raises a TilenookError.

    Its ids are the page's, which makes them and mends any that are missing or repeated.
    """
    check_format(value, "deck", newest=3)
    deck: Deck = conform(value, Deck, "deck")
    if len(deck["pairs"]) > MOST_ROWS:
        raise MalformedError(
            Message("A deck may have at most {most, number} pairs.", most=MOST_ROWS)
        )
    for pair in deck["pairs"]:
        for face in pair:
            check_picture(face)
    return deck


def is_deck_file(data: bytes) -> bool:
    return re.match(rb'(\xef\xbb\xbf)?\s*\{\s*"format":\s*"tilenook-deck"', data[:100]) is not None
