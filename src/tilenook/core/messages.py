"""What a page and a host say to each other. Every request ends in exactly one answer."""

from typing import Any, Literal, TypedDict


class StartRequest(TypedDict):
    """Replace the game. If the setup is refused, the current game stays."""

    kind: Literal["start"]
    game: str
    setup: Any


class AgainRequest(TypedDict):
    """Replace the game with a new try at the same deal."""

    kind: Literal["again"]
    game: str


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


Request = ToolRequest | StartRequest | AgainRequest | MoveRequest | TickRequest | AskRequest


class ViewAnswer(TypedDict):
    kind: Literal["view"]
    view: Any
    due_at: int | None


class PatchAnswer(TypedDict):
    kind: Literal["patch"]
    patch: Any
    due_at: int | None


class AdviceAnswer(TypedDict):
    kind: Literal["advice"]
    advice: Any


class ToolAnswer(TypedDict):
    kind: Literal["result"]
    result: Any


class Refusal(TypedDict):
    kind: Literal["refusal"]
    code: str
    message: str


Answer = ViewAnswer | PatchAnswer | AdviceAnswer | ToolAnswer | Refusal


class Progress(TypedDict):
    """The answer is still being searched for."""

    kind: Literal["progress"]
    done: float
