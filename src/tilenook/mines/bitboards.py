"""Converts between rows of bytes and big integers, so that C does the loops over cells.

In a bit board, bit `i` stands for cell `i`.
"""

from collections.abc import Callable

_TO_DIGITS = bytes.maketrans(b"\0\1", b"01")
_FROM_DIGITS = bytes.maketrans(b"01", b"\0\1")


def byte_table(convert: Callable[[int], int]) -> bytes:
    """Make a table for `bytes.translate` from a function of one byte."""
    return bytes([convert(byte) for byte in range(256)])


def to_bits(marks: bytes | bytearray) -> int:
    """Turn bytes that are 0 or 1 into a bit board."""
    return int(marks.translate(_TO_DIGITS)[::-1], 2)


def from_bits(bits: int, cells: int) -> bytes:
    """Turn a bit board into bytes that are 0 or 1."""
    return format(bits, f"0{cells}b").encode().translate(_FROM_DIGITS)[::-1]
