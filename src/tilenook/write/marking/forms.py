"""Reads a card into the forms that it accepts."""

import re
from collections.abc import Iterator
from itertools import islice, product
from typing import NamedTuple

from tilenook.write.marking.brackets import bracket_readings
from tilenook.write.marking.formulas import is_formula
from tilenook.write.marking.inflections import are_principal_parts
from tilenook.write.marking.languages import SEPARABLE_PREFIXES
from tilenook.write.marking.lists import COMMAS, ENTRIES, belong_together, divide
from tilenook.write.marking.notes import bracket_notes
from tilenook.write.marking.slashes import slash_readings

# A longer card is accepted only as it is written. Every bracket and slash doubles a card's forms.
LONGEST_READ = 400
MOST_FORMS = 128
_MOST_READINGS = 16
_MOST_CHOICES = 32

# Chinese dictionaries end an entry with its measure words.
_MEASURE_WORDS = re.compile(r"(?<=[;,]) ?CL:.*")
_BAR = re.compile(r"(?<=[^\W\d])\|(?=[^\W\d])")
_SEPARABLE = re.compile(r"\b(\w{2,6})/([a-zäöüß]{2,}e[lr]?n)\b")
# In these, a bar inside a word shows where it comes apart: an|kommen.
_COMPOUNDING = ("de", "nl", "sv", "da", "no", "nb", "hu", "fi", "eo", "ru", "")


class Reading(NamedTuple):
    """`forms` are right. `parts` are those of a form that has to be typed in full."""

    forms: list[str]
    parts: list[str]


def read_card(card: str, language: str, every_part: bool | None) -> Reading:
    """`card` is tidy, and is always its own first form."""
    if len(card) > LONGEST_READ:
        return Reading([card], [])
    needed: list[str] = []

    def forms() -> Iterator[str]:
        yield card
        entries = divide(_without_bars(_MEASURE_WORDS.sub("", card), language), ENTRIES)
        if len(entries) > 2 and "," not in card and are_principal_parts(entries, language):
            entries = [", ".join(entries)]
        for entry in entries:
            yield entry
            parts, are_all_needed = entry_parts(entry, language, every_part)
            choices = [_forms_of(part, language) for part in parts]
            if are_all_needed:
                needed.extend(form for options in choices for form in options)
                yield from islice(map(", ".join, product(*choices)), _MOST_CHOICES)
            else:
                yield from (form for options in choices for form in options)

    return Reading(list(dict.fromkeys(islice(forms(), MOST_FORMS))), needed[:MOST_FORMS])


def entry_parts(entry: str, language: str, every_part: bool | None) -> tuple[list[str], bool]:
    """The parts of what stands between semicolons, and whether all of them must be typed."""
    entry = bracket_notes(entry, language)
    parts = divide(entry, COMMAS)
    if len(parts) < 2:
        steps = divide(entry, "/| - ")
        is_verb = len(steps) > 2 and are_principal_parts(steps, language)
        return (steps, every_part is not False) if is_verb else (parts, False)
    if every_part or are_principal_parts(parts, language):
        return parts, every_part is not False
    return ([entry] if belong_together(parts, language) else parts), False


def _without_bars(card: str, language: str) -> str:
    verb = _SEPARABLE.search(card) if language == "de" else None
    if verb and verb[1] in SEPARABLE_PREFIXES and verb[2] not in ("gegen", "neben", "zwischen"):
        card = card.replace(verb[0], verb[1] + verb[2])
    if "|" not in card or is_formula(card):
        return card
    is_joined = language in _COMPOUNDING and max(card) < "\u3000"
    return _BAR.sub("" if is_joined else ";", card)


def _forms_of(part: str, language: str) -> list[str]:
    readings = dict.fromkeys(islice(bracket_readings(part, language), _MOST_READINGS))
    forms = (form for reading in readings for form in slash_readings(reading, language))
    return list(dict.fromkeys([*filter(None, islice(forms, _MOST_CHOICES)), part]))
