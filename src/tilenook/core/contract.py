"""The contract between a game and those who run it: a game is its setup plus a list of facts."""

from abc import ABC, abstractmethod
from random import Random
from typing import Any, ClassVar, Generic, NamedTuple, Never, TypeAlias, TypeVar

from tilenook.core.errors import IllegalMoveError
from tilenook.core.offers import Daily, DeckPlay, HomeworkPlay, RoomPlay, Toolbox
from tilenook.core.search import Search, at_once
from tilenook.core.wire import Figure, Summary, Verdict
from tilenook.core.words import Message

Setup = TypeVar("Setup")
State = TypeVar("State")
Move = TypeVar("Move")
Fact = TypeVar("Fact")
Change = TypeVar("Change")
View = TypeVar("View")
Patch = TypeVar("Patch")

_HEAVY_SIZE = 10_000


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

    helps: ClassVar[tuple[str, ...]] = ()
    """The kinds of move that give help, which a room's host must allow."""

    daily: ClassVar[Daily | None] = None
    room_play: ClassVar[RoomPlay[Any, Any]] = RoomPlay()
    deck_play: ClassVar[DeckPlay[Any] | None] = None
    homework_play: ClassVar[HomeworkPlay[Any, Any] | None] = None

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
        """Give a setup that plays this deal again. It holds secrets, so no player is sent it."""

    @abstractmethod
    def deal(self, setup: Setup, chance: Random) -> Search[Setup]:
        """Deal in advance, so that many can play the same game. The result holds secrets."""

    @abstractmethod
    def outcome(self, state: State) -> Outcome:
        """Say, quickly, how the game stands."""

    @abstractmethod
    def summary(self, state: State) -> Search[Summary]:
        """Give the figures of a finished game."""

    def verify_setup(self, setup: Setup) -> Search[None]:
        """Raise a TilenookError if a setup that `start` took claims what a search disproves.

        `start` and `apply` never search, since nothing could stop them.
        """
        return at_once(None)

    def verify_fact(self, state: State, fact: Fact) -> Search[None]:
        """Do the same for a fact from outside, which has just been applied."""
        return at_once(None)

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

    def size(self, setup: Setup) -> int:
        """Count the cells or cards of a checked setup, if they can be enough to slow a server."""
        return 0

    def toolbox(self) -> Toolbox:
        """Import and give the game's tools. It is a method so that no move waits for them."""
        return Toolbox()

    def advise(self, state: State, seat: int | None, question: Any) -> Search[Any]:
        """Answer a question, which may be any JSON value, from what this seat may see.

        It changes nothing, and reads the state only before its first yield, so play may go on.
        """
        raise IllegalMoveError(Message("This game answers no questions."), "no-advice")


AnyRules: TypeAlias = Rules[Any, Any, Any, Any, Any, Any, Any]


def is_dealt(rules: AnyRules, state: object) -> bool:
    """Say whether the deal has been made, so that `same_deal` has one to give."""
    try:
        rules.same_deal(state)
    except IllegalMoveError:
        return False
    return True


def is_heavy(rules: AnyRules, setup: object) -> bool:
    """Say whether one move can take long enough to hold up a server's other work."""
    return rules.size(setup) > _HEAVY_SIZE
