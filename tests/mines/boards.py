"""Boards drawn as text, for tests."""

from tests.kits.mines import unfold
from tilenook.core import Session
from tilenook.mines import Minesweeper
from tilenook.mines.grid import Grid
from tilenook.mines.layout import pack_mines

# By look: covered, flagged, mine, exploded, wrong flag, and Superman's mine and flagged mine.
SYMBOLS = "012345678?F*X!mf"


def setup_for(*rows, **options):
    grid = Grid(len(rows[0]), len(rows))
    mines = bytes(mark == "*" for mark in "".join(rows))
    deal = {"mines": pack_mines(grid, mines), "start": grid.cell_at(mines.index(0))}
    return {
        "width": grid.width,
        "height": grid.height,
        "mines": sum(mines),
        "deal": deal,
        **options,
    }


def game_on(*rows, **options):
    return Session(Minesweeper(), setup_for(*rows, **options))


def record_of(rows, *moves):
    """Play moves on a board, and give the record. A bare cell is opened."""
    game = game_on(*rows)
    for move in moves:
        game.play(move if isinstance(move, dict) else {"kind": "open", "cell": list(move)})
    return game.record()


def picture(game):
    view = unfold(game.view())
    width, height = view["size"]["width"], view["size"]["height"]
    return ["".join(SYMBOLS[view["region"][r, c]] for c in range(width)) for r in range(height)]


def neighbours(cell, width, height):
    return [
        (row, col)
        for row in range(max(cell[0] - 1, 0), min(cell[0] + 2, height))
        for col in range(max(cell[1] - 1, 0), min(cell[1] + 2, width))
        if (row, col) != tuple(cell)
    ]
