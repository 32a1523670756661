"""Minesweeper: the rules, boards, and the solver."""

from importlib import import_module
from typing import TYPE_CHECKING

from tilenook.mines.rules import Minesweeper

if TYPE_CHECKING:
    from tilenook.mines.analysis import Analysis, analyse
    from tilenook.mines.board import Board, new_board
    from tilenook.mines.formats.exchange import read_game
    from tilenook.mines.solver.position import ContradictionError, Position
    from tilenook.mines.study import measure, review

# Imported on first use, because a first move in the browser waits for all that is imported here.
_LATE = {
    "Analysis": "analysis",
    "analyse": "analysis",
    "Board": "board",
    "new_board": "board",
    "read_game": "formats.exchange",
    "ContradictionError": "solver.position",
    "Position": "solver.position",
    "measure": "study",
    "review": "study",
}

__all__ = [
    "Analysis",
    "Board",
    "ContradictionError",
    "Minesweeper",
    "Position",
    "analyse",
    "measure",
    "new_board",
    "read_game",
    "review",
]

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        if name not in _LATE:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module(f"{__name__}.{_LATE[name]}"), name)

    def __dir__() -> list[str]:
        return [*globals(), *_LATE]
