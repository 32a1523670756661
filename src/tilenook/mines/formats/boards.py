"""Formats that hold a board alone: MBF, our text, Metasweeper's, and Simon Tatham's game IDs."""

import re
from dataclasses import replace
from hashlib import sha1

from tilenook.core.words import Message
from tilenook.mines.board import Board
from tilenook.mines.formats.reader import (
    Bytes,
    FormatError,
    Recording,
    board_from_bitmap,
    board_from_marks,
    check_fits_a_byte,
    whole_field,
)
from tilenook.mines.grid import Grid
from tilenook.mines.sizes import check_size
from tilenook.mines.text import read_rows

_GAME_ID = re.compile(r"(\d{1,4})x(\d{1,4})(?:n\d+)?a?:(?:(\d{1,4}),(\d{1,4}),)?([mu]?)([0-9a-f]+)")
# The start of a game ID, alone or after the # of a link, where its signs may be escaped.
GAME_ID_START = re.compile(r"(?:\S{0,300}?mines(?:\.html)?#)?(\d++x\d\w*+(?:[:#]|%3a|%23))", re.I)
METASWEEPER_START = re.compile(r"#\s*+minesweeper-board\b", re.I)
# Its emoji are a bomb for a mine, and digits with the two marks that make them keycaps.
_FROM_METASWEEPER = str.maketrans("012345678\U0001f4a3", ".........*", "\ufe0f\u20e3")


def read_mbf(data: bytes) -> Recording:
    file = Bytes(data)
    board = file.listed_board()
    if file.at != len(data):
        raise FormatError(Message("it is longer than its mines"))
    return Recording(board, [])


def write_mbf(board: Board) -> bytes:
    check_fits_a_byte(board, "MBF")
    places = bytes(number for row, col in board.mine_positions for number in (col, row))
    return bytes(board.grid) + board.mines.to_bytes(2) + places


def read_board_text(text: str) -> Recording:
    grid, marks = read_rows(text, "board")
    return Recording(board_from_marks(grid, marks.translate(bytes.maketrans(b".*", b"\0\1"))), [])


def read_metasweeper_board(text: str) -> Recording:
    """Read the [real] section, which has the mines. A [view] is only what the player saw."""
    head, real, rest = text.lower().partition("[real]")
    if not real:
        raise FormatError(
            Message("it is Metasweeper's view of a position, and does not say where the mines are")
        )
    pairs = (line.partition(":") for line in head.splitlines())
    fields = {key.strip(): value.strip() for key, _, value in pairs}
    rows = (row for row in rest.partition("[")[0].splitlines() if not row.lstrip().startswith("#"))
    recording = read_board_text("\n".join(rows).translate(_FROM_METASWEEPER))
    stated = tuple(whole_field(fields, key) for key in ("columns", "rows", "mines"))
    if stated != (*recording.board.grid, recording.board.mines):
        raise FormatError(Message("its board does not have the size and mines that it states"))
    return recording


def read_game_id(text: str) -> Recording:
    start = GAME_ID_START.match(text)
    text = "".join(text[start.start(1) if start else 0 :].split()).lower()
    text = text.replace("%3a", ":").replace("%2c", ",").replace("%23", "#")
    if "#" in text or ":r" in text:
        raise FormatError(
            Message("it holds a random seed; click once in Mines, then copy the game ID")
        )
    if not (match := _GAME_ID.fullmatch(text)):
        raise FormatError(Message("it should look like 9x9:2,7,m and hexadecimal digits"))
    grid, digits = Grid(int(match[1]), int(match[2])), match[6]
    check_size(*grid, 1, "file")
    if len(digits) != (grid.cells + 3) // 4:
        raise FormatError(
            Message(
                "it has {digits} digits of mines, not {wanted}",
                digits=len(digits),
                wanted=(grid.cells + 3) // 4,
            )
        )
    bitmap = bytes.fromhex(digits + "0" * (len(digits) % 2))
    board = board_from_bitmap(grid, _unmasked(bitmap, grid.cells) if match[5] == "m" else bitmap)
    if match[3]:
        first = int(match[4]), int(match[3])
        if not grid.holds(first) or board.marks[grid.index_of(first)]:
            raise FormatError(Message("its first click is not a safe cell"))
        board = replace(board, first_click=first)
    return Recording(board, [])


def _unmasked(bitmap: bytes, cells: int) -> bytes:
    """Undo Mines' obfuscation, in which each half is XORed with SHA-1 hashes of the other."""
    half, padding = len(bitmap) // 2, -cells % 8
    second = _masked(bitmap[half:], bitmap[:half])
    second = second[:-1] + bytes([second[-1] >> padding << padding])
    return _masked(bitmap[:half], second) + second


def _masked(data: bytes, key: bytes) -> bytes:
    start, mask = sha1(key, usedforsecurity=False), bytearray()
    while len(mask) < len(data):
        block = start.copy()
        block.update(b"%d" % (len(mask) // 20))
        mask += block.digest()
    return bytes(a ^ b for a, b in zip(data, mask, strict=False))
