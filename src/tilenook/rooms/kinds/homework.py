"""Homework: each pupil goes through the deck at their own pace, and sees nobody else."""

from collections.abc import Callable
from typing import Any

from tilenook.core.errors import IllegalMoveError, MalformedError
from tilenook.core.words import Message
from tilenook.rooms import limits
from tilenook.rooms.kinds.kind import Decision, not_offered
from tilenook.rooms.kinds.taught import Taught
from tilenook.rooms.people.presence import Presence
from tilenook.rooms.play.own_pace import OwnPace
from tilenook.rooms.play.play import Play
from tilenook.rooms.results import standings
from tilenook.rooms.wire import Assignment, Command, RoomView, Total

_LAST_MOMENT = 10**14


class Homework(Taught):
    play_type = OwnPace
    _most_rows = limits.ROWS_OF_HOMEWORK

    def first_command(self, seat: int) -> Command | None:
        return None if self.lobby.is_closed else {"kind": "start", "round": self.round_of(seat)}

    def decide(self, seat: int, command: Command, host_away: bool) -> Decision:
        lobby = self.lobby
        match command["kind"]:
            case "start":
                lobby.require_open()
                # A round is dealt when the first pupil reaches it.
                is_new = self.round_of(seat) > lobby.round_number
                return {**command, "rows": "next"} if is_new else None
            case "end":
                raise not_offered()
            case "closing":
                lobby.require_host(seat)
                if not 0 <= (command["at"] or 0) < _LAST_MOMENT:
                    raise MalformedError(Message("That is not a date."))
                return {"kind": "closing", "at": command["at"]}
        return super().decide(seat, command, host_away)

    def round_of(self, seat: int) -> int:
        done = self.lobby.rounds.sum_of(seat)["rounds"]
        return min(done + 1, self.lobby.parts) if self.lobby.seats[seat].plays else 0

    def totals(self) -> list[Total]:
        """Every pupil is listed, begun or not, unless the host has removed them."""
        lobby = self.lobby
        seats = {*lobby.rounds.sums, *lobby.players}
        return standings.totals(lobby, (seat for seat in seats if not lobby.seats[seat].removed))

    def rounds_to_win(self) -> int:
        return self.lobby.parts

    def views(self, play: Play, presence: Presence) -> Callable[[int], RoomView]:
        lobby, room = self.lobby, self._any_room()
        homework: Assignment = {
            "rows": lobby.rounds.deck.size,
            "parts": lobby.parts,
            "closes_at": lobby.closes_at,
            "closed": lobby.is_closed,
        }

        def view_of(seat: int) -> RoomView:
            if seat == lobby.host:
                overview = self._overview(presence, self.totals(), standings.hardest_of_all(lobby))
                return {**room, **overview, "role": "homework-host", "homework": homework}
            return {
                **room,
                "role": "homework-pupil",
                "me": lobby.named(seat),
                "round": self.round_of(seat),
                "total": lobby.rounds.sum_of(seat),
                "homework": homework,
            }

        return view_of

    def _check_options(self, options: dict[str, Any]) -> None:
        if self.lobby.round:
            message = Message("The way to play is fixed once a pupil has begun.")
            raise IllegalMoveError(message, "begun")
