"""Which differences between two spellings count."""

import re
from typing import NamedTuple
from unicodedata import category, normalize

from tilenook.write.marking.formulas import (
    formula_key,
    has_words,
    is_formula,
    on_the_line,
    plain_numbers,
)
from tilenook.write.marking.languages import base_language
from tilenook.write.marking.tones import marked_pinyin, settled_vietnamese

# Stands for a slash that parts no alternatives, while a card is being read.
KEPT_SLASH = "\u2215"

_KEYBOARDS = str.maketrans(
    dict.fromkeys("’‘ʼʻ´`׳", "'")
    | dict.fromkeys("‐‑‒–—−־", "-")
    | dict.fromkeys("“”„«»״¨", '"')
    | dict.fromkeys("،、､", ",")
    | {"؛": ";", "〜": "~", "【": "[", "】": "]", "\r": "\n"}
)
_SAME_LETTERS = str.maketrans(
    {"œ": "oe", "ё": "е", "ѐ": "е", "ѝ": "и", "ی": "ي", "ک": "ك", "ٱ": "ا", "ş": "ș", "ţ": "ț"}
)
_LANGUAGE_LETTERS = {
    "fa": str.maketrans("ىۀ", "يه"),
    "la": str.maketrans("āēīōūȳăĕĭŏŭ", "aeiouyaeiou"),
}
# Nobody types Arabic or Hebrew vowel points, stress in Cyrillic, or what cannot be seen.
_READING_AIDS = re.compile(
    r"[\u064b-\u0652\u0640\u0670\u0591-\u05bd\u05bf\u05c1\u05c2\u05c7]"
    r"|(?<=[\u0400-\u04ff])[\u0300\u0301]"
)
_INVISIBLE = re.compile(r"[\xad\u061c\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufe0f\ufeff]")
_ACCENTS = re.compile(r"(?<!и)\u0306|[\u0300-\u0305\u0307-\u036f\u0653-\u0655\u093c']")
_STROKES = str.maketrans(
    dict(zip("øłđħıةى\u0901", "oldhiهي\u0902", strict=True)) | {"æ": "ae", "ð": "d", "þ": "th"}
)
_TURKIC_CAPITALS = str.maketrans("Iİ", "ıi")
# Punctuation that is part of a word or a number: C#, 50%, 1.5, 3:4, -5, l'eau.
_MEANT = r"[#%&/@*]|(?<=\d)[.:](?=\d)|(?<![^\W\d])-(?=\d)|(?<=\w)'(?= ?\w)"
_PUNCTUATION = re.compile(rf"({_MEANT})|[^\w\s]|_")


class Spelling(NamedTuple):
    """How one form is compared with what was typed."""

    tag: str
    is_formula: bool = False
    minds_case: bool = False

    @classmethod
    def of(cls, form: str, tag: str, minds_case: bool) -> "Spelling":
        is_pinyin = base_language(tag) in ("zh", "") and marked_pinyin(form) != form
        return cls(tag, is_formula(form) and not is_pinyin, minds_case and not has_words(form))

    def words(self, text: str) -> list[str]:
        """The words of a tidy text as they are compared. A formula is one word."""
        text = self.letters(text.replace(KEPT_SLASH, "/"))
        if any(map(str.isdecimal, text)):
            text = plain_numbers(text, self.tag)
        if self.is_formula:
            return [formula_key(text)]
        language = base_language(self.tag)
        if language in ("en", ""):
            text = text.replace(" & ", " and ")
        if language in ("zh", ""):
            text = marked_pinyin(text)
        elif language == "vi":
            text = settled_vietnamese(text)
        spaced = _PUNCTUATION.sub(_space_for_punctuation, text).replace("'", "' ")
        # A text that is all punctuation keeps it.
        return re.sub(r"(?<=\d) +(?=\d)", ",", spaced).split() or text.split()

    def letters(self, text: str) -> str:
        language = base_language(self.tag)
        if not self.minds_case:
            if language in ("tr", "az"):
                text = text.translate(_TURKIC_CAPITALS)
            text = normalize("NFC", text.replace("İ", "i").casefold())
        if language not in ("da", "no", "nb", "nn", "is", "fo"):
            text = text.replace("æ", "ae")
        text = _READING_AIDS.sub("", text).translate(_SAME_LETTERS)
        return text.translate(_LANGUAGE_LETTERS.get(language, {}))


def _space_for_punctuation(found: re.Match[str]) -> str:
    is_dropped = not found[1] and (category(found[0])[0] == "P" or found[0] == "~")
    return " " if is_dropped else found[0]


def tidy(text: str) -> str:
    """Undo what keyboards and input methods vary: curly quotes, wide letters, loose accents."""
    text = normalize("NFKC", on_the_line(_INVISIBLE.sub("", text).translate(_KEYBOARDS)))
    text = text.replace("\u2044", "/").replace("−", "-")
    return re.sub(r"[^\S\n]+", " ", text).strip()


def unaccented(key: str) -> str:
    return _ACCENTS.sub("", normalize("NFD", key)).translate(_STROKES)


def differs_in_accents(key: str, typed: str) -> bool:
    spelt_out = key.replace("ä", "ae").replace("ö", "oe").replace("ü", "ue")
    return unaccented(typed) in (unaccented(key), spelt_out)
