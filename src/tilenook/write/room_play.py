"""Write in a room: each player answers the same questions, and the fewest misses win."""

from typing import Any

from tilenook.core.offers import Miss, RoomPlay
from tilenook.core.wire import Way
from tilenook.deck.pairs import pair_text
from tilenook.write.setups import check_pairs
from tilenook.write.state import State
from tilenook.write.wire import RoomOptions, Setup


class WriteInRooms(RoomPlay[Setup, State]):
    options_type = RoomOptions

    def check_options(self, options: object) -> RoomOptions:
        checked: RoomOptions = super().check_options(options)
        check_pairs(checked.get("pairs", 1))
        return checked

    def fit(self, setup: Setup, way: Way, seats: list[int], options: Any) -> Setup:
        """A word that is new to the host need not be new to the others."""
        return {**setup, "new": [], "practice": False, "race": way == "race"}

    def misses(self, state: State) -> tuple[int, list[Miss]]:
        missed = [
            Miss(pair_text(state.setup["deck"][row]), times, row)
            for row in range(0 if state.keeps_secrets else state.pairs)
            if (times := state.misses(row))
        ]
        return sum(miss.times for miss in missed), missed
