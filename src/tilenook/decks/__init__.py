"""Reads people's own word lists, for Memory."""

from tilenook.decks.errors import ListError
from tilenook.decks.reading import read_list

__all__ = ["ListError", "read_list"]
