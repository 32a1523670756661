"""Seats, locks, options and the host. These are facts too, in a log of their own."""

from collections import Counter
from dataclasses import dataclass
from hashlib import sha256
from typing import Any

from tilenook.core.errors import IllegalMoveError, MalformedError
from tilenook.core.shapes import conform
from tilenook.core.words import Message
from tilenook.games import GAMES
from tilenook.rooms import limits
from tilenook.rooms.lobby.facts import Founded, Joined, LobbyFact
from tilenook.rooms.lobby.rounds import Deck, Round, Rounds
from tilenook.rooms.wire import Named

MAKER = 0
_PUPIL = "pupil:"


def key_of(token: str) -> str:
    """Only this hash of a seat's token is stored."""
    if not (32 <= len(token) <= 128 and token.isascii()):
        raise MalformedError(Message("A seat's token has 32 to 128 ASCII characters."))
    return sha256(token.encode()).hexdigest()


def key_of_pupil(pupil: int) -> str:
    """In a class's lesson a seat belongs to a pupil, whichever token they have."""
    return f"{_PUPIL}{pupil}"


def games_own(options: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in options.items() if name != "helps"}


@dataclass
class Seat:
    key: str
    name: str
    watching: bool = False
    gone: bool = False
    removed: bool = False
    named_by_host: bool = False
    # Their class has deleted this pupil for good, so nothing more of theirs is shown or stored.
    erased: bool = False

    @property
    def pupil(self) -> int:
        """Give the id of the class's pupil who sits here, or 0."""
        return int(self.key.removeprefix(_PUPIL)) if self.key.startswith(_PUPIL) else 0

    @property
    def plays(self) -> bool:
        return not (self.watching or self.gone)


class Lobby:
    """What the facts add up to. The room's Kind judges which facts there may be."""

    def __init__(self, founded: Founded) -> None:
        self.game, self.way, self.use = founded["game"], founded["way"], founded["use"]
        self.class_code = founded.get("class_code")
        self.rules = GAMES[self.game]
        self.rounds = Rounds(Deck(founded["setup"], founded["title"], self.game))
        self.seats = [Seat(founded["key"], founded["name"])]
        self.options: dict[str, Any] = {
            "helps": self.way == "alone",
            **self.rules.room_play.defaults,
        }
        self.host = MAKER
        # Each seat's facts are counted, so that no guest can fill the room's log.
        self._changes: Counter[object] = Counter()
        self.locked = self.way == "alone"

    @property
    def players(self) -> list[int]:
        return [at for at, seat in enumerate(self.seats) if seat.plays]

    @property
    def round_size(self) -> int:
        offer = self.rules.deck_play
        return offer.round_size(self.rounds.deck.setup, self.game_options) if offer else 0

    @property
    def parts(self) -> int:
        """Count the rounds that go through the deck once."""
        return -(-self.rounds.deck.size // self.round_size)

    @property
    def round(self) -> Round | None:
        return self.rounds.played[-1] if self.rounds.played else None

    @property
    def round_number(self) -> int:
        return len(self.rounds.played)

    @property
    def game_options(self) -> dict[str, Any]:
        return games_own(self.options)

    def options_with(self, changes: object) -> dict[str, Any]:
        """Give the options as they would be with some changes. Raises a TilenookError."""
        if not isinstance(changes, dict):
            raise MalformedError(Message("The options must be an object."))
        options = self.options | changes
        conform(options["helps"], bool, "options.helps")
        self.rules.room_play.check_options(games_own(options))
        return options

    def named(self, seat: int) -> Named:
        if name := self.seats[seat].name:
            return {"seat": seat, "name": name}
        default = Message("Player {number}", number=seat + 1)
        return {"seat": seat, "name": str(default), "name_words": default.words()}

    def require_free_seat(self) -> None:
        """Someone who has left may come back, and so keeps their seat."""
        taken = sum(not seat.removed for seat in self.seats)
        if taken >= limits.SEATS_IN_A_ROOM:
            message = Message(
                "This room has had its {count, plural, one {# person} other {# people}}.",
                count=taken,
            )
            raise IllegalMoveError(message, "room-full")

    def require_host(self, seat: int | None) -> None:
        if seat != self.host:
            raise IllegalMoveError(Message("Only the host can do that."), "not-host")

    def reason_gone(self, seat: int) -> IllegalMoveError:
        if self.seats[seat].removed:
            return IllegalMoveError(Message("The host has removed you from this room."), "removed")
        return IllegalMoveError(Message("You have left this room."), "left")

    def seat_of(self, key: str) -> int | None:
        return next((at for at, seat in enumerate(self.seats) if seat.key == key), None)

    def logged_as(self, racer: int | None) -> int | None:
        """A pupil's logs end in their id in every room of a class, which is how they are erased."""
        return racer and (self.seats[racer].pupil or racer)

    def is_seated(self, key: str) -> bool:
        return any(seat.key == key and not seat.gone for seat in self.seats)

    def limit_changes(self, seat: int, most: int) -> None:
        if seat not in (MAKER, self.host) and self._changes[seat] >= most:
            message = Message("You have changed your name or role too often.")
            raise IllegalMoveError(message, "too-fast")

    def apply(self, fact: LobbyFact) -> None:
        if not fact.get("by_host"):
            self._changes[fact.get("seat")] += 1
        match fact["kind"]:
            case "joined":
                self._seat(fact)
            case "renamed":
                self.seats[fact["seat"]].named_by_host = fact["by_host"]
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
                self.options = self.options | fact["options"]
            case "started":
                self.rounds.start(fact, self.players)
            case "ended":
                self.rounds.end(fact)
            case "deck":
                self._change_deck(Deck(fact["setup"], fact["title"], fact.get("game", self.game)))
        if self.round and not self.round.ended:
            self.round.racers.update(self.players)

    def _change_deck(self, deck: Deck) -> None:
        self.rounds.change_deck(deck)
        if deck.game != self.game:
            self.game, self.rules = deck.game, deck.rules
            self.options = {"helps": self.options["helps"], **self.rules.room_play.defaults}

    def _seat(self, fact: Joined) -> None:
        if (known := self.seat_of(fact["key"])) is None:
            self.seats.append(Seat(fact["key"], fact["name"], fact["watching"]))
            return
        seat = self.seats[known]
        seat.gone, seat.removed, seat.watching = False, False, fact["watching"]
        if fact["name"] and not seat.named_by_host:
            seat.name = fact["name"]
