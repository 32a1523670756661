"""Derives from each pair's log when it is next due, with FSRS."""

from datetime import UTC, datetime, timedelta

from fsrs import Card, Rating, Scheduler

from tilenook.core.search import Search
from tilenook.revision.logs import read_log
from tilenook.revision.wire import Forecast, Stage

# FSRS wants moments in UTC. Each of the person's days stands in as a midnight there.
_DAY_ZERO = datetime(1970, 1, 1, tzinfo=UTC)
# With no steps every interval is whole days, and with no fuzz every device gives the same ones.
_SCHEDULER = Scheduler(learning_steps=(), relearning_steps=(), enable_fuzzing=False)
# Meeting a pair says nothing of recall. One that was just taught is rated so as to be due next day.
_RATINGS = {
    "learnt": [Rating.Hard],
    "knew": [Rating.Good],
    "missed": [Rating.Again],
    "waiting": [Rating.Again],
    "relearnt": [Rating.Again, Rating.Good],
}
_LAPSES = {mark for mark, ratings in _RATINGS.items() if Rating.Again in ratings}
_KNOWN_FROM_DAYS = 7
# One miss takes a pair past this.
_HARD_FROM_DIFFICULTY = 5

# A node of a trie of logs: a card, and the node that each next day and mark lead to.
_Node = tuple[Card, dict[tuple[int, str], "_Node"]]


def forecasts(logs: list[list[int]]) -> Search[list[Forecast]]:
    """Return a forecast for each log. Raises MalformedError for a damaged one."""
    # FSRS sees only the gaps between reviews, so pairs whose logs begin alike share that work.
    root: _Node = (Card(card_id=0, due=_DAY_ZERO), {})
    found = []
    for number, log in enumerate(logs, 1):
        found.append(_forecast(read_log(log), root))
        yield number / len(logs)
    return found


def _forecast(reviews: list[tuple[int, str]], root: _Node) -> Forecast:
    rated = [(day, mark) for day, mark in reviews if mark in _RATINGS]
    if not rated:
        return {"due": reviews[0][0], "difficulty": 1, "stage": "new"}
    (first_day, _), (last_day, last_mark) = rated[0], rated[-1]
    card, following = root
    for day, mark in rated:
        review = (day - first_day, mark)
        if review not in following:
            following[review] = (_reviewed(card, *review), {})
        card, following = following[review]
    assert card.difficulty is not None
    due = last_day if last_mark == "waiting" else first_day + (card.due - _DAY_ZERO).days
    stage: Stage = "learning"
    if last_mark == "knew" and due - last_day >= _KNOWN_FROM_DAYS:
        stage = "known"
    elif card.difficulty >= _HARD_FROM_DIFFICULTY and any(mark in _LAPSES for _, mark in rated):
        stage = "hard"
    return {"due": due, "difficulty": round(card.difficulty, 3), "stage": stage}


def _reviewed(card: Card, day: int, mark: str) -> Card:
    for rating in _RATINGS[mark]:
        card, _ = _SCHEDULER.review_card(card, rating, _DAY_ZERO + timedelta(day))
    return card
