"""Turns what a person asks of a class into a fact, or refuses it. Nothing here changes anything.

A decision is None when there is nothing to do, as for a repeat.
"""

from tilenook.classes import limits
from tilenook.classes.codes import new_code, new_sync_key, new_token
from tilenook.classes.facts import VERSION, Added, Change, Enrolled, Founded, WorkSet
from tilenook.classes.markbook import Markbook
from tilenook.classes.names.reading import Found, a_few, class_full, numbered_note
from tilenook.classes.register import MAKER, Register, Row
from tilenook.classes.wire import (
    LONGEST_PUPIL_NAME,
    MOST_PUPILS,
    Admits,
    ChangeWork,
    ClassCommand,
    Invite,
    MergePupils,
    PupilCommand,
    RenamePupil,
    Work,
)
from tilenook.core.errors import IllegalMoveError, MalformedError
from tilenook.core.words import Message
from tilenook.rooms.lobby.lobby import key_of
from tilenook.rooms.people.names import comparable, own_name, tidy_name
from tilenook.rooms.wire import LONGEST_TITLE

_LAST_MOMENT = 10**14


def founding(name: str, admits: Admits, key: str, names: list[str]) -> Founded:
    title = tidy_name(name, LONGEST_TITLE) if admits == "name" else _given(name, LONGEST_TITLE)
    fact = Founded(kind="founded", version=VERSION, name=title, admits=admits, key=key, pupils=[])
    return {**fact, "pupils": _enrolling(Register(fact), names)["pupils"]}


def newcomers(register: Register, found: Found, again: bool) -> Found:
    """Leave out those who are there already, as when a teacher pastes the whole list anew."""
    taken = {comparable(row.name) for row in register.rows.values()}
    known = [name for name in found.names if comparable(name) in taken]
    if not known:
        return found
    if not again:
        note = Message(
            "Already in the class, or among its removed pupils: {names}.", names=a_few(known)
        )
        return Found([name for name in found.names if name not in known], [*found.notes, note])
    taken |= set(map(comparable, found.names))
    numbered = {}
    for name in known:
        numbered[name] = own_name(name, taken, LONGEST_PUPIL_NAME)
        taken.add(comparable(numbered[name]))
    names = [numbered.get(name, name) for name in found.names]
    return Found(names, [*found.notes, numbered_note(list(numbered.values()))])


def adding(register: Register, names: list[str]) -> Added | None:
    return _enrolling(register, names) if names else None


def joining(register: Register, typed: str, key: str) -> Added | None:
    """A name never leads to a pupil who is there already. Only their token or code does."""
    if register.knows(key):
        return None
    if register.admits != "name":
        raise IllegalMoveError(Message("This class needs your personal code."), "needs-code")
    if register.locked:
        raise IllegalMoveError(Message("This class takes no new pupils."), "locked")
    taken = {comparable(row.name) for row in register.rows.values() if not row.removed}
    fact = _enrolling(register, [own_name(_given(typed), taken, LONGEST_PUPIL_NAME)])
    fact["pupils"][0]["keys"] = [key]
    return fact


def checked_date(at: int | None) -> int | None:
    if not 0 <= (at or 0) < _LAST_MOMENT:
        raise MalformedError(Message("That is not a date."))
    return at


def is_new_work(register: Register, room: str) -> bool:
    """Raises IllegalMoveError if it is new, and the class has no place for it."""
    if room in register.work or room in register.deleted_work:
        return False
    if len(register.work) >= limits.WORK:
        message = Message(
            "A class has at most {most} pieces of work. Delete some first.", most=limits.WORK
        )
        raise IllegalMoveError(message, "too-much-work")
    return True


def decide(
    register: Register, teacher: int, command: ClassCommand, markbook: Markbook
) -> Change | None:
    """Decide any command but "add". Raises IllegalMoveError."""
    match command["kind"]:
        case "rename" | "new-code" | "remove" | "restore" | "erase":
            return _about_pupil(register, command)
        case "merge":
            return _merging(register, command, markbook)
        case "rename-class":
            name = _given(command["name"], LONGEST_TITLE)
            return None if name == register.name else {"kind": "retitled", "name": name}
        case "lock" if command["on"] != register.locked:
            return {"kind": "locked", "on": command["on"]}
        case "invite":
            _require_maker(teacher)
            return _inviting(register, command)
        case "withdraw":
            if command["teacher"] == MAKER:
                raise IllegalMoveError(Message("A class stays with its maker."), "is-maker")
            if command["teacher"] != teacher:
                _require_maker(teacher)
            if command["teacher"] in register.teachers:
                return {"kind": "withdrawn", "teacher": command["teacher"]}
        case "change-work":
            return _changing(register.work_in(command["room"]), command)
        case "delete-work" if command["room"] in register.work:
            return {"kind": "work-deleted", "room": command["room"]}
        case "delete":
            _require_maker(teacher)
            return {"kind": "deleted"}
    return None


def _about_pupil(register: Register, command: PupilCommand | RenamePupil) -> Change | None:
    if command["kind"] == "erase" and command["pupil"] not in register.rows:
        return None
    row = _row(register, command["pupil"])
    match command["kind"]:
        case "rename" if (name := _given(command["name"])) != row.name:
            return {"kind": "renamed", "pupil": row.id, "name": name}
        case "new-code":
            code = _unused_code({one.code for one in register.rows.values()})
            return {"kind": "recoded", "pupil": row.id, "code": code, "token": new_token()}
        case "remove" if not row.removed:
            return {"kind": "removed", "pupil": row.id, "on": True}
        case "restore" if row.removed:
            if register.places_taken >= MOST_PUPILS:
                raise class_full()
            return {"kind": "removed", "pupil": row.id, "on": False}
        case "erase":
            return {"kind": "erased", "pupil": row.id, "seats": row.seats}
    return None


def _merging(register: Register, command: MergePupils, markbook: Markbook) -> Change:
    row, into = _row(register, command["pupil"]), _row(register, command["into"])
    if row is into:
        raise IllegalMoveError(Message("Choose two different pupils."), "same-pupil")
    # The choice is made once, so that no pupil changes seats in the middle of their work.
    better = [
        room for room in register.work if markbook.merit(room, row) > markbook.merit(room, into)
    ]
    return {
        "kind": "merged",
        "pupil": row.id,
        "into": into.id,
        "keys": list(row.keys),
        "seats": row.seats,
        "chosen": {room: row.seat_in(room) for room in better},
    }


def _changing(work: Work, command: ChangeWork) -> WorkSet | None:
    changed: Work = {
        **work,
        "title": tidy_name(command.get("title", work["title"]), LONGEST_TITLE),
        "closes_at": checked_date(command.get("closes_at", work["closes_at"])),
        "takes_late": command.get("takes_late", work["takes_late"]),
    }
    return None if changed == work else {"kind": "work-set", "work": changed}


def _inviting(register: Register, command: Invite) -> Change | None:
    key = key_of(command["token"])
    if register.knows(key):
        return None
    if len(register.teachers) >= limits.TEACHERS:
        message = Message("A class has at most {most} teachers.", most=limits.TEACHERS)
        raise IllegalMoveError(message, "too-many-teachers")
    return {"kind": "invited", "name": _given(command["name"]), "key": key}


def _enrolling(register: Register, names: list[str]) -> Added:
    if register.places_taken + len(names) > MOST_PUPILS:
        raise class_full()
    if len(register.rows) + len(names) > limits.PUPILS_WITH_REMOVED:
        message = Message("This class has too many removed pupils. Delete some for good first.")
        raise IllegalMoveError(message, "class-full")
    codes = {row.code for row in register.rows.values()}
    pupils: list[Enrolled] = []
    for number, name in enumerate(names, register.next_pupil):
        codes.add(code := _unused_code(codes))
        sync_key = new_sync_key() if register.admits == "code" else None
        pupils.append(
            Enrolled(id=number, name=name, code=code, token=new_token(), keys=[], sync_key=sync_key)
        )
    return {"kind": "added", "pupils": pupils}


def _unused_code(taken: set[str]) -> str:
    return next(code for code in iter(new_code, None) if code not in taken)


def _row(register: Register, pupil: int) -> Row:
    if pupil not in register.rows:
        raise IllegalMoveError(Message("That pupil is no longer in the class."), "no-pupil")
    return register.rows[pupil]


def _given(typed: str, longest: int = LONGEST_PUPIL_NAME) -> str:
    if name := tidy_name(typed, longest):
        return name
    raise IllegalMoveError(Message("Give a name first."), "no-name")


def _require_maker(teacher: int) -> None:
    if teacher != MAKER:
        message = Message("Only the teacher who made the class can do that.")
        raise IllegalMoveError(message, "not-maker")
