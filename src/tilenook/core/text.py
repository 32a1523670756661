"""Turns a file's bytes into text."""

from collections.abc import Iterable

_UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")


def encoding_of(data: bytes, code_pages: Iterable[str]) -> str | None:
    """Return the likeliest of Unicode and `code_pages`, or None for bytes that are not text."""
    # Imported late, since a browser fetches chardet and its models last.
    from chardet import detect

    among = [*_UNICODE, *code_pages]
    found = detect(data, max_bytes=len(data) + 1, include_encodings=among, compat_names=False)
    return "utf-8" if found["encoding"] == "ascii" else found["encoding"]


def plain_text(data: bytes) -> str:
    """Decode a file, such as a board, in which only the ASCII characters matter."""
    # A board should not wait for chardet to be fetched.
    plain = data.isascii() and b"\0" not in data
    encoding = "ascii" if plain else encoding_of(data, ["cp1252"])
    return without_padding(data.decode(encoding or "latin-1", "replace"))


def without_padding(text: str) -> str:
    """Old programs pad a file with zeros, or end it with Ctrl+Z."""
    return text.removeprefix("\ufeff").rstrip("\0\x1a")
