"""A room of friends: all see everything, any of them may watch, and any may become the host."""

from collections.abc import Callable
from typing import Any

from tilenook.core.errors import IllegalMoveError
from tilenook.core.words import Message
from tilenook.rooms import limits
from tilenook.rooms.kinds.kind import Decision, Kind
from tilenook.rooms.lobby.facts import LobbyFact
from tilenook.rooms.lobby.lobby import MAKER, Lobby, games_own
from tilenook.rooms.lobby.rounds import Round
from tilenook.rooms.people.presence import Presence
from tilenook.rooms.play.play import Play, Race, SharedGame
from tilenook.rooms.results import standings
from tilenook.rooms.wire import Command, FriendView, RoomView


class Friends(Kind):
    _usual_rows = "same"

    def __init__(self, lobby: Lobby) -> None:
        super().__init__(lobby)
        self.play_type = Race if lobby.way == "race" else SharedGame

    def apply(self, fact: LobbyFact) -> None:
        lobby = self.lobby
        lobby.apply(fact)
        if lobby.seats[lobby.host].gone:
            staying = (at for at, seat in enumerate(lobby.seats) if not seat.gone)
            lobby.host = next(staying, lobby.host)

    def first_command(self, seat: int) -> Command | None:
        return {"kind": "start", "round": 1} if self.lobby.way == "alone" else None

    def decide(self, seat: int, command: Command, host_away: bool) -> Decision:
        lobby = self.lobby
        if command["kind"] in ("watch", "claim"):
            lobby.limit_changes(seat, limits.CHANGES_OF_A_GUEST)
        if command["kind"] == "claim":
            if not (host_away or seat in (MAKER, lobby.host)):
                raise IllegalMoveError(Message("The host is still here."), "host-present")
            return {"kind": "hosted", "seat": seat}
        if command["kind"] != "watch":
            return super().decide(seat, command, host_away)
        if command["on"] == lobby.seats[seat].watching:
            return None
        if not command["on"] and self._must_watch(seat):
            raise self._full()
        return {"kind": "watching", "seat": seat, "on": command["on"]}

    def allow_others_results(self, seat: int) -> None:
        pass

    def title_of(self, played: Round) -> str:
        return ""

    def views(self, play: Play, presence: Presence) -> Callable[[int], RoomView]:
        lobby = self.lobby
        ranking, totals, hardest = standings.on_show(lobby, play.results(), play.over)
        view: FriendView = {
            **self._any_room(),
            **play.common_round(),
            **self._overview(presence, totals, hardest),
            "role": "friend",
            "ranking": ranking,
            "host_away": presence.is_long_away(lobby.host),
            "free_places": max(self._free_places(lobby.options), 0),
            "turn": play.turn,
        }
        return lambda seat: view

    def _must_watch(self, seat: int | None) -> bool:
        return self._free_places(self.lobby.options) <= 0

    def _check_options(self, options: dict[str, Any]) -> None:
        if self._free_places(options) < min(0, self._free_places(self.lobby.options)):
            raise self._full()

    def _free_places(self, options: dict[str, Any]) -> int:
        way, offer = self.lobby.way, self.lobby.rules.room_play
        taken = offer.seats_taken(way, games_own(options))
        return offer.ways[way] - taken - len(self.lobby.players)

    def _full(self) -> IllegalMoveError:
        message = Message(
            "This game has its {count, plural, one {# player} other {# players}}.",
            count=self.lobby.rules.room_play.ways[self.lobby.way],
        )
        return IllegalMoveError(message, "room-full")
