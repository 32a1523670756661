"""Finds where a table begins, and whether its first row names its columns."""

import re
from typing import NamedTuple

from tilenook.decks.headings import (
    SECTION,
    Role,
    is_language_code,
    mentions_heading,
    names_meanings,
    names_terms,
    role_of,
    sense_of,
)
from tilenook.decks.scripts import script_of, shared_script

# The first rows of a table, cleaned and all of one width.
Sample = list[list[str]]

NUMBER = re.compile(r"[-+]?\d[\d.,]*\)?")
_MOST_TITLE_ROWS = 10


class Top(NamedTuple):
    """`start` is the number of title rows. A header that is not `sure` may well be a pair."""

    start: int
    header: bool
    sure: bool = True
    header_rows: int = 1


def _filled(cells: list[str]) -> int:
    return len(cells) - cells.count("")


def is_one_column(sample: Sample) -> bool:
    return 2 * sum(_filled(cells) > 1 for cells in sample) < len(sample) - _title_rows(sample)


def _title_rows(sample: Sample) -> int:
    rows = sample[:_MOST_TITLE_ROWS]
    return next((at for at, cells in enumerate(rows) if _filled(cells) > 1), 0)


def find_top(sample: Sample, lines: list[int], declared: bool) -> Top:
    """`declared` says that the file itself marks the first row as a header."""
    top = _first_top(sample, lines, declared)
    if _heads_twice(sample[top.start :], top.header):
        return Top(top.start, True, sure=False, header_rows=2)
    return top


def names_in(header: Sample) -> list[str]:
    """Of the headings above one another, those that we know name the column."""
    return [
        " ".join(cell for cell in cells if role_of(cell) != Role.UNKNOWN) or cells[-1] or cells[0]
        for cells in zip(*header, strict=True)
    ]


def _heads_twice(sample: Sample, headed: bool) -> bool:
    """Say whether the second row belongs to the header, and is no pair such as "left, right"."""
    # Our own export begins with "Front", and any pair may follow.
    if len(sample) < 3 or sample[0] == sample[1] or "Front" in sample[0][0]:
        return False
    first, second, *rest = sample
    if not _has_headings(second) or 3 * sum(map(_has_headings, rest[:20])) > len(rest[:20]):
        return False
    if headed and _filled(first) < _filled(second):
        return True
    if _translates_itself(second):
        # So "Word, Wort" does, but then it is unlike the rows below.
        return headed and names_terms(second[0]) and _alone_has_capitals(second, rest)
    if all(is_language_code(cell) for cell in second if cell):
        return headed
    capitals = not any(cell[:1].islower() for cell in first[:2] + second[:2])
    named = any(map(names_meanings, second)) or _tops_numbers(second, rest)
    return capitals and (headed or named or _alone_has_capitals(second, rest))


def _first_top(sample: Sample, lines: list[int], declared: bool) -> Top:
    if declared:
        return Top(0, True, any(map(mentions_heading, sample[0])))
    if is_one_column(sample):
        known = [role_of(max(cells)) <= Role.FACE for cells in sample[:3]]
        header = known == [True, False, False]
        return Top(0, header, sure=not header)
    if len(sample) > 1 and _differ_only_in_numbers(sample[0], sample[1]):
        return Top(0, False)
    start = _title_rows(sample)
    for at in range(start + 1, min(len(sample), start + 4)):
        # A title may hold a separator too; then a gap or the wider table gives it away.
        titles = all(_filled(cells) < _filled(sample[at]) for cells in sample[:at])
        titles |= at == start + 1 and (
            lines[at] > lines[at - 1] + 1 or bool(SECTION.match(sample[start][0]))
        )
        pair = _has_headings(sample[start]) or _translates_itself(sample[at])
        if titles and not pair and _has_headings(sample[at]):
            return Top(at, True)
    first, *rest = sample[start:]
    if _has_headings(first):
        # In a list of languages, or of grammar's terms, every row looks like a header.
        alike = sum(_has_headings(cells) and cells != first for cells in rest[:20])
        if not _translates_itself(first):
            return Top(start, True)
        # "Word, Wort" may head two languages. "German, Deutsch" cannot.
        heads = any(map(names_terms, first)) and 3 * alike <= len(rest[:20])
        return Top(start, heads, sure=False)
    if _tops_numbers(first, rest):
        return Top(start, True)
    if _is_half_known(first, rest) or _tops_another_script(first, rest):
        return Top(start, True, sure=False)
    if start and sample[start - 1].index(max(sample[start - 1])) > 0:
        # A header of which only a later cell is filled.
        blank = role_of(max(sample[start - 1])) != Role.UNKNOWN
        return Top(start - blank, blank)
    any_known = any(role_of(cell) != Role.UNKNOWN for cell in first)
    return Top(start, False, sure=not (any_known or _alone_has_capitals(first, rest)))


def _differ_only_in_numbers(first: list[str], second: list[str]) -> bool:
    """As "Question 1, Answer 1" and "Question 2, Answer 2" do."""
    bare = {re.sub(r"\d+", "", "\t".join(cells)) for cells in (first, second)}
    return first != second and len(bare) == 1 and _filled(first) > 1


def _has_headings(cells: list[str]) -> bool:
    known = sum(role_of(cell) != Role.UNKNOWN for cell in cells)
    codes = sum(map(is_language_code, set(cells)))
    return known >= 2 and (2 * known >= _filled(cells) or known > 2 or codes > 1)


def _translates_itself(cells: list[str]) -> bool:
    """As "word, Wort" does."""
    senses = [sense_of(cell) for cell in cells if cell and not cell.isdigit()]
    return len(senses) > 1 and senses[0] == senses[1] != ""


def _is_half_known(first: list[str], rest: Sample) -> bool:
    """One heading is known, and the rest of the row does not look like its translation."""
    known = [cell for cell in first if role_of(cell) != Role.UNKNOWN]
    if not known or not rest:
        return False
    if all(mentions_heading(cell) for cell in first if cell) or any(map(names_meanings, first[1:])):
        return True
    return _alone_has_capitals(first, rest)


def _alone_has_capitals(first: list[str], rest: Sample) -> bool:
    capitals = [all(cell[0].isupper() for cell in cells[:2] if cell) for cells in (first, *rest)]
    return len(rest) > 2 and capitals[0] and not any(capitals[1:])


def _tops_numbers(first: list[str], rest: Sample) -> bool:
    return len(rest) > 2 and any(
        not re.search(r"\d", heading)
        and (heading or column == 0)
        and all(NUMBER.fullmatch(cells[column]) for cells in rest)
        for column, heading in enumerate(first)
    )


def _tops_another_script(first: list[str], rest: Sample) -> bool:
    """Headings are all in one language, though the columns below them are not."""
    headings = {column: cell for column, cell in enumerate(first) if script_of(cell)}
    scripts = set(map(script_of, headings.values()))
    if len(rest) < 3 or len(scripts) != 1 or len(set(headings.values())) < 2:
        return False
    columns = [[cells[at] for cells in rest] for at, cell in headings.items() if not cell.isupper()]
    return any(shared_script(column) not in {None, *scripts} for column in columns)
