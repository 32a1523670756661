"""MVF, the replays of Minesweeper Clone. It stores the pointer's states, not events."""

from collections.abc import Iterable, Iterator
from math import cos, sin, sqrt

from tilenook.core.words import Message
from tilenook.mines.formats.reader import Bytes, Event, FormatError, Recording, cell_under

# The time, the buttons that are down, x and y.
_State = tuple[int, str, int, int]

_OLD_TAIL = 125


def read_mvf(data: bytes) -> Recording:
    kind = Bytes(data, 27).take(1)
    if kind not in (b"5", b"6", b"7"):
        raise FormatError(Message("it comes from an unknown version of Minesweeper Clone"))
    early = kind == b"5"
    file = Bytes(data, 74 if early else 71)
    file.take(9 + (13 if early else 3))
    question_marks, board = bool(file.number()), file.listed_board(origin=1)
    file.take(file.number())
    size = 5 if early else 6
    places = _shuffled_places(file.number(2), size)
    packed = file.take(size * file.number(3))
    stored = (
        int.from_bytes(packed[at : at + size], "little") for at in range(0, len(packed), size)
    )
    values = (sum((bits >> place & 1) << to for to, place in enumerate(places)) for bits in stored)
    states = (_state(value, early) for value in values)
    return Recording(board, _events(states), question_marks, must_end=True)


def read_old_mvf(data: bytes) -> Recording:
    """Versions up to 0.96, which have no header."""
    file = Bytes(data)
    board, question_marks = file.listed_board(), bool(file.take(2)[0])
    if len(data) < file.at + _OLD_TAIL:
        raise FormatError(Message("it is cut off"))
    tail = Bytes(data, len(data) - _OLD_TAIL)
    end = 1000 * tail.number(2) + 10 * tail.number()
    states: list[_State] = []
    while file.at + 8 <= len(data) - _OLD_TAIL:
        ms, buttons = 1000 * file.number() + 10 * file.number(), _buttons(file.number(), "lmr")
        x, y, _ = file.number(2), file.number(2), file.take(1)
        if ms > end or (states and ms < states[-1][0]):
            break
        states.append((ms, buttons, x, y))
    last = [(end, "", *states[-1][2:])] if states else []
    return Recording(board, _events(states + last), question_marks, must_end=True)


def _shuffled_places(key: int, size: int) -> list[int]:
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
    def changes() -> Iterator[Event]:
        before = ""
        for ms, down, x, y in states:
            pressed = [f"{name}c" for name in "lrm" if name in down and name not in before]
            released = [f"{name}r" for name in "lrm" if name in before and name not in down]
            yield from (Event(ms, action, cell_under(x, y)) for action in pressed + released)
            before = down

    return list(changes())
