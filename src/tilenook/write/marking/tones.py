"""Tones that can be written in two ways."""

import re
from unicodedata import normalize

_SYLLABLE = r"(?:[zcs]h|[b-df-hj-np-tw-z])?(?:u:|[aeiouüv]){1,3}(?:ng?)?r?"
_NUMBERED = re.compile(rf"({_SYLLABLE})([0-5])(?!\d)")
_CARRIER = re.compile(r"[ae]|o(?=u)|[iouü](?![aeiouü])")
_PINYIN_MARKS = ("", "\u0304", "\u0301", "\u030c", "\u0300", "")
_VIETNAMESE_TONE = re.compile(r"([\u0300\u0301\u0303\u0309\u0323])([aey])\b")


def marked_pinyin(text: str) -> str:
    """Turn `ni3 hao3` into `nǐ hǎo`."""

    def with_mark(found: re.Match[str]) -> str:
        syllable = found[1].replace("u:", "ü").replace("v", "ü")
        mark = _PINYIN_MARKS[int(found[2])]
        return _CARRIER.sub(lambda vowel: vowel[0] + mark, syllable, count=1)

    return normalize("NFC", _NUMBERED.sub(with_mark, text))


def settled_vietnamese(text: str) -> str:
    """`hòa` and `hoà` are both in use."""
    return normalize("NFC", _VIETNAMESE_TONE.sub(r"\2\1", normalize("NFD", text)))
