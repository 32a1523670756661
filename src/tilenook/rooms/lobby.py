"""Seats, locks, options and the host. These are facts too, in a log of their own."""

from collections import Counter
from dataclasses import dataclass
from itertools import chain, count
from typing import Any, NamedTuple

from tilenook.core.contract import AnyRules
from tilenook.core.errors import IllegalMoveError, MalformedError
from tilenook.core.shapes import conform
from tilenook.core.words import Message
from tilenook.games import GAMES
from tilenook.rooms import limits
from tilenook.rooms.compatibility import add_released_options, drop_released_options
from tilenook.rooms.founding import tidy_name
from tilenook.rooms.lobby_facts import Founded, Joined, LobbyFact
from tilenook.rooms.rounds import Deck, Round, Rounds
from tilenook.rooms.wire import (
    LONGEST_NAME,
    Command,
    Named,
    RenameCommand,
    RoundCommand,
    Selection,
)
from tilenook.rooms.work import epoch_ms

MAKER = 0
_LAST_MOMENT = 10**14

_HOST_COMMANDS = ("lock", "remove", "options", "start", "end", "closing")
_NOT_OFFERED = {
    "friends": ("closing",),
    "class": ("watch", "claim", "closing"),
    "homework": ("watch", "claim", "start", "end"),
}


@dataclass
class Seat:
    key: str
    name: str
    watching: bool
    gone: bool = False
    removed: bool = False
    named_by_host: bool = False

    @property
    def plays(self) -> bool:
        return not (self.watching or self.gone)


class Start(NamedTuple):
    """The decision to start a round. It becomes a fact once it is dealt."""

    selection: Selection


class End:
    """The decision to end the round. It becomes a fact once the results are gathered."""


class Lobby:
    def __init__(self, founded: Founded) -> None:
        self.game = founded["game"]
        self.way = founded["way"]
        self.use = founded.get("use", "friends")
        # In a class and in homework, the maker watches and is always the host.
        self.is_lesson = self.use != "friends"
        self.rounds = Rounds(Deck(founded["setup"], founded.get("title", "")))
        self.seats = [Seat(founded["key"], founded["name"], watching=self.is_lesson)]
        self.helps = self.way == "alone"
        self.game_options: dict[str, Any] = dict(self.rules.room_play.defaults)
        self.host = MAKER
        # Each seat's facts are counted, so that no guest can fill the room's log.
        self._changes: Counter[object] = Counter()
        self.locked = self.way == "alone"
        self.closes_at: int | None = None

    @property
    def rules(self) -> AnyRules:
        return GAMES[self.game]

    @property
    def players(self) -> list[int]:
        return [at for at, seat in enumerate(self.seats) if seat.plays]

    @property
    def free_places(self) -> int:
        return self._places(self.game_options) - len(self.players)

    @property
    def round(self) -> Round | None:
        return self.rounds.played[-1] if self.rounds.played else None

    @property
    def round_number(self) -> int:
        return len(self.rounds.played)

    @property
    def is_closed(self) -> bool:
        return self.closes_at is not None and self.closes_at <= epoch_ms()

    @property
    def options(self) -> dict[str, Any]:
        """All the options, in the form in which they are sent."""
        return add_released_options({"helps": self.helps, **self.game_options})

    def named(self, seat: int) -> Named:
        if name := self.seats[seat].name:
            return {"seat": seat, "name": name}
        default = Message("Player {number}", number=seat + 1)
        return {"seat": seat, "name": str(default), "name_words": default.words()}

    def require_host(self, seat: int) -> None:
        if seat != self.host:
            raise IllegalMoveError(Message("Only the host can do that."), "not-host")

    def require_open(self) -> None:
        if self.is_closed:
            raise IllegalMoveError(Message("This homework has closed."), "closed")

    def reason_gone(self, seat: int) -> IllegalMoveError:
        if self.seats[seat].removed:
            return IllegalMoveError(Message("The host has removed you from this room."), "removed")
        return IllegalMoveError(Message("You have left this room."), "left")

    def seat_of(self, key: str) -> int | None:
        return next((at for at, seat in enumerate(self.seats) if seat.key == key), None)

    def admit(self, key: str, name: str) -> Joined | None:
        """Return the fact that seats a token, or None if it has a seat."""
        seat = self.seat_of(key)
        # The first release let a host remove the maker, who may come back all the same.
        if seat and self.seats[seat].removed:
            raise self.reason_gone(seat)
        if seat is not None and not self.seats[seat].gone:
            return None
        if seat != MAKER:
            self.require_open()
            if self.locked:
                raise IllegalMoveError(Message("This room is locked."), "locked")
            if seat is not None:
                self._limit_changes(seat, 2 * limits.CHANGES_OF_A_GUEST)
        if seat is None and len(self.seats) >= limits.SEATS_IN_A_ROOM:
            message = Message(
                "This room has had its {count, plural, one {# person} other {# people}}.",
                count=len(self.seats),
            )
            raise IllegalMoveError(message, "room-full")
        watching = seat == MAKER if self.is_lesson else self.free_places <= 0
        name = self._fit_name(name, seat)
        return {"kind": "joined", "key": key, "name": name, "watching": watching}

    def decide(
        self, seat: int, command: Command, host_away: bool
    ) -> LobbyFact | Start | End | None:
        """Judge a command, changing nothing. Returns None if there is nothing left to do."""
        if command["kind"] in _HOST_COMMANDS:
            self.require_host(seat)
        if command["kind"] in _NOT_OFFERED[self.use]:
            raise IllegalMoveError(Message("That cannot be done in this room."), "not-offered")
        if seat not in (MAKER, self.host) and command["kind"] != "leave":
            self._limit_changes(seat, limits.CHANGES_OF_A_GUEST)
        match command["kind"]:
            case "rename":
                return self._rename(seat, command)
            case "watch":
                return self._change_role(seat, command["on"])
            case "leave":
                return {"kind": "left", "seat": seat, "removed": False}
            case "claim":
                if not (host_away or seat in (MAKER, self.host)):
                    raise IllegalMoveError(Message("The host is still here."), "host-present")
                return {"kind": "hosted", "seat": seat}
            case "lock":
                return {"kind": "locked", "on": command["on"]}
            case "remove":
                self._require_other(seat, command["seat"])
                if command["seat"] == MAKER:
                    message = Message("The room’s maker cannot be removed.")
                    raise IllegalMoveError(message, "is-maker")
                return {"kind": "left", "seat": command["seat"], "removed": True}
            case "options":
                return self._change_options(command["options"])
            case "end":
                is_open = self.round and not self.round.ended
                return End() if is_open and command["round"] == self.round_number else None
            case "start":
                return self._start(command)
            case "closing":
                if not 0 <= (command["at"] or 0) < _LAST_MOMENT:
                    raise MalformedError(Message("That is not a date."))
                return {"kind": "closing", "at": command["at"]}
            case "delete":
                # A room carries that out itself, for its maker alone.
                raise IllegalMoveError(Message("Only the room’s maker can delete it."), "not-maker")

    def apply(self, fact: LobbyFact) -> None:
        if not fact.get("by_host"):
            self._changes[fact.get("seat")] += 1
        match fact["kind"]:
            case "joined":
                self._seat(fact)
            case "renamed":
                self.seats[fact["seat"]].named_by_host = fact.get("by_host", False)
                self.seats[fact["seat"]].name = fact["name"]
            case "watching":
                self.seats[fact["seat"]].watching = fact["on"]
            case "left":
                self.seats[fact["seat"]].gone = True
                self.seats[fact["seat"]].removed = fact["removed"]
            case "hosted":
                self.host = fact["seat"]
            case "locked":
                self.locked = fact["on"]
            case "options":
                self.helps, self.game_options = self._merge_options(fact["options"])
            case "closing":
                self.closes_at = fact["at"]
            case "started":
                self.rounds.start(fact, self.players)
            case "ended":
                self.rounds.end(fact)
            case "finished":
                self.rounds.finish(fact)
            case "deck":
                self.rounds.change_deck(Deck(fact["setup"], fact["title"]))
        if self.round and not self.round.ended:
            self.round.racers.update(self.players)
        if self.seats[self.host].gone and not self.is_lesson:
            self.host = next((at for at, seat in enumerate(self.seats) if not seat.gone), self.host)

    def _seat(self, fact: Joined) -> None:
        if (known := self.seat_of(fact["key"])) is None:
            self.seats.append(Seat(fact["key"], fact["name"], fact["watching"]))
            return
        seat = self.seats[known]
        seat.gone, seat.removed, seat.watching = False, False, fact["watching"]
        if fact["name"] and not seat.named_by_host:
            seat.name = fact["name"]

    def _places(self, game_options: dict[str, Any]) -> int:
        if self.is_lesson:
            return limits.SEATS_IN_A_ROOM - 1
        return self.rules.room_play.ways[self.way] - self.rules.room_play.seats_taken(
            self.way, game_options
        )

    def _limit_changes(self, seat: int, most: int) -> None:
        if self._changes[seat] >= most:
            message = Message("You have changed your name or role too often.")
            raise IllegalMoveError(message, "too-fast")

    def _full(self) -> IllegalMoveError:
        message = Message(
            "This game has its {count, plural, one {# player} other {# players}}.",
            count=self.rules.room_play.ways[self.way],
        )
        return IllegalMoveError(message, "room-full")

    def _change_role(self, seat: int, watching: bool) -> LobbyFact | None:
        if watching == self.seats[seat].watching:
            return None
        if not watching and self.free_places <= 0:
            raise self._full()
        return {"kind": "watching", "seat": seat, "on": watching}

    def _merge_options(self, given: object) -> tuple[bool, dict[str, Any]]:
        """Return `helps` and the game's options, as they are with these changes."""
        if not isinstance(given, dict):
            raise MalformedError(Message("The options must be an object."))
        game_options = self.game_options | drop_released_options(given, self.rules)
        return conform(game_options.pop("helps", self.helps), bool, "options.helps"), game_options

    def _change_options(self, given: object) -> LobbyFact:
        helps, game_options = self._merge_options(given)
        self.rules.room_play.check_options(game_options)
        if self._places(game_options) < min(len(self.players), self._places(self.game_options)):
            raise self._full()
        if self.use == "homework" and self.round:
            message = Message("The way to play is fixed once a pupil has begun.")
            raise IllegalMoveError(message, "begun")
        options = add_released_options({"helps": helps, **game_options})
        return {"kind": "options", "options": options}

    def _rename(self, seat: int, command: RenameCommand) -> LobbyFact | None:
        whose = command.get("seat", seat)
        if whose != seat:
            self.require_host(seat)
            self._require_other(seat, whose)
        elif self.seats[seat].named_by_host and seat != self.host:
            raise IllegalMoveError(Message("The host has chosen your name."), "named-by-host")
        name = self._fit_name(command["name"], whose)
        return {"kind": "renamed", "seat": whose, "name": name, "by_host": whose != seat}

    def _fit_name(self, typed: str, seat: int | None) -> str:
        """A teacher must be able to tell pupils apart, so each has a name of their own."""
        name = tidy_name(typed)
        if not self.is_lesson or seat == MAKER:
            return name
        if not name:
            raise IllegalMoveError(Message("Give your name first."), "no-name")
        taken = {one.name.casefold() for at, one in enumerate(self.seats) if at != seat}
        numbered = (f"{name[: LONGEST_NAME - 4]} {number}" for number in count(2))
        return next(one for one in chain([name], numbered) if one.casefold() not in taken)

    def _require_other(self, seat: int, other: int) -> None:
        if other == seat or not 0 <= other < len(self.seats):
            raise IllegalMoveError(Message("There is no such other player."), "no-seat")

    def _start(self, command: RoundCommand) -> Start | None:
        if not self.players:
            raise IllegalMoveError(Message("Nobody is playing yet."), "no-players")
        if command["round"] != self.round_number + 1:
            return None
        if self.round_number >= limits.ROUNDS:
            message = Message("This room has had its {count, number} rounds.", count=limits.ROUNDS)
            raise IllegalMoveError(message, "too-many-rounds")
        # Stored options are checked here and not when read, so that the host can still mend them.
        self.rules.room_play.check_options(self.game_options)
        return Start(command.get("rows", "next" if self.is_lesson else "same"))
