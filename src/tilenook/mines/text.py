"""Reads a grid that is drawn as text, a character for each cell."""

from typing import Literal

from tilenook.core.errors import MalformedError
from tilenook.core.words import Message
from tilenook.mines.grid import Grid
from tilenook.mines.wire import MAX_SIDE

_ALLOWED = {"position": "012345678?Ff", "board": "*.", "rawvf": "*0"}


def read_rows(text: str, kind: Literal["position", "board", "rawvf"]) -> tuple[Grid, bytes]:
    """Return the grid and its characters. White space and empty lines do not count.

    For a board or a RAWVF file, an error is worded to follow "This board cannot be read:".
    """
    rows: list[str] = []
    drop_allowed = dict.fromkeys(map(ord, _ALLOWED[kind]))
    for line, written in enumerate(text.removeprefix("\ufeff").splitlines(), 1):
        if not (row := "".join(written.split())):
            continue
        if strange := row.translate(drop_allowed):
            raise MalformedError(
                Message(
                    "{kind, select, "
                    "position {Line {line} "
                    "has {sign}; the cells are 0 to 8, ? and F.} "
                    "rawvf {line {line} "
                    "has {sign}; the cells are * and 0} "
                    "other {line {line} "
                    "has {sign}; the cells are * for a mine and . for a safe cell}}",
                    kind=kind,
                    line=line,
                    sign=repr(strange[0]),
                )
            )
        if rows and len(row) != len(rows[0]):
            raise MalformedError(
                Message(
                    "{kind, select, "
                    "position {Line {line} "
                    "has {cells} cells, not {wanted}.} "
                    "other {line {line} "
                    "has {cells} cells, not {wanted}}}",
                    kind=kind,
                    line=line,
                    cells=len(row),
                    wanted=len(rows[0]),
                )
            )
        rows.append(row)
        if max(len(row), len(rows)) > MAX_SIDE:
            raise MalformedError(
                Message(
                    "{kind, select, "
                    "position {A board has at most {most} cells a side.} "
                    "other {a board has at most {most} cells a side}}",
                    kind=kind,
                    most=MAX_SIDE,
                )
            )
    if not rows:
        raise MalformedError(
            Message(
                "{kind, select, "
                "position {There is no board here: it takes rows of 0 to 8, ? and F.} "
                "rawvf {there is no board here: it takes rows of * and 0} "
                "other {there is no board here: it takes rows of * for a mine and . for a safe "
                "cell}}",
                kind=kind,
            )
        )
    return Grid(len(rows[0]), len(rows)), "".join(rows).encode()
