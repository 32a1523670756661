"""Tile games with their rules in Python."""

__version__ = "0.1.0"
