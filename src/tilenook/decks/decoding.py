"""Turns a file's bytes into text, whatever saved it."""

import codecs
import re
from collections import Counter

from tilenook.core.words import Message
from tilenook.decks.containers.kinds import not_a_list
from tilenook.decks.errors import ListError
from tilenook.decks.messages import ENCODINGS

_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8",
}

# A word list is too short and too mixed for statistics to tell Latin code pages apart. So each is
# tried against the letters of the languages that it was made for.
_WESTERN = ["äöüßàâçéèêëîïôùûœáíóúñ", "àáâãçéêíóôõúèìò", "åäöæøéü", "áðéíóúýþæö"]
_CENTRAL = ["ąćęłńóśźżäöüß", "áčďéěíňóřšťúůýžäľĺôöüß", "áéíóöőúüű", "ăâîşţ", "čćđšž"]
_LATIN = {
    "cp1252": _WESTERN,
    "cp1250": _CENTRAL,
    "mac-roman": _WESTERN,
    "cp1254": ["çğıöşüâîûİ"],
    "iso8859-2": _CENTRAL,
    "cp1257": ["ąčęėįšųūž", "āčēģīķļņšūž", "äõöüšž"],
    "cp850": _WESTERN,
}
_PUNCTUATION = "\xa0´‘’‚“”„–—…€£¥°«»·•§©®™½¼¾²³×÷±µ¿¡ºª"
_MISFITS = re.compile(
    r"[a-z](?:[¿¡]|[£¥«»•§©®±‚„“”]+[a-z])|[^\W\d\0-\x7f]{4}|(?<=[^\W\d])[³¹¾](?=[^\W\d])"
)
_FOREIGN_WORD = re.compile(rb"[A-Za-z]{0,30}+[\x80-\xff][\x40-\x7e\x80-\xff]*")
_CONTROLS = re.compile(r"[\0-\x08\x0e-\x19\x1b]")
_SAMPLE_BYTES = 200_000


def decode(data: bytes, named: str | None, notes: list[Message]) -> tuple[str, str]:
    """Return the text and its encoding. Raises ListError if the bytes are not text in it."""
    encoding = named or _marked(data) or _unmarked_utf16(data)
    if encoding is None:
        try:
            return _checked(data.decode()), "utf-8"
        except UnicodeDecodeError as error:
            encoding = _guess_legacy(data, error.start)
        notes.append(
            Message(
                "The file is not UTF-8. It was assumed to be {encoding}.",
                encoding=ENCODINGS[encoding],
            )
        )
    try:
        return _checked(data.decode(encoding)), encoding
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise ListError(
            Message(
                "Line {line} is not {encoding} text; name another encoding.",
                line=line,
                encoding=encoding,
            )
        ) from None
    except ListError:
        raise
    except (LookupError, ValueError):
        raise ListError(
            Message('There is no text encoding called "{encoding}".', encoding=encoding[:40])
        ) from None


def _checked(text: str) -> str:
    # Old programs pad with zeros, or end with Ctrl+Z.
    text = text.removeprefix("\ufeff").rstrip("\0\x1a")
    if "\0" in text or len(_CONTROLS.findall(text, 0, 2000)) > min(len(text), 2000) / 50:
        raise not_a_list(Message("This is not text"))
    return text


def _marked(data: bytes) -> str | None:
    return next((name for mark, name in _MARKS.items() if data.startswith(mark)), None)


def _unmarked_utf16(data: bytes) -> str | None:
    sample = data[:4000].rstrip(b"\0")
    even, odd = sample[::2].count(0), sample[1::2].count(0)
    if len(data) % 2 or max(even, odd) < max(len(sample) / 40, 4 * min(even, odd), 1):
        return None
    return "utf-16-be" if even > odd else "utf-16-le"


def _guess_legacy(data: bytes, first_fault: int) -> str:
    _checked(data[:2000].decode("latin-1"))
    lenient = data[:_SAMPLE_BYTES].decode(errors="replace")
    faults = lenient.count("\ufffd")
    if len(re.findall(r"[^\0-\x7f]", lenient)) - faults >= max(2 * faults, 3):
        line = data.count(b"\n", 0, first_fault) + 1
        raise ListError(
            Message(
                "The file is UTF-8, but line {line} is cut off or in another encoding.", line=line
            )
        )
    start = max(data.rfind(b"\n", 0, first_fault), first_fault - 100, 0)
    sample = b" ".join(_FOREIGN_WORD.findall(data, start, start + _SAMPLE_BYTES)[:2000])
    fits = {encoding: _latin_fit(sample, encoding) for encoding in _LATIN}
    latin = max(fits, key=fits.__getitem__)
    if fits[latin] >= 0.9:
        return latin
    # Imported here: it is slow to load, and few files need it.
    from charset_normalizer import from_bytes

    others = [name for name in ENCODINGS if name not in _LATIN and not name.startswith("utf")]
    match = from_bytes(sample, cp_isolation=others).best()
    if match is None:
        return latin
    found = codecs.lookup(match.encoding).name
    return next(name for name in others if codecs.lookup(name).name == found)


def _latin_fit(sample: bytes, encoding: str) -> float:
    """Return the share of the unusual characters that make sense in one language."""
    text = sample.decode(encoding, "replace")
    unusual = Counter(sign for sign in text if not sign.isascii())
    capitals_inside = sum(sign.isupper() for sign in re.findall(r"(?<=[a-z])[^\0-\x7f]", text))
    misfits = capitals_inside + 4 * len(_MISFITS.findall(text))
    fitting = max(
        sum(n for sign, n in unusual.items() if sign in letters + letters.upper() + _PUNCTUATION)
        for letters in _LATIN[encoding]
    )
    return (fitting - misfits) / max(unusual.total(), 1)
