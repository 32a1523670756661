"""Checks a pair's log of reviews."""

from operator import lt

from tilenook.core.errors import MalformedError
from tilenook.core.words import Message
from tilenook.revision.wire import DAY_STEP, LAST_DAY, MARKS


def check_log(log: list[int]) -> None:
    """Raise MalformedError unless the log has known marks, on days that follow each other."""
    days = [review // DAY_STEP for review in log]
    marks = {review % DAY_STEP for review in log}
    in_order = all(map(lt, [-1, *days], [*days, LAST_DAY + 1]))
    if not (log and in_order and marks <= set(MARKS.values())):
        raise MalformedError(Message("A pair’s log of reviews is damaged."))
