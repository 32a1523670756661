from datetime import UTC, datetime, timedelta

import pytest
from fsrs import Card, Rating, Scheduler
from hypothesis import given
from hypothesis import strategies as st

from tilenook.core.errors import MalformedError
from tilenook.revision.schedule import forecasts
from tilenook.revision.wire import DAY_STEP, LAST_DAY, MARKS

START = 20_000


def log_of(marks):
    return [(START + day) * DAY_STEP + MARKS[mark] for day, mark in sorted(marks.items())]


def forecast(*logs):
    search = forecasts(list(logs))
    try:
        while True:
            next(search)
    except StopIteration as done:
        return done.value


@pytest.mark.parametrize(
    ("marks", "due", "stage"),
    [
        ({0: "missed"}, 1, "hard"),
        ({0: "relearnt"}, 1, "hard"),
        ({0: "knew"}, 2, "learning"),
        ({0: "knew", 2: "knew"}, 13, "known"),
        ({0: "knew", 2: "knew", 13: "missed"}, 15, "hard"),
    ],
)
def test_stages_and_days(marks, due, stage):
    (found,) = forecast(log_of(marks))
    assert (found["due"] - START, found["stage"]) == (due, stage)


@given(st.lists(st.dictionaries(st.integers(0, 9), st.sampled_from(list(MARKS)), min_size=1)))
def test_shared_work_gives_what_fsrs_gives_for_each_pair_alone(pairs):
    scheduler = Scheduler(learning_steps=(), relearning_steps=(), enable_fuzzing=False)
    start = datetime(2026, 3, 25, 18, tzinfo=UTC)
    for marks, found in zip(pairs, forecast(*map(log_of, pairs)), strict=True):
        card = Card(card_id=1)
        for day, mark in sorted(marks.items()):
            for rating in [Rating.Again] * (mark != "knew") + [Rating.Good] * (mark != "missed"):
                card, _ = scheduler.review_card(card, rating, start + timedelta(day))
        assert timedelta(found["due"] - START) == card.due - start


@pytest.mark.parametrize("log", [[], [-4], [3], [8, 4], [4, 5], [(LAST_DAY + 1) * DAY_STEP]])
def test_a_damaged_log_is_refused(log):
    with pytest.raises(MalformedError, match="log of reviews"):
        forecast(log)
