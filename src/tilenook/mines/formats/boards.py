"""Formats that hold a board alone: MBF, our text, and the game IDs of Simon Tatham's Mines."""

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
)
from tilenook.mines.grid import Grid
from tilenook.mines.sizes import check_size
from tilenook.mines.text import read_rows

_GAME_ID = re.compile(r"(\d{1,4})x(\d{1,4})(?:n\d+)?a?:(?:(\d{1,4}),(\d{1,4}),)?([mu]?)([0-9a-f]+)")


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


def read_game_id(text: str) -> Recording:
    text = "".join(text.split()).lower()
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
