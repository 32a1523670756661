"""What a room sends."""

from typing import Any, Literal, NotRequired, TypedDict

from tilenook.core.words import Words
from tilenook.rooms.wire.homework import PupilWorkView, TeacherWorkView
from tilenook.rooms.wire.requests import Ping
from tilenook.rooms.wire.views import (
    FriendView,
    LessonHostView,
    LessonPupilView,
)

RoomView = FriendView | LessonHostView | LessonPupilView | PupilWorkView | TeacherWorkView


class Welcome(TypedDict):
    kind: Literal["welcome"]
    seat: int


class GameView(TypedDict):
    """`now` is the play time, which is negative during a countdown.

    `pictures` are the names of the round's pictures, sorted, so that their order tells nothing.
    """

    kind: Literal["view"]
    round: int
    view: Any
    now: int
    pictures: list[str]


class GamePatch(TypedDict):
    kind: Literal["patch"]
    patch: Any


class Problem(TypedDict):
    """`message` is the English of `words`."""

    code: str
    message: str
    words: Words


class Reply(TypedDict):
    """A refusal has the fields of a Problem in place of `result`."""

    kind: Literal["reply"]
    id: str
    result: NotRequired[Any]
    code: NotRequired[str]
    message: NotRequired[str]
    words: NotRequired[Words]


class Cursor(TypedDict):
    kind: Literal["cursor"]
    seat: int
    cell: tuple[int, int]


class Notice(Problem):
    """After a goodbye the socket closes, and the page does not reconnect."""

    kind: Literal["trouble", "goodbye"]


FromRoom = RoomView | Welcome | GameView | GamePatch | Reply | Cursor | Notice | Ping
