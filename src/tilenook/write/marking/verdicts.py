"""Marks a typed answer."""

from collections.abc import Sequence

from tilenook.write.marking.answer_key import AnswerKey
from tilenook.write.marking.differences import differences
from tilenook.write.marking.forms import LONGEST_READ
from tilenook.write.marking.neighbours import likely_cards
from tilenook.write.marking.spelling import tidy
from tilenook.write.marking.traits import find_traits
from tilenook.write.wire import Flaw, Mark, Marking, Traits


def mark(card: str, typed: str, language: str = "", *, deck: Sequence[str] = ()) -> Mark:
    """Mark what was typed for a card. `deck` has the texts on the same side of all its rows."""
    return judge(typed, [card], language, deck, find_traits(deck, language))["verdict"]


def judge(
    typed: str,
    answers: Sequence[str],
    language: str = "",
    others: Sequence[str] = (),
    traits: Traits | None = None,
) -> Marking:
    """`answers` are all the texts that go with the question, and `others` those of the deck."""
    traits = traits or {"every_part": None, "minds_case": False}
    attempt = tidy(typed)
    if typed.strip() and any(attempt == tidy(answer) for answer in answers):
        return _right()
    if not attempt or len(attempt) > 2 * LONGEST_READ:
        return _wrong(answers, typed, None)
    key = AnswerKey(answers, language, traits)
    if key.accepts(attempt):
        return _right()
    listed = key.listed(attempt)
    unaccepted = [part for part in listed if not key.accepts(part)]
    if listed and not unaccepted:
        return _right()
    doubtful, near = attempt, key.nearest(attempt)
    if near is None and len(unaccepted) == 1:
        doubtful, near = unaccepted[0], key.nearest(unaccepted[0])
    if near is None:
        return _wrong(answers, typed, "part" if key.has_part(attempt) else None)
    flaw, form = near
    if flaw == "case":
        return _wrong(answers, typed, flaw)
    rivals = (card for card in likely_cards(doubtful, others) if card not in answers)
    if any(AnswerKey([card], language, traits).holds(doubtful) for card in rivals):
        return _wrong(answers, typed, "other-word")
    expected, shown = differences(form.text, doubtful, form.spelling, by_word=flaw == "article")
    return {"verdict": "nearly", "flaw": flaw, "expected": expected, "typed": shown}


def _right() -> Marking:
    return {"verdict": "right", "flaw": None, "expected": [], "typed": []}


def _wrong(answers: Sequence[str], typed: str, flaw: Flaw | None) -> Marking:
    expected = [(answer, False) for answer in answers[:1]]
    return {"verdict": "wrong", "flaw": flaw, "expected": expected, "typed": [(typed, False)]}
