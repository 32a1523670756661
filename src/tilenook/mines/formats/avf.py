"""AVF, the replays of Minesweeper Arbiter."""

import re

from tilenook.core.words import Message
from tilenook.mines.formats.reader import (
    Bytes,
    Event,
    FormatError,
    Recording,
    board_from_cells,
    cell_under,
    unknown_event,
)

_LEVELS = {3: (8, 8, 10), 4: (16, 16, 40), 5: (30, 16, 99)}
_ACTIONS = {1: "mv", 3: "lc", 5: "lr", 21: "lr", 9: "rc", 17: "rr", 145: "rr", 11: "sc"}
_ACTIONS |= {33: "mc", 65: "mr", 193: "mr"}
_DETAILS = re.compile(rb"\[[0-3]\|[^\]]{0,300}\]")
_FIRST_EVENT = re.compile(rb".[\0\1]\x01", re.DOTALL)
_AFTER_MOVES = re.compile(rb"(?:\x01(?!.\0...\0).{7}){0,1000}(.{0,8})", re.DOTALL)


def read_avf(data: bytes) -> Recording:
    file = Bytes(data, 5)
    width, height, count = _LEVELS.get(file.number()) or (
        file.number() + 1,
        file.number() + 1,
        file.number(2),
    )
    cells = [(file.number() - 1, file.number() - 1) for _ in range(count)]
    board = board_from_cells(width, height, cells)
    details = _DETAILS.search(data, file.at)
    first = details and _FIRST_EVENT.search(data, details.end())
    if not details or not first:
        raise FormatError(Message("it is cut off"))
    events: list[Event] = []
    # Nearly all events only move the pointer, so each run of those is passed over at once.
    for match in _AFTER_MOVES.finditer(data, first.start()):
        if len(match[1]) < 8:
            break
        code, x_high, seconds_low, x_low, hundredths, y_high, seconds_high, y_low = match[1]
        if not (seconds := seconds_high << 8 | seconds_low):
            return Recording(board, events, data[details.start() - 2] == 17, must_end=True)
        if code not in _ACTIONS:
            raise unknown_event(code)
        cell = cell_under(x_high << 8 | x_low, y_high << 8 | y_low)
        events.append(Event(1000 * (seconds - 1) + 10 * hundredths, _ACTIONS[code], cell))
    raise FormatError(Message("it is cut off"))
