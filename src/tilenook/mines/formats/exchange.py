"""Tells a file's format by its content, and writes the format that is named."""

import json
import re
from collections.abc import Callable, Iterator
from functools import partial

from tilenook.core.errors import TilenookError
from tilenook.core.links import parse_json
from tilenook.core.record import Record, read_record
from tilenook.core.text import plain_text
from tilenook.mines.formats.avf import read_avf
from tilenook.mines.formats.boards import read_board_text, read_game_id, read_mbf, write_mbf
from tilenook.mines.formats.evf import read_evf, write_evf
from tilenook.mines.formats.mvf import read_mvf, read_old_mvf
from tilenook.mines.formats.playing import Performance, performance_of, play_recording
from tilenook.mines.formats.rawvf import read_rawvf, write_rawvf
from tilenook.mines.formats.reader import FormatError, Recording
from tilenook.mines.formats.rmv import read_rmv
from tilenook.mines.messages import MOST_FILE_BYTES

_WRITERS: dict[str, Callable[[Performance], bytes]] = {
    "mbf": lambda played: write_mbf(played.board),
    "txt": lambda played: f"{played.board}\n".encode(),
    "rawvf": write_rawvf,
    "evf": write_evf,
}
_BY_FLAGS = "This game was won by flags, so other programs will take it as unfinished."


def read_game(data: bytes) -> Record:
    """Read a board, a replay or one of our own records. Raises a TilenookError."""
    if len(data) > MOST_FILE_BYTES:
        raise FormatError(f"The file is larger than the limit of {MOST_FILE_BYTES // 10**6} MB.")
    text = plain_text(data).strip()
    if re.match(r'\{\s*"', text):
        return read_record(parse_json(text, "record"))
    faults = []
    # Several formats have no signature, so each that it might be is tried.
    for name, read in _candidates(data, text):
        try:
            return play_recording(read())
        except TilenookError as error:
            cause = str(error).rstrip(".")
            faults.append(f"This {name} cannot be read: {cause[0].lower()}{cause[1:]}.")
    raise FormatError(
        faults[0] if faults else "This is no Minesweeper board or replay that we know."
    )


def _candidates(data: bytes, text: str) -> Iterator[tuple[str, Callable[[], Recording]]]:
    if data.startswith(b"*rmv"):
        yield "RMV replay", partial(read_rmv, data)
    elif re.search(r"^[ \t]*(rawvf_version|width|board)\s*:", text[:5000], re.I | re.M):
        yield "RAWVF replay", partial(read_rawvf, text)
    elif re.match(r"\d+x\d+\w*[:#]", text):
        yield "game ID", partial(read_game_id, text)
    elif re.match(r"[*.][*. \t]*(\r|\n|$)", text):
        yield "board", partial(read_board_text, text)
    if len(data) < 6:
        return
    listed = 4 + 2 * int.from_bytes(data[2:4])
    if listed == len(data):
        yield "MBF board", partial(read_mbf, data)
    if data.startswith(b"\x11\x4d"):
        yield "MVF replay", partial(read_mvf, data)
    if data[0] <= 5:
        yield "EVF replay", partial(read_evf, data)
    if 3 <= data[5] <= 6 and re.search(rb"\[[0-3]\|", data):
        yield "AVF replay", partial(read_avf, data)
    if 4 < listed < 2 * data[0] * data[1] and max(data[4:listed]) < max(data[:2]):
        if len(data) > listed + 125:
            yield "MVF replay", partial(read_old_mvf, data)
        yield "MBF board", partial(read_mbf, data)


def write_game(record: object, extension: str) -> tuple[bytes, list[str]]:
    """Return a file, and what its reader should know. Raises a TilenookError."""
    kind = extension.lower().removeprefix(".")
    if kind not in (*_WRITERS, "json"):
        raise FormatError(
            f'tilenook writes .mbf, .txt, .rawvf, .evf and .json, not ".{kind[:20]}".'
        )
    played = performance_of(record)
    if kind == "json":
        return json.dumps(record).encode(), []
    holds_moves = kind in ("rawvf", "evf")
    notes = [_BY_FLAGS] if played.won_by_flags and holds_moves else []
    if played.events and not holds_moves:
        notes.append("This format holds the board, and none of the moves.")
    return _WRITERS[kind](played), notes
