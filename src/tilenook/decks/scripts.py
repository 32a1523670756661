"""Tells writing systems apart."""

import re
from collections import Counter
from collections.abc import Iterable

LATIN = "A-Za-zÀ-ÖØ-öø-ʯḀ-ỿ"
NOT_LATIN = "\u0386-\u1cff\u1f00-\u1fff\u3040-\u9fff\uac00-\ud7af"
HAN = "一-鿿"
KANA = "ぁ-ヿ"
TONED = "āáǎàēéěèīíǐìōóǒòūúǔùǖǘǚǜ"

_LETTER = re.compile(f"(?P<latin>[{LATIN}])|(?P<other>[{NOT_LATIN}])")
_LANGUAGES = {
    "ja": KANA,
    "ko": "가-힣",
    "zh": HAN,
    "ar": "\u0620-\u064a",
    "he": "\u05d0-\u05ea",
    "el": "\u03b1-\u03c9",
    "ru": "\u0430-\u044f",
    "th": "\u0e01-\u0e2e",
}


def script_of(text: str) -> str | None:
    """Say whether the first letter is "latin" or "other"."""
    letter = _LETTER.search(text)
    return letter.lastgroup if letter else None


def shared_script(texts: Iterable[str]) -> str | None:
    """Return the script of nine texts in ten, if there is one."""
    scripts = Counter(script_of(text) for text in texts if text)
    return next((name for name, n in scripts.items() if n >= 0.9 * scripts.total()), None)


def language_by_script(faces: list[str]) -> str:
    text = " ".join(face[:300] for face in faces[:200])
    counts = ((tag, len(re.findall(f"[{letters}]", text))) for tag, letters in _LANGUAGES.items())
    return next((tag for tag, count in counts if count > len(text) / 12), "")
