"""Rows of cells, from whichever kind of file."""

from collections.abc import Callable
from typing import NamedTuple

from tilenook.decks.blocks import Row
from tilenook.decks.messages import Settings


class Sheet(NamedTuple):
    rows: list[Row]
    # Turns a cell into a face. It is slow, so it is called only for the cells that are used.
    clean: Callable[[str], str]
    settings: Settings
    # What an Anki export says of its columns: their names, and which hold no field.
    names: list[str] | None = None
    marked: list[int] | None = None
    sheets: tuple[str, ...] = ()
