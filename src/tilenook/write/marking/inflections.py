"""Tells the principal parts of one word from a list of synonyms."""

import re
from collections.abc import Sequence

from tilenook.write.marking.brackets import BRACKETS
from tilenook.write.marking.languages import words
from tilenook.write.marking.spelling import unaccented

_AUXILIARIES = words("ist hat bin habe haben sein is heeft hebben zijn har er a est ai ha has have")


def are_principal_parts(parts: Sequence[str], language: str) -> bool:
    phrases = [BRACKETS.sub("", part).lower().removeprefix("to ").split() for part in parts]
    if not 2 <= len(phrases) <= 5 or not all(phrases):
        return False
    # The verb of "get up" comes first, and that of "er geht" last.
    place = 0 if language in ("en", "") else -1
    forms = [unaccented(phrase[place].strip("/").split("/")[0]) for phrase in phrases]
    may_be_latin = language == "la" or (not language and len(forms) == 4)
    if may_be_latin and re.match(r"\w+(o|or|um) \w+(re|i|se|le)\b", " ".join(forms)):
        return True
    if len(forms) == 2:
        return language == "la" and forms[0][:2] == forms[1][:2] and _is_genitive(forms[1])
    helpers = [phrase[0].split("/")[0] in _AUXILIARIES for phrase in phrases]
    if helpers[-1] and len(phrases[-1]) > 1 and not helpers[0] and language != "en":
        return True
    if len({len(phrase) for phrase in phrases}) > 1 and len(set(forms)) < len(forms):
        return False
    if len(set(map(tuple, phrases))) < len(phrases):
        return True
    if len(set(forms)) < len(forms):
        # "Get up, got up, got up" was seen above. "Go on, go ahead, continue" only shares a word.
        return False
    return _is_strong_verb(forms, language) or _is_comparison(forms) or _share_a_stem(forms)


def _is_genitive(form: str) -> bool:
    return form.endswith(("ae", "i", "is", "us"))


def _consonants(word: str) -> str:
    return re.sub(r"[aeiouwy]|(.)(?=\1)", "", word)


def _is_strong_verb(forms: list[str], language: str) -> bool:
    present, past, participle = forms[0], forms[-2], forms[-1]
    is_participle = re.match(r"\w{0,6}ge\w+[tdn]$", participle) or present[:3] == participle[:3]
    has_past = present.endswith("n") and not past.endswith("en")
    if language in ("de", "nl", "") and has_past and is_participle:
        return True
    stems = (_consonants(present), _consonants(past))
    ending = _consonants(participle)
    if language not in ("en", "") or not participle.isascii() or not ending:
        return False
    return stems == (ending, ending) or (ending.endswith("n") and ending[:-1] in stems)


def _is_comparison(forms: list[str]) -> bool:
    is_superlative = forms[-1].endswith(("st", "sten"))
    return is_superlative and forms[-2].endswith(("er", "more", "worse", "less", "mehr", "re"))


def _share_a_stem(forms: list[str]) -> bool:
    stem = forms[0][: max(3, len(forms[0]) - 2)]
    return stem.isalpha() and len(stem) >= 3 and all(form.startswith(stem) for form in forms)
