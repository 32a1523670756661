"""A class's marks, which follow from its register and the stored summaries of its work."""

from collections.abc import Iterable
from typing import TypeAlias

from tilenook.classes.register import Register, Row
from tilenook.classes.wire import Mark, Marks
from tilenook.rooms.homework.classes import is_closed, is_late
from tilenook.rooms.wire import Progress

# A room, and a seat in it or a pupil.
Cell: TypeAlias = tuple[str, int]


class Markbook:
    """It notes which marks have changed, so that a teacher's page is sent only those."""

    def __init__(self, register: Register) -> None:
        self._register = register
        self._by_seat: dict[Cell, Progress] = {}
        self._marks: dict[Cell, Mark] = {}
        self._changed: set[Cell] = set()
        self._owners: dict[int, Row] = {}
        self._ended_tests: set[str] = set()
        self.follow_register()

    def marks(self) -> list[Mark]:
        return list(self._marks.values())

    def marks_of(self, pupil: int) -> list[Mark]:
        return [mark for room in self._register.work if (mark := self._marks.get((room, pupil)))]

    def has_seat(self, seat: int) -> bool:
        return seat in self._owners

    def all_done(self, room: str) -> bool:
        """Say whether everyone who could still come has finished."""
        register = self._register
        marks = (
            self._marks.get((room, row.id)) for row in register.rows.values() if not row.removed
        )
        is_complete = register.admits == "code" or register.locked
        return is_complete and all(mark and mark["done"] for mark in marks)

    def merit(self, room: str, row: Row) -> tuple[int, ...]:
        """Finished work beats unfinished, which beats none."""
        one = self._by_seat.get((room, row.seat_in(room)))
        if one is None:
            return ()
        return one["done"], one["right"] if one["done"] else one["answered"]

    def take(self, summaries: Iterable[tuple[str, int, Progress]]) -> None:
        for room, seat, progress in summaries:
            self._by_seat[room, seat] = progress
            if row := self._owners.get(seat):
                self._derive(room, row)

    def follow_clock(self) -> None:
        if self._ended_tests != self._closed_tests():
            self.follow_register()

    def follow_register(self) -> None:
        """Derive every mark again, as after a change of a closing date or of the rows."""
        register = self._register
        self._ended_tests = self._closed_tests()
        self._owners = {seat: row for row in register.rows.values() for seat in row.seats}
        for room, pupil in list(self._marks):
            if room not in register.work or pupil not in register.rows:
                del self._marks[room, pupil]
                self._changed.add((room, pupil))
        for room, seat in self._by_seat:
            if row := self._owners.get(seat):
                self._derive(room, row)

    def changes(self) -> Marks:
        """Give what has changed since the last call."""
        changed, self._changed = sorted(self._changed), set()
        marks = [self._marks[cell] for cell in changed if cell in self._marks]
        gone = [cell for cell in changed if cell not in self._marks]
        return {"kind": "marks", "whole": False, "marks": marks, "gone": gone}

    def _closed_tests(self) -> set[str]:
        return {
            room
            for room, work in self._register.work.items()
            if work["mode"] == "test" and is_closed(work["closes_at"], work["takes_late"])
        }

    def _derive(self, room: str, row: Row) -> None:
        work, progress = self._register.work.get(room), self._by_seat.get((room, row.seat_in(room)))
        if work is None or progress is None:
            return
        # A test that closes is collected as it stands, or leaving out an answer would void a mark.
        is_collected = room in self._ended_tests and not progress["excused"]
        mark: Mark = {
            "room": room,
            "pupil": row.id,
            "done": progress["done"] or is_collected,
            "right": progress["right"],
            "answered": progress["answered"],
            "out_of": progress["out_of"],
            "time_ms": progress["time_ms"],
            "at": progress["at"],
            "late": is_late(progress, work["closes_at"]),
        }
        if progress.get("retake"):
            mark["retake"] = True
        if self._marks.get((room, row.id)) != mark:
            self._marks[room, row.id] = mark
            self._changed.add((room, row.id))
