"""Reads slashes: between alternatives, before an ending, or in a unit or ratio."""

import re
from collections.abc import Iterator
from itertools import pairwise, product

from tilenook.write.marking.endings import with_ending
from tilenook.write.marking.formulas import FUNCTIONS, is_formula
from tilenook.write.marking.languages import (
    ARTICLES,
    GENDERED_ARTICLES,
    POSSESSIVES,
    PREPOSITIONS,
    PRONOUNS,
    words,
)
from tilenook.write.marking.spelling import KEPT_SLASH

_UNITS = FUNCTIONS | words(
    "m km cm mm mi ft g kg mg μg l ml dl s ms sec min h hr mol mmol j kj kcal cal n w kw kwh v c k"
    " rad rev lb gal bit kbit mbit kb mb gb dx dy dt dv ds м км см г кг мг л мл с ч мин моль дж"
)
# A ratio in words has an amount above the line and a measure below it.
_AMOUNTS = words(
    "mass weight distance displacement force work energy charge velocity speed voltage power moles"
    " rise opposite adjacent miles kilometres kilometers metres meters grams beats bits cost price"
    " masse weg strecke kraft arbeit energie kilometer meter travail énergie kilomètres mètres"
    " masa distancia fuerza trabajo kilómetros metros massa distância força forza spazio distanza"
    " масса путь расстояние сила работа"
)
_MEASURES = words(
    "volume time area hour minute second litre liter current resistance hypotenuse adjacent run"
    " unit volumen zeit fläche stunde sekunde temps surface heure seconde tiempo área superficie"
    " hora segundo tempo объём объем время площадь"
)
_SET_PHRASES = words(
    "and/or und/oder et/ou y/o e/o e/ou en/of и/или input/output read/write client/server on/off"
    " n/a w/o c/o"
)
_SMALL_WORDS = ARTICLES | PRONOUNS | POSSESSIVES
_LEADS = _SMALL_WORDS | words("to se sich")
_ONE_LETTER_WORDS = words("a e i o u y")
_SLASH = re.compile(r"( ?/ ?)")


def slash_readings(text: str, language: str) -> Iterator[str]:
    """Each whole form that the slashes offer."""
    text = " ".join(text.split())
    if "/" not in text or is_formula(text) or re.search(r"^/|/$|/ ?/", text):
        yield text
        return
    phrases, *rest = _SLASH.split(text)
    wholes, joined = [phrases], [phrases]
    for slash, right in zip(rest[::2], rest[1::2], strict=True):
        left = wholes[-1]
        last, first = re.split("[ /]", left)[-1], right.split(" ")[0]
        if " " in left and {last, first} <= PREPOSITIONS and first != left.split(" ")[0]:
            slash, is_whole, is_word = "/", False, True
        elif _is_ratio(last, first, language, is_spaced=slash != "/"):
            slash, is_whole, is_word = KEPT_SLASH, False, True
        elif _are_two_nouns(left, right, language):
            slash, is_whole, is_word = "/", True, False
        elif with_ending(last, first.rstrip(".!?"), language) and not _are_small(last, first):
            slash, is_whole, is_word = "/", False, True
        else:
            is_whole, is_word = _reach(left.split(" "), right.split(" "), is_spaced=slash != "/")
            slash = "/"
        for parts, is_parted in ((wholes, is_whole), (joined, not is_word)):
            if is_parted:
                parts.append(right)
            else:
                parts[-1] += slash + right
    for phrase in dict.fromkeys(wholes + joined):
        yield from _word_choices(phrase, language)


def _are_small(left: str, right: str) -> bool:
    """`en/a` is two words, but `un/a` is a word and an ending."""
    return {left.lower(), right} <= _SMALL_WORDS and left.lower() not in ("un", "um", "ein")


def _are_two_nouns(left: str, right: str, language: str) -> bool:
    """The article in `le vélo/la bicyclette` could pass for an ending."""
    sides = [side.lower().split(" ") for side in (left, right)]
    articles = GENDERED_ARTICLES.get(language, ())
    return "/" not in left and all(len(side) > 1 and side[0] in articles for side in sides)


def _is_ratio(above: str, below: str, language: str, is_spaced: bool) -> bool:
    top, bottom = above.lower(), re.split(r"[\^.,]", below.lower())[0]
    if f"{top}/{bottom}" in _SET_PHRASES or (top in _AMOUNTS and bottom in _MEASURES):
        return True
    if top.lstrip("0123456789") in _UNITS and bottom.rstrip("23") in _UNITS:
        return True
    if is_spaced:
        return False
    is_pinyin = language == "zh" and top[:1].isalpha() and bottom[:1].isalpha()
    if (top[-1:].isdigit() or bottom[:1].isdigit()) and not is_pinyin:
        return True
    if (above + below).isupper() and max(len(above), len(below)) <= 4:
        return True
    if with_ending(above, below, language) or top[:1] == bottom[:1]:
        return False
    is_symbol = [re.fullmatch("[a-zα-ω]", side) and side not in _ONE_LETTER_WORDS | ARTICLES
                 for side in (top, bottom)]  # fmt: skip
    # Slavic languages have prepositions of one consonant.
    return bottom in _UNITS - {"mi", "с", "v", "w", "k", "s"} or (
        any(is_symbol) and language not in ("cs", "sk", "pl", "sl", "hr")
    )


def _reach(left: list[str], right: list[str], is_spaced: bool) -> tuple[bool, bool]:
    """Whether a slash may part whole phrases, and whether it may part just the words beside it."""
    if _are_small(left[-1].split("/")[-1], right[0].lower()):
        return False, True
    leads = [side[0].lower() in _LEADS or side[0][1:2] == "'" for side in (left, right)]
    is_parallel = left[0].lower() == right[0].lower() or left[-1] == right[-1] or all(leads)
    is_phrasal_verb = len(left) > 1 and left[-1] in PREPOSITIONS
    if is_parallel or is_phrasal_verb or left[-1].endswith(("!", "?", ".")):
        return True, False
    if left[0] == "to" and len(left) == 2 and right[1:2] and right[1] in ARTICLES:
        return False, True
    return is_spaced or (len(left) == len(right) and not leads[0]), True


def _word_choices(phrase: str, language: str) -> Iterator[str]:
    """Choose a word at each slash. Articles and endings agree: `el/la profesor/a` has two forms."""
    stop = phrase[len(phrase.rstrip(".!?")) :]
    choices, agreeing = [], []
    for place, word in enumerate(phrase.removesuffix(stop).split(" ")):
        first, *others = word.split("/")
        endings = [
            None if _are_small(first, other) else with_ending(first, other, language)
            for other in others
        ]
        choices.append([first, *(a or b for a, b in zip(endings, others, strict=True))])
        if len(others) == 1 and (endings[0] or {first.lower(), *others} <= ARTICLES):
            agreeing.append(place)
    free = [[0] if place in agreeing[1:] else range(len(c)) for place, c in enumerate(choices)]
    for picks in map(list, product(*free)):
        for earlier, later in pairwise(agreeing):
            picks[later] = picks[earlier]
        yield " ".join(options[pick] for options, pick in zip(choices, picks, strict=True)) + stop
