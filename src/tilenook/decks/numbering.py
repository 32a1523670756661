"""Recognises the numbers, letters and bullets that stand before the rows of a list."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from tilenook.decks import cuts
from tilenook.decks.blocks import Line
from tilenook.decks.headings import Role, role_of

_LETTERS = r"(?:[^\W\d_]|[ivxl]{2,7}|[IVXL]{2,7})"
_OUTLINE = r"\d{1,3}(?:\.\d{1,3}){1,3}"
_PLAIN = (
    r"[•◦▪▫■□●○‣·➢➤►✓☐・\uf0b7\uf0a7①-⑳]|[-–*+](?=\s)|o(?=\t)|\[\d{1,5}\]|[一二三四五六七八九十]+、"
    r"|[(（]?\d{1,5}[.)、．）](?!\d)(?:\)|-(?=\s))?|(?<=[ \t])[a-z][.)](?=\s)"
)
# These could be an initial, a gender, an amount or a face, so they must count on to be numbering.
_LETTERED = rf"\(?(?:{_LETTERS}|\d{{1,3}}\.?[a-z]|{_OUTLINE})[.)]-?(?=\s|[^\W\d]{{2}})"
_BARE = rf"#?(?:{_OUTLINE}|\d{{1,5}}[a-z]?|[IVXL]{{1,7}})(?: ?[-–:](?= )|(?=\s))"
# The first of two cells in a CSV file, of which the second may hold a whole pair.
_IN_A_CELL = r'\d{1,5}[.)](?:,(?=[^,\n]++$)|;(?=[^;\n]++$)|[,;](?="[^"\n]++"$))'
_ROMAN = [
    tens + ones
    for tens in ("", "x", "xx", "xxx", "xl", "l", "lx", "lxx", "lxxx")
    for ones in ("", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix")
]


def counts(labels: Sequence[str]) -> bool:
    """Say whether the labels run on, as 1, 2, 3 do. Those like A. or 1.1 often begin again."""
    places = list(map(_places, labels))
    steps = [any(place - 1 in above for place in below) for above, below in pairwise(places)]
    restarts = sum(1 in _places(label) and not label.isdecimal() for label in labels[1:])
    return any(steps) and sum(steps) + restarts + 1 > 0.7 * len(labels)


def _places(label: str) -> set[int]:
    """Return where a label may stand in its run: "i" is the first, or the ninth."""
    parts = re.findall(r"\d+|[^\W\d_]+", label.lower()) if len(label) < 12 else []
    last = parts[-1] if parts else "??"
    if last.isdecimal():
        return {int(last)}
    places = {_ROMAN.index(last)} if last in _ROMAN else set()
    return places | {ord(last) - ord("a") + 1} if len(last) == 1 else places


def numbering_of(lines: list[str]) -> re.Pattern[str] | None:
    """Return what to take off the rows, if a good part have it. Its group 1 is their indent."""

    def found(marker: str) -> list[re.Match[str]]:
        return [*filter(None, map(_before_a_row(marker).match, lines))]

    forms = [_PLAIN]
    if counts([match[2] for match in found(_LETTERED)]):
        forms.append(_LETTERED)
    for form in (_BARE, _IN_A_CELL):
        bare = found(form)
        if (
            2 * len(bare) > len(lines)
            and counts([match[2] for match in bare])
            and _hold_pairs(bare)
        ):
            forms.append(form)
    marked = found("|".join(forms))
    if len(marked) * (3 if len(marked) > 2 else 2) <= len(lines) or _is_a_column(marked):
        return None
    # The heading above the numbers goes with them.
    for line in lines[: lines.index(marked[0].string)]:
        head, *others = re.split("\t+", line)
        if len(others) > 1 and role_of(head) == Role.BOOKKEEPING:
            forms.append(re.escape(head) + r"(?=\t++[^\t\n]++\t)")
    return _before_a_row("|".join(forms))


def _before_a_row(marker: str) -> re.Pattern[str]:
    # Before a separator, it is a cell.
    return re.compile(rf"^([ \t]*+)({marker})(?! *+(?:[,;|=:]|[-–] ))[ \t\xa0]*+(?=\S)", re.M)


def _hold_pairs(marked: list[re.Match[str]]) -> bool:
    rests = [Line(0, match.string[match.end() :]) for match in marked]
    rests = [rest for rest in rests if not cuts.REST_OF_A_SUM.match(rest.text)]
    cut = max(
        sum(cuts.is_clearly_cut(rest) or "|" in rest.text for rest in rests),
        sum(len(row.cells) > 1 for row in cuts.at_script_change(rests)),
    )
    # In "1 hour" and "2 hours" the number is all that differs.
    terms = {cuts.at_clear_mark(rest.text)[0].strip().removesuffix("s") for rest in rests}
    return cut > 0.8 * len(marked) and len(terms) > 0.7 * len(marked)


def _is_a_column(marked: list[re.Match[str]]) -> bool:
    """In a table the numbers have a cell of their own, and each tab leads to the next column."""
    rows = [match.string.rstrip().split("\t") for match in marked]
    return (
        all(match.string.startswith("\t", match.end(2)) for match in marked)
        and 2 * sum(sum(map(bool, cells)) > 2 for cells in rows) > len(rows)
        and not is_lined_up(rows)
    )


def is_lined_up(rows: list[list[str]]) -> bool:
    """Tabs that only line the faces up leave empty cells, more in one row than in the next."""
    widths = Counter(map(len, rows))
    filled = Counter(sum(bool(cell.strip()) for cell in cells) for cells in rows)
    return max(filled.values(), default=0) > max(widths.values(), default=0)
