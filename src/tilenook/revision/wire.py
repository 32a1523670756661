"""Logs of reviews and their forecasts, as they travel and are stored."""

from typing import Literal, TypedDict

# A log has one number for each day with a review, in order: the day times this, plus its mark.
# Days are the person's own calendar days, counted from 1 January 1970.
DAY_STEP = 4
LAST_DAY = 100_000
# The marks of a new pair lie beyond every day, so a log of version 1 reads the same in version 2.
NEW_MARKS = 1_000_000
# How a day went for a pair. Where two logs disagree about a day, the later in this list stands.
MARKS = {
    # It was matched in a game, or confused with another there.
    "met": NEW_MARKS,
    "confused": NEW_MARKS + 1,
    # Its answer was shown, and it has yet to be typed right; or it then was.
    "shown": NEW_MARKS + 2,
    "learnt": NEW_MARKS + 3,
    "knew": 0,
    # The three lapses. A waiting pair was missed in Write, and is due until it is typed right.
    "missed": 1,
    "waiting": 3,
    "relearnt": 2,
}

Stage = Literal["new", "learning", "hard", "known"]


class Forecast(TypedDict):
    """`due` is a day. `difficulty` runs from 1 to 10. A hard pair is one still being learnt."""

    due: int
    difficulty: float
    stage: Stage
