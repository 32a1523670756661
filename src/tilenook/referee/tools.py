"""Work that belongs to no open game, which the page asks for by name.

A tool's annotations are its declaration: its input is checked against them, and TypeScript's
types are generated from them.
"""

from collections.abc import Callable, Generator
from functools import cache
from typing import Any, get_args, get_origin, get_type_hints

from tilenook.core.errors import TilenookError
from tilenook.core.json_input import parse_json
from tilenook.core.links import from_fragment, to_fragment
from tilenook.core.packing import file_from_base64
from tilenook.core.record import Record, new_record
from tilenook.core.search import Search
from tilenook.core.shapes import conform
from tilenook.core.stable import StableRandom
from tilenook.core.words import Message, words_of
from tilenook.deck.files import deck_to_csv, is_deck_file, read_deck
from tilenook.deck.wire import Deck
from tilenook.decks.containers.html import text_of
from tilenook.decks.parts import parts_of
from tilenook.decks.reading import open_list, read_document
from tilenook.decks.wire import Reading, ShownReading
from tilenook.games import GAMES, check_record, rules_of, rules_of_record
from tilenook.referee import game_files
from tilenook.referee.practice import practice_record
from tilenook.referee.wire import (
    DailyChoice,
    DeckToWrite,
    ListToRead,
    PracticeChoice,
    ReadList,
)
from tilenook.revision.wire import Forecast


def _shown(reading: Reading) -> ShownReading:
    shown: ShownReading = {
        "pairs": reading["pairs"],
        "notes": list(map(words_of, reading["notes"])),
        "settings": reading["settings"],
        "column_names": list(map(words_of, reading["column_names"])),
        "sheets": reading["sheets"],
        "languages": reading["languages"],
    }
    if other := reading.get("other"):
        shown["other"] = {**other, "label": words_of(other["label"])}
    return shown


def _read_list(given: ListToRead) -> ReadList:
    source = given["text"] if "text" in given else file_from_base64(given.get("base64", ""))
    if isinstance(source, bytes) and is_deck_file(source):
        return {"deck": read_deck(parse_json(source, "deck"))}
    asked = given["settings"]
    document = open_list(source, asked)
    reading, remarks = read_document(document, asked)
    return {"reading": _shown(reading), "parts": parts_of(document, asked, reading, remarks)}


def _to_fragment(value: Any) -> str | None:
    # Redeclared with Any, since a tool's input cannot be checked against `object`.
    return to_fragment(value)


def _deck_from_fragment(fragment: str) -> Deck:
    return read_deck(from_fragment(fragment))


def _record_from_fragment(fragment: str) -> Search[Record]:
    return check_record(from_fragment(fragment))


def _deck_to_csv(given: DeckToWrite) -> str:
    return deck_to_csv(given["deck"], given["headings"])


def _forecasts(logs: list[list[int]]) -> Search[list[Forecast]]:
    # Imported on first use, so that the other tools do not wait for FSRS to be fetched.
    from tilenook.revision.schedule import forecasts

    return forecasts(logs)


def daily(given: DailyChoice) -> Search[Record]:
    """Deal the puzzle of a date, which is the same for everyone."""
    rules = rules_of(given["game"])
    if rules.daily is None:
        raise TilenookError(Message("This game has no daily puzzle."))
    (setup, deal), date = rules.daily, given["date"]
    chance = StableRandom(f"{given['game']} {date}")
    search = deal(date, chance) if deal else rules.deal(setup, chance)
    return new_record(rules.id, (yield from search))


def _practice(given: PracticeChoice) -> Search[Record]:
    record = yield from check_record(given["record"])
    return practice_record(rules_of_record(record), record, given["to"])


TOOLS: dict[str, Callable[[Any], object]] = {
    "read-list": _read_list,
    "text-of-paste": text_of,
    "deck-to-csv": _deck_to_csv,
    "forecasts": _forecasts,
    "to-fragment": _to_fragment,
    "deck-from-fragment": _deck_from_fragment,
    "record-from-fragment": _record_from_fragment,
    "read-game": game_files.read_game,
    "read-finished-replay": game_files.read_finished_replay,
    "split-replays": game_files.split_replays,
    "write-game": game_files.write_game,
    "daily": daily,
    "practice": _practice,
    **{
        f"{game}-{name}": tool
        for game, rules in GAMES.items()
        for name, tool in rules.toolbox().tools.items()
    },
}


@cache
def types_of_tool(name: str) -> tuple[object, object]:
    """Return the type of a tool's input, and of its result."""
    given, result = get_type_hints(TOOLS[name]).values()
    return given, get_args(result)[-1] if get_origin(result) is Generator else result


def run_tool(name: str, given: object) -> Search[object]:
    """Check the input and run the tool. Raises a TilenookError if either refuses."""
    if name not in TOOLS:
        message = Message('There is no tool called "{name}".', name=name[:40])
        raise TilenookError(message, "unknown-tool")
    result = TOOLS[name](conform(given, types_of_tool(name)[0], "input"))
    return (yield from result) if isinstance(result, Generator) else result
