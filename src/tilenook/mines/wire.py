"""Minesweeper's setups, moves, facts and views, as they travel and are stored."""

from enum import IntEnum
from typing import Literal, NotRequired, TypedDict

from tilenook.core.words import Words

Cell = tuple[int, int]
Status = Literal["ready", "playing", "won", "lost"]
Aid = Literal["superman", "all-flags", "practice", "hint", "odds", "bot"]
Rule = Literal["start", "single", "pair", "count", "cases", "guess", "none"]
# "number" needs one number alone. "pair" is any other comparison of two, and "cases" needs more.
Pattern = Literal[
    "number", "1-1", "1-2", "1-2-1", "1-2-2-1", "hole", "pair", "cases", "count", "50/50", "guess"
]


class Look(IntEnum):
    """How a cell appears in a view. 0 to 8 are opened cells."""

    COVERED = 9
    FLAGGED = 10
    MINE = 11
    EXPLODED = 12
    WRONG_FLAG = 13
    COVERED_MINE = 14
    FLAGGED_MINE = 15


class Deal(TypedDict):
    """Where the mines lie (a packed bitmap, row by row), and a safe cell to start from."""

    mines: str
    start: Cell


class Size(TypedDict):
    width: int
    height: int
    mines: int


MAX_SIDE = 1000
LONGEST_PENALTY_MS = 600_000
MOST_LIVES = 99
MOST_IDLE_CLICKS = 10_000

PRESETS: dict[str, Size] = {
    "beginner": {"width": 9, "height": 9, "mines": 10},
    "intermediate": {"width": 16, "height": 16, "mines": 40},
    "expert": {"width": 30, "height": 16, "mines": 99},
    "evil": {"width": 30, "height": 20, "mines": 130},
}


class Setup(Size):
    """`shared`, `lives`, `win_by_explosion`, `race` and `penalty_ms` are for rooms.

    A `hard` board is a no-guess board that needs more than two numbers at once.
    With `win_by_explosion`, a mine that costs a life wins if it was the last one without a flag.
    In a race the start cell opens by itself, and a loss does not show the mines.
    Each mine that is hit adds `penalty_ms` to the time.
    """

    no_guess: NotRequired[bool]
    hard: NotRequired[bool]
    flag_limit: NotRequired[bool]
    win_by_flags: NotRequired[bool]
    deal: NotRequired[Deal]
    practice: NotRequired[bool]
    shared: NotRequired[bool]
    lives: NotRequired[int]
    win_by_explosion: NotRequired[bool]
    race: NotRequired[bool]
    penalty_ms: NotRequired[int]


class RoomOptions(TypedDict):
    """Lives count only where the board is shared. In a race, a mine may cost time instead."""

    lives: int
    penalty_ms: NotRequired[int]


class Click(TypedDict):
    """`idle` counts the clicks since the last move that did nothing. They lower the efficiency."""

    idle: NotRequired[int]


class OpenMove(Click):
    kind: Literal["open"]
    cell: Cell


class ChordMove(Click):
    kind: Literal["chord"]
    cell: Cell


class FlagMove(Click):
    kind: Literal["flag"]
    cell: Cell
    on: bool


class SupermanMove(TypedDict):
    kind: Literal["superman"]
    on: bool


class AssistMove(TypedDict):
    """Asks for a kind of help. It marks the game as assisted, and allows that kind of question."""

    kind: Literal["assist"]
    aid: Literal["hint", "odds", "bot"]


Move = OpenMove | ChordMove | FlagMove | SupermanMove | AssistMove


class Fact(TypedDict):
    """A move that was made, with the deal if that move laid the mines."""

    move: Move
    deal: NotRequired[Deal]


class Share(TypedDict):
    """What one seat has done on a shared board."""

    seat: int
    opened: int
    flags: int


class Standing(TypedDict):
    """All that a player sees but the cells."""

    status: Status
    flags_left: int
    safe_left: int
    lives: int
    # What the mines that were hit have added to the time.
    penalty_ms: int
    shares: list[Share]
    superman: bool
    aids: list[Aid]
    start: Cell | None
    started_at: int | None
    ended_at: int | None


class Region(TypedDict):
    """A rectangle of cells: one packed byte each, row by row, holding a count or a Look."""

    row: int
    col: int
    width: int
    height: int
    looks: str
    # On a shared board, packed likewise: one more than the seat whose flag it is, or 0.
    owners: NotRequired[str]


class View(TypedDict):
    size: Size
    no_guess: bool
    standing: Standing
    region: Region


class Patch(TypedDict):
    move: Move
    # On a shared board: the seat that made it.
    by: NotRequired[int]
    opened: int
    standing: Standing
    region: Region


class Question(TypedDict):
    """Hints and the bot's moves begin as close to `near` as they can.

    If the board is drawn `turned`, the coach's words call its rows columns and its columns rows.
    """

    kind: Literal["hint", "odds", "bot", "review", "why", "hardest"]
    near: NotRequired[Cell]
    turned: NotRequired[bool]


class LitNumber(TypedDict):
    cell: Cell
    label: NotRequired[str]


class Supposed(TypedDict):
    """What would be so, by this step, if what is being supposed were true."""

    safe: list[Cell]
    mines: list[Cell]


class Step(TypedDict):
    """One sentence: these `numbers`, with the `known` mines, prove the `safe` cells and `mines`.

    `text` calls the numbers by their labels, and `spoken` adds the rows and columns. `named` are
    the covered cells that have a letter, and `cleared` those that earlier steps proved safe.
    """

    text: Words
    spoken: Words
    numbers: list[LitNumber]
    known: list[Cell]
    safe: list[Cell]
    mines: list[Cell]
    guess: NotRequired[Cell]
    cleared: NotRequired[list[Cell]]
    named: NotRequired[list[LitNumber]]
    supposed: NotRequired[Supposed]


class Hint(TypedDict):
    """The first step only says where to look. The fields from `reason` on sum the steps up.

    A pattern is `reduced` if it shows only once known mines are taken off its numbers.
    """

    rule: Rule
    steps: list[Step]
    pattern: NotRequired[Pattern]
    reduced: NotRequired[bool]
    reason: Words
    numbers: list[Cell]
    safe: list[Cell]
    mines: list[Cell]
    guess: NotRequired[Cell]


NO_ODDS = 255
UNTOUCHED = 254


class Overlay(TypedDict):
    """A packed byte for each cell: its chance of a mine in percent, or NO_ODDS if it is open.

    A cell that touches no number has UNTOUCHED, and its chance is `untouched`.
    """

    percents: str
    exact: bool
    untouched: NotRequired[int]


class Plan(TypedDict):
    moves: list[Move]


class Review(TypedDict):
    """Of a losing click, with what would have been safe, or else the better guess.

    `wrong_flags` are those that made a chord open a mine.
    """

    verdict: Literal["forced", "worse", "mistake"]
    reason: Words
    safe: list[Cell]
    wrong_flags: NotRequired[list[Cell]]
    guess: NotRequired[Cell]


class Why(TypedDict):
    """The board before a losing move, and the mines that it opened.

    The hint explains one of those first, and then what was to be had. For the hardest step of a
    board that is won, nothing is `clicked`.
    """

    before: Region
    clicked: list[Cell]
    hint: Hint


Advice = Hint | Overlay | Plan | Review | Why


class Moment(TypedDict):
    """`step` counts a record's facts from 1."""

    step: int
    kind: Literal["guess", "mistake"]


class Timeline(TypedDict):
    moments: list[Moment]
    complete: bool
