"""What only some games offer. Each is a small object that a game names in its Rules."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from random import Random
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from tilenook.core.record import Record
from tilenook.core.search import Search
from tilenook.core.shapes import conform
from tilenook.core.wire import FileKinds, NoOptions, Way, WorkMode
from tilenook.core.words import Message

Setup = TypeVar("Setup")
State = TypeVar("State")


class Daily(NamedTuple):
    """The daily puzzle. A past date's must never change.

    The rules deal its `setup`, unless `deal` does, given a date such as "2027-01-31".
    """

    setup: Any
    deal: Callable[[str, Random], Search[Any]] | None = None


class Miss(NamedTuple):
    """Something that a player got wrong so many `times`. `row` is its index in the deal."""

    text: str
    times: int
    row: int | None = None


class RoomPlay(Generic[Setup, State]):
    """How a game is played in a room. As it stands here, it is raced and has no options."""

    ways: ClassVar[dict[Way, int]] = {"race": 40, "alone": 1}
    """The most players for each way to play. "turns" needs `turn`, and a "skip" move."""

    options_type: ClassVar[object] = NoOptions
    defaults: ClassVar[Any] = {}
    """The game's own options, which a room's host may set."""

    def check_options(self, options: object) -> Any:
        """Return the options, given any JSON value, or raise a TilenookError."""
        return conform(options, self.options_type, "options")

    def fit(self, setup: Setup, way: Way, seats: list[int], options: Any) -> Setup:
        """Fit a setup to a room. Each racer has a game of their own, and its seat 0."""
        return setup

    def seats_taken(self, way: Way, options: Any) -> int:
        """Count the places that the options fill, as computer players do."""
        return 0

    def turn(self, state: State) -> int | None:
        """Give the seat of the person who is to move, in a game of turns."""
        return None

    def is_beaten(self, state: State, seat: int) -> bool:
        """Say whether another player of a finished game did better than this seat."""
        return False

    def misses(self, state: State) -> tuple[int, list[Miss]]:
        """Count the player's wrong moves, and list what they got wrong, for a teacher."""
        return 0, []


class DeckPlay(ABC, Generic[Setup]):
    """How a game is played from a deck. The deck and the choice of pairs are the caller's."""

    @abstractmethod
    def round_size(self, setup: Setup, options: Any) -> int:
        """Give the most pairs that a round deals, under a room's options."""

    @abstractmethod
    def with_pairs(self, setup: Setup, dealt: list[Any], deck: list[Any]) -> Setup:
        """Make a setup play the `dealt` pairs of a deck, and hold no more of it than it must."""

    @abstractmethod
    def without_pairs(self, setup: Setup) -> Setup:
        """Take out all that `with_pairs` would put back, so that a room stores its deck once."""


class FirstTry(NamedTuple):
    """What a game has shown of one row. Unless it was right in the end, it must come `again`."""

    right: bool
    typed: str | None
    again: bool


class HomeworkPlay(ABC, Generic[Setup, State]):
    """How a game that has a DeckPlay is set as homework, and marked."""

    least_rows: ClassVar[int] = 1
    """A shorter round would give its answers away, so it is filled up with other rows."""

    @abstractmethod
    def assign(self, setup: Setup) -> tuple[WorkMode, Setup, int]:
        """Give a checked setup's mode, the setup to keep, and how many of its first rows are set.

        Raises SetupError.
        """

    @abstractmethod
    def first_tries(self, state: State) -> dict[int, FirstTry]:
        """Judge the dealt rows that have been tried. A finished game has tried them all."""

    def as_asked(self, setup: Setup, pair: Any) -> Any:
        """Put first the face that is asked."""
        return pair

    def spelling(self, setup: Setup, typed: str) -> str:
        """Give the form that is shared by typed answers which count as the same."""
        return typed

    def unsealed(self, setup: Setup) -> Setup:
        """Give the setup under which a finished test shows its answers."""
        return setup


class ForeignFiles(NamedTuple):
    """Reads and writes other programs' boards and replays. Each raises a TilenookError."""

    kinds: FileKinds
    read: Callable[[bytes], Record]
    # Gives the file that has this extension, and what its reader should know.
    write: Callable[[object, str], tuple[bytes, list[Message]]]
    # Gives the replays in a file that holds a set, and none for any other file.
    split: Callable[[bytes], list[bytes]]
    # When the file says that it was played: milliseconds since 1970, or ISO 8601.
    date: Callable[[bytes], int | str | None]
    # Names a Session's game alike in every format. Saves are stored under this, so it stays.
    identity: Callable[[Any], str]


class Toolbox(NamedTuple):
    """A game's work that belongs to no open game. A page calls a tool as "<game>-<name>"."""

    tools: Mapping[str, Callable[[Any], object]] = {}
    files: ForeignFiles | None = None
