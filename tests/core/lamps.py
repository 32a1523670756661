"""A whole game on SelfDealingRules, with nothing but what a new game must write."""

from dataclasses import dataclass, field
from typing import Literal, NotRequired, TypedDict

from tilenook.core.contract import Outcome
from tilenook.core.errors import IllegalMoveError, MalformedError, SetupError
from tilenook.core.offers import Daily
from tilenook.core.self_dealing import BaseState, SelfDealingRules
from tilenook.core.wire import Figure
from tilenook.core.words import Message


class Deal(TypedDict):
    order: list[int]


class Setup(TypedDict):
    lamps: int
    deal: NotRequired[Deal]
    practice: NotRequired[bool]


class Press(TypedDict):
    kind: Literal["press"]
    lamp: int


class View(TypedDict):
    lamps: int
    lit: list[int]
    presses: int


@dataclass
class State(BaseState[Deal]):
    lamps: int
    lit: list[int] = field(default_factory=list)
    unlit: list[int] = field(default_factory=list)
    presses: int = 0


class Lamps(SelfDealingRules[Setup, State, Deal, Press, Press, View]):
    """The lamps light only in a secret order."""

    id = "lamps/1"
    setup_type = Setup
    player_move_type = Press
    view_type = View
    daily = Daily({"lamps": 6})
    cost_figure = "presses"
    figures = (
        Figure(
            id="presses",
            unit="moves",
            better="lower",
            label=Message("Presses").words(),
            overall=Message("Fewest presses").words(),
            shared=True,
        ),
    )

    def level(self, setup):
        return str(setup["lamps"])

    def new_state(self, setup):
        if not 2 <= setup["lamps"] <= 9:
            raise SetupError(Message("A game has 2 to 9 lamps."))
        return State(setup["lamps"])

    def make_deal(self, state, chance):
        return {"order": chance.sample(range(state.lamps), state.lamps)}

    def take_deal(self, state, deal):
        if sorted(deal["order"]) != list(range(state.lamps)):
            raise MalformedError(Message("The deal does not hold each lamp once."))
        state.unlit = deal["order"]

    def check_move(self, state, move):
        if move["lamp"] not in state.unlit:
            raise IllegalMoveError(Message("That is no unlit lamp."), "no-change")

    def apply_move(self, state, fact):
        state.presses += 1
        if fact["lamp"] == state.unlit[0]:
            state.lit.append(state.unlit.pop(0))

    def view(self, state, seat):
        return {"lamps": state.lamps, "lit": list(state.lit), "presses": state.presses}

    def judge(self, state):
        won = not state.unlit
        return Outcome(won, won, len(state.lit) / state.lamps, state.presses)

    def measure(self, state):
        return {"presses": state.presses}
