"""People's names and titles, as they are kept and as they are compared."""

import re
from itertools import chain, count
from unicodedata import category, normalize

from tilenook.rooms.wire import LONGEST_NAME

# Unseen, but part of the spelling in Persian, Indian scripts, Mongolian and emoji.
_JOINERS = "\N{ZERO WIDTH NON-JOINER}\N{ZERO WIDTH JOINER}\N{MONGOLIAN VOWEL SEPARATOR}"
_WITHOUT_JOINERS = dict.fromkeys(map(ord, _JOINERS))
_LONGEST_READ = 1000


def tidy_name(typed: str, longest: int = LONGEST_NAME) -> str:
    """Give a name on one line, without control characters, or "" if nothing of it would show.

    A gap between words keeps its first space as it was typed, such as a no-break or Japanese one.
    """
    kept = "".join(map(_tidy_sign, typed[:_LONGEST_READ]))
    name = re.sub(r"(\s)\s+", r"\1", kept).strip()[:longest].rstrip()
    return name if comparable(name) else ""


def comparable(name: str) -> str:
    """Give one text for all the names that a reader could not tell apart."""
    return " ".join(normalize("NFKC", name).translate(_WITHOUT_JOINERS).casefold().split())


def own_name(name: str, taken: set[str], longest: int) -> str:
    """Give the name, with a number after it if its comparable form is taken."""
    numbered = (f"{name[: longest - 4]} {number}" for number in count(2))
    return next(one for one in chain([name], numbered) if comparable(one) not in taken)


def _tidy_sign(sign: str) -> str:
    if sign.isprintable() or sign in _JOINERS or category(sign) == "Zs":
        return sign
    return " " if sign.isspace() else ""
