"""Derives from each pair's log when it is next due, with FSRS."""

from datetime import UTC, datetime, timedelta

from fsrs import Card, Rating, Scheduler

from tilenook.core.search import Search
from tilenook.revision.logs import check_log
from tilenook.revision.wire import DAY_STEP, MARKS, Forecast, Stage

# FSRS wants moments in UTC. Each of the person's days stands in as a midnight there.
_DAY_ZERO = datetime(1970, 1, 1, tzinfo=UTC)
# With no steps every interval is whole days, and with no fuzz every device gives the same ones.
_SCHEDULER = Scheduler(learning_steps=(), relearning_steps=(), enable_fuzzing=False)
_RATINGS = {
    MARKS["knew"]: [Rating.Good],
    MARKS["missed"]: [Rating.Again],
    MARKS["relearnt"]: [Rating.Again, Rating.Good],
}
_KNOWN_FROM_DAYS = 7
# One miss takes a pair past this, and a pair that was never missed stays well below it.
_HARD_FROM_DIFFICULTY = 5

# A node of a trie of logs: a card, and the node that each next review leads to.
_Node = tuple[Card, dict[int, "_Node"]]


def forecasts(logs: list[list[int]]) -> Search[list[Forecast]]:
    """Return a forecast for each log. Raises MalformedError for a damaged one."""
    # FSRS sees only the gaps between reviews, so pairs whose logs begin alike share that work.
    root: _Node = (Card(card_id=0, due=_DAY_ZERO), {})
    found = []
    for number, log in enumerate(logs, 1):
        check_log(log)
        first_day = log[0] // DAY_STEP
        card, following = root
        for dated in log:
            review = dated - first_day * DAY_STEP
            if review not in following:
                following[review] = (_reviewed(card, review), {})
            card, following = following[review]
        found.append(_forecast(card, first_day))
        yield number / len(logs)
    return found


def _reviewed(card: Card, review: int) -> Card:
    day, mark = divmod(review, DAY_STEP)
    for rating in _RATINGS[mark]:
        card, _ = _SCHEDULER.review_card(card, rating, _DAY_ZERO + timedelta(day))
    return card


def _forecast(card: Card, first_day: int) -> Forecast:
    assert card.difficulty is not None
    assert card.last_review is not None
    stage: Stage = "hard" if card.difficulty >= _HARD_FROM_DIFFICULTY else "learning"
    if (card.due - card.last_review).days >= _KNOWN_FROM_DAYS:
        stage = "known"
    due = first_day + (card.due - _DAY_ZERO).days
    return {"due": due, "difficulty": round(card.difficulty, 3), "stage": stage}
