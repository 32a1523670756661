"""The registry. A game listed here is offered by every host and joins the conformance suite."""

from tilenook.core.contract import AnyRules
from tilenook.memory import Memory
from tilenook.mines import Minesweeper
from tilenook.reflow import Reflow

GAMES: dict[str, AnyRules] = {
    "mines": Minesweeper(),
    "memory": Memory(),
    "reflow": Reflow(),
}
