"""Marks one pupil's work. A mark is never stored in the room, so an accepted answer changes it."""

from typing import NamedTuple

from tilenook.rooms.homework.assignment import Assignment
from tilenook.rooms.homework.classes import WorkSummary
from tilenook.rooms.homework.course import Course
from tilenook.rooms.homework.facts import Played
from tilenook.rooms.wire import GivenAnswer, Paper, Progress, TestAnswers, TestQuestion


def summary_of(assignment: Assignment, course: Course) -> WorkSummary | None:
    """Someone who has only looked at the work has not started it, and has no summary."""
    marked = (_mark_test if assignment.is_test else _mark_homework)(assignment, course)
    return marked and WorkSummary(assignment.changes + course.facts, *marked)


def missed_rows(assignment: Assignment, course: Course) -> dict[int, str | None]:
    """Give what was typed at each row that was wrong at the first try."""
    if not assignment.is_test:
        return course.tally.missed | _wrong(assignment, _first_met(course))
    return _wrong(assignment, attempts(course)[-1]["tries"]) if attempts(course) else {}


def attempts(course: Course) -> list[Played]:
    live = course.under_way()
    return [*course.played, live] if live else course.played


def answers_of_test(assignment: Assignment, courses: dict[int, Course]) -> TestAnswers:
    questions: list[TestQuestion] = [
        {"asked": asked, "answer": answer, "accepted": []} for asked, answer in assignment.pairs
    ]
    for row, spelling in sorted(assignment.accepted):
        questions[row]["accepted"].append(spelling)
    papers = [_paper(assignment, pupil, course) for pupil, course in courses.items()]
    return {"questions": questions, "papers": papers}


_Tries = list[tuple[int, bool, str | None]]


class _Marked(NamedTuple):
    progress: Progress
    missed: int


def _wrong(assignment: Assignment, tries: _Tries) -> dict[int, str | None]:
    return {
        row: typed for row, right, typed in tries if not (right or assignment.accepts(row, typed))
    }


def _first_met(course: Course) -> _Tries:
    live = course.under_way()
    return [one for one in live["tries"] if one[0] in course.tally.unseen] if live else []


def _bits(rows: dict[int, str | None]) -> int:
    return sum(1 << row for row in rows)


def _mark_homework(assignment: Assignment, course: Course) -> _Marked | None:
    tally, live = course.tally, course.under_way()
    if not (live or course.played):
        return None
    tries = _first_met(course)
    wrong, answered = _wrong(assignment, tries), assignment.words - len(tally.unseen) + len(tries)
    progress: Progress = {
        "done": not (tally.unseen or tally.owed),
        "right": answered - len(tally.missed) - len(wrong),
        "answered": answered,
        "out_of": assignment.words,
        "time_ms": tally.time_ms + (live["time_ms"] if live else 0),
        "at": (live or course.played[-1])["at"],
        "excused": False,
    }
    return _Marked(progress, tally.missed_bits | _bits(wrong))


def _mark_test(assignment: Assignment, course: Course) -> _Marked | None:
    if not (made := attempts(course)):
        return None
    latest = made[-1]
    wrong = _wrong(assignment, latest["tries"])
    progress: Progress = {
        "done": latest["over"] and len(made) == len(course.played),
        "right": len(latest["tries"]) - len(wrong),
        "answered": len(latest["tries"]),
        "out_of": assignment.words,
        "time_ms": latest["time_ms"],
        "at": latest["at"],
        "excused": (course.seat, len(made)) in assignment.allowed,
    }
    if (course.seat, len(made) + progress["done"]) in assignment.allowed:
        progress["retake"] = True
    return _Marked(progress, _bits(wrong))


def _paper(assignment: Assignment, pupil: int, course: Course) -> Paper:
    made = attempts(course)
    answers: list[GivenAnswer | None] = [None] * assignment.words
    for row, right, typed in made[-1]["tries"] if made else []:
        accepted = not right and assignment.accepts(row, typed)
        answers[row] = {
            "typed": typed,
            "spelling": assignment.spelling(typed),
            "right": right or accepted,
            "accepted": accepted,
        }
    return {
        "pupil": pupil,
        "attempt": len(made),
        "done": bool(made) and made[-1]["over"],
        "retake": (course.seat, len(made) + 1) in assignment.allowed,
        "earlier": [len(one["tries"]) - len(_wrong(assignment, one["tries"])) for one in made[:-1]],
        "answers": answers,
    }
