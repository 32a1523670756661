"""Deals the daily puzzle. A past date's board must never change."""

from datetime import date
from random import Random

from tilenook.core.search import Search
from tilenook.mines.fair.dealing import lay_fair_mines
from tilenook.mines.grid import Grid
from tilenook.mines.layout import pack_mines
from tilenook.mines.wire import Setup

DAILY: Setup = {"width": 16, "height": 16, "mines": 40, "no_guess": True}
_GRID = Grid(DAILY["width"], DAILY["height"])
_START = (8, 8)
_THOUGHTFUL_FROM = "2027-02-01"
_SATURDAY = 5
# How often single numbers must give out.
_LEAST_STANDSTILLS = 3


def deal_daily(day: str, chance: Random) -> Search[Setup]:
    # Imported on first use, so that a first move does not wait for the solver.
    from tilenook.mines.fair.depth import Player
    from tilenook.mines.fair.hard import lay_hard_mines

    thoughtful = day >= _THOUGHTFUL_FROM
    hard = thoughtful and date.fromisoformat(day).weekday() == _SATURDAY
    asked = _GRID, DAILY["mines"], _GRID.index_of(_START)
    novice = Player.starting(*asked)._replace(pairs=False)
    while True:
        marks = yield from (lay_hard_mines if hard else lay_fair_mines)(*asked, chance)
        if (
            not thoughtful
            or (yield from novice.play(novice.bits(marks))).depth >= _LEAST_STANDSTILLS
        ):
            break
        yield 0.0
    setup: Setup = {**DAILY, "deal": {"mines": pack_mines(_GRID, marks), "start": _START}}
    return {**setup, "hard": True} if hard else setup
