"""The facts of a lobby's log. Databases hold them, so their meaning never changes."""

from typing import Any, Literal, NotRequired, TypedDict

from tilenook.core.errors import MalformedError, RecordError
from tilenook.core.shapes import conform
from tilenook.core.wire import Way
from tilenook.core.words import Message
from tilenook.games import GAMES
from tilenook.rooms.wire import Standing, Use

VERSION = 3


class Founded(TypedDict):
    """The first fact. `key` is the hash of the token that holds seat 0."""

    kind: Literal["founded"]
    version: int
    game: str
    way: Way
    setup: Any
    key: str
    name: str
    use: Use
    title: str
    class_code: NotRequired[str]


class Joined(TypedDict):
    kind: Literal["joined"]
    key: str
    name: str
    watching: bool


class Renamed(TypedDict):
    kind: Literal["renamed"]
    seat: int
    name: str
    by_host: bool


class Watching(TypedDict):
    kind: Literal["watching"]
    seat: int
    on: bool


class Left(TypedDict):
    kind: Literal["left"]
    seat: int
    removed: bool


class Hosted(TypedDict):
    kind: Literal["hosted"]
    seat: int


class Locked(TypedDict):
    kind: Literal["locked"]
    on: bool


class OptionsSet(TypedDict):
    """`options` holds the room's own `helps` and all of the game's options."""

    kind: Literal["options"]
    options: Any


class Started(TypedDict):
    """`setup` may hold the deal. `at` is when play begins, in milliseconds since 1970.

    With any `rows`, the setup lacks its deck, and plays those rows of the room's latest one.
    `next_row` is where the deck goes on.
    """

    kind: Literal["started"]
    setup: Any
    at: int
    rows: list[int]
    next_row: int


class Result(Standing):
    """One racer's round, as it stood after so many `facts`. `time_ms` includes penalties.

    `missed` has each mistake's text and count, and `missed_rows` counts the rows that were dealt.
    """

    seat: int
    facts: int
    missed: list[tuple[str, int]]
    missed_rows: list[int]


class Ended(TypedDict):
    """The latest round ended at the play time `at`. Its first `results` stand for good.

    Version 1 stored neither, so a race that it ended gets a second such fact when it is opened.
    """

    kind: Literal["ended"]
    at: NotRequired[int]
    results: NotRequired[list[Result]]


class DeckSet(TypedDict):
    """The next rounds play this setup, and if a `game` is named, they play that."""

    kind: Literal["deck"]
    game: NotRequired[str]
    setup: Any
    title: str


LobbyFact = (
    Founded
    | Joined
    | Renamed
    | Watching
    | Left
    | Hosted
    | Locked
    | OptionsSet
    | Started
    | Ended
    | DeckSet
)


def read_lobby_fact(stored: object) -> LobbyFact:
    fact: LobbyFact = read_fact(stored, LobbyFact)
    return fact


def read_fact(stored: object, shape: object) -> Any:
    """Check a fact from the database. Raises RecordError."""
    if isinstance(stored, dict) and stored.get("kind") in ("founded", "assigned"):
        version = stored.get("version")
        if (type(version) is int and version > VERSION) or str(stored.get("game")) not in GAMES:
            message = Message("This room was made by a newer version of tilenook.")
            raise RecordError(message, "newer-version")
    try:
        return conform(stored, shape, "fact")
    except MalformedError:
        message = Message("This room is damaged, or was used by a newer version of tilenook.")
        raise RecordError(message) from None
