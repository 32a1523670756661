"""Memory in a room: in turns at one table, perhaps with computer players, or as a race."""

from typing import ClassVar

from tilenook.core.errors import SetupError
from tilenook.core.offers import Miss, RoomPlay
from tilenook.core.wire import Way
from tilenook.core.words import Message
from tilenook.deck.pairs import pair_text
from tilenook.memory.setups import checked_pairs
from tilenook.memory.state import State
from tilenook.memory.views import standing
from tilenook.memory.wire import MAX_PLAYERS, MIN_PAIRS, Player, RoomOptions, Setup


class MemoryInRooms(RoomPlay[Setup, State]):
    ways: ClassVar[dict[Way, int]] = {"turns": MAX_PLAYERS, **RoomPlay.ways}
    options_type = RoomOptions
    defaults: ClassVar[RoomOptions] = {"computers": []}

    def check_options(self, options: object) -> RoomOptions:
        checked: RoomOptions = super().check_options(options)
        if len(checked["computers"]) >= MAX_PLAYERS:
            raise SetupError(Message("A game has 1 to {most} players.", most=MAX_PLAYERS))
        checked_pairs(checked.get("pairs", MIN_PAIRS))
        return checked

    def fit(self, setup: Setup, way: Way, seats: list[int], options: RoomOptions) -> Setup:
        players: list[Player] = [{"kind": "person", "seat": 0}]
        if way == "turns":
            players = [{"kind": "person", "seat": seat} for seat in seats]
            players += [{"kind": "computer", "strength": name} for name in options["computers"]]
        fitted: Setup = {**setup, "players": players, "practice": False, "race": way == "race"}
        if "match" in options:
            fitted["match"] = options["match"]
        return fitted

    def seats_taken(self, way: Way, options: RoomOptions) -> int:
        return len(options["computers"]) if way == "turns" else 0

    def turn(self, state: State) -> int | None:
        player = state.players[state.turn]
        return player["seat"] if player["kind"] == "person" and state.status != "over" else None

    def is_beaten(self, state: State, seat: int) -> bool:
        winners = [state.players[turn] for turn in standing(state)["winners"]]
        return {"kind": "person", "seat": seat} not in winners

    def misses(self, state: State) -> tuple[int, list[Miss]]:
        pairs = state.deal["pairs"] if state.deal else []
        counted = sorted(state.misses[0].items())
        missed = [Miss(pair_text(pairs[row]), times, row) for row, times in counted]
        return state.avoidable[0], missed
