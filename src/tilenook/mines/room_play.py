"""Minesweeper in a room: one board with shared lives, or a race."""

from typing import ClassVar

from tilenook.core.errors import SetupError
from tilenook.core.offers import Miss, RoomPlay
from tilenook.core.wire import Way
from tilenook.core.words import Message
from tilenook.mines.state import State
from tilenook.mines.wire import LONGEST_PENALTY_MS, MOST_LIVES, RoomOptions, Setup


class MinesInRooms(RoomPlay[Setup, State]):
    ways: ClassVar[dict[Way, int]] = {"together": 16, **RoomPlay.ways}
    options_type = RoomOptions
    defaults: ClassVar[RoomOptions] = {"lives": 1}

    def check_options(self, options: object) -> RoomOptions:
        checked: RoomOptions = super().check_options(options)
        if not 1 <= checked["lives"] <= MOST_LIVES:
            raise SetupError(Message("Lives run from 1 to {most}.", most=MOST_LIVES))
        checked_penalty(checked.get("penalty_ms", 0))
        return checked

    def fit(self, setup: Setup, way: Way, seats: list[int], options: RoomOptions) -> Setup:
        shared = way == "together"
        lives = options["lives"] if shared else 1
        penalty_ms = options.get("penalty_ms", 0) if way == "race" else 0
        if penalty_ms:
            lives = setup["mines"] + 1
        return {
            **setup,
            "penalty_ms": penalty_ms,
            "shared": shared,
            "lives": lives,
            "win_by_explosion": lives > 1,
            "race": way == "race",
            "practice": False,
        }

    def misses(self, state: State) -> tuple[int, list[Miss]]:
        return state.mines_hit, []


def checked_penalty(penalty_ms: int) -> int:
    if not 0 <= penalty_ms <= LONGEST_PENALTY_MS:
        most = LONGEST_PENALTY_MS // 1000
        raise SetupError(Message("A mine may cost from 0 to {most} seconds.", most=most))
    return penalty_ms
