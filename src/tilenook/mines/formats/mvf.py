"""MVF, the replays of Minesweeper Clone. It stores the pointer's states, not events."""

from collections.abc import Iterable
from itertools import groupby
from math import cos, sin, sqrt

from tilenook.core.words import Message
from tilenook.mines.formats.reader import Bytes, Event, FormatError, Recording, cell_under

# The time, the buttons that are down, x and y.
_State = tuple[int, str, int, int]

# Where the data starts, by the last digit of the header's year. 8 is an altered 0.97.
DATA_STARTS = {b"5": 74, b"6": 71, b"7": 71, b"8": 74}
_HEADERLESS_START = 7
_KNOWN_BOARD, _CHEAT = 3, 4


def read_mvf(data: bytes) -> Recording:
    """Version 0.97 and later, and the copies of 0.97 that have zeros in place of a header."""
    start = _HEADERLESS_START if data.startswith(bytes(2)) else DATA_STARTS.get(data[27:28])
    if start is None:
        raise FormatError(Message("it comes from an unknown version of Minesweeper Clone"))
    early, file = start != DATA_STARTS[b"6"], Bytes(data, start)
    if (mode := file.take(9)[-1]) == _CHEAT:
        raise FormatError(Message("it was played by marathon or cheat rules, which tilenook lacks"))
    scores = Bytes(file.take(13 if early else 3), 3)
    # Version 0.97 states the board's 3BV, and how much of it was solved.
    won = early and 0 < scores.number(2) == scores.number(2)
    question_marks, board = bool(file.number()), file.listed_board(origin=1)
    file.take(file.number())
    size = 5 if early else 6
    places = _shuffled_places(file.number(2), size)
    packed = file.take(size * file.number(3))
    stored = (
        int.from_bytes(packed[at : at + size], "little") for at in range(0, len(packed), size)
    )
    # Most states only move the pointer, so only those that change a button are unshuffled.
    buttons = sum(1 << place for place in places[:3])
    changed = (next(same) for _, same in groupby(stored, buttons.__and__))
    values = (sum((bits >> place & 1) << to for to, place in enumerate(places)) for bits in changed)
    states = (_state(value, early) for value in values)
    return Recording(
        board, _events(states), question_marks, won, must_end=True, assisted=mode == _KNOWN_BOARD
    )


def read_old_mvf(data: bytes) -> Recording:
    """Versions up to 0.96, which have no header."""
    file = Bytes(data)
    board, question_marks = file.listed_board(), bool(file.take(2)[0])
    tail_at = len(data) - _tail_length(data)
    if tail_at < file.at:
        raise FormatError(Message("it is cut off"))
    tail = Bytes(data, tail_at)
    end = 1000 * tail.number(2) + 10 * tail.number()
    states: list[_State] = []
    while file.at + 8 <= tail_at:
        ms, buttons = 1000 * file.number() + 10 * file.number(), _buttons(file.number(), "lmr")
        x, y, _ = file.number(2), file.number(2), file.take(1)
        if ms > end or (states and ms < states[-1][0]):
            break
        states.append((ms, buttons, x, y))
    last = [(end, "", *states[-1][2:])] if states else []
    return Recording(board, _events(states + last), question_marks, must_end=True)


def _tail_length(data: bytes) -> int:
    """The time comes first in the tail. Then come a name, from 0.76 on, and a checksum."""
    if not data[-1:].isdigit():
        return 3 + 100 + 22
    # Before 0.8 the checksum was ten digits. A name is padded with spaces.
    return 3 + 100 + 10 if data[-13:-10] == b"   " else 3 + 10


def _shuffled_places(key: int, size: int) -> list[int]:
    """Give the stored place of each bit of a state, since Clone scrambles them by a key."""
    a, b = sqrt(key), sqrt(key + 1000)
    c, d = sqrt(a + 1000), sqrt(b + 1000)
    values = [cos(c + 1000), sin(sqrt(b)), cos(c), sin(sqrt(a) + 1000), cos(d), sin(d)]
    digits = "".join(f"{round(abs(value) * 1e8) % 10**8:08}" for value in values[:size])
    return sorted(range(8 * size), key=digits.__getitem__)


def _buttons(bits: int, order: str) -> str:
    return "".join(name for place, name in enumerate(order) if bits >> place & 1)


def _state(value: int, early: bool) -> _State:
    buttons = _buttons(value, "rml")
    if early:
        ms = 1000 * (value >> 28 & 1023) + 10 * (value >> 21 & 127)
        return ms, buttons, value >> 12 & 511, value >> 3 & 511
    return value >> 25 & 2**22 - 1, buttons, (value >> 14 & 2047) - 32, (value >> 3 & 2047) - 32


def _events(states: Iterable[_State]) -> list[Event]:
    events, before = [], ""
    for ms, down, x, y in states:
        pressed = [f"{name}c" for name in "lrm" if name in down and name not in before]
        released = [f"{name}r" for name in "lrm" if name in before and name not in down]
        events += [Event(ms, action, cell_under(x, y)) for action in pressed + released]
        before = down
    return events
