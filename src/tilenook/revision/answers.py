"""Judges a typed answer."""

import re
from unicodedata import category, normalize

from tilenook.revision.wire import Marking, TypedAnswer

_BRACKETS = re.compile(r"\([^()]*\)|\[[^\[\]]*\]")
# A comma or a slash between digits is part of a number. Brackets are matched only to be skipped.
_DIVIDER = re.compile(rf"{_BRACKETS.pattern}|([;|\n؛]|(?<!\d)[/,،、]|[/,،、](?!\d))")
_COMMAS = ",،、"
_SENTENCE_ENDS = tuple(".!?。؟")
_QUOTES = str.maketrans("’‘ʼ´`‐‑–−", "'''''----")
# A full stop, comma or mark of a question, unless a digit follows. "C#" and "-5" keep their signs.
_PUNCTUATION = re.compile(r"[.,!?¿¡。、،؟…\"“”„«»](?!\d)")
# Aids to reading that nobody types: Arabic and Hebrew vowel points, and stress in Cyrillic.
_READING_AIDS = re.compile(
    r"[\u064b-\u0652\u0640\u0591-\u05bd\u05c1\u05c2]|(?<=[\u0400-\u04ff])\u0301"
)
_ACCENTS = re.compile(r"[\u0300-\u036f]")
_STROKES = str.maketrans("øłđħı", "oldhi")
_TURKIC_CAPITALS = str.maketrans("Iİ", "ıi")


def judge_answer(given: TypedAnswer) -> Marking:
    """Forgive case, spaces and punctuation, and accept any alternative that a face lists."""
    language = given["language"]
    forms = [form for answer in given["answers"] for form in _forms(answer)]
    right = {_key(form, language): form for form in forms}
    typed = _key(given["typed"], language)
    listed = [_key(part, language) for part in _alternatives(given["typed"])]
    if typed in right or (listed and all(part in right for part in listed)):
        return {"verdict": "right", "spelling": []}
    for key, form in right.items():
        if _unaccented(key) == _unaccented(typed):
            return {"verdict": "accent", "spelling": _compared(form, typed, language)}
    return {"verdict": "wrong", "spelling": []}


def _forms(answer: str) -> list[str]:
    """The whole text and each alternative, with and without what stands in brackets."""
    forms = []
    for text in (_plain(answer), *_alternatives(answer)):
        forms += [text, _BRACKETS.sub("", text), re.sub(r"[()\[\]]", "", text)]
    return [form.strip() for form in forms if form.strip()]


def _plain(text: str) -> str:
    """Undo what keyboards and input methods vary: curly quotes, wide letters, loose accents."""
    return normalize("NFKC", text.translate(_QUOTES))


def _alternatives(text: str) -> list[str]:
    text = _plain(text).strip()
    is_sentence = text.endswith(_SENTENCE_ENDS)

    def divide(found: re.Match[str]) -> str:
        return "\n" if found[1] and not (is_sentence and found[1] in _COMMAS) else found[0]

    return [part for part in _DIVIDER.sub(divide, text).split("\n") if part.strip()]


def _key(text: str, language: str) -> str:
    """What is compared. A text that is all punctuation keeps it."""
    letters = _letters(text, language)
    return _PUNCTUATION.sub("", letters) or letters


def _letters(text: str, language: str) -> str:
    text = _READING_AIDS.sub("", _plain(text))
    if language.split("-")[0] in ("tr", "az"):
        text = text.translate(_TURKIC_CAPITALS)
    text = normalize("NFC", text.replace("İ", "i").casefold())
    return "".join(letter for letter in text if not letter.isspace() and category(letter) != "Cf")


def _unaccented(key: str) -> str:
    return normalize("NFC", _ACCENTS.sub("", normalize("NFD", key))).translate(_STROKES)


def _compared(form: str, typed: str, language: str) -> list[tuple[str, bool]]:
    """Walk the right spelling beside what was typed, which differs from it only in accents."""
    spelling = []
    waiting = _with_accents(typed)
    for letter in _with_accents(form):
        key = _letters(letter, language)
        count = len(_unaccented(key))
        if _unaccented("".join(waiting[:count])) != _unaccented(key):
            # Punctuation, which was not compared.
            count, key = 0, ""
        spelling.append((letter, "".join(waiting[:count]) != key))
        del waiting[:count]
    return spelling


def _with_accents(text: str) -> list[str]:
    return re.findall(rf"(?s).{_ACCENTS.pattern}*", text)
