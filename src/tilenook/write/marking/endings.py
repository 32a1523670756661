"""Joins a word and a second ending, as in `amigo/a` and `acteur, -trice`."""

import re
from unicodedata import normalize

from tilenook.write.marking.languages import words

# The tail that gives way, and the endings that may take its place. The first row that fits counts.
_ENDINGS = [
    (re.compile(f"(?:{tail})$"), words(endings))
    for tail, endings in (
        ("ão", "ã oa ona"),
        ("os|es", "as"),
        ("o", "a as"),
        ("(?<=..)e", "a essa esse esa"),
        ("(?<=[rnslz])", "a as"),
        ("teur|tore?", "trice triz"),
        ("eur|ore", "rice"),
        ("eu[rx]", "euse"),
        ("(?<=u)[rx]", "se sse ce"),
        ("if", "ive"),
        ("f", "ve"),
        ("ier", "ière"),
        ("er", "ère"),
        ("et", "ette ète"),
        ("eau|el", "elle"),
        ("ien", "ienne"),
        ("[eo]n", "enne onne"),
        ("c", "che que"),
        ("[áa]n", "ana"),
        ("[éêe]s", "esa"),
        ("[óo]n", "ona"),
        ("or", "ora"),
        ("(?<=n)", "ne"),
        ("(?<=l)", "le"),
        ("(?<=t)", "te"),
        ("(?<=s)", "se"),
        ("(?<=g)", "ue"),
        ("[ыио]й", "ая яя ое ее ые ие"),
        ("[ыio]ς|ός", "η ή α ο ό"),
        ("[yý]", "a á"),
        ("us", "um"),
        ("", "e es s ка а"),
    )
]
_GERMAN = words("in innen r n")
_STRESSED_TAIL = re.compile("[áéêó](?=[ns]a)")


def with_ending(word: str, ending: str, language: str) -> str | None:
    """None if `ending` seems to be a word of its own. A hyphen before it says that it is not."""
    is_marked = ending.startswith("-")
    ending = ending.lstrip("-")
    if len(word) < 2 or not ending.isalpha():
        return None
    if language == "en" and not is_marked:
        return word + ending if ending in ("s", "es") else None
    if ending in _GERMAN and (is_marked or word[0].isupper() or len(ending) == 1):
        return (word.removesuffix("e") if ending[0] == "i" else word) + ending
    if language == "it" and ending in ("e", "i") and word[-1] in "aio":
        return word[:-1] + ending
    for tail, endings in _ENDINGS:
        if ending in endings and (found := tail.search(word, 1)):
            joined = word[: found.start()] + ending
            return joined[:-4] + _STRESSED_TAIL.sub(_unstressed, joined[-4:])
    # Dictionaries repeat the last consonant: amigo/ga.
    repeats = len(word) > 3 and word.endswith("o") and ending == word[-2] + "a"
    if is_marked or repeats:
        start = word.rfind(ending[0], max(1, len(word) - len(ending) - 1))
        return word[:start] + ending if start > 0 else word + ending
    return None


def _unstressed(vowel: re.Match[str]) -> str:
    return normalize("NFD", vowel[0])[0]
