"""The contract between a game and its hosts: a game is its setup plus a list of facts."""

from abc import ABC, abstractmethod
from collections.abc import Generator
from copy import deepcopy
from random import Random
from typing import Any, ClassVar, Generic, NamedTuple, Never, TypeAlias, TypeVar, cast

from tilenook.core.errors import IllegalMoveError
from tilenook.core.shapes import conform
from tilenook.core.wire import Declaration, Figure, NoOptions, Summary, Verdict
from tilenook.core.wire import Way as Way
from tilenook.core.words import Message

Setup = TypeVar("Setup")
State = TypeVar("State")
Move = TypeVar("Move")
Fact = TypeVar("Fact")
Change = TypeVar("Change")
View = TypeVar("View")
Patch = TypeVar("Patch")
Result = TypeVar("Result")

Search: TypeAlias = Generator[float, None, Result]
"""Long work. It yields its progress (0 to 1) about every 10 ms; the host drives or drops it."""


def at_once(result: Result) -> Search[Result]:
    """Wrap a ready result as a search that takes no steps."""
    yield from ()
    return result


def finish(search: Search[Result]) -> Result:
    """Drive a search to its end."""
    while True:
        try:
            next(search)
        except StopIteration as end:
            result: Result = end.value
            return result


class Due(NamedTuple, Generic[Move]):
    """A move that the game makes by itself once play time reaches `at`."""

    at: int
    move: Move


class Outcome(NamedTuple):
    """How a game stands. In a race, the least `cost` ranks first, and then the least time.

    `penalty_ms` is added to that time. `done` is the share of the game that is done, from 0 to 1.
    """

    over: bool
    won: bool
    done: float
    cost: int = 0
    penalty_ms: int = 0


class Miss(NamedTuple):
    """Something that a player got wrong so many `times`. `row` is its index in the deal."""

    text: str
    times: int
    row: int | None = None


class Rules(ABC, Generic[Setup, State, Move, Fact, Change, View, Patch]):
    """One game's rules. Setups, moves, facts, views and patches are plain JSON values.

    `now` is play time in milliseconds. A `seat` counts from 0; None is an onlooker, or the game
    itself when it makes a due move.
    """

    id: ClassVar[str]
    """Names the meaning of the facts, which never changes once released: "mines/1"."""

    move_type: ClassVar[object]
    fact_type: ClassVar[object]
    """The session checks moves and stored facts against these before the rules see them."""

    setup_type: ClassVar[object] = Any
    view_type: ClassVar[object] = Any
    patch_type: ClassVar[object] = Any
    question_type: ClassVar[object] = Never
    advice_type: ClassVar[object] = Never
    """TypeScript's types are generated from these, and the conformance suite checks them."""

    figures: ClassVar[tuple[Figure, ...]] = ()
    verdicts: ClassVar[tuple[Verdict, ...]] = ()
    """What a summary may hold, in the order in which it is shown."""

    cost_figure: ClassVar[str | None] = None
    """The id of the figure that an outcome's `cost` is."""

    daily: ClassVar[Any]
    """The setup of the daily puzzle. Changing it, or how it is dealt, changes past dates' too."""

    ways: ClassVar[dict[Way, int]] = {"race": 40, "alone": 1}
    """How it is played in a room, and by how many at most. "turns" needs a "skip" move."""

    helps: ClassVar[tuple[str, ...]] = ()
    """The kinds of move that a room's host must allow."""

    room_options_type: ClassVar[object] = NoOptions
    room_defaults: ClassVar[Any] = {}
    """The game's own options, which a room's host may set."""

    @abstractmethod
    def start(self, setup: Setup) -> State:
        """Check a setup, which may be any JSON value, and make the first state.

        Raises SetupError or MalformedError with a reason that a player can act on.
        """

    @abstractmethod
    def decide(
        self, state: State, seat: int | None, move: Move, chance: Random, now: int
    ) -> Fact | Search[Fact]:
        """Turn a move into a fact, or raise IllegalMoveError. Changes nothing.

        All randomness and search happen here.
        """

    @abstractmethod
    def apply(self, state: State, seat: int | None, fact: Fact, now: int) -> Change:
        """Advance the state in place, deterministically, and say what changed.

        A fact may come from a file, so one that cannot have happened raises a TilenookError.
        """

    @abstractmethod
    def view(self, state: State, seat: int | None) -> View:
        """Build what this seat may see, from public parts only."""

    @abstractmethod
    def patch(self, state: State, change: Change, seat: int | None) -> Patch:
        """Describe the change that was just applied, as this seat may see it."""

    @abstractmethod
    def same_deal(self, state: State) -> Setup:
        """Give a setup that plays this deal again. It holds secrets, so it stays with the host."""

    @abstractmethod
    def deal(self, setup: Setup, chance: Random) -> Search[Setup]:
        """Deal in advance, so that many can play the same game. The result holds secrets."""

    @abstractmethod
    def outcome(self, state: State) -> Outcome:
        """Say, quickly, how the game stands."""

    @abstractmethod
    def summary(self, state: State) -> Search[Summary]:
        """Give the figures of a finished game."""

    def deal_daily(self, date: str, chance: Random) -> Search[Setup]:
        """Deal the puzzle of a date such as "2027-01-31". A past date's must never change."""
        return self.deal(self.daily, chance)

    def due(self, state: State) -> Due[Move] | None:
        """Give the next timed move, if there is one."""
        return None

    def started_at(self, state: State) -> int | None:
        """Give the play time at which the game's own clock started, if it has."""
        return None

    def level(self, setup: Setup) -> str:
        """Give the key under which games of a checked setup are compared.

        It is stored, so it never changes once released. A deal or a practice mark leaves it alone.
        """
        return "standard"

    def as_practice(self, setup: Setup) -> Setup:
        """Mark a checked setup as practice, so that its games count as assisted."""
        return cast(Setup, {**setup, "practice": True}) if isinstance(setup, dict) else setup

    def undealt(self, setup: Setup) -> Setup:
        """Give a checked setup without its deal and its practice mark."""
        if not isinstance(setup, dict):
            return setup
        return cast(Setup, {key: setup[key] for key in setup if key not in ("deal", "practice")})

    def is_dealt(self, state: State) -> bool:
        """Say whether the deal has been made, so that `same_deal` has one to give."""
        try:
            self.same_deal(state)
        except IllegalMoveError:
            return False
        return True

    def is_private(self, setup: Setup) -> bool:
        """Say whether a checked setup holds a person's own content, such as a deck."""
        return False

    def check_room_options(self, options: object) -> Any:
        """Return the game's own room options, given any JSON value, or raise a TilenookError."""
        return conform(options, self.room_options_type, "options")

    def for_room(self, setup: Setup, way: Way, seats: list[int], options: Any) -> Setup:
        """Fit a setup to a room. Each racer has a game of their own, and its seat 0."""
        return setup

    def copy_state(self, state: State) -> State:
        """Copy a state for another racer. Parts that no fact changes may be shared."""
        return deepcopy(state)

    def seats_taken(self, way: Way, options: Any) -> int:
        """Count the places that a room's options fill, as computer players do."""
        return 0

    def turn(self, state: State) -> int | None:
        """Give the seat of the person who is to move, in a game of turns."""
        return None

    def won_by(self, state: State, seat: int) -> bool:
        """Say whether one seat has won a finished game, or tied for first place."""
        return self.outcome(state).won

    def row_count(self, setup: Setup) -> int:
        """Count the rows of a checked setup's deck. A room deals a few of them in each round."""
        return 0

    def round_size(self, setup: Setup, options: Any) -> int:
        """Give the most rows that a round deals, under a room's options."""
        return 0

    def with_rows(self, setup: Setup, whole: Setup, rows: list[int]) -> Setup:
        """Make a setup play these rows of the deck in `whole`, and hold no more than it must."""
        return setup

    def without_rows(self, setup: Setup) -> Setup:
        """Take out all that `with_rows` would put back, so that a room stores its deck once."""
        return setup

    def is_heavy(self, setup: Setup) -> bool:
        """Say whether one move can take long enough to hold up a server's other rooms."""
        return False

    def board_size(self, setup: Setup) -> int:
        """Count the cells of a checked setup, in a game whose board can be too big for a server."""
        return 0

    def misses(self, state: State) -> tuple[int, list[Miss]]:
        """Count the player's wrong moves, and list what they got wrong, for a teacher."""
        return 0, []

    def advise(self, state: State, seat: int | None, question: Any) -> Search[Any]:
        """Answer a question, which may be any JSON value, from what this seat may see.

        It changes nothing, and reads the state only before its first yield, so play may go on.
        """
        raise IllegalMoveError(Message("This game answers no questions."), "no-advice")

    def declaration(self) -> Declaration:
        """Gather what the page's shared code needs to know of this game."""
        return {
            "ways": self.ways,
            "has_help": bool(self.helps),
            "figures": list(self.figures),
            "verdicts": list(self.verdicts),
            "cost_figure": self.cost_figure,
            "room_defaults": self.room_defaults,
        }


AnyRules: TypeAlias = Rules[Any, Any, Any, Any, Any, Any, Any]
