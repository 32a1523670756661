"""Drills and their answers, as they travel."""

from typing import Literal, NotRequired, TypedDict

from tilenook.core.record import Record
from tilenook.core.words import Words
from tilenook.mines.wire import Cell, Hint, Overlay

TutorialId = Literal["numbers", "1-1", "1-2", "1-2-1", "reduced", "hole", "chain", "count", "guess"]
# To find a certain mine, a safe cell, the least risky cell, or a cell of a true 50/50.
Goal = Literal["mine", "safe", "guess", "50/50"]


class Window(TypedDict):
    row: int
    col: int
    width: int
    height: int


class Drill(TypedDict):
    """A position's text, in which every flag is right, and the part of it that is shown.

    `near`, like every cell in an answer or its proof, counts from the window's corner.
    """

    rows: list[str]
    mines: int
    goal: Goal
    window: Window
    near: Cell


class DrillChoice(TypedDict):
    """A tutorial's kinds of drill take turns by `round`, easiest first."""

    tutorial: TutorialId
    round: int
    seed: int


class Attempt(TypedDict):
    """With no cell, the player has asked to be shown. Without a `flag`, the cell is opened."""

    drill: Drill
    cell: Cell | None
    flag: NotRequired[bool]


class Judgement(TypedDict):
    """`odds` covers the window, where the goal is a guess.

    If the chosen `cell` is proved from beyond the drill's window, all counts from a wider `window`.
    """

    right: bool
    cell: NotRequired[Cell]
    window: NotRequired[Window]
    reason: Words
    proof: Hint
    odds: NotRequired[Overlay]


class Mistake(TypedDict):
    """`step` counts a record's facts from 1. No tutorial covers two numbers that lie apart.

    The `key` is the same for the same click in a copy of the game, such as Undo makes, and
    `board` is the same for every click on one deal.
    """

    key: int
    board: int
    step: int
    # Devices store mistakes, so this keeps the word that the page shows.
    lesson: TutorialId | None
    lost: bool


class MistakeChoice(TypedDict):
    """A `narrow` screen wants a wide position on its end."""

    record: Record
    step: int
    seed: int
    narrow: bool
