"""What the conformance suite must know about a game: one module here for each registered name.

setups               a Hypothesis strategy of setups
moves(view)          a strategy of moves, legal or not
winning_move(state)  a move towards a win, in a game that has been dealt and played only so
disguise(state, rng) change in place all that no player may know yet; None if nothing is hidden
levels               {level key: a setup that has it}, for each kind; keys are stored, so they stay
dailies              {date: its puzzle's fingerprint}; begin with "", and the test prints it
usual                in place of `dailies`, if there is no daily puzzle: a setup for one player

A game may also have:

patched(view, patch) the view after a patch, if the patch does not hold the whole view
unfold(view)         the view in a form that can be compared, which `patched` then takes
deal_of(record)      the deal in a form that is the same on every machine, if its JSON is not
questions            questions that a practice game answers, until it is over
deal_shows           True if the first view tells some of the deal, though not all
"""

from functools import cache
from importlib import import_module
from types import SimpleNamespace

_DEFAULTS = {
    "patched": lambda view, patch: patch["view"],
    "unfold": lambda view: view,
    "deal_of": lambda record: record["setup"]["deal"],
    "questions": [],
    "dailies": {},
    "deal_shows": False,
}


@cache
def kit(game):
    return SimpleNamespace(**_DEFAULTS | vars(import_module(f"tests.kits.{game}")))


def usual_setup(game, rules):
    return rules.daily.setup if rules.daily else kit(game).usual
