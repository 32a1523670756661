"""The smallest game that searches and has due moves."""

from typing import Literal, TypedDict

from tilenook.core import IllegalMoveError, Rules
from tilenook.core.contract import Due, Outcome
from tilenook.core.search import at_once


class Take(TypedDict):
    kind: Literal["take"]
    count: int


class Countdown(Rules):
    """Take from a pile. A second after each move, the game takes one itself."""

    id = "countdown/1"
    move_type = fact_type = Take

    def start(self, setup):
        return {"left": setup, "due": None}

    def decide(self, state, seat, move, chance, now):
        if move["count"] > state["left"]:
            raise IllegalMoveError("Too many.", "too-many")
        for step in range(move["count"]):
            yield step / move["count"]
        return move

    def apply(self, state, seat, fact, now):
        state["left"] -= fact["count"]
        state["due"] = None if seat is None else now + 1000
        return fact["count"]

    def view(self, state, seat):
        return state["left"]

    def patch(self, state, change, seat):
        return -change

    def same_deal(self, state):
        return state["left"]

    def deal(self, setup, chance):
        return at_once(setup)

    def outcome(self, state):
        return Outcome(not state["left"], not state["left"], 0)

    def summary(self, state):
        return at_once({})

    def due(self, state):
        return state["due"] and Due(state["due"], take(1))


def take(count):
    return {"kind": "take", "count": count}
