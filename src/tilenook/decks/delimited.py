"""Reads text in rows: pastes, CSV and TSV, and the exports of Anki and Quizlet."""

import re
from collections import Counter
from itertools import islice
from unicodedata import is_normalized, normalize

from tilenook.core.words import Message
from tilenook.decks.anki import looks_like_anki, read_anki_header, without_markup
from tilenook.decks.blocks import Row
from tilenook.decks.errors import ListError, check_row_count
from tilenook.decks.messages import SEPARATORS, Settings
from tilenook.decks.sheet import Sheet
from tilenook.decks.splitting import split_rows

_NAMES = {str(name): separator for separator, name in SEPARATORS.items()}
_NAMES |= {"pipe": "|", "space": " ", "newline": "\n"}
_SEP_LINE = re.compile(r'"?sep=(.)"?[^\w\n]*(\n|\Z)', re.IGNORECASE)
_FORMULA_GUARD = re.compile(r"^'(?='*[=+\-@])")
_OUR_HEADER = '"Front","Back"\n'
_SAMPLE_ROWS = 200
_SAMPLE_LENGTH = 100_000


def read_separator(text: str) -> str:
    """Accept names such as "tab" and escapes such as "\\t" for separators that are hard to type."""
    if not text:
        raise ListError(Message("A separator cannot be empty."))
    return _NAMES.get(text.lower(), text.replace("\\t", "\t").replace("\\n", "\n"))


def read_delimited(text: str, asked: Settings, notes: list[Message]) -> Sheet:
    text = re.sub("\r+\n?|\x85|\u2028", lambda end: _line_ends(end[0]), text)
    # Macs store accents apart from their letters.
    if is_normalized("NFD", text):
        text = normalize("NFC", text)
    declared, first_line = None, 1
    if match := _SEP_LINE.match(text):
        declared, first_line, text = match[1], 2, text[match.end() :]
    ours = text.startswith(_OUR_HEADER)
    if ours:
        declared = ","
    anki, text = read_anki_header(text)
    first_line += anki.lines
    declared = asked.get("separator", declared or anki.separator)
    row_separator = read_separator(asked.get("row_separator") or _guess_row_separator(text, notes))
    if declared is None:
        separator = _guess_separator(text[:_SAMPLE_LENGTH], row_separator, notes)
    else:
        separator = read_separator(declared)

    rows = []
    for row in split_rows(text, separator, row_separator, notes, first_line, trust_quotes=ours):
        rows.append(row)
        check_row_count(len(rows))
    if anki.lines:
        rows = _without_comments(rows, text.split("\n"), first_line, notes)
    elif "columns" not in asked:
        rows = _rejoined(rows, separator, notes)
    markup = anki.html
    if markup is None and separator == "\t" and looks_like_anki(text):
        markup = True
        notes.append(
            Message("This looks like an Anki export, so HTML and sound tags were removed.")
        )

    def clean(cell: str) -> str:
        if markup is not None or anki.lines:
            cell = without_markup(cell, html=bool(markup))
        return _FORMULA_GUARD.sub("", cell.strip())

    names = anki.columns.split(separator) if anki.columns else None
    settings: Settings = {"separator": separator, "row_separator": row_separator}
    return Sheet(rows, clean, settings, names, anki.marked if anki.lines else None)


def _line_ends(end: str) -> str:
    # "\r\r\n" is one line end, doubled by a careless program.
    return "\n" if end.endswith("\n") else "\n" * len(end)


def _guess_row_separator(text: str, notes: list[Message]) -> str:
    """Quizlet can put a whole set on one line, with semicolons between the rows."""
    line = text.strip().rstrip(";")
    pieces = line.split(";", _SAMPLE_ROWS)
    if "\n" in line or len(pieces) < 2:
        return "\n"
    if not any(sum(mark in piece for piece in pieces) > 0.7 * len(pieces) for mark in "\t,"):
        return "\n"
    notes.append(Message("The list is one line, so semicolons were assumed to separate its rows."))
    return ";"


def _guess_separator(sample: str, row_separator: str, notes: list[Message]) -> str:
    candidates = [mark for mark in SEPARATORS if mark in sample and mark != row_separator]
    scores = {mark: _score(sample, mark, row_separator) for mark in candidates}
    best = max(scores.values(), default=0)
    if best == 0:
        return "\t"
    # Any other mark may be part of a face, but nobody types a tab into one.
    separator, *rivals = (
        mark for mark, score in scores.items() if score >= best - 0.1 or (score and mark == "\t")
    )
    if rivals and separator != "\t":
        chosen, rival = SEPARATORS[separator], SEPARATORS[rivals[0]]
        notes.append(
            Message(
                "The {chosen} was assumed to separate the faces, though the {rival} might.",
                chosen=chosen,
                rival=rival,
            )
        )
    elif separator not in "\t;,|":
        notes.append(
            Message("The {chosen} was assumed to separate the faces.", chosen=SEPARATORS[separator])
        )
    return separator


def _score(sample: str, separator: str, row_separator: str) -> float:
    """Prefer a separator that splits every row, evenly, and leaves no quote dangling."""
    rows = [
        row.cells for row in islice(split_rows(sample, separator, row_separator, []), _SAMPLE_ROWS)
    ]
    widths = Counter(len(cells) for cells in rows if len(cells) > 1)
    if not rows or widths.total() < len(rows) / 2:
        return 0
    dangling = sum(any(cell.count('"') % 2 for cell in cells) for cells in rows)
    return max((widths.total() + 0.5 * max(widths.values()) - dangling) / len(rows), 0.01)


def _without_comments(
    rows: list[Row], lines: list[str], first: int, notes: list[Message]
) -> list[Row]:
    comments = {row.line for row in rows if lines[row.line - first].startswith("#")}
    notes += [
        Message("Line {line} was skipped: Anki takes it as a comment.", line=line)
        for line in sorted(comments)
    ]
    return [row for row in rows if row.line not in comments]


def _rejoined(rows: list[Row], separator: str, notes: list[Message]) -> list[Row]:
    """In a list of two columns, a further separator belongs to the back."""
    if separator == "\t" or 2 * sum(len(row.cells) == 2 for row in rows) < len(rows):
        return rows
    joined = []
    for line, cells in rows:
        if cells[0].strip() and any(cell.strip() for cell in cells[2:]):
            cells = [cells[0], separator.join(cells[1:])]
            notes.append(
                Message(
                    "Line {line} has several separators, and was split at the first.", line=line
                )
            )
        joined.append(Row(line, cells))
    return joined
