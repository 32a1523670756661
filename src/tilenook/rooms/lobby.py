"""Seats, locks, the host and the rounds. These are facts too, in a log of their own."""

from collections import Counter
from dataclasses import dataclass
from hashlib import sha256
from typing import Any, NamedTuple, TypeAlias

from tilenook.core.contract import AnyRules, RoomOptions, Way
from tilenook.core.errors import IllegalMoveError, MalformedError, RecordError
from tilenook.games import GAMES
from tilenook.rooms import limits
from tilenook.rooms.messages import LONGEST_NAME, Command, NewRoom

LobbyFact: TypeAlias = dict[str, Any]

_VERSION = 1
_MOST_LIVES = 99
_HOSTS_OWN = ("lock", "remove", "options", "start", "end")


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


def key_of(token: str) -> str:
    """Only this hash of a seat's token is stored."""
    if not (32 <= len(token) <= 128 and token.isascii()):
        raise MalformedError("A seat's token has 32 to 128 ASCII characters.")
    return sha256(token.encode()).hexdigest()


def tidy_name(name: str) -> str:
    printable = "".join(sign for sign in name[:200] if sign.isprintable() or sign == "\u200d")
    return " ".join(printable.split())[:LONGEST_NAME]


def founding_fact(asked: NewRoom) -> LobbyFact:
    return {
        "kind": "founded",
        "version": _VERSION,
        "game": asked["game"],
        "way": asked["way"],
        "setup": asked["setup"],
        "key": key_of(asked["token"]),
        "name": tidy_name(asked["name"]),
    }


class Lobby:
    def __init__(self, founded: LobbyFact) -> None:
        if founded["version"] > _VERSION or founded["game"] not in GAMES:
            raise RecordError("This room was made by a newer version of tilenook.", "newer-version")
        self.game: str = founded["game"]
        self.way: Way = founded["way"]
        self.setup = founded["setup"]
        self.seats = [Seat(founded["key"], founded["name"], watching=False)]
        self.options: RoomOptions = {"helps": self.way == "alone", "lives": 1, "computers": []}
        self.host = 0
        # So that no guest can use up the room's log.
        self._changes: Counter[int | None] = Counter()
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

    def name_of(self, seat: int) -> str:
        return self.seats[seat].name or f"Player {seat + 1}"

    def seat_of(self, key: str) -> int | None:
        return next((at for at, seat in enumerate(self.seats) if seat.key == key), None)

    def admit(self, key: str, name: str) -> LobbyFact | None:
        """Return the fact that seats a token, or None if it has a seat."""
        seat = self.seat_of(key)
        if seat is not None and self.seats[seat].removed:
            raise IllegalMoveError("The host has removed you from this room.", "removed")
        if seat is not None and not self.seats[seat].gone:
            return None
        if self.locked and seat != 0:
            raise IllegalMoveError("This room is locked.", "locked")
        if seat is None and len(self.seats) >= limits.SEATS_IN_A_ROOM:
            raise IllegalMoveError(f"This room has had its {len(self.seats)} people.", "room-full")
        return {"kind": "joined", "key": key, "name": tidy_name(name), "watching": self._is_full()}

    def decide(self, seat: int, command: Command, host_away: bool) -> LobbyFact | None:
        """Turn a command into a fact; None if it has been done. A start still lacks its deal."""
        kind, on = command["kind"], command.get("on", True)
        if kind in _HOSTS_OWN and seat != self.host:
            raise IllegalMoveError("Only the host can do that.", "not-host")
        if seat != self.host and self._changes[seat] >= limits.CHANGES_OF_A_GUEST:
            raise IllegalMoveError("You have changed your name or role too often.", "too-fast")
        match kind:
            case "rename":
                return {"kind": "renamed", "seat": seat, "name": tidy_name(command.get("name", ""))}
            case "watch":
                return self._change_role(seat, on)
            case "leave":
                return {"kind": "left", "seat": seat, "removed": False}
            case "claim":
                if not (host_away or seat in (0, self.host)):
                    raise IllegalMoveError("The host is still here.", "host-present")
                return {"kind": "hosted", "seat": seat}
            case "lock":
                return {"kind": "locked", "on": on}
            case "remove":
                other = command.get("seat", seat)
                if other == seat or not 0 <= other < len(self.seats):
                    raise IllegalMoveError("There is no such other player.", "no-seat")
                return {"kind": "left", "seat": other, "removed": True}
            case "options":
                options = command.get("options", self.options)
                if not 1 <= options["lives"] <= _MOST_LIVES:
                    raise IllegalMoveError(f"Lives run from 1 to {_MOST_LIVES}.", "bad-setup")
                return {"kind": "options", "options": options}
            case "end":
                current = self.round and command.get("round") == self.round.number
                return {"kind": "ended"} if current and not self.ended else None
            case "start":
                if not self.players:
                    raise IllegalMoveError("Nobody is playing yet.", "no-players")
                is_next = command.get("round") == self.round_number + 1
                return {"kind": "started"} if is_next else None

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
                self.options = fact["options"]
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
            raise IllegalMoveError(f"This game has its {len(self.players)} players.", "room-full")
        return {"kind": "watching", "seat": seat, "on": watching}
