"""What a pupil and a teacher are told of a piece of work. A pupil hears of nobody else."""

from typing import NamedTuple

from tilenook.rooms import limits
from tilenook.rooms.homework.assignment import Assignment
from tilenook.rooms.homework.classes import TEACHER, Terms, is_late
from tilenook.rooms.homework.course import Course
from tilenook.rooms.homework.marks import missed_rows, summary_of
from tilenook.rooms.wire import (
    AnyRoom,
    MissedWord,
    Named,
    PupilWorkView,
    TeacherWorkView,
    WorkTerms,
)

# A view goes out after every round, so until the work is over it lists only so many games.
_RECENT_GAMES = 10


class Standing(NamedTuple):
    """How the work stands for everyone. With `keeps_key`, no pupil may see a right answer."""

    assignment: Assignment
    terms: Terms
    is_closed: bool
    keeps_key: bool


def teacher_view(standing: Standing) -> TeacherWorkView:
    return {
        **_any_room(standing),
        "role": "work-teacher",
        "work": _work(standing, standing.is_closed),
        "changes": standing.assignment.changes,
    }


def pupil_view(standing: Standing, course: Course, me: Named) -> PupilWorkView:
    assignment, closes_at = standing.assignment, standing.terms.closes_at
    number, rounds_done = course.next_round(standing.is_closed), len(course.played)
    summary = summary_of(assignment, course)
    progress = summary and summary.progress
    # The earlier mark stands while another attempt has no answer, but its pupil is at work.
    done = bool(progress and progress["done"]) and not (number and course.table)
    is_over = done or number is None
    rounds = number or max(rounds_done, 1)
    if not assignment.is_test:
        rounds = rounds_done + course.tally.rounds_left(assignment.round_size)
    games = range(1 if is_over else max(rounds_done - _RECENT_GAMES, 0) + 1, rounds_done + 1)
    is_secret = assignment.is_test and not is_over
    return {
        **_any_room(standing),
        "role": "work-pupil",
        "me": me,
        "work": _work(standing, standing.is_closed and number is None),
        "round": number or rounds_done,
        "rounds_done": rounds_done,
        "rounds": rounds,
        "own_games": [one for one in games if course.played[one - 1]["over"]]
        if not standing.keeps_key
        else [],
        "done": done,
        "late": bool(progress and is_late(progress, closes_at)),
        "right": None if is_secret else progress["right"] if progress else 0,
        "answered": progress["answered"] if progress else 0,
        "time_ms": progress["time_ms"] if progress else 0,
        "missed": _missed(standing, course) if is_over else [],
    }


def _missed(standing: Standing, course: Course) -> list[MissedWord]:
    words: list[MissedWord] = []
    for row, typed in sorted(missed_rows(standing.assignment, course).items()):
        asked, answer = standing.assignment.pairs[row]
        if not standing.keeps_key:
            words.append({"asked": asked, "answer": answer, "typed": typed})
        else:
            # A picture's description may be its answer.
            shown = asked.copy()
            shown["text"] = "" if "picture" in asked else asked["text"]
            words.append({"asked": shown, "answer": None, "typed": typed})
    return words


def _work(standing: Standing, closed: bool) -> WorkTerms:
    return {
        "class_code": standing.assignment.class_code,
        "mode": standing.assignment.mode,
        "words": standing.assignment.words,
        "closes_at": standing.terms.closes_at,
        "closed": closed,
    }


def _any_room(standing: Standing) -> AnyRoom:
    assignment = standing.assignment
    return {
        "kind": "room",
        "game": assignment.game,
        "way": "race",
        "use": "homework",
        "title": standing.terms.title,
        "level": assignment.rules.level(assignment.deck.setup),
        "options": {"helps": False, **assignment.rules.room_play.defaults},
        "host": TEACHER,
        "kept_days": limits.LASTING_KEPT_DAYS,
        "now": 0,
    }
