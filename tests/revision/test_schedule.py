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
        ({0: "knew", 2: "knew", 13: "waiting"}, 13, "hard"),
        ({0: "met", 2: "met", 13: "confused", 14: "shown"}, 0, "new"),
        ({0: "confused", 3: "learnt"}, 4, "learning"),
        ({0: "learnt", 1: "knew", 5: "met"}, 6, "learning"),
        ({0: "learnt", 1: "knew", 6: "knew"}, 23, "known"),
    ],
)
def test_stages_and_days(marks, due, stage):
    (found,) = forecast(log_of(marks))
    assert (found["due"] - START, found["stage"]) == (due, stage)


# Days on which a pair was known. In version 1 a log's marks are 0 (knew), 1 (missed), 2 (relearnt).
TWO_YEARS = [day * 4 for day in (0, 2, 13, 59, 222)]


@pytest.mark.parametrize(
    ("log", "due", "difficulty", "stage"),
    [
        ([83272], 20820, 2.118, "learning"),
        ([83273], 20819, 6.413, "hard"),
        ([1, 4, 14, 16, 36, 120], 46, 8.748, "known"),
        ([*TWO_YEARS, 719 * 4], 2065, 2.084, "known"),
        # Only the stage of these two differs from what version 1 gave, which was "known".
        ([*TWO_YEARS, 719 * 4 + 1], 726, 7.385, "hard"),
        ([*TWO_YEARS, 719 * 4 + 2], 726, 7.373, "hard"),
    ],
)
def test_a_log_of_version_1_keeps_its_due_date(log, due, difficulty, stage):
    assert forecast(log) == [{"due": due, "difficulty": difficulty, "stage": stage}]


@given(st.dictionaries(st.integers(0, 3000), st.sampled_from(list(MARKS)), min_size=1))
def test_only_a_pair_that_was_last_recalled_is_known(marks):
    asked = [mark for _, mark in sorted(marks.items()) if mark not in ("met", "confused", "shown")]
    assert forecast(log_of(marks))[0]["stage"] != "known" or asked[-1] == "knew"


MARKS_OF_VERSION_1 = st.sampled_from(["knew", "missed", "relearnt"])


@given(st.lists(st.dictionaries(st.integers(0, 9), MARKS_OF_VERSION_1, min_size=1)))
def test_shared_work_gives_what_fsrs_gives_for_each_pair_alone(pairs):
    scheduler = Scheduler(learning_steps=(), relearning_steps=(), enable_fuzzing=False)
    start = datetime(2026, 3, 25, 18, tzinfo=UTC)
    for marks, found in zip(pairs, forecast(*map(log_of, pairs)), strict=True):
        card = Card(card_id=1)
        for day, mark in sorted(marks.items()):
            for rating in [Rating.Again] * (mark != "knew") + [Rating.Good] * (mark != "missed"):
                card, _ = scheduler.review_card(card, rating, start + timedelta(day))
        assert timedelta(found["due"] - START) == card.due - start


@pytest.mark.parametrize(
    "log", [[], [-4], [2_000_000], [8, 4], [4, 5], [(LAST_DAY + 1) * DAY_STEP]]
)
def test_a_damaged_log_is_refused(log):
    with pytest.raises(MalformedError, match="log of reviews"):
        forecast(log)
