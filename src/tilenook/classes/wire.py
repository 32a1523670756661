"""What a page and a class say to each other. docs/protocol.md lists the routes.

A pupil or a teacher is known by a number that never changes, and a piece of work by its room's
code. A token of the class opens each of its rooms. Moments are in milliseconds since 1970.
"""

from typing import Literal, NotRequired, TypedDict

from tilenook.core.wire import WorkMode
from tilenook.core.words import Words
from tilenook.deck.wire import Pair
from tilenook.rooms.wire import NewHomework, Notice, Ping, Reply, SheetChoice

MOST_PUPILS = 100
LONGEST_PUPIL_NAME = 60
LONGEST_PASTE = 50_000

# A class that was made for one piece of homework admits anyone who gives a name.
Admits = Literal["code", "name"]


class PastedNames(TypedDict):
    """What is posted to `classes/names`, which keeps nothing."""

    text: str


class NameList(TypedDict):
    """The names that were found, in their order, and what was skipped or assumed."""

    names: list[str]
    notes: list[Words]


class NewClass(TypedDict):
    """What is posted to `classes`. `token` is a new secret, which becomes the teacher's key.

    `pupils` is the text as it was pasted. A repeat with the same token makes no second class.
    """

    protocol: int
    token: str
    name: str
    pupils: str


class ClassAddress(TypedDict):
    code: str


class AboutClass(TypedDict):
    """The answer from `classes/<code>/about`, which needs no token."""

    name: str
    admits: Admits


class NewWork(NewHomework):
    """What is posted to `classes/<code>/work`, with a teacher's key as its `token`.

    Posted to `classes/work`, it also makes a class that admits by name, whose key is that token.
    A repeat with the same `id` sets nothing more.
    """

    id: str


class WorkAddress(TypedDict):
    class_code: str
    room: str


class JoinByCode(TypedDict):
    """What is posted to `classes/<code>/join`: a personal code, as it was typed or scanned."""

    kind: Literal["code"]
    code: str


class JoinByName(TypedDict):
    """The same, for a class that admits by name. `token` is a new secret, so a repeat is safe."""

    kind: Literal["name"]
    name: str
    token: str


Join = JoinByCode | JoinByName


class Admitted(TypedDict):
    """`sync_key` is the key of the pupil's own collection. A class that admits by name has none."""

    token: str
    pupil: int
    name: str
    sync_key: str | None


class ClassHello(TypedDict):
    """The first message on the socket at `classes/<code>`."""

    kind: Literal["hello"]
    protocol: int
    token: str


class AddPupils(TypedDict):
    """`text` is as it was pasted. The result is a NameList of those who were added.

    Someone who is on the register already is left out, with a note, unless `again` is set.
    """

    kind: Literal["add"]
    text: str
    again: NotRequired[bool]


class RenamePupil(TypedDict):
    kind: Literal["rename"]
    pupil: int
    name: str


class PupilCommand(TypedDict):
    """A new code signs the pupil out everywhere. "restore" undoes "remove"; "erase" is final."""

    kind: Literal["new-code", "remove", "restore", "erase"]
    pupil: int


class MergePupils(TypedDict):
    """The row `pupil` goes, and its work and devices pass to `into`, who keeps name and code."""

    kind: Literal["merge"]
    pupil: int
    into: int


class RenameClass(TypedDict):
    kind: Literal["rename-class"]
    name: str


class LockClass(TypedDict):
    """While it is locked, a class that admits by name takes no new names."""

    kind: Literal["lock"]
    on: bool


class Invite(TypedDict):
    """`token` is a new secret, which becomes the key of the colleague who is called `name`."""

    kind: Literal["invite"]
    name: str
    token: str


class Withdraw(TypedDict):
    """The class's maker takes it away from a colleague, or a colleague gives it up."""

    kind: Literal["withdraw"]
    teacher: int


class ChangeWork(TypedDict):
    """Set the fields that are named."""

    kind: Literal["change-work"]
    room: str
    title: NotRequired[str]
    closes_at: NotRequired[int | None]
    takes_late: NotRequired[bool]


class DeleteWork(TypedDict):
    kind: Literal["delete-work"]
    room: str


class DeleteClass(TypedDict):
    kind: Literal["delete"]


ClassCommand = (
    AddPupils
    | RenamePupil
    | PupilCommand
    | MergePupils
    | RenameClass
    | LockClass
    | Invite
    | Withdraw
    | ChangeWork
    | DeleteWork
    | DeleteClass
)


class ClassRequest(TypedDict):
    """For teachers, and "invite" and "delete" for the class's maker. An `id` counts once."""

    kind: Literal["command"]
    id: str
    command: ClassCommand


class WordsRequest(TypedDict):
    """Ask for the words that were missed most, as a list of HardWord with the hardest first.

    They are the whole class's, or one `pupil`'s, in all work or in one `room`. Only teachers ask.
    """

    kind: Literal["words"]
    id: str
    pupil: NotRequired[int]
    room: NotRequired[str]


class SheetRequest(TypedDict):
    """A teacher asks for the markbook as a file, or for the part of it that is one `room`'s."""

    kind: Literal["sheet"]
    id: str
    choice: SheetChoice
    room: NotRequired[str]


ToClass = ClassRequest | WordsRequest | SheetRequest | Ping


class HardWord(TypedDict):
    """So many `pupils` missed this pair. Its pictures can be fetched from `room`."""

    pair: Pair
    pupils: int
    room: str


class Work(TypedDict):
    """A piece of work, of so many `words`. With `takes_late` it stays open after `closes_at`."""

    room: str
    title: str
    game: str
    mode: WorkMode
    words: int
    set_at: int
    closes_at: int | None
    takes_late: bool


class Mark(TypedDict):
    """One pupil's work in one room. There is none for work that was not started.

    Of the words set, `out_of`, so many were `answered`, and `right` at the first try. `at` is when
    it was last worked on, and it is `late` if that was after it closed. With `retake`, the pupil
    has been allowed an attempt at a test, and has not finished it.
    """

    room: str
    pupil: int
    done: bool
    right: int
    answered: int
    out_of: int
    time_ms: int
    at: int
    late: bool
    retake: NotRequired[bool]


class Pupil(TypedDict):
    """`code` is as it should be printed. A slip's link is the class's, "#" and `scanned`."""

    id: int
    name: str
    code: str
    scanned: str
    removed: bool


class Teacher(TypedDict):
    """The class's maker has the id 0, and no name."""

    id: int
    name: str


class _AnyClass(TypedDict):
    """`work` is in the order in which it was set. `now` is when this was sent."""

    kind: Literal["class"]
    name: str
    admits: Admits
    work: list[Work]
    now: int


class TeacherView(_AnyClass):
    """It is sent first, and again when it changes. `pupils` are in the order they were added."""

    role: Literal["teacher"]
    me: int
    pupils: list[Pupil]
    teachers: list[Teacher]
    locked: bool
    kept_days: int


class LatestLesson(TypedDict):
    """The lesson that the class was last given, and when it was opened."""

    room: str
    title: str
    at: int


class PupilView(_AnyClass):
    """All that a pupil is told. `marks` are their own."""

    role: Literal["pupil"]
    me: Pupil
    marks: list[Mark]
    lesson: LatestLesson | None
    sync_key: str | None


ClassView = TeacherView | PupilView


class Marks(TypedDict):
    """For teachers. With `whole`, as after the first view, these are all the marks there are.

    Otherwise each replaces the mark of its room and pupil, and those in `gone` are no more.
    """

    kind: Literal["marks"]
    whole: bool
    marks: list[Mark]
    gone: list[tuple[str, int]]


# A goodbye's code is "no-class", "deleted", "outdated", "removed", "new-code", "withdrawn" for a
# colleague who no longer has the class, or "unknown-token", as for a pupil who has been erased.
FromClass = ClassView | Marks | Reply | Notice | Ping
