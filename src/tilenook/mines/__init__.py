"""Minesweeper."""

from tilenook.mines.rules import Minesweeper

__all__ = ["Minesweeper"]
