"""Finds the few cards of a deck that could be taken for an answer, without reading them all."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple
from unicodedata import normalize

from tilenook.write.marking.forms import LONGEST_READ, read_card
from tilenook.write.marking.languages import ARTICLES, base_language
from tilenook.write.marking.likeness import SHORTEST_WITH_SLIP, is_one_edit
from tilenook.write.marking.spelling import Spelling, tidy, unaccented

_MOST_FOR_A_WORD = 40
_STEM = 3
_PHRASE = re.compile(r"[^\W\d_][^,;/|()\[\]\n]*")
_WORD = re.compile(r"[^\W\d_]+")
# A word that an ending or a bracket may change: esposo/a, colo(u)r.
_CHANGING = re.compile(r"[^\W\d_]+(?= ?[/(|]|,? ?-|, ?\w{1,2}$)")


def look_alikes(answers: Iterable[str], cards: Sequence[str], language: str = "") -> set[str]:
    """Those of a deck's `cards` that marking `answers` has to know about."""
    code = base_language(language)
    forms = [form for card in answers for form in read_card(tidy(card), code, None).forms]
    return set(_search([form[:LONGEST_READ] for form in forms], cards, with_slips=True))


def likely_cards(typed: str, cards: Sequence[str]) -> list[str]:
    """Those that might accept what was typed."""
    return list(dict.fromkeys(_search([typed], cards, with_slips=False)))


class _Sought(NamedTuple):
    """The outline of a text's longest word, and those of the text with and without articles."""

    longest: str
    wholes: tuple[str, str]
    allows_slip: bool


def _search(texts: list[str], cards: Sequence[str], with_slips: bool) -> Iterator[str]:
    sought = []
    for text in texts:
        words = _WORD.findall(_outline(text))
        nouns = [word for word in words if word not in ARTICLES] or words
        if longest := max(nouns, key=len, default=""):
            allows_slip = with_slips and len(longest) >= SHORTEST_WITH_SLIP
            sought.append(_Sought(longest, ("".join(words), "".join(nouns)), allows_slip))
    if not sought:
        return
    # Indexing is slow, so one quick search first sets most of the deck aside.
    clues = {word.longest[:_STEM] for word in sought}
    clues |= {word.longest[-_STEM:] for word in sought if word.allows_slip}
    has_clue = re.compile("|".join(sorted(clues))).search
    index = _Index(
        (card, outline)
        for card, outline in _outlined(tuple(cards))
        if has_clue(outline.replace(" ", ""))
    )
    for word in sought:
        yield from index.find(word)


@lru_cache(maxsize=1)
def _outlined(deck: tuple[str, ...]) -> list[tuple[str, str]]:
    """Short cards come first, as they are the likeliest to be just the word that is sought."""
    cards = sorted((card for card in deck if len(card) <= LONGEST_READ), key=len)
    outlines = _outline("\0".join(card.replace("\0", "") for card in cards)).split("\0")
    return list(zip(cards, outlines, strict=False))


class _Index:
    """Cards by the outlines of their words."""

    def __init__(self, outlined: Iterable[tuple[str, str]]) -> None:
        self._by_word: dict[str, list[str]] = defaultdict(list)
        self._by_stem: dict[str, list[tuple[str, str]]] = defaultdict(list)
        for card, outline in outlined:
            if outline.isalpha():
                self._by_word[outline].append(card)
                continue
            phrases = ("".join(_WORD.findall(phrase)) for phrase in _PHRASE.findall(outline))
            for word in {*_WORD.findall(outline), *phrases}:
                self._by_word[word].append(card)
            for word in _CHANGING.findall(outline):
                self._by_stem[word[:_STEM]].append((word, card))
        self._by_end: dict[str, list[str]] = defaultdict(list)
        for word in self._by_word:
            if len(word) >= SHORTEST_WITH_SLIP - 1:
                for end in _ends(word):
                    self._by_end[end].append(word)

    def find(self, sought: _Sought) -> Iterator[str]:
        longest = sought.longest
        words = {longest, *sought.wholes}
        if sought.allows_slip:
            alike = (word for end in _ends(longest) for word in self._by_end.get(end, ()))
            words.update(word for word in alike if is_one_edit(longest, word))
        for word in sorted(words):
            yield from self._by_word.get(word, [])[:_MOST_FOR_A_WORD]
        stems = self._by_stem.get(longest[:_STEM], ())
        changing = [card for word, card in stems if longest.startswith(word[:-_STEM])]
        yield from changing[:_MOST_FOR_A_WORD]


def _ends(word: str) -> tuple[str, str]:
    """One slip in a long word leaves one of these as it was."""
    return f"{word[:4]}-", f"-{word[-3:]}"


def _outline(text: str) -> str:
    """Coarser than any spelling that is compared. Pinyin may have "v" for "ü"."""
    letters = Spelling("").letters(normalize("NFKC", text.replace("’", "'")))
    return unaccented(letters.replace("'", " ")).replace("v", "u")
