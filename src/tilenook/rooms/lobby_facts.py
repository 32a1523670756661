"""The facts of a lobby's log. Databases hold them, so their meaning never changes."""

from typing import Any, Literal, TypedDict

from tilenook.core.contract import Way
from tilenook.core.errors import MalformedError, RecordError
from tilenook.core.shapes import conform
from tilenook.core.words import Message
from tilenook.games import GAMES

VERSION = 1


class Founded(TypedDict):
    """The first fact. `key` is the hash of the token that holds seat 0."""

    kind: Literal["founded"]
    version: int
    game: str
    way: Way
    setup: Any
    key: str
    name: str


class Joined(TypedDict):
    kind: Literal["joined"]
    key: str
    name: str
    watching: bool


class Renamed(TypedDict):
    kind: Literal["renamed"]
    seat: int
    name: str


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
    """`setup` may hold the deal. `at` is when play begins, in milliseconds since 1970."""

    kind: Literal["started"]
    setup: Any
    at: int


class Ended(TypedDict):
    kind: Literal["ended"]


LobbyFact = (
    Founded | Joined | Renamed | Watching | Left | Hosted | Locked | OptionsSet | Started | Ended
)


def read_lobby_fact(stored: object) -> LobbyFact:
    """Check a fact from the database. Raises RecordError."""
    if isinstance(stored, dict) and stored.get("kind") == "founded":
        version = stored.get("version")
        if (type(version) is int and version > VERSION) or str(stored.get("game")) not in GAMES:
            message = Message("This room was made by a newer version of tilenook.")
            raise RecordError(message, "newer-version")
    try:
        fact: LobbyFact = conform(stored, LobbyFact, "fact")
    except MalformedError:
        message = Message("This room is damaged, or was used by a newer version of tilenook.")
        raise RecordError(message) from None
    return fact
