"""RAWVF, the text form of replays."""

import re

from tilenook import __version__
from tilenook.core.words import Message
from tilenook.mines.formats.playing import Performance
from tilenook.mines.formats.reader import (
    CELL_PIXELS,
    Event,
    FormatError,
    Recording,
    board_from_marks,
    cell_under,
)
from tilenook.mines.sizes import check_size
from tilenook.mines.text import read_rows

_SECONDS = r"-?\d{1,9}(?:[.,]\d{1,9})?"
_MOUSE = re.compile(
    rf"({_SECONDS})\s+([a-z]{{2}})\s[-\d\s]*+\(\s*(-?\d{{1,9}})\s+(-?\d{{1,9}})\s*\)"
)
_MARKS_SWITCHED = re.compile(rf"({_SECONDS})\s+mt\b")
_LEVELS = {(8, 8, 10): "Beginner", (16, 16, 40): "Intermediate", (30, 16, 99): "Expert"}


def read_rawvf(text: str) -> Recording:
    lines = [line for raw in text.lower().splitlines() if (line := raw.strip())]
    start = next((at for at, line in enumerate(lines) if re.match(r"board\s*:", line)), None)
    if start is None:
        raise FormatError(Message("it has no Board line"))
    pairs = (line.partition(":") for line in lines[:start])
    fields = {key.strip(): value.strip() for key, _, value in pairs}
    if fields.get("level") == "marathon" or fields.get("mode") == "cheat":
        raise FormatError(Message("it was played by marathon or cheat rules, which tilenook lacks"))
    width, height, mines = (_whole(fields, key) for key in ("width", "height", "mines"))
    check_size(width, height, mines, "file")
    grid, marks = read_rows("\n".join(lines[start + 1 : start + 1 + height]), "rawvf")
    if (*grid, marks.count(b"*")) != (width, height, mines):
        raise FormatError(Message("its board does not have the size and mines that it states"))
    board = board_from_marks(grid, marks.translate(bytes.maketrans(b"0*", b"\0\1")))
    pixels = _whole(fields, "squaresize") if "squaresize" in fields else CELL_PIXELS
    events = []
    for line in lines[start + 1 + height :]:
        if match := _MARKS_SWITCHED.match(line):
            events.append(Event(_ms(match[1]), "mt", (0, 0)))
        elif match := _MOUSE.match(line):
            cell = cell_under(int(match[3]), int(match[4]), pixels)
            events.append(Event(_ms(match[1]), match[2], cell))
    stated = re.match(_SECONDS, fields.get("time", ""))
    question_marks = fields.get("marks", fields.get("questionmarks")) == "on"
    broken_off = (
        not re.search(r"(\)|:|[a-z]{3})[^(]*$", lines[-1]) and len(lines) > start + 1 + height
    )
    return Recording(
        board, events, question_marks, None, broken_off, _ms(stated[0]) if stated else 0
    )


def _whole(fields: dict[str, str], key: str) -> int:
    if not re.fullmatch("[0-9]{1,9}", fields.get(key, "")):
        raise FormatError(
            Message("its {field} line is missing, or is not a whole number", field=key.capitalize())
        )
    return int(fields[key])


def _ms(seconds: str) -> int:
    return round(1000 * float(seconds.replace(",", ".")))


def write_rawvf(played: Performance) -> bytes:
    board = played.board
    fields = {
        "RawVF_Version": "Rev6",
        "Program": "tilenook",
        "Version": __version__,
        "Player": "",
        "Level": _LEVELS.get((*board.grid, board.mines), "Custom"),
        "Width": board.width,
        "Height": board.height,
        "Mines": board.mines,
        "Marks": "Off",
        "Time": f"{played.time_ms / 1000:.3f}",
        "BBBV": played.bbbv,
        "Mode": "Classic",
    }
    lines = [f"{key}: {value}" for key, value in fields.items()]
    lines += ["Board:", str(board).replace(".", "0"), "Events:"]
    for ms, action, (row, col) in played.events:
        x, y = (CELL_PIXELS * index + CELL_PIXELS // 2 for index in (col, row))
        lines.append(f"{ms / 1000:.3f} {action} {col + 1} {row + 1} ({x} {y})")
    return "\n".join([*lines, ""]).encode()
