"""Reads brackets: as something optional, an ending, a reading, or part of a formula."""

import re
from collections.abc import Iterator
from itertools import product

from tilenook.write.marking.endings import with_ending
from tilenook.write.marking.formulas import FUNCTIONS, has_words, is_chemical, is_formula
from tilenook.write.marking.languages import ARTICLES, GENDERED_ARTICLES
from tilenook.write.marking.spelling import KEPT_SLASH

_INSIDE = r"[^()\[\]{}]"
BRACKETS = re.compile(rf"[(\[{{]((?:{_INSIDE}|\({_INSIDE}*\))*)[)\]}}]")
_KANJI = "[\u3400-\u9fff々]"
_KANA = "[\u3041-\u30ff]"
# What follows a Japanese word in brackets without being its reading.
_PARTICLES = "(?:を?する|[なにのとをだがでへはも]|です)[)\\]]"
_FURIGANA = re.compile(rf"{_KANJI}+ ?[(\[](?!{_PARTICLES})({_KANA}+)[)\]]")
_WHOLE_READING = re.compile(rf"([^(\[ ]+) ?[(\[](?!{_PARTICLES})([^)\]]+)[)\]]")


def bracket_readings(text: str, language: str) -> Iterator[str]:
    """The text with and without each optional part. The shortest and the fullest come first."""
    choices: list[list[str]] = []
    end = 0
    for found in BRACKETS.finditer(text):
        choices += [[text[end : found.start()]], _choices(found, language)]
        end = found.end()
    if not choices:
        yield text
        return
    choices.append([text[end:]])
    yield "".join(options[0] for options in choices)
    yield "".join(options[-1] for options in choices)
    yield from _japanese_readings(text)
    yield from _article_readings(text, language)
    yield from map("".join, product(*choices))


def _choices(found: re.Match[str], language: str) -> list[str]:
    inside = found[1].strip()
    before, after = found.string[: found.start()], found.string[found.end() :]
    word = re.split(r"[\W\d]", before.rstrip()[-40:])[-1]
    is_attached = before[-1:].isalpha()
    if _is_structure(found, word if is_attached else ""):
        return [found[0].replace("/", KEPT_SLASH)]
    # With a space before it, "(-e)" in German is a plural, and "(n)" is a gender.
    may_be_ending = is_attached or (
        language not in ("de", "en", "") and inside not in ("m", "f", "n", "r", "s")
    )
    if may_be_ending and not after[:1].isalpha():
        ending = inside.lstrip("-")
        if ending not in ("s", "es") and with_ending(word, inside, language):
            return ["", f"/-{ending}"] if not is_attached else [f"/-{ending}"]
    each = [part.strip() for part in inside.split("/")] if "/" in inside else []
    # "(auf + Akk.)" offers its preposition.
    each += re.findall(r"^([^\W\d]+)[ (]*\+ ?[^\W\d]", inside)
    is_note = before.endswith(" ") and not after[:1].isalpha()
    return ["", *each, (found[0] if is_note else inside).replace("/", KEPT_SLASH)]


def _is_structure(found: re.Match[str], attached_to: str) -> bool:
    inside, text = found[1], found.string
    if has_words(inside) and not attached_to:
        return False
    if inside in ("aq", "s", "l", "g") and is_chemical(text[: found.start()].strip()):
        return False
    if attached_to in FUNCTIONS or (attached_to and re.fullmatch("[xyzt]?|[IVX]+", inside)):
        # The French plural in "chou(x)" is no argument.
        return not (inside == "x" and attached_to.endswith("u"))
    return is_formula(text) or (is_chemical(text) and is_chemical(inside))


def _japanese_readings(text: str) -> Iterator[str]:
    """`相談(そうだん)する` may be typed in kana, and `ねこ(猫)` in kanji."""
    if (whole := _WHOLE_READING.fullmatch(text)) is not None:
        kana, written = sorted(whole.groups(), key=lambda part: bool(re.search(_KANJI, part)))
        is_same_word = kana[-1] == written[-1] or re.fullmatch(_KANJI, written[-1])
        if re.fullmatch(f"{_KANA}+", kana) and is_same_word and len(kana) >= len(written):
            yield whole[2]
    if _FURIGANA.search(text):
        yield BRACKETS.sub("", _FURIGANA.sub(r"\1", text))


def _article_readings(text: str, language: str) -> Iterator[str]:
    """`el (la) estudiante`, and `Hund (der)`."""
    second = re.fullmatch(r"(\w+) ?\((\w+)\) (.+)", text)
    if second and {second[1], second[2]} <= ARTICLES:
        yield f"{second[2]} {BRACKETS.sub('', second[3])}"
    after = re.fullmatch(r"(\w+) \((\w+'?)\)", text)
    if after and after[2] in GENDERED_ARTICLES.get(language, ()):
        yield f"{after[2]} {after[1]}"
