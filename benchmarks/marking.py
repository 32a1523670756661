"""Marking one typed answer: alone, in a large deck, and against hostile cards."""

import time
from collections.abc import Callable
from difflib import SequenceMatcher
from functools import partial
from random import Random
from statistics import median
from string import ascii_lowercase

from benchmarks.report import report
from tilenook.write.marking import find_traits, judge, look_alikes

_ANSWERS = [
    ("le/la dentiste", "la dentiste"),
    ("la fenêtre", "la fenetre"),
    ("heureux/euse, content(e)", "triste"),
    ("le gouvernement", "le gouvernment"),
    ("2(x+3)²", "2(x+3)^2"),
]
_HOSTILE = ["ab/cd ", "x(yz) ", "ab,", "((", "ab/cd, ", "é", "1 ", "a -", "(a/b)(c/d) e/f;"]


def _ms(work: Callable[[], object], times: int = 5) -> float:
    samples = []
    for _ in range(times):
        began = time.perf_counter()
        work()
        samples.append(1000 * (time.perf_counter() - began))
    return median(samples)


def _ratio(card: str, typed: str) -> float:
    return SequenceMatcher(None, card, typed).ratio()


def main() -> None:
    chance = Random(1)
    deck = ["le " + "".join(chance.choices(ascii_lowercase, k=8)) for _ in range(5000)]
    baseline = median(_ms(partial(_ratio, *pair), 101) for pair in _ANSWERS)
    report("difflib's ratio, as the baseline", baseline, "ms")
    verdicts = [_ms(partial(judge, typed, [card], "fr"), 101) for card, typed in _ANSWERS]
    report("a verdict, median", median(verdicts), "ms", most=1)
    report("a verdict, slowest card", max(verdicts), "ms", most=1)
    nearly = partial(judge, "la fenetre", ["la fenêtre"], "fr", deck)
    report("nearly right among 5,000 rows, first time", _ms(nearly, 1), "ms")
    report("nearly right among 5,000 rows, after that", _ms(nearly, 101), "ms")
    report("look-alikes of 20 among 5,000", _ms(partial(look_alikes, deck[:20], deck, "fr")), "ms")
    report("traits of 5,000 rows", _ms(partial(find_traits, deck, "fr")), "ms")
    cards = [(piece * 400)[:399] for piece in _HOSTILE]
    slowest = max(_ms(partial(judge, card[1:] + "q", [card], "fr")) for card in cards)
    report("the slowest hostile card of 400 characters", slowest, "ms")
