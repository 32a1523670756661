"""Readers and writers that the page calls by name. They come in the engine's second archive."""

import base64
from collections.abc import Callable
from typing import Any

from tilenook.core.links import from_fragment, parse_json, to_fragment
from tilenook.decks import read_list
from tilenook.decks.files import deck_to_csv, is_deck_file, read_deck


def _read_list(given: Any) -> object:
    if "text" in given:
        return {"reading": read_list(given["text"], **given["settings"])}
    data = base64.b64decode(given["base64"])
    if is_deck_file(data):
        return {"deck": read_deck(parse_json(data, "deck"))}
    return {"reading": read_list(data, **given["settings"])}


TOOLS: dict[str, Callable[[Any], object]] = {
    "read-list": _read_list,
    "deck-to-csv": deck_to_csv,
    "to-fragment": to_fragment,
    "deck-from-fragment": lambda fragment: read_deck(from_fragment(fragment)),
}
