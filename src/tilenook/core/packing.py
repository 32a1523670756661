"""Bytes as compact text, so that a board travels in JSON without an object per cell."""

import binascii
import sys
import zlib

from tilenook.core.errors import MalformedError
from tilenook.core.words import Message

_IN_BROWSER = sys.platform == "emscripten"


def pack(data: bytes | bytearray, *, fleeting: bool = False) -> str:
    """Return the bytes as base64 of a zlib stream.

    What is `fleeting` is drawn and not stored. A browser's engine hands that straight to the page,
    which is quicker without compression.
    """
    # The fastest level: a player is waiting, and boards are repetitive enough for it.
    level = 0 if fleeting and _IN_BROWSER else 1
    return binascii.b2a_base64(zlib.compress(data, level), newline=False).decode()


def unpack(text: str, length: int) -> bytes:
    """Undo `pack`. Raises MalformedError, in bounded memory, unless it gives `length` bytes."""
    inflater = zlib.decompressobj()
    try:
        data = inflater.decompress(binascii.a2b_base64(text, strict_mode=True), length + 1)
    except (ValueError, zlib.error):
        raise MalformedError(Message("The packed data is damaged.")) from None
    if len(data) != length or not inflater.eof or inflater.unused_data:
        raise MalformedError(
            Message("The packed data does not hold {length} bytes.", length=length)
        )
    return data


def file_from_base64(text: str) -> bytes:
    try:
        return binascii.a2b_base64(text)
    except ValueError:
        raise MalformedError(Message("The file was damaged on its way here.")) from None
