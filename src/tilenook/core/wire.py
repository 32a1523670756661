"""What a page and a referee say to each other. Every request ends in exactly one answer."""

from typing import Any, Literal, NotRequired, TypedDict

from tilenook.core import nesting
from tilenook.core.errors import TilenookError
from tilenook.core.record import Entry, Record
from tilenook.core.words import Message, Words

# Named here because the page's constants are generated from this module.
MOST_NESTING = nesting.MOST_NESTING
DAILY_LEVEL = "daily"
# Of a board or a replay.
MOST_FILE_BYTES = 20_000_000

Way = Literal["together", "turns", "race", "alone"]
WorkMode = Literal["match", "memory", "write", "test"]
Unit = Literal["count", "moves", "points", "percent", "per-second", "time"]
Better = Literal["higher", "lower"] | None


class StartRequest(TypedDict):
    """Replace the game. If the setup is refused, the current game stays.

    A setup that deals pairs may bring their whole `deck`. The game keeps what it needs of that.
    """

    kind: Literal["start"]
    game: str
    setup: Any
    deck: NotRequired[Any]


class ResumeRequest(TypedDict):
    """Replace the game with a record's. If that is refused, the current game stays."""

    kind: Literal["resume"]
    game: str
    record: Any


class WatchRequest(TypedDict):
    """Load a record, as practice, for `seek`. The result is a Watched, with no view yet."""

    kind: Literal["watch"]
    game: str
    record: Any


class PlainRequest(TypedDict):
    """A request that needs no more than its game.

    "again" starts the same deal anew, and "back" takes the last move back; both give a new practice
    game. "board" gives the deal's record with no moves, and "summary" a finished game's Summary.
    """

    kind: Literal["again", "back", "board", "summary"]
    game: str


class SeekRequest(TypedDict):
    """Go to where `to` facts of the watched or resumed record had been applied."""

    kind: Literal["seek"]
    game: str
    to: int


class MoveRequest(TypedDict):
    kind: Literal["move"]
    game: str
    id: str
    move: Any
    now: int


class TickRequest(TypedDict):
    """Play time has reached an answer's `due_at`."""

    kind: Literal["tick"]
    game: str
    now: int


class AskRequest(TypedDict):
    """A question for the game's coach. It changes nothing, so moves need not wait for it."""

    kind: Literal["ask"]
    game: str
    question: Any


class ToolRequest(TypedDict):
    """Work that belongs to no game, such as reading a file. Each tool declares its input."""

    kind: Literal["tool"]
    name: str
    input: Any


Request = (
    StartRequest
    | ResumeRequest
    | WatchRequest
    | PlainRequest
    | SeekRequest
    | MoveRequest
    | TickRequest
    | AskRequest
    | ToolRequest
)


class ViewAnswer(TypedDict):
    kind: Literal["view"]
    view: Any
    due_at: int | None
    # Of a new game, for the page to store.
    record: Record | None
    over: bool
    level: str
    # The play time at which the game's own clock started.
    started_at: int | None


class PatchAnswer(TypedDict):
    kind: Literal["patch"]
    patch: Any
    due_at: int | None
    entry: Entry
    over: bool
    started_at: int | None


class ResultAnswer(TypedDict):
    kind: Literal["result"]
    result: Any


class Refusal(TypedDict):
    kind: Literal["refusal"]
    code: str
    message: str
    words: NotRequired[Words]


Answer = ViewAnswer | PatchAnswer | ResultAnswer | Refusal


def refusal_of(error: TilenookError) -> Refusal:
    refusal: Refusal = {"kind": "refusal", "code": error.code, "message": str(error)}
    if isinstance(error.message, Message):
        refusal["words"] = error.message.words()
    return refusal


class Summary(TypedDict):
    """A finished game, for the statistics. `figures` and `verdict` use the declared ids.

    A game that was `tied` is neither won nor lost. One that was played from a deck lists the dealt
    rows that its player should meet again soon, in `to_repeat`.
    """

    won: bool
    tied: NotRequired[bool]
    time_ms: int
    assisted: bool
    figures: dict[str, float]
    verdict: str | None
    to_repeat: NotRequired[list[int]]


class Watched(TypedDict):
    """`first_step` is 1 where the game dealt by itself. An unfinished game has no summary."""

    first_step: int
    summary: Summary | None


class Figure(TypedDict):
    """A number in a game's summary.

    In the statistics, `overall` heads its best, or its mean where neither way is `better`.
    Without one, the statistics leave it out. A `time` is the game's own, in milliseconds, given
    again where the game was won in a way that has a best of its own.
    `shared` puts it in the shared result of the daily puzzle.
    """

    id: str
    unit: Unit
    better: Better
    label: Words
    overall: Words | None
    shared: bool


class Verdict(TypedDict):
    """A reason for a loss. In the statistics, `overall` heads the number of such losses."""

    id: str
    label: Words
    overall: Words


class NoOptions(TypedDict):
    """The room options of a game that has none."""


class FileKinds(TypedDict):
    """Other programs' files of a game. `written` names each extension that it can be saved as.

    `to_open` and `to_import` invite such files. `same_figure` is alike in every format of a game.
    """

    written: dict[str, Words]
    set_ending: str
    same_figure: str
    to_open: Words
    to_import: Words


class Declaration(TypedDict):
    """What shared code in the page knows of a game. See Rules and its offers."""

    ways: dict[Way, int]
    has_help: bool
    has_daily: bool
    files: FileKinds | None
    figures: list[Figure]
    verdicts: list[Verdict]
    cost_figure: str | None
