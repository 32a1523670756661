"""Logs of reviews, their forecasts and typed answers, as they travel and are stored."""

from typing import Literal, TypedDict

# How a day went for a pair. Where two logs disagree about a day, the higher mark stands.
MARKS = {"knew": 0, "missed": 1, "relearnt": 2}
# A log has one number for each day with a review, in order: the day times this, plus its mark.
# Days are the person's own calendar days, counted from 1 January 1970.
DAY_STEP = 4
LAST_DAY = 100_000

Stage = Literal["learning", "hard", "known"]


class Forecast(TypedDict):
    """`due` is a day. `difficulty` runs from 1 to 10. A hard pair is one still being learnt."""

    due: int
    difficulty: float
    stage: Stage


class TypedAnswer(TypedDict):
    """`answers` are the texts of all the faces that go with the question."""

    typed: str
    answers: list[str]
    language: str


class Marking(TypedDict):
    """After a wrong accent, `spelling` has each letter, and whether it was typed otherwise."""

    verdict: Literal["right", "accent", "wrong"]
    spelling: list[tuple[str, bool]]
