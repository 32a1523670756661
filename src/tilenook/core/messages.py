"""What a page and a host say to each other. Every request ends in exactly one answer."""

from typing import Any, Literal, NotRequired, TypedDict

from tilenook.core.errors import TilenookError
from tilenook.core.record import Entry, Record
from tilenook.core.words import Message, Words


class StartRequest(TypedDict):
    """Replace the game. If the setup is refused, the current game stays."""

    kind: Literal["start"]
    game: str
    setup: Any


class ResumeRequest(TypedDict):
    """Replace the game with a record's. If that is refused, the current game stays."""

    kind: Literal["resume"]
    game: str
    record: Any


class PlainRequest(TypedDict):
    """Try the same deal again; give its record with no moves; or give a finished game's Summary."""

    kind: Literal["again", "board", "summary"]
    game: str


class SeekRequest(TypedDict):
    """Go to where `to` facts of the resumed record had been applied."""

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
    """Work that belongs to no game, such as reading a file."""

    kind: Literal["tool"]
    name: str
    input: Any


Request = (
    StartRequest
    | ResumeRequest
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


class PatchAnswer(TypedDict):
    kind: Literal["patch"]
    patch: Any
    due_at: int | None
    entry: Entry
    over: bool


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
    """A finished game, for the statistics. `verdict` says why it was lost."""

    won: bool
    time_ms: int
    assisted: bool
    figures: dict[str, float]
    verdict: str | None


class Progress(TypedDict):
    """The answer is still being searched for."""

    kind: Literal["progress"]
    done: float
