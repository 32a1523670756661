"""Who is in a class: what its facts add up to."""

from dataclasses import dataclass, field
from hmac import compare_digest
from typing import NamedTuple

from tilenook.classes.codes import is_scanned, printed, read_code, scanned
from tilenook.classes.facts import ClassFact, Deletion, Enrolled, Erased, Founded, Merged
from tilenook.classes.wire import LatestLesson, Pupil, Teacher, Work
from tilenook.core.errors import IllegalMoveError
from tilenook.core.words import Message
from tilenook.rooms.lobby.lobby import key_of

MAKER = 0


class Person(NamedTuple):
    is_teacher: bool
    id: int


@dataclass
class Row:
    """One pupil. `ended_keys` are those from before a new code.

    A pupil's seat in a room is their id, unless that of a row which was joined to this is `chosen`.
    """

    id: int
    name: str
    code: str
    token: str
    sync_key: str | None
    keys: list[str]
    ended_keys: list[str] = field(default_factory=list)
    removed: bool = False
    other_seats: list[int] = field(default_factory=list)
    chosen: dict[str, int] = field(default_factory=dict)

    @property
    def seats(self) -> list[int]:
        return [self.id, *self.other_seats]

    def seat_in(self, room: str) -> int:
        return self.chosen.get(room, self.id)

    def listed(self) -> Pupil:
        return {
            "id": self.id,
            "name": self.name,
            "code": printed(self.code),
            "scanned": scanned(self.code, self.token),
            "removed": self.removed,
        }

    def has_code(self, signs: str) -> bool:
        """It takes as long however much is right, or a scanned code would test a typed one."""
        own = read_code(scanned(self.code, self.token)) if is_scanned(signs) else self.code
        return compare_digest(own.encode(), signs.encode())

    def require_place(self) -> None:
        if self.removed:
            message = Message("Your teacher has removed you from this class.")
            raise IllegalMoveError(message, "removed")


class Register:
    """A fact may name a pupil whom no fact enrols, because erasing them has blanked it."""

    def __init__(self, founded: Founded) -> None:
        self.name, self.admits = founded["name"], founded["admits"]
        self.locked = self.deleted = False
        self.rows: dict[int, Row] = {}
        self.teachers: dict[int, Teacher] = {MAKER: {"id": MAKER, "name": ""}}
        # No number is ever given out twice.
        self.next_pupil = self._next_teacher = 1
        # For each command that has been carried out, the pupils that it added.
        self.requests: dict[str, list[int]] = {}
        self.work: dict[str, Work] = {}
        self.lesson: LatestLesson | None = None
        self.deleted_work: set[str] = set()
        self.deletions: list[Deletion] = []
        self.tidied = 0
        # The keys of erased pupils' collections, until their copies have been erased too.
        self.orphaned_copies: dict[int, str] = {}
        self._people = {founded["key"]: Person(True, MAKER)}
        self._enrol(founded["pupils"])

    @property
    def pupils(self) -> list[Pupil]:
        return [row.listed() for row in self.rows.values()]

    @property
    def places_taken(self) -> int:
        return sum(not row.removed for row in self.rows.values())

    def knows(self, key: str) -> bool:
        return key in self._people

    def who(self, key: str) -> Person:
        """Raises IllegalMoveError, which says why, unless the key opens the class now."""
        if self.deleted:
            raise IllegalMoveError(Message("This class has been deleted."), "deleted")
        person = self._people.get(key)
        if person is None:
            raise IllegalMoveError(Message("You are not in this class."), "unknown-token")
        if person.is_teacher and person.id not in self.teachers:
            raise IllegalMoveError(Message("You no longer have this class."), "withdrawn")
        if not person.is_teacher:
            self.rows[person.id].require_place()
            if key in self.rows[person.id].ended_keys:
                message = Message("Your teacher has given you a new code.")
                raise IllegalMoveError(message, "new-code")
        return person

    def teacher(self, key: str) -> int:
        person = self.who(key)
        if not person.is_teacher:
            raise IllegalMoveError(Message("Only a teacher can do that."), "not-host")
        return person.id

    def work_in(self, room: str) -> Work:
        if room not in self.work:
            raise IllegalMoveError(Message("This homework has been deleted."), "deleted")
        return self.work[room]

    def work_chosen(self, room: str | None) -> list[Work]:
        """Give the work in one room, or with None all of it."""
        return [work for work in self.work.values() if room in (None, work["room"])]

    def apply(self, fact: ClassFact) -> None:
        if isinstance(request := fact.get("request"), str):
            added = fact["pupils"] if fact["kind"] == "added" else []
            self.requests[request] = [one["id"] for one in added]
        match fact["kind"]:
            case "added":
                self._enrol(fact["pupils"])
            case "renamed":
                self.rows[fact["pupil"]].name = fact["name"]
            case "recoded":
                row = self.rows[fact["pupil"]]
                row.ended_keys += row.keys
                row.code, row.token, row.keys = fact["code"], fact["token"], []
                self._give_keys(row, [key_of(row.token)])
            case "removed" if fact["pupil"] in self.rows:
                self.rows[fact["pupil"]].removed = fact["on"]
            case "erased" | "merged":
                self._drop_row(fact)
            case "retitled":
                self.name = fact["name"]
            case "locked":
                self.locked = fact["on"]
            case "invited":
                number, self._next_teacher = self._next_teacher, self._next_teacher + 1
                self.teachers[number] = {"id": number, "name": fact["name"]}
                self._people[fact["key"]] = Person(True, number)
            case "withdrawn":
                del self.teachers[fact["teacher"]]
            case "work-set":
                self.work[fact["work"]["room"]] = fact["work"]
            case "lesson":
                self.lesson = fact["lesson"]
            case "work-deleted":
                del self.work[fact["room"]]
                self.deleted_work.add(fact["room"])
                self.deletions.append(fact)
            case "deleted":
                self.deleted = True
                self.deletions.append(fact)
            case "tidied":
                self.tidied = fact["deletions"]

    def _enrol(self, pupils: list[Enrolled]) -> None:
        for one in pupils:
            row = Row(one["id"], one["name"], one["code"], one["token"], one["sync_key"], [])
            self.rows[row.id] = row
            self.next_pupil = max(self.next_pupil, row.id + 1)
            self._give_keys(row, [key_of(row.token), *one["keys"]])

    def _give_keys(self, row: Row, keys: list[str]) -> None:
        row.keys += keys
        self._people |= dict.fromkeys(keys, Person(False, row.id))

    def _drop_row(self, fact: Erased | Merged) -> None:
        self.next_pupil = max(self.next_pupil, fact["pupil"] + 1)
        self.deletions.append(fact)
        if row := self.rows.pop(fact["pupil"], None):
            for key in (*row.keys, *row.ended_keys):
                del self._people[key]
            if row.sync_key:
                self.orphaned_copies[row.id] = row.sync_key
        if fact["kind"] == "merged" and (into := self.rows.get(fact["into"])):
            self._give_keys(into, fact["keys"])
            into.other_seats += fact["seats"]
            into.chosen |= fact["chosen"]
