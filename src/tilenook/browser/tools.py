"""Readers and writers that the page calls by name. They come in the engine's second archive."""

import base64
from collections.abc import Callable
from typing import Any

from tilenook.browser.backup import read_backup
from tilenook.core.contract import Search
from tilenook.core.links import from_fragment, parse_json, to_fragment
from tilenook.core.record import new_record
from tilenook.core.stable import StableRandom
from tilenook.decks import read_list
from tilenook.decks.files import deck_to_csv, is_deck_file, read_deck
from tilenook.games import GAMES, check_record
from tilenook.mines.coach.timeline import mark_timeline
from tilenook.mines.formats.exchange import read_game, write_game


def _read_list(given: Any) -> object:
    if "text" in given:
        return {"reading": read_list(given["text"], **given["settings"])}
    data = base64.b64decode(given["base64"])
    if is_deck_file(data):
        return {"deck": read_deck(parse_json(data, "deck"))}
    return {"reading": read_list(data, **given["settings"])}


def _write_game(given: Any) -> object:
    data, notes = write_game(given["record"], given["extension"])
    return {"base64": base64.b64encode(data).decode(), "notes": notes}


def daily(given: Any) -> Search[object]:
    """Deal the puzzle of a date, such as "2027-01-31": the same for everyone."""
    rules = GAMES[given["game"]]
    chance = StableRandom(f"{given['game']} {given['date']}")
    return new_record(rules.id, (yield from rules.deal(rules.daily, chance)))


TOOLS: dict[str, Callable[[Any], object]] = {
    "read-list": _read_list,
    "deck-to-csv": deck_to_csv,
    "to-fragment": to_fragment,
    "deck-from-fragment": lambda fragment: read_deck(from_fragment(fragment)),
    "record-from-fragment": lambda fragment: check_record(from_fragment(fragment)),
    "read-game": lambda data: check_record(read_game(base64.b64decode(data))),
    "write-game": _write_game,
    "mines-timeline": mark_timeline,
    "read-backup": lambda text: read_backup(parse_json(text, "backup")),
    "daily": daily,
}
