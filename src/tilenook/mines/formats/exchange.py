"""Tells a file's format by its content, and writes the format that is named."""

import json
import re
from collections.abc import Callable, Iterator
from functools import partial

from tilenook.core.errors import TilenookError
from tilenook.core.json_input import parse_json
from tilenook.core.record import Record, read_record
from tilenook.core.text import plain_text
from tilenook.core.wire import MOST_FILE_BYTES
from tilenook.core.words import Message
from tilenook.mines.formats.avf import read_avf
from tilenook.mines.formats.boards import (
    GAME_ID_START,
    METASWEEPER_START,
    read_board_text,
    read_game_id,
    read_mbf,
    read_metasweeper_board,
    write_mbf,
)
from tilenook.mines.formats.evf import evf_set, read_evf, write_evf
from tilenook.mines.formats.mvf import read_mvf, read_old_mvf
from tilenook.mines.formats.playing import Performance, performance_of, play_recording
from tilenook.mines.formats.rawvf import read_rawvf, write_rawvf
from tilenook.mines.formats.reader import FormatError, Recording
from tilenook.mines.formats.rmv import read_rmv

_WRITERS: dict[str, Callable[[Performance], bytes]] = {
    "mbf": lambda played: write_mbf(played.board),
    "txt": lambda played: f"{played.board}\n".encode(),
    "rawvf": write_rawvf,
    "evf": write_evf,
}
# JSMinesweeper's first line, or rows of numbers among covered cells.
_POSITION = re.compile(r"\d++x\d++x\d++\s|[0-8\s]*+[?FfH][0-8?FfH\s]*+$")
_BY_FLAGS = Message("This game was won by flags, so other programs will take it as unfinished.")
_CUT_SHORT = Message("This format has no spare lives, so the game ends at its first mine.")


def read_game(data: bytes) -> Record:
    """Read a board, a replay or one of our own records. Raises a TilenookError."""
    if len(data) > MOST_FILE_BYTES:
        raise FormatError(
            Message(
                "The file is larger than the limit of {most} MB.", most=MOST_FILE_BYTES // 10**6
            )
        )
    if not data:
        raise FormatError(Message("The file is empty."))
    if replays := evf_set(data):
        data = replays[0]
    text = plain_text(data).strip()
    if re.match(r'\{\s*"', text):
        return read_record(parse_json(text, "record"))
    if len(replays) > 1:
        raise FormatError(
            Message(
                "This is a set of {count} Metasweeper replays, and tilenook reads one at a time. "
                "Save them as .evf files first.",
                count=len(replays),
            )
        )
    first_fault = None
    # Several formats have no signature, so each that it might be is tried.
    for name, read in _candidates(data, text):
        try:
            return play_recording(read())
        except TilenookError as error:
            first_fault = first_fault or _unreadable(name, error.message)
    if not first_fault and _POSITION.match(text):
        raise FormatError(
            Message(
                "This is a position, which does not say where the mines are. Open it in the "
                "analyser, or with tilenook mines solve."
            )
        )
    raise first_fault or FormatError(
        Message("This is no Minesweeper board or replay that we know.")
    )


def _unreadable(kind: str, cause: str) -> FormatError:
    message = Message(
        "{kind, select, "
        "id {This game ID cannot be read: {cause}.} "
        "board {This board cannot be read: {cause}.} "
        "MBF {This MBF board cannot be read: {cause}.} "
        "other {This {kind} replay cannot be read: {cause}.}}",
        kind=kind,
        cause=cause,
    )
    return FormatError(message)


def _candidates(data: bytes, text: str) -> Iterator[tuple[str, Callable[[], Recording]]]:
    if data.startswith(b"*rmv"):
        yield "RMV", partial(read_rmv, data)
    elif METASWEEPER_START.match(text):
        yield "board", partial(read_metasweeper_board, text)
    elif re.search(r"^[ \t]*+(rawvf_version|width|board)\s*+:", text[:5000], re.I | re.M):
        yield "RAWVF", partial(read_rawvf, text)
    elif GAME_ID_START.match(text):
        yield "id", partial(read_game_id, text)
    elif re.match(r"[*.][*. \t]*+(\r|\n|$)", text):
        yield "board", partial(read_board_text, text)
    if len(data) < 6:
        return
    # Where the list of mines ends, if the file starts with one as MBF and old MVF do.
    listed = 4 + 2 * int.from_bytes(data[2:4])
    if listed == len(data):
        yield "MBF", partial(read_mbf, data)
    if data.startswith(b"\x11\x4d") or (data.startswith(bytes(2)) and _is_dated(data[7:9])):
        yield "MVF", partial(read_mvf, data)
    # The fourth byte is a side of the board, never 0, which rules out a file of zeros.
    if data[0] <= 5 and data[3]:
        yield "EVF", partial(read_evf, data)
    if 3 <= data[5] <= 6 and re.search(rb"\[[0-3]\|", data):
        yield "AVF", partial(read_avf, data)
    if 4 < listed < 2 * data[0] * data[1] and max(data[4:listed]) < max(data[:2]):
        if len(data) > listed + 13:
            yield "MVF", partial(read_old_mvf, data)
        yield "MBF", partial(read_mbf, data)


def _is_dated(month_and_day: bytes) -> bool:
    return len(month_and_day) == 2 and 1 <= month_and_day[0] <= 12 and month_and_day[1] <= 31


def write_game(record: object, extension: str) -> tuple[bytes, list[Message]]:
    """Return a file, and what its reader should know. Raises a TilenookError."""
    kind = extension.lower().removeprefix(".")
    if kind not in (*_WRITERS, "json"):
        raise FormatError(
            Message(
                'tilenook writes .mbf, .txt, .rawvf, .evf and .json, not ".{extension}".',
                extension=kind[:20],
            )
        )
    played = performance_of(record)
    if kind == "json":
        return json.dumps(record).encode(), []
    holds_moves = kind in ("rawvf", "evf")
    notes = [_BY_FLAGS] if played.won_by_flags and holds_moves else []
    if played.cut_short and holds_moves:
        notes.append(_CUT_SHORT)
    if played.events and not holds_moves:
        notes.append(Message("This format holds the board, and none of the moves."))
    return _WRITERS[kind](played), notes
