"""A lesson: a teacher starts each race, and a pupil sees only themselves and the leaders."""

from collections.abc import Callable
from typing import TypeVar

from tilenook.rooms.kinds.taught import Taught
from tilenook.rooms.people.presence import Presence
from tilenook.rooms.play.play import Play, Race
from tilenook.rooms.results import standings
from tilenook.rooms.wire import Racer, RoomView, Total

_LEADERS = 3
_Row = TypeVar("_Row", Racer, Total)


class Lesson(Taught):
    play_type = Race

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
