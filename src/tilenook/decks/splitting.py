"""Tries each way of splitting a list, and scores it by how well it explains all the lines."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice, pairwise
from typing import NamedTuple

from tilenook.core.words import Message
from tilenook.decks import cuts
from tilenook.decks.blocks import Line, Row
from tilenook.decks.cuts import REST_OF_A_SUM
from tilenook.decks.headings import is_section_heading
from tilenook.decks.limits import check_row_count
from tilenook.decks.mending import with_meanings_whole
from tilenook.decks.numbering import numbering_of
from tilenook.decks.quoting import split_rows
from tilenook.decks.stacked import over_lines
from tilenook.decks.wire import MOST_COLUMNS

_SAMPLE_ROWS = 300
_SAMPLE_LENGTH = 60_000
_TITLE_ROWS = 10

_RULES = {
    "mixed": cuts.at_mixed_marks,
    "gaps": cuts.at_gaps,
    "twice": cuts.at_several_pairs,
    "labels": cuts.at_labels,
    "script": cuts.at_script_change,
    "brackets": cuts.at_brackets,
    "words": cuts.between_two_words,
}
# A splitting that fits every line scores 1, plus its prior: more if it seldom fits by chance.
# Of two that score the same, the earlier is chosen.
_PRIORS = {
    "\t": 0.4,
    "twice": 0.3,
    **dict.fromkeys(";|,", 0.15),
    **dict.fromkeys([" - ", " – ", " — ", "<->", "-->", "->", "=>", "→", ":::", "::", "--"], 0),
    **dict.fromkeys(["=", ":", "：", "gaps", "mixed"], 0),
    **dict.fromkeys("，；،؛#", -0.05),
    **dict.fromkeys([" / ", " > ", " ... ", " … ", "~", "script", "labels"], -0.15),
    **dict.fromkeys(["brackets", "-", "/", "、", "_", "*", "@"], -0.3),
    "words": -0.38,
}
# With a space after them and none before, these are ordinary punctuation.
_PUNCTUATION_PRIORS = {":": 0.0, ";": -0.08, ",": -0.12}
# The score of not splitting at all.
_ONE_COLUMN = 0.47

_QUOTED_CELL = re.compile(r'"(?:[^"]|"")*+"[,;|\t]\S')


class Listing(NamedTuple):
    """Plain text, in which quotes count, or the lines of a document."""

    content: str | list[Line]
    row_separator: str = "\n"
    first_line: int = 1
    trust_quotes: bool = False

    def lines(self) -> list[Line]:
        if not isinstance(self.content, str):
            return self.content
        lines = []
        for number, (text,) in split_rows(
            self.content.replace("\0", ""), "\0", self.row_separator, [], self.first_line
        ):
            lines.append(Line(number, text.strip(), depth=int(text.startswith(("  ", "\t")))))
            check_row_count(len(lines) // 4)
        return lines

    def sample(self) -> "Listing":
        if not isinstance(self.content, str):
            top = self.content[:_SAMPLE_ROWS]
            return Listing([line._replace(text=line.text[:500]) for line in top])
        rows = self.content.lstrip("\n")[:_SAMPLE_LENGTH].split(self.row_separator)
        return self._replace(content=self.row_separator.join(rows[: 2 * _SAMPLE_ROWS]))


def split(listing: Listing, separator: str, notes: list[Message]) -> Iterator[Row]:
    """`separator` is the text between cells, or the name of a rule."""
    content, row_separator, first_line, trust_quotes = listing
    if separator in _RULES:
        return _RULES[separator](listing.lines())
    if separator == row_separator == "\n":
        return iter(over_lines(listing.lines())[0])
    separator = "\0" if separator == "none" else separator
    if isinstance(content, str):
        rows = split_rows(content, separator, row_separator, notes, first_line, trust_quotes)
    else:
        rows = (Row(line.line, line.text.split(separator, MOST_COLUMNS)) for line in content)
    if separator == "\t" or trust_quotes:
        return rows
    return (cuts.with_brackets_whole(row, separator) for row in rows)


def without_numbering(listing: Listing) -> Listing:
    content = listing.content
    if isinstance(content, str):
        top = [line for line in content[:_SAMPLE_LENGTH].split("\n") if line.strip()]
        marker = numbering_of(top[:_SAMPLE_ROWS])
        return listing._replace(content=marker.sub(r"\1", content)) if marker else listing
    marker = numbering_of([line.text for line in content[:_SAMPLE_ROWS]])
    if marker is None or any(line.depth for line in content):
        return listing
    return Listing([Line(line.line, marker.sub("", line.text)) for line in content])


def ranked_separators(listing: Listing) -> list[tuple[str, float]]:
    """Return the ways to split the list with their scores, the best first."""
    sample = listing.sample()
    lines = sample.lines()[:_SAMPLE_ROWS]
    text = sample.content
    if not isinstance(text, str):
        text = "\n".join(line.text for line in lines)
    heading_lines = {
        line.line
        for line, below in pairwise(lines)
        if is_section_heading(line.text) or line.depth < below.depth
    }
    scores = {}
    for separator, prior in _PRIORS.items():
        if separator in _RULES:
            rows = list(_RULES[separator](lines))
        elif separator in text and separator != listing.row_separator:
            rows = list(islice(split(sample, separator, []), _SAMPLE_ROWS))
        else:
            continue
        if separator in _PUNCTUATION_PRIORS and _is_punctuation(separator, rows):
            prior = _PUNCTUATION_PRIORS[separator]
        if prior >= 0 and separator not in ",;|":
            rows = with_meanings_whole(rows, separator, set(), [])
        if fit := _fit(rows, heading_lines, separator, prior):
            scores[separator] = fit + prior
    if "mixed" in scores:
        # Faint marks may fill the gaps in a list, but do not make one.
        scores["mixed"] -= 0.55 * (1 - sum(map(cuts.is_clearly_cut, lines)) / len(lines)) ** 2
    if listing.row_separator == "\n":
        scores["\n"] = over_lines(lines)[1]
    scores["none"] = _ONE_COLUMN
    return sorted(scores.items(), key=lambda item: -round(item[1], 3))


def _is_punctuation(separator: str, rows: list[Row]) -> bool:
    cut = [cells for _, cells in rows if len(cells) > 1]
    spaced = sum(cells[1].startswith(" ") and not cells[0].endswith(" ") for cells in cut)
    return 2 * spaced > len(cut)


def _fit(rows: list[Row], heading_lines: set[int], separator: str, prior: float) -> float:
    """Return 1 if every row is cut, into as many cells as the others, and at a likely place."""
    filled = [[cell for cell in map(str.strip, row.cells) if cell] for row in rows]
    cut = [cells for cells in filled if len(cells) > 1]
    widths = Counter(len(row.cells) for row in rows if len(row.cells) > 1)
    if prior > 0 and 2 * len(cut) < widths.total() > len(rows) / 2:
        # One column of a spreadsheet, saved with its empty neighbours.
        return _ONE_COLUMN - prior + 0.01
    if len(cut) < (3 if prior < -0.2 else 1):
        return 0
    # Titles and the headings of sections say little against a splitting that is seldom chance.
    titles = next(at for at, cells in enumerate(filled) if len(cells) > 1)
    excused = 0.6 * titles if prior >= 0 and titles <= _TITLE_ROWS and len(cut) > 1 else 0
    headings = sum(len(row.cells) == 1 and row.line in heading_lines for row in rows)
    excused = max(excused, 0.9 * min(headings, len(cut)))
    if prior > 0 and separator != "\t" and 2 * len(cut) < len(rows) - titles - headings:
        return 0
    even = len(cut) if separator in _RULES else min(max(widths.values()), len(cut))
    faults = sum(_is_torn(cells, separator) for cells in cut)
    if prior < -0.2:
        # Articles, genders and prefixes repeat, as faces do not.
        faults += len(cut) - min(len({cells[side] for cells in cut}) for side in (0, 1))
    return (0.7 * len(cut) + 0.3 * even - 0.6 * faults) / (len(rows) - excused)


def _is_torn(cells: list[str], separator: str) -> bool:
    """Say whether the cut went through quotes or brackets, or missed a plainer place."""
    first = cells[0]
    if separator == "\t":
        return False
    if separator in "，；、" and re.search(r"[a-z.\]]\s+[^\0-\u2e7f]", first):
        return True
    return (
        any(cell.count('"') % 2 or _QUOTED_CELL.match(cell) for cell in cells)
        or sum(map(first[:-1].count, "(（{")) > sum(map(first.count, ")）}"))
        or (separator in (" - ", ":") and first.isdigit() and bool(REST_OF_A_SUM.match(cells[1])))
        or (len(first) > 80 and separator not in ";,|")
        or (separator == ":" and cells[1].startswith("//"))
    )
