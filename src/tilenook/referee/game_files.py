"""The tools that read and write files of games: our own records, and those that a game declares."""

import re
from base64 import b64encode

from tilenook.core.errors import TilenookError
from tilenook.core.json_input import parse_json
from tilenook.core.offers import ForeignFiles
from tilenook.core.packing import file_from_base64
from tilenook.core.record import Record, read_record
from tilenook.core.search import Search
from tilenook.core.session import Session
from tilenook.core.text import plain_text
from tilenook.core.words import Message
from tilenook.games import GAMES, check_record, rules_of_record
from tilenook.referee.wire import FinishedReplay, GameToWrite, WrittenGame


def _readers() -> list[ForeignFiles]:
    return [files for rules in GAMES.values() if (files := rules.toolbox().files)]


def _read(data: bytes) -> Record:
    text = plain_text(data).strip()
    if re.match(r'\{\s*"', text):
        return read_record(parse_json(text, "record"))
    faults = []
    for files in _readers():
        try:
            return files.read(data)
        except TilenookError as fault:
            faults.append(fault)
    raise faults[0]


def _files_of(record: Record) -> ForeignFiles:
    if files := rules_of_record(record).toolbox().files:
        return files
    raise TilenookError(Message("Other programs have no files of this game."))


def read_game(data_in_base64: str) -> Search[Record]:
    return check_record(_read(file_from_base64(data_in_base64)))


def read_finished_replay(data_in_base64: str) -> Search[FinishedReplay]:
    """Raises a TilenookError unless the file holds a game to its end."""
    data = file_from_base64(data_in_base64)
    record = _read(data)
    files, game = _files_of(record), Session.replay(rules_of_record(record), record)
    if not game.entries:
        raise TilenookError(Message("This is a board with no moves, so there is nothing to count."))
    if not game.is_over:
        raise TilenookError(Message("This game was left unfinished, so there is nothing to count."))
    summary = yield from game.rules.summary(game.state)
    return {
        "id": files.identity(game),
        "level": game.level,
        "date": files.date(data),
        "summary": summary,
        "record": record,
    }


def split_replays(data_in_base64: str) -> list[str]:
    data = file_from_base64(data_in_base64)
    return [b64encode(one).decode() for files in _readers() for one in files.split(data)]


def write_game(given: GameToWrite) -> WrittenGame:
    data, notes = _files_of(given["record"]).write(given["record"], given["extension"])
    return {"base64": b64encode(data).decode(), "notes": [note.words() for note in notes]}
