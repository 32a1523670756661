"""Reflow's setups, moves, facts and views, as they travel and are stored."""

from typing import Literal, NotRequired, TypedDict

Level = Literal["first", "easy", "medium", "hard", "expert"]
Status = Literal["ready", "playing", "won"]

MIN_WIDTH = 3
MAX_WIDTH = 8


class Size(TypedDict):
    blocks: int
    colours: int


LEVELS: dict[Level, Size] = {
    "easy": {"blocks": 24, "colours": 3},
    "medium": {"blocks": 36, "colours": 3},
    "hard": {"blocks": 48, "colours": 4},
    "expert": {"blocks": 64, "colours": 4},
}


class Deal(TypedDict):
    """A letter for each block, and the fewest moves that clear them."""

    ribbon: str
    par: int


class Setup(TypedDict):
    """A `ribbon` replaces the level's random one."""

    level: NotRequired[Level]
    ribbon: NotRequired[str]
    deal: NotRequired[Deal]
    practice: NotRequired[bool]


class PopMove(TypedDict):
    kind: Literal["pop"]
    width: int


class UndoMove(TypedDict):
    """Go back to where `to` moves had been made."""

    kind: Literal["undo"]
    to: int


class HintMove(TypedDict):
    kind: Literal["hint"]


Move = PopMove | UndoMove | HintMove


class PopFact(TypedDict):
    kind: Literal["pop"]
    width: int
    dead_end: bool


class Hint(TypedDict):
    """The next width of a shortest solution, and that solution's length."""

    kind: Literal["hint"]
    width: int
    moves: int


Fact = PopFact | UndoMove | Hint


class Block(TypedDict):
    """`id` is the block's first place in the ribbon. Colours count from 0."""

    id: int
    colour: int


class Preview(TypedDict):
    """The ids of the blocks that a width would remove."""

    width: int
    popping: list[int]
    crumbling: list[int]


class Standing(TypedDict):
    status: Status
    moves: int
    par: int | None
    dead_end: bool
    hint: Hint | None
    assisted: bool
    started_at: int | None
    ended_at: int | None


class View(TypedDict):
    standing: Standing
    blocks: list[Block]
    previews: list[Preview]
