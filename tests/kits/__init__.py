"""What the conformance suite must know about a game: one module here for each registered name.

setups               a Hypothesis strategy of setups
moves(view)          a strategy of moves, legal or not
winning_move(state)  a move towards a win, in a game that has been dealt and played only so
patched(view, patch) a view after a patch

A game may also have:

unfold(view)         the view in a form that can be compared, which `patched` then takes
disguise(state, rng) change in place all that no player may know yet
"""

from functools import cache
from importlib import import_module
from types import SimpleNamespace

_DEFAULTS = {"unfold": lambda view: view, "disguise": lambda state, rng: None}


@cache
def kit(game):
    return SimpleNamespace(**_DEFAULTS | vars(import_module(f"tests.kits.{game}")))
