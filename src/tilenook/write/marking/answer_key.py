"""All the forms that answer one question, ready to be compared."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from tilenook.write.marking.forms import read_card
from tilenook.write.marking.formulas import is_chemical
from tilenook.write.marking.languages import articles_for, base_language, words
from tilenook.write.marking.likeness import Words, added_article, small_flaw, without_leads
from tilenook.write.marking.lists import COMMAS, ENTRIES, divide, is_sentence
from tilenook.write.marking.notes import noted_gender
from tilenook.write.marking.spelling import Spelling, tidy
from tilenook.write.wire import Flaw, Traits

_NEAREST_FIRST: tuple[Flaw, ...] = ("case", "accent", "article", "slip")
_MOST_LISTED = 20
_NOTE = re.compile(r"""[(\[{][ -~¡-ӿ]|[ ,]"?-\w|, ?[a-z]{1,2}$""")
# In capitals these spell compounds, but only by accident.
_SHORT_WORDS = words("no in hi si os ni sin nos con")


class Form(NamedTuple):
    text: str
    spelling: Spelling
    words: Words
    gender: str | None
    # A note is not run together with its word: "die Blume (-n)" is not "die Blumen".
    has_note: bool


class AnswerKey:
    def __init__(self, cards: Sequence[str], tag: str, traits: Traits) -> None:
        self._tag = tag
        self._language = base_language(tag)
        self._cards = [tidy(card) for card in cards]
        self._forms: list[Form] = []
        self._parts: list[str] = []
        self._typed: dict[tuple[str, Spelling], Words] = {}
        for card in self._cards:
            reading = read_card(card, self._language, traits["every_part"])
            self._parts += reading.parts
            gender = noted_gender(card)
            for text in reading.forms:
                spelling = Spelling.of(text, tag, traits["minds_case"])
                has_note = not spelling.is_formula and _NOTE.search(text) is not None
                self._forms.append(Form(text, spelling, spelling.words(text), gender, has_note))

    def holds(self, typed: str) -> bool:
        """Whether this is one of the forms."""
        return any(
            self._is_same(f, typed) and not _is_other_compound(f, typed) for f in self._forms
        )

    def accepts(self, typed: str) -> bool:
        if self._parts:
            spelling = Spelling(self._tag)
            unslashed = [spelling.words(text.replace("/", " ")) for text in (typed, *self._cards)]
            if unslashed[0] in unslashed[1:] or self.holds(typed.replace("/", ", ")):
                return True
        return self.holds(typed) or any(self._added_fits(form, typed) for form in self._forms)

    def listed(self, typed: str) -> list[str]:
        """The answers in a typed list. On a card like `rise/fall`, the slash's order may count."""
        has_tight_slash = any(re.search(r"\S/\S", card) for card in self._cards)
        parts = divide(typed, f"{ENTRIES}|{COMMAS}|{' / ' if has_tight_slash else '/'}")
        if len(parts) == 1 and not any(form.spelling.is_formula for form in self._forms):
            parts = typed.split()
        return parts if 1 < len(parts) == len(set(parts)) <= _MOST_LISTED else []

    def nearest(self, typed: str) -> tuple[Flaw, Form] | None:
        found = [(flaw, form) for form in self._forms if (flaw := self._flaw(form, typed))]
        return min(
            found, key=lambda near: (_NEAREST_FIRST.index(near[0]), len(near[1].text)), default=None
        )

    def has_part(self, typed: str) -> bool:
        """Whether all that was typed is among the parts of an answer that needs every one."""
        spelling = Spelling(self._tag)
        known = {word for part in self._parts for word in spelling.words(part)}
        return bool(known) and known.issuperset(spelling.words(typed))

    def _sides(self, form: Form, typed: str) -> tuple[Words, Words]:
        if (typed, form.spelling) not in self._typed:
            self._typed[typed, form.spelling] = form.spelling.words(typed)
        return form.words, self._typed[typed, form.spelling]

    def _cores(self, form: Form, typed: str) -> tuple[Words, Words]:
        sides = self._sides(form, typed)
        return sides if is_sentence(form.text) else without_leads(*sides, self._language)

    def _is_same(self, form: Form, typed: str) -> bool:
        pairs = self._sides(form, typed), self._cores(form, typed)
        space = " " * form.has_note
        return any(space.join(one) == space.join(other) for one, other in pairs)

    def _added_fits(self, form: Form, typed: str) -> bool:
        """A card without an article does not ask for one, but it may note the gender."""
        article = added_article(*self._sides(form, typed), self._language)
        if article is None or any(self._has_article(other, form) for other in self._forms):
            return False
        return form.gender is None or article in articles_for(form.gender, self._language)

    def _has_article(self, form: Form, noun: Form) -> bool:
        return added_article(noun.words, form.words, self._language) is not None

    def _flaw(self, form: Form, typed: str) -> Flaw | None:
        wanted, given = self._cores(form, typed)
        if form.has_note and len(wanted) != len(given):
            return None
        if "".join(wanted).casefold() == "".join(given).casefold():
            return "case"
        return None if form.spelling.is_formula else small_flaw(wanted, given, self._language)


def _is_other_compound(form: Form, typed: str) -> bool:
    """`CO` is never `Co`, whatever else the deck holds."""
    is_recased = typed != form.text and typed.lower() == form.text.lower()
    if not is_recased or typed.lower() in _SHORT_WORDS or (len(typed) > 3 and typed.isalpha()):
        return False
    return is_chemical(form.text) and is_chemical(typed)
