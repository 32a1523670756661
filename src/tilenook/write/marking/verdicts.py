"""Marks a typed answer."""

from collections.abc import Sequence

from tilenook.write.marking.wire import Mark, Marking, Traits


def mark(card: str, typed: str, language: str = "") -> Mark:
    return judge(typed, [card], language)["verdict"]


def judge(
    typed: str,
    answers: Sequence[str],
    language: str = "",
    others: Sequence[str] = (),
    traits: Traits | None = None,
) -> Marking:
    if typed.strip().casefold() in (answer.casefold() for answer in answers):
        return {"verdict": "right", "flaw": None, "expected": [], "typed": []}
    expected = [(answer, False) for answer in answers[:1]]
    return {"verdict": "wrong", "flaw": None, "expected": expected, "typed": [(typed, False)]}
