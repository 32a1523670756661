"""Homework and tests. A `pupil` is an id in the class, and every teacher's seat is 0."""

from typing import Literal, NotRequired, TypedDict

from tilenook.core.wire import WorkMode
from tilenook.deck.wire import Face
from tilenook.rooms.wire.entrance import Upload
from tilenook.rooms.wire.views import AnyRoom, Named


class NewHomework(Upload):
    """`game` is "memory" or "write", and the setup's `match` or `test` chooses the mode.

    Homework sets the setup's whole deck, in rounds of at most `pairs`. A test asks the deck's first
    `pairs` rows, without those whose answers cannot be typed.
    """

    game: str
    title: str
    closes_at: NotRequired[int | None]


class AcceptCommand(TypedDict):
    """A teacher counts an answer to a test's `row` as right for everyone, or takes that back."""

    kind: Literal["accept"]
    row: int
    typed: str
    on: bool


class RetakeCommand(TypedDict):
    """A teacher lets a pupil make this `attempt` at a test, even after it has closed.

    It is the one after the pupil's latest, or 1 for someone who has not begun. It can be taken back
    until the pupil has answered a question of it, and the earlier mark stands until then.
    """

    kind: Literal["retake"]
    pupil: int
    attempt: int
    on: bool


class Progress(TypedDict):
    """Of the words set, `out_of`, so many were `answered`, and `right` at the first try.

    `at` is when it was last worked on. Work that is `excused` is never late: a teacher allowed it.
    With `retake`, an attempt that she has allowed is still to be finished.
    """

    done: bool
    right: int
    answered: int
    out_of: int
    time_ms: int
    at: int
    excused: bool
    retake: NotRequired[bool]


class WorkTerms(TypedDict):
    """It has so many `words`. While it is `closed`, this person can make no move."""

    class_code: str
    mode: WorkMode
    words: int
    closes_at: int | None
    closed: bool


class MissedWord(TypedDict):
    """`answer` is None while a test's key is withheld. `typed` is what was tried first."""

    asked: Face
    answer: Face | None
    typed: str | None


class PupilWorkView(AnyRoom):
    """`round` is the one to play, which the command "start" shows. The first comes unasked.

    `rounds_done` are finished, and `rounds` is how many there will be if nothing more is missed.
    In a test each attempt is a round. "own-game" can be asked for each round in `own_games`, which
    lists only the latest until the work is over.
    `right` is None while a test is under way. `missed` is empty until the work is `done` or closed.
    """

    role: Literal["work-pupil"]
    me: Named
    work: WorkTerms
    round: int
    rounds_done: int
    rounds: int
    own_games: list[int]
    done: bool
    late: bool
    right: int | None
    answered: int
    time_ms: int
    missed: list[MissedWord]


class TeacherWorkView(AnyRoom):
    """Marks come from the class. `changes` grows with each "accept" and "retake"."""

    role: Literal["work-teacher"]
    work: WorkTerms
    changes: int


class TestQuestion(TypedDict):
    """`accepted` has the `spelling` of each answer that a teacher has accepted."""

    asked: Face
    answer: Face
    accepted: list[str]


class GivenAnswer(TypedDict):
    """`typed` is None for "I don't know". Answers that count as the same share a `spelling`.

    An answer that is `accepted` is `right` only because a teacher said so.
    """

    typed: str | None
    spelling: str
    right: bool
    accepted: bool


class Paper(TypedDict):
    """A pupil's latest attempt, with an answer or None for each question. It is 0 if there is none.

    `earlier` has the marks of the attempts before it. With `retake` they may begin the next.
    """

    pupil: int
    attempt: int
    done: bool
    retake: bool
    earlier: list[int]
    answers: list[GivenAnswer | None]


class TestAnswers(TypedDict):
    """A test with its key, and a paper for each pupil. A question's index is its `row`."""

    questions: list[TestQuestion]
    papers: list[Paper]
