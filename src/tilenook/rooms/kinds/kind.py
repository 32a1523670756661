"""What every kind of room decides: who is admitted, what may be done, and what each one sees."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from typing import Any, ClassVar

from tilenook.core.errors import IllegalMoveError, SetupError
from tilenook.core.setups import pairs_in, undealt
from tilenook.core.wire import Way
from tilenook.core.words import Message
from tilenook.rooms import limits
from tilenook.rooms.lobby.facts import Joined, LobbyFact
from tilenook.rooms.lobby.lobby import MAKER, Lobby, key_of
from tilenook.rooms.lobby.rounds import Round
from tilenook.rooms.people.client import Client
from tilenook.rooms.people.names import tidy_name
from tilenook.rooms.people.presence import Presence
from tilenook.rooms.play.play import Play
from tilenook.rooms.results import standings
from tilenook.rooms.wire import (
    AnyRoom,
    Command,
    Missed,
    Overview,
    RenameCommand,
    RoomView,
    RoundCommand,
    Selection,
    Total,
)

# A RoundCommand becomes a fact once its round is dealt, or its results are gathered.
Decision = LobbyFact | RoundCommand | None


class Kind(ABC):
    """`play_type` says who plays at which table, and when a round ends."""

    play_type: type[Play]
    is_lasting: ClassVar[bool] = False
    only_ways: ClassVar[tuple[Way, ...]] = ()
    _usual_rows: ClassVar[Selection]

    def __init__(self, lobby: Lobby) -> None:
        self.lobby = lobby

    @classmethod
    def kept_setup(cls, setup: Any, redeal: bool) -> Any:
        """Give what the room keeps of a checked setup. Raises SetupError."""
        if len(pairs_in(setup)) > (most := limits.ROWS_IN_A_DECK):
            message = Message("This room’s deck may have at most {most, number} pairs.", most=most)
            raise SetupError(message)
        return undealt(setup) if redeal else setup

    @abstractmethod
    def views(self, play: Play, presence: Presence) -> Callable[[int], RoomView]:
        """Give what each seat sees. Its `now` is left at 0, so that two views can be compared."""

    @abstractmethod
    def _must_watch(self, seat: int | None) -> bool:
        """Say whether someone who joins now is no player."""

    def apply(self, fact: LobbyFact) -> None:
        self.lobby.apply(fact)

    async def key_for(self, token: str) -> str:
        """Give the key of the seat that a token would hold. Raises a TilenookError."""
        return key_of(token)

    async def follow_class(self, clients: Iterable[Client]) -> bool:
        """Take in what has changed in the room's class, and say whether anything has."""
        return False

    def fact_due(self) -> LobbyFact | None:
        """Give the fact that such a change calls for, if there is one."""
        return None

    def admit(self, key: str, name: str) -> Joined | None:
        """Return the fact that seats a token, or None if it has a seat."""
        lobby, seat = self.lobby, self.lobby.seat_of(key)
        if seat is not None and seat != MAKER and lobby.seats[seat].removed:
            raise lobby.reason_gone(seat)
        if seat is not None and not lobby.seats[seat].gone:
            return None
        if seat != MAKER and lobby.locked:
            raise IllegalMoveError(Message("This room is locked."), "locked")
        if seat is not None:
            lobby.limit_changes(seat, 2 * limits.CHANGES_OF_A_GUEST)
        else:
            lobby.require_free_seat()
        name = self._fit_name(name, seat)
        return {"kind": "joined", "key": key, "name": name, "watching": self._must_watch(seat)}

    def first_command(self, seat: int) -> Command | None:
        """Give a command that is carried out for someone as they enter."""
        return None

    def decide(self, seat: int, command: Command, host_away: bool) -> Decision:
        """Judge a command, changing nothing. Returns None if there is nothing left to do."""
        lobby = self.lobby
        if command["kind"] in ("lock", "remove", "restore", "options", "start", "end"):
            lobby.require_host(seat)
        match command["kind"]:
            case "rename":
                return self._rename(seat, command)
            case "leave":
                return {"kind": "left", "seat": seat, "removed": False}
            case "lock":
                return {"kind": "locked", "on": command["on"]}
            case "remove":
                self._require_other(seat, command["seat"])
                if command["seat"] == MAKER:
                    message = Message("The room’s maker cannot be removed.")
                    raise IllegalMoveError(message, "is-maker")
                return {"kind": "left", "seat": command["seat"], "removed": True}
            case "restore":
                self._require_other(seat, command["seat"])
                return self._restore(command["seat"])
            case "options":
                options = lobby.options_with(command["options"])
                self._check_options(options)
                return {"kind": "options", "options": options}
            case "start":
                return self._start(command)
            case "end":
                is_open = lobby.round and not lobby.round.ended
                return command if is_open and command["round"] == lobby.round_number else None
            case "delete":
                # A room carries that out itself, for its maker alone.
                raise IllegalMoveError(Message("Only the room’s maker can delete it."), "not-maker")
        raise not_offered()

    def allow_new_deck(self, seat: int | None) -> None:
        raise not_offered()

    def allow_others_results(self, seat: int) -> None:
        self.lobby.require_host(seat)

    def title_of(self, played: Round) -> str:
        """Name the deck of a round, for a player who keeps their game."""
        return played.deck.title

    def totals(self) -> list[Total]:
        """Someone who was removed is listed if they finished a round."""
        lobby = self.lobby
        listed = (
            seat
            for seat in lobby.rounds.sums
            if not lobby.seats[seat].erased
            if not lobby.seats[seat].removed or lobby.rounds.has_finished_any(seat)
        )
        return standings.totals(lobby, listed)

    def rounds_to_win(self) -> int:
        """Count the rounds that someone has won who has finished everything."""
        return sum(bool(played.results) for played in self.lobby.rounds.played)

    def _any_room(self) -> AnyRoom:
        lobby, deck = self.lobby, self.lobby.rounds.deck
        return {
            "kind": "room",
            "game": lobby.round.deck.game if lobby.round else lobby.game,
            "way": lobby.way,
            "use": lobby.use,
            "title": deck.title,
            "level": lobby.rules.level(deck.setup),
            "options": lobby.options,
            "host": lobby.host,
            "kept_days": limits.LASTING_KEPT_DAYS if self.is_lasting else limits.KEPT_DAYS,
            "now": 0,
        }

    def _overview(self, presence: Presence, totals: list[Total], hardest: list[Missed]) -> Overview:
        lobby, present = self.lobby, presence.present()
        return {
            "locked": lobby.locked,
            "members": [
                {**lobby.named(at), "watching": seat.watching, "present": at in present}
                for at, seat in enumerate(lobby.seats)
                if not seat.gone
            ],
            "gone": [
                {**lobby.named(at), "removed": seat.removed}
                for at, seat in enumerate(lobby.seats)
                if seat.gone
            ],
            "totals": totals,
            "hardest": hardest,
        }

    def _check_options(self, options: dict[str, Any]) -> None:  # noqa: B027
        """Refuse options that the game takes, but this room cannot."""

    def _fit_name(self, typed: str, seat: int | None) -> str:
        return tidy_name(typed)

    def _rename(self, seat: int, command: RenameCommand) -> LobbyFact:
        lobby, whose = self.lobby, command.get("seat", seat)
        lobby.limit_changes(seat, limits.CHANGES_OF_A_GUEST)
        if whose != seat:
            lobby.require_host(seat)
            self._require_other(seat, whose)
        elif lobby.seats[seat].named_by_host and seat != lobby.host:
            raise IllegalMoveError(Message("The host has chosen your name."), "named-by-host")
        name = self._fit_name(command["name"], whose)
        return {"kind": "renamed", "seat": whose, "name": name, "by_host": whose != seat}

    def _restore(self, seat: int) -> Joined | None:
        removed = self.lobby.seats[seat]
        if not removed.removed:
            return None
        self.lobby.require_free_seat()
        watching = removed.watching or self._must_watch(seat)
        return {"kind": "joined", "key": removed.key, "name": "", "watching": watching}

    def _require_other(self, seat: int, other: int) -> None:
        if other == seat or not 0 <= other < len(self.lobby.seats):
            raise IllegalMoveError(Message("There is no such other player."), "no-seat")

    def _start(self, command: RoundCommand) -> RoundCommand | None:
        lobby = self.lobby
        if not lobby.players:
            raise IllegalMoveError(Message("Nobody is playing yet."), "no-players")
        if command["round"] != lobby.round_number + 1:
            return None
        if lobby.round_number >= limits.ROUNDS:
            message = Message("This room has had its {count, number} rounds.", count=limits.ROUNDS)
            raise IllegalMoveError(message, "too-many-rounds")
        # Stored options are checked here and not when read, so that the host can still mend them.
        lobby.options_with({})
        return {"rows": self._usual_rows, **command}


def not_offered() -> IllegalMoveError:
    return IllegalMoveError(Message("That cannot be done in this room."), "not-offered")
