"""Finds from a deck's rows how it should be marked."""

from collections.abc import Sequence

from tilenook.write.marking.forms import LONGEST_READ, entry_parts
from tilenook.write.marking.formulas import has_words, is_chemical
from tilenook.write.marking.languages import base_language
from tilenook.write.marking.spelling import tidy
from tilenook.write.wire import Traits

_SAMPLE = 100


def find_traits(texts: Sequence[str], language: str = "") -> Traits:
    """`texts` are the faces on the side that is typed."""
    texts = [text for text in texts if 0 < len(text) <= LONGEST_READ]
    sample = [tidy(text) for text in texts[:: len(texts) // _SAMPLE + 1]]
    verbs = sum(entry_parts(text, base_language(language), None)[1] for text in sample)
    lists = sum("," in text for text in sample)
    # An abbreviation may happen to spell a compound, as "PC" does.
    compounds = sum(
        is_chemical(text) and not (text.isalpha() and text.isupper()) for text in sample
    )
    symbols = sum(not has_words(text) for text in sample)
    are_verbs = verbs >= 2 and 2 * verbs >= lists and 3 * verbs >= len(sample)
    has_twins = len({text.casefold() for text in texts}) < len(set(texts))
    return {
        "every_part": are_verbs or None,
        "minds_case": 2 * compounds > len(sample) > 1 or (has_twins and 2 * symbols > len(sample)),
    }
