"""A lesson: a teacher starts each race, and a pupil sees only themselves and the leaders."""

from collections.abc import Callable
from typing import Any, TypeVar

from tilenook.core.errors import IllegalMoveError, SetupError
from tilenook.core.setups import pairs_in
from tilenook.core.words import Message
from tilenook.rooms.kinds.kind import Kind
from tilenook.rooms.lobby.lobby import MAKER, Lobby
from tilenook.rooms.people.names import comparable, own_name, tidy_name
from tilenook.rooms.people.presence import Presence
from tilenook.rooms.play.play import Play, Race
from tilenook.rooms.results import standings
from tilenook.rooms.wire import LONGEST_NAME, Racer, RoomView, Total

_LEADERS = 3
_Row = TypeVar("_Row", Racer, Total)


class Lesson(Kind):
    play_type = Race
    is_lasting = True
    only_ways = ("race",)
    _usual_rows = "next"

    def __init__(self, lobby: Lobby) -> None:
        super().__init__(lobby)
        lobby.seats[MAKER].watching = True

    @classmethod
    def kept_setup(cls, setup: Any, redeal: bool) -> Any:
        if not pairs_in(setup):
            raise SetupError(Message("A class or homework needs a deck."))
        return super().kept_setup(setup, redeal=True)

    def allow_new_deck(self, seat: int | None) -> None:
        self.lobby.require_host(seat)

    def views(self, play: Play, presence: Presence) -> Callable[[int], RoomView]:
        lobby, over = self.lobby, play.over
        room, common_round, deck = self._any_room(), play.common_round(), lobby.rounds.deck
        ranking, totals, hardest = standings.on_show(lobby, play.results(), over)
        # A pupil is told of no race that is under way, so they are seldom sent a new view.
        finished = [racer for racer in ranking if racer["over"] or over]

        def shown(rows: list[_Row], seat: int) -> list[_Row]:
            leaders = [row for row in rows[: _LEADERS * over] if row["won"]]
            return leaders + [row for row in rows if row["seat"] == seat and row not in leaders]

        def view_of(seat: int) -> RoomView:
            if seat != lobby.host:
                return {
                    **room,
                    **common_round,
                    "role": "lesson-pupil",
                    "me": lobby.named(seat),
                    "ranking": shown(finished, seat),
                    "totals": shown(totals, seat),
                }
            dealt, missed = len(deck.missed_by), len(+deck.missed_by)
            return {
                **room,
                **common_round,
                **self._overview(presence, totals, hardest),
                "role": "lesson-host",
                "ranking": ranking,
                "lesson": {
                    "for_class": lobby.class_code is not None,
                    "game": lobby.game,
                    "deck_id": deck.setup.get("deck_id", ""),
                    "round_size": lobby.round_size,
                    "rows": deck.size,
                    "parts": lobby.parts,
                    "dealt": dealt,
                    "missed": missed,
                },
            }

        return view_of

    def _must_watch(self, seat: int | None) -> bool:
        return seat == MAKER

    def _fit_name(self, typed: str, seat: int | None) -> str:
        """A teacher must be able to tell pupils apart, so each has a name of their own."""
        name = tidy_name(typed)
        if seat == MAKER:
            return name
        if not name:
            raise IllegalMoveError(Message("Give your name first."), "no-name")
        taken = {comparable(one.name) for at, one in enumerate(self.lobby.seats) if at != seat}
        return own_name(name, taken, LONGEST_NAME)
