"""Turns a file's bytes into text."""

from collections.abc import Iterable
from contextlib import suppress

_UNICODE = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")


def encoding_of(data: bytes, code_pages: Iterable[str]) -> str | None:
    """Return the likeliest of Unicode and `code_pages`, or None for bytes that are not text."""
    # Most files are plain UTF-8, and for those a browser need not fetch chardet and its models.
    with suppress(UnicodeDecodeError):
        if "\0" not in data.decode():
            return "utf-8"
    from chardet import detect

    among = [*_UNICODE, *code_pages]
    return detect(data, include_encodings=among, compat_names=False)["encoding"]


def plain_text(data: bytes) -> str:
    """Decode a file, such as a board, in which only the ASCII characters matter."""
    return without_padding(data.decode(encoding_of(data, ["cp1252"]) or "latin-1", "replace"))


def without_padding(text: str) -> str:
    """Old programs pad a file with zeros, or end it with Ctrl+Z."""
    return text.removeprefix("\ufeff").rstrip("\0\x1a")
