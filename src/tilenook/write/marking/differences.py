"""Shows where two texts differ."""

from difflib import SequenceMatcher
from itertools import groupby
from unicodedata import category

from tilenook.write.marking.spelling import KEPT_SLASH, Spelling

Runs = list[tuple[str, bool]]


def differences(form: str, typed: str, spelling: Spelling, by_word: bool) -> tuple[Runs, Runs]:
    """Both texts as runs. What was not compared, such as punctuation, is never pointed out."""
    sides = [_pieces(text.replace(KEPT_SLASH, "/"), by_word) for text in (form, typed)]
    # The place and key of each unit that counts. "ß" is one piece of two units.
    units = [
        [
            (place, unit)
            for place, piece in enumerate(pieces)
            if piece[0].isalnum() or piece == "'"
            for unit in ([spelling.letters(piece)] if by_word else spelling.letters(piece))
        ]
        for pieces in sides
    ]
    left, right = ([unit for _, unit in side] for side in units)
    differing: tuple[set[int], set[int]] = set(), set()
    for step, start, end, typed_start, typed_end in _steps(left, right):
        if step != "equal":
            differing[0].update(place for place, _ in units[0][start:end])
            differing[1].update(place for place, _ in units[1][typed_start:typed_end])
    if by_word and max(map(len, differing)) > 1:
        # More than the article differs, and a whole word would hide which letter it is.
        return differences(form, typed, spelling, by_word=False)
    return _runs(sides[0], differing[0]), _runs(sides[1], differing[1])


def _steps(left: list[str], right: list[str]) -> list[tuple[str, int, int, int, int]]:
    """Letter beside letter where few differ, so that a swap or an accent is shown in place."""
    if len(left) == len(right):
        unlike = [
            at for at, (one, other) in enumerate(zip(left, right, strict=True)) if one != other
        ]
        if len(unlike) <= 2 or all(not (left[at] + right[at]).isascii() for at in unlike):
            return [("replace", at, at + 1, at, at + 1) for at in unlike]
    return list(SequenceMatcher(None, left, right).get_opcodes())


def _pieces(text: str, by_word: bool) -> list[str]:
    """Letters with their marks, or whole words."""
    pieces: list[str] = []
    for sign in text:
        continues_word = by_word and sign.isalnum() and pieces and pieces[-1][0].isalnum()
        if pieces and (continues_word or category(sign)[0] == "M"):
            pieces[-1] += sign
        else:
            pieces.append(sign)
    return pieces


def _runs(pieces: list[str], differing: set[int]) -> Runs:
    groups = groupby(enumerate(pieces), key=lambda piece: piece[0] in differing)
    return [("".join(piece for _, piece in group), differs) for differs, group in groups]
