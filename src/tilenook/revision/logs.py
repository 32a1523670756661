"""Reads a pair's log of reviews."""

from operator import lt

from tilenook.core.errors import MalformedError
from tilenook.core.words import Message
from tilenook.revision.wire import DAY_STEP, LAST_DAY, MARKS, NEW_MARKS

_NAMES = {mark: name for name, mark in MARKS.items()}


def read_log(log: list[int]) -> list[tuple[int, str]]:
    """Return each day and its mark. Raises MalformedError unless the days follow each other."""
    days = [review % NEW_MARKS // DAY_STEP for review in log]
    marks = [_NAMES.get(review - day * DAY_STEP, "") for review, day in zip(log, days, strict=True)]
    in_order = all(map(lt, [-1, *days], [*days, LAST_DAY + 1]))
    if not (log and in_order and all(marks)):
        raise MalformedError(Message("A pair’s log of reviews is damaged."))
    return list(zip(days, marks, strict=True))
