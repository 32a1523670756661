"""Writes raised and lowered text, fractions and roots as plain text that means the same."""

import re
from collections.abc import Iterable
from itertools import groupby
from typing import NamedTuple

# Stands for what plain text cannot say. A pair that holds it is left out, with a note.
LOST = "\ufdd0"

_SMALL = {
    "^": str.maketrans("0123456789+-−–=()ni∘ ", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁻⁼⁽⁾ⁿⁱ° "),
    "_": str.maketrans("0123456789+-−–=()nx ", "₀₁₂₃₄₅₆₇₈₉₊₋₋₋₌₍₎ₙₓ "),
}
_RAISED_ALREADY = re.compile(r"[®™©°ºª′″'*†‡]++|\[\w++\]")
# The raised endings of 2nd, 1er and Mme are spelling. A single letter might be a power.
_ENDING = re.compile(
    r"[nk]th|[\dIVXMD](?:st|nde?|[rn]d|th|i?[eè]?res?|ers?|i?[eè]?mes?|lles?|[eoa]s)"
)
_ONE_LETTER_ENDING = re.compile(r"[\dIVX][eoa]|[Nn]o")
_ONE_TERM = re.compile(r"(?:√?(?:\d++(?:[.,]\d++)?|[d∂Δ]?[^\W_])|\([^()]*+\))[⁰¹²³⁴-ₜ!]*+|∞")
DEEPEST = 6


class Piece(NamedTuple):
    """`place` has a ^ or _ for each step up or down. It ends in / for a fraction, √ for a root."""

    text: str
    place: str = ""


Pieces = list[Piece]


def joined(pieces: Iterable[Piece]) -> str:
    """Neighbours in one script are taken together, since editors cut text into runs anywhere."""
    parts: Pieces = []
    for place, group in groupby(pieces, lambda piece: piece.place[:1]):
        if place in _SMALL:
            inner = (Piece(p.text if len(p.place) <= DEEPEST else LOST, p.place[1:]) for p in group)
            parts.append(Piece(joined(inner), place))
        else:
            parts += (piece for piece in group if piece.text)
    written = [""]
    for at, (text, place) in enumerate(parts, 1):
        if place:
            after = parts[at] if at < len(parts) else Piece("")
            write = _script if place in _SMALL else _set_apart
            text = write(text, place, written[-1][-2:], after)
        written.append(text)
    return "".join(written)


def _script(text: str, place: str, before: str, after: Piece) -> str:
    core = text.strip()
    if not core or _RAISED_ALREADY.fullmatch(core):
        return text
    if all(ord(character) in _SMALL[place] for character in core):
        return text.translate(_SMALL[place])
    if place == "^" and _ENDING.fullmatch(before[-1:] + core):
        return text
    if place == "^" and _ONE_LETTER_ENDING.fullmatch(before[-1:] + core):
        return text.translate(str.maketrans("eoa", "ᵉᵒᵃ"))
    space = text[len(text.rstrip()) :]
    runs_on = not space and after.place not in _SMALL and after.text[:1].isalnum()
    bare = (len(core) == 1 and not runs_on) or re.fullmatch(r"\([^()]*\)", core)
    return place + (core if bare else f"({core})") + space


def _set_apart(text: str, place: str, before: str, after: Piece) -> str:
    """Bracket a fraction or a root that would take in its neighbours."""
    following = after.text[:1]
    if after.place not in ("", "√") or following.isalnum() or following in ("(", "!"):
        return f"({text})"
    if place == "/" and before[-1:].isdecimal() and re.fullmatch(r"\d+/\d+", text):
        return f" {text}"
    touches = before[-1:].isalnum() or before.endswith(")") or before.rstrip().endswith(("/", "÷"))
    return f"({text})" if place == "/" and touches else text


def _term(pieces: Pieces) -> str:
    text = joined(pieces).strip()
    return text if _ONE_TERM.fullmatch(text) else f"({text})"


def moved(pieces: Pieces, script: str) -> Pieces:
    return [Piece(text, script + place) for text, place in pieces]


def with_scripts(base: Pieces, below: Pieces, above: Pieces) -> Pieces:
    if base and base[-1].place.startswith("^") and above:
        base = [Piece(f"({joined(base)})")]
    return base + moved(below, "_") + moved(above, "^")


def fraction(above: Pieces, below: Pieces) -> Pieces:
    return [Piece(f"{_term(above)}/{_term(below)}", "/")]


def root(degree: Pieces, inside: Pieces) -> Pieces:
    if sign := {"": "√", "2": "√", "3": "∛", "4": "∜"}.get(joined(degree).strip()):
        # √x² might be the square of a root.
        term = f"({joined(inside)})" if inside and inside[-1].place == "^" else _term(inside)
        return [Piece(sign + term, "√")]
    return [Piece(_term(inside)), *moved(fraction([Piece("1")], degree), "^")]


def accented(base: Pieces, accent: str) -> Pieces:
    """Only a single letter can carry a bar, a hat or an arrow."""
    letter = joined(base).strip()
    mark = accent.translate(
        str.maketrans("¯‾ˉ^ˆ~˜˙¨→", "\u0304\u0304\u0304\u0302\u0302\u0303\u0303\u0307\u0308\u20d7")
    )
    fits = len(letter) == 1 and re.fullmatch("[\u0300-\u036f\u20d0-\u20ef]", mark)
    return [Piece(letter + mark if fits else LOST)]
