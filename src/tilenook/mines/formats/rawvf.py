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
    middle_pixel,
    unknown_event,
    whole_field,
)
from tilenook.mines.sizes import check_size
from tilenook.mines.text import read_rows

_SECONDS = r"-?\d{1,9}(?:[.,]\d{1,9})?"
_TIMED = re.compile(rf"({_SECONDS})\s++([a-z]\w*+)(.*)")
_PLACE = re.compile(r"[-\d\s]*+\(\s*+(-?\d{1,9})[\s,]++(-?\d{1,9})\s*+\)")
_LIKE_AN_EVENT = re.compile(r"-?\d|[^(]*+\(\s*+-?\d")
_BOARD_LINE = re.compile(r"board\s*+:")
_BUTTONS = {"mv", "lc", "lr", "rc", "rr", "mc", "mr", "sc", "pf"}
_RESULTS = {"won": "won", "win": "won", "lost": "lost", "loss": "lost"}
_RESULTS |= {"boom": "lost", "blast": "lost"}
# These say what happened, or scroll the window, and press nothing.
_REMARKS = re.compile(
    r"start|sx|sy|nonstandard|closed|flag|pressed|question\w*|number\d|solved|cell"
)
_OTHER_BUTTONS = ("SuperFlag", "ElmarTechnique", "NonoMouse")
_LEVELS = {(8, 8, 10): "Beginner", (16, 16, 40): "Intermediate", (30, 16, 99): "Expert"}


def read_rawvf(text: str) -> Recording:
    lines = [line for raw in text.lower().splitlines() if (line := raw.strip())]
    start = next((at for at, line in enumerate(lines) if _BOARD_LINE.match(line)), None)
    if start is None:
        raise FormatError(Message("it has no Board line"))
    pairs = (line.partition(":") for line in lines[:start])
    fields = {key.strip(): value.strip() for key, _, value in pairs}
    _check_rules(fields)
    width, height = whole_field(fields, "width"), whole_field(fields, "height")
    check_size(width, height, 1, "file")
    grid, marks = read_rows("\n".join(lines[start + 1 : start + 1 + height]), "rawvf")
    mines = whole_field(fields, "mines") if fields.get("mines") else marks.count(b"*")
    if (*grid, marks.count(b"*")) != (width, height, mines):
        raise FormatError(Message("its board does not have the size and mines that it states"))
    board = board_from_marks(grid, marks.translate(bytes.maketrans(b"0*", b"\0\1")))
    pixels = whole_field(fields, "squaresize") if "squaresize" in fields else CELL_PIXELS
    events, results = _read_events(lines[start + 1 + height :], pixels)
    results.add(_RESULTS.get(fields.get("status", ""), ""))
    stated = re.match(_SECONDS, fields.get("time", ""))
    return Recording(
        board,
        events,
        question_marks=_is_on(fields, "marks" if "marks" in fields else "questionmarks"),
        won="won" in results,
        lost="lost" in results,
        must_end="cut off" in results,
        ends_at=_ms(stated[0]) if stated else 0,
        left_chords=_is_on(fields, "superclick"),
        assisted=fields.get("mode") == "upk",
    )


def _is_on(fields: dict[str, str], key: str) -> bool:
    return fields.get(key, "") not in ("", "off", "no", "false", "0")


def _check_rules(fields: dict[str, str]) -> None:
    if fields.get("level") == "marathon" or fields.get("mode") == "cheat":
        raise FormatError(Message("it was played by marathon or cheat rules, which tilenook lacks"))
    for name in _OTHER_BUTTONS:
        if _is_on(fields, name.lower()):
            raise FormatError(Message("it was played with {name}, which tilenook lacks", name=name))


def _read_events(lines: list[str], pixels: int) -> tuple[list[Event], set[str]]:
    """Return the mouse's events, and the ends that the lines tell of: won, lost or cut off."""
    events, results = [], set()
    for number, line in enumerate(lines, 1):
        timed = _TIMED.match(line)
        word = timed[2] if timed else line.split(maxsplit=1)[0]
        if timed and word in _BUTTONS and (place := _PLACE.match(timed[3])):
            cell = cell_under(int(place[1]), int(place[2]), pixels)
            events.append(Event(_ms(timed[1]), word, cell))
        elif timed and word == "mt":
            events.append(Event(_ms(timed[1]), word, (0, 0)))
        elif word in _RESULTS:
            results.add(_RESULTS[word])
        elif _REMARKS.fullmatch(word) or not (_LIKE_AN_EVENT.match(line) or word in _BUTTONS):
            continue
        elif number == len(lines) and ")" not in line:
            results.add("cut off")
        elif timed and word not in _BUTTONS:
            raise unknown_event(word[:20])
        else:
            raise FormatError(
                Message('its event "{line}" lacks a time or a place in pixels', line=line[:40])
            )
    return events, results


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
        "Mode": "UPK" if played.assisted else "Classic",
    }
    lines = [f"{key}: {value}" for key, value in fields.items()]
    lines += ["Board:", str(board).replace(".", "0"), "Events:"]
    for ms, action, (row, col) in played.events:
        x, y = middle_pixel((row, col))
        lines.append(f"{ms / 1000:.3f} {action} {col + 1} {row + 1} ({x} {y})")
    return "\n".join([*lines, ""]).encode()
