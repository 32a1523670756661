"""A deck as a CSV file, and our own file and link for it."""

import csv
import re
from collections.abc import Iterable
from io import StringIO

from tilenook.core.links import check_format
from tilenook.core.shapes import conform
from tilenook.decks.errors import too_many_rows
from tilenook.decks.messages import MOST_ROWS, Deck
from tilenook.memory.setups import check_picture

_FORMULA = re.compile(r"'*[=+\-@]")


def to_csv(rows: Iterable[Iterable[object]]) -> str:
    """Write rows that Excel opens as UTF-8. An apostrophe keeps a cell from being a formula."""
    file = StringIO()
    texts = ([str(cell).strip() for cell in row] for row in rows)
    guarded = ([f"'{text}" if _FORMULA.match(text) else text for text in row] for row in texts)
    csv.writer(file, quoting=csv.QUOTE_ALL).writerows(guarded)
    return f"\ufeff{file.getvalue()}"


def deck_to_csv(deck: Deck) -> str:
    """A picture goes as its description. The header marks the file as well formed."""
    rows = [(front["text"], back["text"]) for front, back in deck["pairs"]]
    return to_csv([("Front", "Back"), *rows])


def read_deck(value: object) -> Deck:
    """Check a deck from a file or a link. Raises a TilenookError."""
    check_format(value, "deck", newest=1)
    deck: Deck = conform(value, Deck, "deck")
    if len(deck["pairs"]) > MOST_ROWS:
        raise too_many_rows()
    for pair in deck["pairs"]:
        for face in pair:
            check_picture(face)
    return deck


def is_deck_file(data: bytes) -> bool:
    return re.match(rb'(\xef\xbb\xbf)?\s*\{\s*"format":\s*"tilenook-deck"', data[:100]) is not None
