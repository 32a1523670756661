"""Turns a replay's file into a finished game for the statistics."""

import json
from hashlib import sha256

from tilenook.core.contract import Search
from tilenook.core.errors import TilenookError
from tilenook.core.session import AnySession, Session
from tilenook.core.words import Message
from tilenook.mines import Minesweeper
from tilenook.mines.formats.dates import date_of
from tilenook.mines.formats.exchange import read_game
from tilenook.referee.wire import FinishedReplay


def read_finished_replay(data: bytes) -> Search[FinishedReplay]:
    """Raises a TilenookError unless the file holds a game of Minesweeper to its end."""
    record, rules = read_game(data), Minesweeper()
    if record["rules"].partition("/")[0] != "mines":
        raise TilenookError(Message("This is no game of Minesweeper."))
    game = Session.replay(rules, record)
    if not game.entries:
        raise TilenookError(Message("This is a board with no moves, so there is nothing to count."))
    if not game.is_over:
        raise TilenookError(Message("This game was left unfinished, so there is nothing to count."))
    summary = yield from rules.summary(game.state)
    return {
        "id": _identity(game),
        "level": game.level,
        "date": date_of(data),
        "summary": summary,
        "record": record,
    }


def _identity(game: AnySession) -> str:
    """The same for one game in any format. Saves are stored under it, so it must never change."""
    clicks = [one for one in game.entries if one["fact"]["move"]["kind"] in ("open", "chord")]
    opened = [entry["fact"]["move"]["cell"] for entry in clicks]
    # Other formats keep no time before the first cell is opened.
    time_ms = clicks[-1]["at"] - clicks[0]["at"] if clicks else 0
    played = json.dumps([*game.state.grid, opened, time_ms]).encode()
    return sha256(played + game.state.layout.mines).hexdigest()[:20]
