"""Minesweeper: the rules, boards, and the solver."""

from tilenook.mines.analysis import Analysis, analyse
from tilenook.mines.board import Board, new_board
from tilenook.mines.rules import Minesweeper
from tilenook.mines.solver.position import ContradictionError, Position

__all__ = [
    "Analysis",
    "Board",
    "ContradictionError",
    "Minesweeper",
    "Position",
    "analyse",
    "new_board",
]
