"""Reads a position as it is written: our rows of cells, or JSMinesweeper's `.mine`."""

import re
from typing import NamedTuple

from tilenook.core.errors import MalformedError
from tilenook.core.words import Message
from tilenook.mines.bitboards import byte_table
from tilenook.mines.grid import Grid
from tilenook.mines.text import read_rows
from tilenook.mines.wire import MAX_SIDE, Look

_HEADER = re.compile(r"([0-9]{1,9})\s*[xX×]\s*([0-9]{1,9})\s*[xX×]\s*([0-9]{1,9})")
_ROW = re.compile(r"[0-8?FfHh]+")
_LOOKS = dict(zip(b"012345678Ff", [*range(9), Look.FLAGGED, Look.FLAGGED], strict=True))
_TO_LOOKS = byte_table(lambda sign: _LOOKS.get(sign, Look.COVERED))
_H_AS_COVERED = str.maketrans("Hh", "??")


class WrittenPosition(NamedTuple):
    """`looks` keeps the flags. `mines` is None unless the text states it."""

    grid: Grid
    looks: bytes
    mines: int | None


def read_position(text: str) -> WrittenPosition:
    """Raises MalformedError, naming the line."""
    text = text.removeprefix("\ufeff")
    first = text.lstrip().partition("\n")[0].partition("\r")[0]
    if header := _HEADER.fullmatch(first.rstrip()):
        width, height, mines = map(int, header.groups())
        grid = Grid(width, height)
        return WrittenPosition(grid, _read_stated_rows(text, grid).translate(_TO_LOOKS), mines)
    grid, signs = read_rows(text.translate(_H_AS_COVERED), "position")
    return WrittenPosition(grid, signs.translate(_TO_LOOKS), None)


def _read_stated_rows(text: str, grid: Grid) -> bytes:
    """Read the rows under a `.mine` header, where any sign but 0 to 8 and F is a covered cell."""
    if not (1 <= grid.width <= MAX_SIDE and 1 <= grid.height <= MAX_SIDE):
        raise MalformedError(Message("A board has from 1 to {most} cells a side.", most=MAX_SIDE))
    lines = ((at, line) for at, line in enumerate(text.splitlines(), 1) if line.strip())
    next(lines)
    rows: list[str] = []
    for at, line in lines:
        row = "".join(line.split())
        if len(rows) >= grid.height:
            # A remark may follow the board, but one more row means that the header is wrong.
            if not _ROW.fullmatch(row):
                break
        elif len(row) != grid.width:
            raise MalformedError(
                Message(
                    "Line {line} has {cells, plural, one {# cell} other {# cells}}, "
                    "but the first line gives a width of {width}.",
                    line=at,
                    cells=len(row),
                    width=grid.width,
                )
            )
        rows.append(row)
    if len(rows) != grid.height:
        raise MalformedError(
            Message(
                "The board has {rows, plural, one {# row} other {# rows}}, "
                "but the first line gives a height of {height}.",
                rows=len(rows),
                height=grid.height,
            )
        )
    return "".join(rows).encode("ascii", "replace")
