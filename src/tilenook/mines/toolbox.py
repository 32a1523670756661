"""The tools behind the analyser, the tutorials, replays' timelines and other programs' files."""

import json
from hashlib import sha256

from tilenook.core.offers import ForeignFiles, Toolbox
from tilenook.core.packing import file_from_base64
from tilenook.core.record import Record
from tilenook.core.search import Search
from tilenook.core.session import AnySession, Session
from tilenook.core.text import plain_text
from tilenook.core.wire import FileKinds
from tilenook.core.words import Message
from tilenook.mines.analyser.answers import (
    position_cells,
    position_guesses,
    position_hint,
    position_odds,
    position_proof,
)
from tilenook.mines.coach.timeline import mark_timeline
from tilenook.mines.formats.dates import date_of
from tilenook.mines.formats.evf import evf_set
from tilenook.mines.formats.exchange import read_game, write_game
from tilenook.mines.position_text import read_position
from tilenook.mines.rules import Minesweeper
from tilenook.mines.tutorials.drills import make_drill
from tilenook.mines.tutorials.judging import judge
from tilenook.mines.tutorials.mistakes import drill_from_mistake, find_mistakes
from tilenook.mines.wire import Timeline

_KINDS = FileKinds(
    written={
        "evf": Message("EVF").words(),
        "rawvf": Message("RAWVF").words(),
        "mbf": Message("MBF").words(),
        "txt": Message("Text").words(),
    },
    set_ending=".evfs",
    same_figure="bbbv",
    to_open=Message(
        "Drop or paste a board or a replay here: AVF, EVF, RMV, MVF, RAWVF, MBF, a game ID from "
        "Simon Tatham’s Mines, or a tilenook file. Several replays at once go into your statistics."
    ).words(),
    to_import=Message(
        "Drop Minesweeper replays, or a folder of them, anywhere on this page. "
        "They are counted apart from the games that you play here."
    ).words(),
)


def _timeline(record: Record) -> Search[Timeline]:
    Session.replay(Minesweeper(), record)
    return mark_timeline(record)


def _position_file(data_in_base64: str) -> str:
    text = plain_text(file_from_base64(data_in_base64))
    read_position(text)
    return "\n".join(text.splitlines())


def _identity(game: AnySession) -> str:
    clicks = [one for one in game.entries if one["fact"]["move"]["kind"] in ("open", "chord")]
    opened = [entry["fact"]["move"]["cell"] for entry in clicks]
    # Other formats keep no time before the first cell is opened.
    time_ms = clicks[-1]["at"] - clicks[0]["at"] if clicks else 0
    played = json.dumps([*game.state.grid, opened, time_ms]).encode()
    return sha256(played + game.state.layout.mines).hexdigest()[:20]


TOOLBOX = Toolbox(
    {
        "timeline": _timeline,
        "drill": make_drill,
        "judge-drill": judge,
        "mistakes": find_mistakes,
        "mistake-drill": drill_from_mistake,
        "position": position_cells,
        "position-file": _position_file,
        "odds": position_odds,
        "hint": position_hint,
        "guesses": position_guesses,
        "proof": position_proof,
    },
    ForeignFiles(_KINDS, read_game, write_game, evf_set, date_of, _identity),
)
