"""The facts of a class's log. Databases hold them, so their meaning never changes.

A `key` is the hash of a token. `request` is the id of the command that led to a fact.
"""

from typing import Literal, NotRequired, TypedDict

from tilenook.classes.wire import Admits, LatestLesson, Work
from tilenook.core.errors import MalformedError, RecordError
from tilenook.core.shapes import conform
from tilenook.core.words import Message

VERSION = 1


class Enrolled(TypedDict):
    """The `code` is traded for the `token`. A pupil who joined by name brought a `key` too."""

    id: int
    name: str
    code: str
    token: str
    keys: list[str]
    sync_key: str | None


class _Requested(TypedDict):
    request: NotRequired[str]


class Founded(TypedDict):
    kind: Literal["founded"]
    version: int
    name: str
    admits: Admits
    key: str
    pupils: list[Enrolled]


class Added(_Requested):
    kind: Literal["added"]
    pupils: list[Enrolled]


class Renamed(_Requested):
    kind: Literal["renamed"]
    pupil: int
    name: str


class Recoded(_Requested):
    kind: Literal["recoded"]
    pupil: int
    code: str
    token: str


class Removed(_Requested):
    kind: Literal["removed"]
    pupil: int
    on: bool


class Erased(_Requested):
    """A pupil is gone for good, and so is the work that was done in their `seats`."""

    kind: Literal["erased"]
    pupil: int
    seats: list[int]


class Merged(_Requested):
    """A row is gone, and its `keys` and `seats` pass `into` another.

    `chosen` has the seat to use in each room where the row that is gone had the better work.
    """

    kind: Literal["merged"]
    pupil: int
    into: int
    keys: list[str]
    seats: list[int]
    chosen: dict[str, int]


class Retitled(_Requested):
    kind: Literal["retitled"]
    name: str


class Locked(_Requested):
    kind: Literal["locked"]
    on: bool


class Invited(_Requested):
    kind: Literal["invited"]
    name: str
    key: str


class Withdrawn(_Requested):
    kind: Literal["withdrawn"]
    teacher: int


class WorkSet(_Requested):
    """A new piece of work, or one that has been changed."""

    kind: Literal["work-set"]
    work: Work


class LessonBegun(TypedDict):
    kind: Literal["lesson"]
    lesson: LatestLesson


class WorkDeleted(_Requested):
    kind: Literal["work-deleted"]
    room: str


class Deleted(_Requested):
    kind: Literal["deleted"]


class Tidied(TypedDict):
    """So many of the log's deletions, counted from its start, have been carried out everywhere."""

    kind: Literal["tidied"]
    deletions: int


class Blank(_Requested):
    """It stands where a fact about an erased pupil was."""

    kind: Literal["blank"]


Deletion = Erased | Merged | WorkDeleted | Deleted
Change = (
    Added
    | Renamed
    | Recoded
    | Removed
    | Retitled
    | Locked
    | Invited
    | Withdrawn
    | WorkSet
    | Deletion
)
ClassFact = Founded | Change | LessonBegun | Tidied | Blank


def read_class_fact(stored: object) -> ClassFact:
    """Check a fact from the database. Raises RecordError."""
    message = Message("This class is damaged, or was used by a newer version of tilenook.")
    try:
        fact: ClassFact = conform(stored, ClassFact, "fact")
    except MalformedError:
        raise RecordError(message) from None
    if fact["kind"] == "founded" and fact["version"] > VERSION:
        raise RecordError(message, "newer-version")
    return fact


def without_pupil(fact: ClassFact, pupil: int) -> ClassFact:
    """Give a fact with nothing left of a pupil but their number."""
    if fact["kind"] == "founded" or fact["kind"] == "added":
        fact = fact.copy()
        fact["pupils"] = [one for one in fact["pupils"] if one["id"] != pupil]
    elif (fact["kind"] == "renamed" or fact["kind"] == "recoded") and fact["pupil"] == pupil:
        return {"kind": "blank"}
    elif fact["kind"] == "merged" and fact["into"] == pupil:
        return {**fact, "keys": []}
    return fact
