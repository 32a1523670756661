"""What one cell of a list of names holds."""

import re
from unicodedata import east_asian_width

from tilenook.classes.wire import LONGEST_PUPIL_NAME
from tilenook.rooms.people.names import tidy_name

# A cell is cut short before these are tried, so that none can take long.
_LONGEST_CELL = 4 * LONGEST_PUPIL_NAME
_EMAIL = re.compile(r"[<(\[]?(?:mailto:)?[\w.+'-]+@[\w-]+(?:\.[\w-]+)+[>)\]]?")
_NUMBERING = re.compile(
    r"^(?:[(#]?\d{1,9}(?:\s*[.)、:–-]\s*|\s+)|[-–*]\s+|[•·▪●◦]\s*)(?=\W?[^\W\d])"
)
_QUOTED = re.compile(r"""^["'“„«]([^"“”„«»]+)["'”“»]$""")
_WORD = re.compile(r"(?<!\w)[^\W\d_]{2,}(?!\w)")
_NOT_IN_NAMES = re.compile(r"[\d=:@<>/]")
_SUFFIX = re.compile(r"(?i)jr\.?|sr\.?|ii|iii|iv")


def tidy_cell(cell: str) -> str:
    """Take off a number or a bullet, quotes and any e-mail address."""
    bare = _NUMBERING.sub("", tidy_name(cell, _LONGEST_CELL))
    if "@" in bare:
        bare = _EMAIL.sub("", bare).strip(" -–")
    return tidy_name(_QUOTED.sub(r"\1", bare.strip(" ,;")), _LONGEST_CELL)


def is_wordy(cell: str) -> bool:
    """Tell a name from a number, a date, a form such as "7B", or a letter such as "F"."""
    return bool(_WORD.search(cell)) or (not cell.isascii() and not _NOT_IN_NAMES.search(cell))


def is_family_first(name: str) -> bool:
    """Chinese, Japanese and Korean names begin with the family's."""
    return east_asian_width(name[:1] or " ") == "W"


def turned_round(name: str) -> str | None:
    """Give "Ana Roy" for "Roy, Ana", or None if the name is not of that form."""
    family, comma, given = map(str.strip, name.partition(","))
    if not (comma and family and given) or "," in given or _NOT_IN_NAMES.search(name):
        return None
    in_order = _SUFFIX.fullmatch(given) or is_family_first(family)
    return f"{family} {given}" if in_order else f"{given} {family}"
