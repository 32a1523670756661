"""RMV, the replays of Viennasweeper."""

from tilenook.core.words import Message
from tilenook.mines.formats.evf import ACTIONS, KNOWN_BOARD, check_mode
from tilenook.mines.formats.reader import (
    CELL_PIXELS,
    Bytes,
    Event,
    FormatError,
    Recording,
    cell_under,
    unknown_event,
)

_SECTIONS = {
    1: ("result", "program", "player", "board", "flags", "properties", "events", "checksum"),
    2: ("program", "player", "board", "flags", "properties", "extensions", "events", "checksum"),
}
_LOST, _WON, _ABANDONED = 15, 16, 17


def read_rmv(data: bytes) -> Recording:
    file = Bytes(data, 4)
    if (version := file.number(2)) not in _SECTIONS:
        raise FormatError(
            Message("it is version {version}, and tilenook reads 1 and 2", version=version)
        )
    file.take(4 if version == 1 else 6)
    lengths = {name: file.number(4 if name == "events" else 2) for name in _SECTIONS[version]}
    parts = {name: Bytes(file.take(length)) for name, length in lengths.items()}
    parts["board"].take(4)
    board = parts["board"].listed_board()
    question_marks, _, mode, *more = parts["properties"].take(4 if version == 1 else 7)
    check_mode(mode)
    pixels = CELL_PIXELS if version == 1 else more[3]
    flags = [parts["flags"].take(2) for _ in range(lengths["flags"] and parts["flags"].number(2))]
    events = [Event(0, "pf", (row, col)) for col, row in flags]

    file = parts["events"]
    ms = x = y = 0
    while (code := file.number()) not in (_LOST, _WON, _ABANDONED):
        if 1 <= code <= 7:
            ms, _ = file.number(3), file.take(1)
            x, y = file.number(2, signed=True), file.number(2, signed=True)
            x, y = (x - 12, y - 56) if version == 1 else (x, y)
            events.append(Event(ms, ACTIONS[code - 1], cell_under(x, y, pixels)))
        elif 9 <= code <= 28:
            # Neither a short move nor a change of look matters: each click has its own place.
            file.take(2)
        elif code == 0 and version == 1:
            file.take(4)
        else:
            raise unknown_event(code)
    return Recording(
        board,
        events,
        bool(question_marks),
        won=code == _WON,
        lost=code == _LOST,
        assisted=mode == KNOWN_BOARD,
    )
