"""Compares what was typed with one form."""

import re
from collections.abc import Sequence

from tilenook.write.marking.languages import (
    ARTICLES,
    BOUND_TO_ARTICLE,
    GENDERED_ARTICLES,
    INFINITIVE_MARKS,
    PLAIN_ARTICLES,
    PRONOUNS,
)
from tilenook.write.marking.spelling import differs_in_accents
from tilenook.write.wire import Flaw

SHORTEST_WITH_SLIP = 8
# Digits, and scripts without spaces, where a run of letters is no single word.
_NO_SLIPS = re.compile(r"[\d\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3000-\ud7ff]")

Words = Sequence[str]


def without_leads(form: Words, typed: Words, language: str) -> tuple[Words, Words]:
    """Drop a "to" or "the" that only one side has. "To run" is still not "the run"."""
    form_lead, typed_lead = _lead(form, language), _lead(typed, language)
    if form_lead and typed_lead and form_lead != typed_lead:
        return form, typed
    return form[bool(form_lead) :], typed[bool(typed_lead) :]


def _lead(words: Words, language: str) -> str | None:
    if len(words) < 2:
        return None
    if words[0] == INFINITIVE_MARKS.get(language):
        return None if words[1] in ("the", "a", "me") or words[1] in PRONOUNS else "infinitive"
    is_article = words[0] in PLAIN_ARTICLES.get(language, ()) and words[1] not in BOUND_TO_ARTICLE
    return "article" if is_article else None


def added_article(form: Words, typed: Words, language: str) -> str | None:
    """The article that was typed before a noun whose card has none."""
    if not language or not 1 <= len(form) <= 2 or form[0] in ARTICLES or typed[1:] != form:
        return None
    return typed[0] if typed[0] in GENDERED_ARTICLES.get(language, ()) else None


def small_flaw(form: Words, typed: Words, language: str) -> Flaw | None:
    """Why two texts that are not the same are nearly so."""
    if differs_in_accents("".join(form), "".join(typed)):
        return "accent"
    articles = GENDERED_ARTICLES.get(language, ())
    noun, typed_noun = ("".join(w for w in side if w not in articles) for side in (form, typed))
    if noun and differs_in_accents(noun, typed_noun):
        return "article"
    return "slip" if _has_one_slip(form, "".join(typed)) else None


def _has_one_slip(form: Words, typed: str) -> bool:
    for place, word in enumerate(form):
        if sum(map(str.isalpha, word)) < SHORTEST_WITH_SLIP:
            continue
        before, after = "".join(form[:place]), "".join(form[place + 1 :])
        if typed.startswith(before) and typed.endswith(after):
            attempt = typed[len(before) : len(typed) - len(after)]
            if is_one_edit(word, attempt) and not _NO_SLIPS.search(word + attempt):
                return True
    return False


def is_one_edit(word: str, attempt: str) -> bool:
    same = 0
    while same < min(len(word), len(attempt)) and word[same] == attempt[same]:
        same += 1
    word, attempt = word[same:], attempt[same:]
    is_swap = word[:2] == attempt[1::-1] and word[2:] == attempt[2:]
    return is_swap or word[1:] in (attempt, attempt[1:]) or word == attempt[1:]
