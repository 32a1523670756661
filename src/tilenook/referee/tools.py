"""Work that belongs to no open game, which the page asks for by name.

A tool's annotations are its declaration: its input is checked against them, and TypeScript's
types are generated from them.
"""

import base64
from collections.abc import Callable, Generator
from functools import cache
from typing import Any, get_args, get_origin, get_type_hints

from tilenook.core.contract import Search
from tilenook.core.errors import MalformedError, TilenookError
from tilenook.core.json_input import parse_json
from tilenook.core.links import from_fragment, to_fragment
from tilenook.core.record import Record, new_record
from tilenook.core.session import Session
from tilenook.core.shapes import conform
from tilenook.core.stable import StableRandom
from tilenook.core.text import plain_text
from tilenook.core.words import Message, words_of
from tilenook.decks.files import deck_to_csv, is_deck_file, read_deck
from tilenook.decks.reading import read_list_as_messages
from tilenook.decks.wire import Deck, Reading, ShownReading
from tilenook.games import check_record, rules_of, rules_of_record
from tilenook.mines import Minesweeper
from tilenook.mines.analyser.answers import position_cells, position_hint, position_odds
from tilenook.mines.coach.timeline import mark_timeline
from tilenook.mines.formats.evf import evf_set
from tilenook.mines.formats.exchange import read_game, write_game
from tilenook.mines.position_text import read_position
from tilenook.mines.tutorials.drills import make_drill
from tilenook.mines.tutorials.judging import judge
from tilenook.mines.tutorials.mistakes import drill_from_mistake, find_mistakes
from tilenook.mines.wire import Timeline
from tilenook.referee.backup import read_backup
from tilenook.referee.collection import read_finished_replay
from tilenook.referee.practice import practice_record
from tilenook.referee.wire import (
    Backup,
    DailyChoice,
    DeckToWrite,
    FinishedReplay,
    GameToWrite,
    ListToRead,
    PracticeChoice,
    ReadList,
    WrittenGame,
)
from tilenook.revision.answers import judge_answer
from tilenook.revision.wire import Forecast


def _decode(text: str) -> bytes:
    try:
        return base64.b64decode(text)
    except ValueError:
        raise MalformedError(Message("The file was damaged on its way here.")) from None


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
    source = given["text"] if "text" in given else _decode(given.get("base64", ""))
    if isinstance(source, bytes) and is_deck_file(source):
        return {"deck": read_deck(parse_json(source, "deck"))}
    return {"reading": _shown(read_list_as_messages(source, given["settings"]))}


def _to_fragment(value: Any) -> str | None:
    # Redeclared with Any, since a tool's input cannot be checked against `object`.
    return to_fragment(value)


def _deck_from_fragment(fragment: str) -> Deck:
    return read_deck(from_fragment(fragment))


def _record_from_fragment(fragment: str) -> Record:
    return check_record(from_fragment(fragment))


def _read_game(data_in_base64: str) -> Record:
    return check_record(read_game(_decode(data_in_base64)))


def _read_finished_replay(data_in_base64: str) -> Search[FinishedReplay]:
    return read_finished_replay(_decode(data_in_base64))


def _split_replays(data_in_base64: str) -> list[str]:
    return [base64.b64encode(one).decode() for one in evf_set(_decode(data_in_base64))]


def _write_game(given: GameToWrite) -> WrittenGame:
    data, notes = write_game(given["record"], given["extension"])
    return {"base64": base64.b64encode(data).decode(), "notes": [note.words() for note in notes]}


def _mines_timeline(record: Record) -> Search[Timeline]:
    Session.replay(Minesweeper(), record)
    return mark_timeline(record)


def _position_file(data_in_base64: str) -> str:
    text = plain_text(_decode(data_in_base64))
    read_position(text)
    return "\n".join(text.splitlines())


def _read_backup(text: str) -> Search[Backup]:
    return read_backup(parse_json(text, "backup"))


def _deck_to_csv(given: DeckToWrite) -> str:
    return deck_to_csv(given["deck"], given["headings"])


def _forecasts(logs: list[list[int]]) -> Search[list[Forecast]]:
    # Imported on first use, so that the other tools do not wait for FSRS to be fetched.
    from tilenook.revision.schedule import forecasts

    return forecasts(logs)


def daily(given: DailyChoice) -> Search[Record]:
    """Deal the puzzle of a date, which is the same for everyone."""
    rules = rules_of(given["game"])
    chance = StableRandom(f"{given['game']} {given['date']}")
    return new_record(rules.id, (yield from rules.deal_daily(given["date"], chance)))


def _practice(given: PracticeChoice) -> Record:
    record = check_record(given["record"])
    return practice_record(rules_of_record(record), record, given["to"])


TOOLS: dict[str, Callable[[Any], object]] = {
    "read-list": _read_list,
    "deck-to-csv": _deck_to_csv,
    "forecasts": _forecasts,
    "judge-answer": judge_answer,
    "to-fragment": _to_fragment,
    "deck-from-fragment": _deck_from_fragment,
    "record-from-fragment": _record_from_fragment,
    "read-game": _read_game,
    "read-finished-replay": _read_finished_replay,
    "split-replays": _split_replays,
    "write-game": _write_game,
    "mines-timeline": _mines_timeline,
    "mines-drill": make_drill,
    "mines-judge-drill": judge,
    "mines-mistakes": find_mistakes,
    "mines-mistake-drill": drill_from_mistake,
    "mines-position": position_cells,
    "mines-position-file": _position_file,
    "mines-odds": position_odds,
    "mines-hint": position_hint,
    "read-backup": _read_backup,
    "daily": daily,
    "practice": _practice,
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
