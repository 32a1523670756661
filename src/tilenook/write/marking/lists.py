"""Divides a card at its semicolons and commas."""

import re

from tilenook.write.marking.brackets import BRACKETS
from tilenook.write.marking.formulas import is_formula
from tilenook.write.marking.languages import (
    ADDRESSES,
    AND_OR,
    ARTICLES,
    BOUND_TO_ARTICLE,
    CONJUNCTIONS,
    COURTESIES,
    IDIOM_STARTS,
    PRONOUNS,
)

ENTRIES = r"[;\n]|(?<=\w) ?\| (?=\w)|(?<=\w) \|(?=\w)"
# A comma between digits is part of a number.
COMMAS = r"(?<!\d),|,(?!\d)"
_SENTENCE_END = re.compile(r"""(?:[!?。؟।]|(?<!\.)\.)["']?$""")
_SHORTEST_CLAUSE = 6
_CHINESE_CLAUSE = re.compile(r"[我你他她私][^,]{3}|[^,\x00-\u2fff]{3}(?:です|ます|[吗吧呢])")


def divide(text: str, divider: str) -> list[str]:
    """Split a text, but not inside its brackets."""
    hidden = BRACKETS.sub(lambda found: "x" * len(found[0]), text)
    cuts = [0, *(end for found in re.finditer(divider, hidden) for end in found.span()), len(text)]
    parts = (text[start:end].strip() for start, end in zip(cuts[::2], cuts[1::2], strict=True))
    return [part for part in parts if part]


def is_sentence(text: str) -> bool:
    return _SENTENCE_END.search(text) is not None


def belong_together(parts: list[str], language: str) -> bool:
    """Whether the commas between these are those of a sentence, a series, a date or a number."""
    parts = [BRACKETS.sub("", part).strip() or part for part in parts]
    if is_sentence(parts[-1]):
        return not all(map(is_sentence, parts))
    text = ", ".join(parts)
    if all(map(is_formula, parts)) or re.search(r"\d, \d|\d \w+, \d", text):
        return True
    if COURTESIES.match(text) or ADDRESSES.match(text) or _CHINESE_CLAUSE.search(text):
        return True
    phrases = [part.split() for part in parts]
    starts = [phrase[0].lower() if len(phrase) > 1 else "" for phrase in phrases]
    if len(set(starts)) == 1 and starts[0]:
        return False
    if _is_series(phrases) or _is_definition(phrases, language):
        return True
    has_subject = [start in PRONOUNS for start in starts]
    has_conjunction = [start in CONJUNCTIONS for start in starts]
    if any(has_subject):
        return not all(has_subject) or len(parts) > 2 or len(set(map(len, phrases))) > 1
    longest = max(map(len, phrases))
    if longest > 2 and any(has_conjunction) and not all(has_conjunction):
        return True
    return longest > 2 and parts[0][0].isupper() and parts[-1][0].islower()


def _is_series(phrases: list[list[str]]) -> bool:
    *others, is_last_joined = (not AND_OR.isdisjoint(phrase[1:-1]) for phrase in phrases)
    return is_last_joined and not any(others) and phrases[-1][0] not in IDIOM_STARTS


def _is_definition(phrases: list[list[str]], language: str) -> bool:
    """One part is too long for a synonym, or they share an article: `a large, grey animal`."""
    first, last = phrases[0], phrases[-1]
    if any(len(phrase) >= _SHORTEST_CLAUSE and phrase[0] != "to" for phrase in phrases):
        return True
    has_article = len(first) == 2 and first[0] in ("a", "an") and first[1] not in BOUND_TO_ARTICLE
    return language == "en" and has_article and len(last) > 1 and last[0] not in ARTICLES
