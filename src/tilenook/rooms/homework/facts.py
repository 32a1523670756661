"""The facts of homework. Databases hold them, so their meaning never changes.

The room's own log has what the teacher did. Each pupil has a log of their rounds, and one for the
moves of each round. A `row` is an index in the room's deck, and `at` is in milliseconds since 1970.
"""

from typing import Any, Literal, TypedDict

from tilenook.core.wire import WorkMode


class Assigned(TypedDict):
    """The first fact. The first `words` rows of the setup's deck are set."""

    kind: Literal["assigned"]
    version: int
    game: str
    class_code: str
    mode: WorkMode
    words: int
    setup: Any


class Accepted(TypedDict):
    kind: Literal["accepted"]
    row: int
    spelling: str
    on: bool


class Allowed(TypedDict):
    kind: Literal["allowed"]
    seat: int
    attempt: int
    on: bool


TeachersFact = Assigned | Accepted | Allowed


class Dealt(TypedDict):
    """The `setup` holds the deal but not the deck, of which it plays these `rows`."""

    kind: Literal["dealt"]
    at: int
    rows: list[int]
    setup: Any


class Played(TypedDict):
    """The latest round after so many `moves`. One that is not `over` was left for another attempt.

    `tries` has each row that was tried, whether its first try was right, and what was typed.
    """

    kind: Literal["played"]
    at: int
    over: bool
    moves: int
    time_ms: int
    tries: list[tuple[int, bool, str | None]]
    again: list[int]


PupilsFact = Dealt | Played
