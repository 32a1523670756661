"""Guesses where a table begins, which of its columns are the pair, and their languages."""

import re

from tilenook.decks.headings import Role, language_named, role_of

Table = list[list[str]]

_MOST_TITLE_ROWS = 10
_NUMBER = re.compile(r"[-+]?\d[\d.,]*")
_CODE = re.compile(r"(?=.*[\d#$%&*+<=>@^_`{|}~])[!-~]+")
_LINK = re.compile(r"https?://\S+|\S+\.(jpe?g|png|gif|mp3|wav|ogg)|\d{4}-\d\d-\d\d.*")
_SCRIPTS = {
    "ja": "[ぁ-ヿ]",
    "ko": "[가-힣]",
    "zh": "[一-鿿]",
    "ar": "[\u0620-\u064a]",
    "he": "[\u05d0-\u05ea]",
    "el": "[\u03b1-\u03c9]",
    "ru": "[\u0430-\u044f]",
    "th": "[\u0e01-\u0e2e]",
}


def _filled(cells: list[str]) -> int:
    return len(cells) - cells.count("")


def is_one_column(table: Table) -> bool:
    return 2 * sum(_filled(cells) > 1 for cells in table) < len(table) - _title_rows(table)


def _title_rows(table: Table) -> int:
    rows = table[:_MOST_TITLE_ROWS]
    return next((at for at, cells in enumerate(rows) if _filled(cells) > 1), 0)


def find_header(table: Table, lines: list[int]) -> tuple[int, bool]:
    """Return the row at which the table begins, below any title, and whether it is a header."""
    if is_one_column(table):
        return 0, len(table) > 2 and role_of(max(table[0])) == Role.FACE
    start = _title_rows(table)
    for at in range(start, min(len(table), start + 4)):
        # A title may hold a separator too; then a gap or the wider table gives it away.
        narrower = all(_filled(cells) < _filled(table[at]) for cells in table[:at])
        set_apart = at == start or narrower or lines[at] > lines[at - 1] + 1
        if set_apart and _has_headings(table[at]):
            return at, True
    return start, _tops_numbers(table[start:])


def _has_headings(cells: list[str]) -> bool:
    known = sum(role_of(cell) != Role.UNKNOWN for cell in cells)
    return known >= 2 and 2 * known >= _filled(cells)


def _tops_numbers(table: Table) -> bool:
    """Say whether the first row has words above a column of numbers."""
    first, *rest = table
    return len(rest) > 2 and any(
        heading
        and not re.search(r"\d", heading)
        and all(_NUMBER.fullmatch(cells[column]) for cells in rest)
        for column, heading in enumerate(first)
    )


def guess_columns(table: Table, names: list[str]) -> list[int]:
    """Return the one or two columns, from 0, that look most like faces."""
    columns = {at: cells for at, cells in enumerate(zip(*table, strict=True)) if any(cells)}
    doubts = {at: role_of(names[at]) + _doubt(cells) for at, cells in columns.items()}
    ranked = sorted(doubts, key=doubts.__getitem__)
    return sorted(ranked[: 1 if is_one_column(table) else 2]) or [0]


def _doubt(column: tuple[str, ...]) -> int:
    cells = [cell for cell in column if cell]
    numbers = all(_NUMBER.fullmatch(cell) for cell in cells)
    one_length = len({len(cell) for cell in cells}) <= 2 and len(cells[0]) > 3
    codes = sum(bool(_CODE.fullmatch(cell) or _LINK.fullmatch(cell)) for cell in cells)
    signs = [
        (5, 2 * len(cells) < len(column)),
        (4, len(cells) > 2 and len(set(cells)) <= max(len(cells) / 3, 1)),
        (4, numbers),
        (
            4,
            not numbers
            and codes > 0.7 * len(cells)
            and (one_length or bool(_LINK.match(cells[0]))),
        ),
    ]
    return sum(weight for weight, shown in signs if shown)


def guess_language(heading: str, faces: list[str]) -> str:
    text = " ".join(faces[:200])[:20_000]
    counts = ((tag, len(re.findall(letters, text))) for tag, letters in _SCRIPTS.items())
    return language_named(heading) or next((tag for tag, n in counts if n > len(text) / 12), "")
