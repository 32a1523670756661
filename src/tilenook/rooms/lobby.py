"""Seats, locks, the host and the rounds. These are facts too, in a log of their own."""

from collections import Counter
from dataclasses import dataclass
from hashlib import sha256
from typing import Any, NamedTuple

from tilenook.core.contract import AnyRules
from tilenook.core.errors import IllegalMoveError, MalformedError, SetupError
from tilenook.core.shapes import conform
from tilenook.core.words import Message
from tilenook.games import GAMES
from tilenook.rooms import limits
from tilenook.rooms.compatibility import add_released_options, drop_released_options
from tilenook.rooms.lobby_facts import VERSION, Founded, Joined, LobbyFact
from tilenook.rooms.messages import LONGEST_NAME, Command, Named, NewRoom

_HOST_COMMANDS = ("lock", "remove", "options", "start", "end")


@dataclass
class Seat:
    key: str
    name: str
    watching: bool
    gone: bool = False
    removed: bool = False


class Round(NamedTuple):
    """`setup` may hold the deal. `at` is when play begins, in milliseconds since 1970."""

    number: int
    setup: Any
    at: int


class Start(NamedTuple):
    """The decision to start a round with this setup. It becomes a fact once it is dealt."""

    setup: Any


def key_of(token: str) -> str:
    """Only this hash of a seat's token is stored."""
    if not (32 <= len(token) <= 128 and token.isascii()):
        raise MalformedError(Message("A seat's token has 32 to 128 ASCII characters."))
    return sha256(token.encode()).hexdigest()


def tidy_name(name: str) -> str:
    printable = "".join(sign for sign in name[:200] if sign.isprintable() or sign == "\u200d")
    return " ".join(printable.split())[:LONGEST_NAME]


def founding_fact(asked: NewRoom) -> Founded:
    """Check a new room and its setup, which can take a while. Raises TilenookError."""
    rules = GAMES.get(asked["game"])
    if rules is None or asked["way"] not in rules.ways:
        raise SetupError(Message("That game cannot be played that way."))
    rules.start(asked["setup"])
    return {
        "kind": "founded",
        "version": VERSION,
        "game": asked["game"],
        "way": asked["way"],
        "setup": rules.undealt(asked["setup"]) if asked.get("redeal") else asked["setup"],
        "key": key_of(asked["token"]),
        "name": tidy_name(asked["name"]),
    }


class Lobby:
    def __init__(self, founded: Founded) -> None:
        self.game = founded["game"]
        self.way = founded["way"]
        self.setup = founded["setup"]
        self.seats = [Seat(founded["key"], founded["name"], watching=False)]
        self.helps = self.way == "alone"
        self.game_options: dict[str, Any] = dict(self.rules.room_defaults)
        self.host = 0
        # Each seat's facts are counted, so that no guest can fill the room's log.
        self._changes: Counter[object] = Counter()
        self.locked = self.way == "alone"
        self.round: Round | None = None
        self.ended = False
        # Everyone who has been a player while this round was open.
        self.racers: list[int] = []

    @property
    def rules(self) -> AnyRules:
        return GAMES[self.game]

    @property
    def players(self) -> list[int]:
        return [at for at, seat in enumerate(self.seats) if not (seat.watching or seat.gone)]

    @property
    def round_number(self) -> int:
        return self.round.number if self.round else 0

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

    def reason_gone(self, seat: int) -> IllegalMoveError:
        if self.seats[seat].removed:
            return IllegalMoveError(Message("The host has removed you from this room."), "removed")
        return IllegalMoveError(Message("You have left this room."), "left")

    def seat_of(self, key: str) -> int | None:
        return next((at for at, seat in enumerate(self.seats) if seat.key == key), None)

    def admit(self, key: str, name: str) -> Joined | None:
        """Return the fact that seats a token, or None if it has a seat."""
        seat = self.seat_of(key)
        if seat is not None and self.seats[seat].removed:
            raise self.reason_gone(seat)
        if seat is not None and not self.seats[seat].gone:
            return None
        if self.locked and seat != 0:
            raise IllegalMoveError(Message("This room is locked."), "locked")
        if seat is None and len(self.seats) >= limits.SEATS_IN_A_ROOM:
            message = Message(
                "This room has had its {count, plural, one {# person} other {# people}}.",
                count=len(self.seats),
            )
            raise IllegalMoveError(message, "room-full")
        return {"kind": "joined", "key": key, "name": tidy_name(name), "watching": self._is_full()}

    def decide(self, seat: int, command: Command, host_away: bool) -> LobbyFact | Start | None:
        """Judge a command, changing nothing. Returns None if there is nothing left to do."""
        if command["kind"] in _HOST_COMMANDS:
            self.require_host(seat)
        if seat != self.host and self._changes[seat] >= limits.CHANGES_OF_A_GUEST:
            message = Message("You have changed your name or role too often.")
            raise IllegalMoveError(message, "too-fast")
        match command["kind"]:
            case "rename":
                return {"kind": "renamed", "seat": seat, "name": tidy_name(command["name"])}
            case "watch":
                return self._change_role(seat, command["on"])
            case "leave":
                return {"kind": "left", "seat": seat, "removed": False}
            case "claim":
                if not (host_away or seat in (0, self.host)):
                    raise IllegalMoveError(Message("The host is still here."), "host-present")
                return {"kind": "hosted", "seat": seat}
            case "lock":
                return {"kind": "locked", "on": command["on"]}
            case "remove":
                if command["seat"] == seat or not 0 <= command["seat"] < len(self.seats):
                    raise IllegalMoveError(Message("There is no such other player."), "no-seat")
                return {"kind": "left", "seat": command["seat"], "removed": True}
            case "options":
                return self._change_options(command["options"])
            case "end":
                is_current = self.round and command["round"] == self.round.number
                return {"kind": "ended"} if is_current and not self.ended else None
            case "start":
                return self._start(command["round"])

    def apply(self, fact: LobbyFact) -> None:
        self._changes[fact.get("seat")] += 1
        match fact["kind"]:
            case "joined":
                seat, known = (
                    Seat(fact["key"], fact["name"], fact["watching"]),
                    self.seat_of(fact["key"]),
                )
                if known is None:
                    self.seats.append(seat)
                else:
                    self.seats[known] = seat
            case "renamed":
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
            case "started":
                self.round = Round(self.round_number + 1, fact["setup"], fact["at"])
                self.ended, self.racers = False, []
            case "ended":
                self.ended = True
        if not self.ended:
            self.racers = sorted({*self.racers, *self.players})
        if self.seats[self.host].gone:
            self.host = next((at for at, seat in enumerate(self.seats) if not seat.gone), self.host)

    def _is_full(self) -> bool:
        return len(self.players) >= self.rules.ways[self.way]

    def _change_role(self, seat: int, watching: bool) -> LobbyFact | None:
        if watching == self.seats[seat].watching:
            return None
        if not watching and self._is_full():
            message = Message(
                "This game has its {count, plural, one {# player} other {# players}}.",
                count=len(self.players),
            )
            raise IllegalMoveError(message, "room-full")
        return {"kind": "watching", "seat": seat, "on": watching}

    def _merge_options(self, given: object) -> tuple[bool, dict[str, Any]]:
        """Return `helps` and the game's options, as they are with these changes."""
        if not isinstance(given, dict):
            raise MalformedError(Message("The options must be an object."))
        game_options = self.game_options | drop_released_options(given, self.rules)
        return conform(game_options.pop("helps", self.helps), bool, "options.helps"), game_options

    def _change_options(self, given: object) -> LobbyFact:
        helps, game_options = self._merge_options(given)
        self.rules.check_room_options(game_options)
        options = add_released_options({"helps": helps, **game_options})
        return {"kind": "options", "options": options}

    def _start(self, number: int) -> Start | None:
        if not self.players:
            raise IllegalMoveError(Message("Nobody is playing yet."), "no-players")
        if number != self.round_number + 1:
            return None
        # Stored options are checked here and not when read, so that the host can still mend them.
        self.rules.check_room_options(self.game_options)
        return Start(self.rules.for_room(self.setup, self.way, self.players, self.game_options))
