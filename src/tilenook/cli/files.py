"""Reads what a command is given."""

import sys
from pathlib import Path

from tilenook.core.errors import TilenookError
from tilenook.core.text import plain_text


def read_input(name: str, most_bytes: int) -> bytes:
    """Read a file, or standard input for "-", stopping just past the limit."""
    if name == "-":
        data = sys.stdin.buffer.read(most_bytes + 1)
    else:
        with Path(name).open("rb") as file:
            data = file.read(most_bytes + 1)
    if len(data) > most_bytes:
        raise TilenookError(f"The file is larger than the limit of {most_bytes / 1e6:g} MB.")
    return data


def read_text(name: str, most_bytes: int) -> str:
    return plain_text(read_input(name, most_bytes))
