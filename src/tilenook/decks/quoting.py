"""Cuts text into rows and cells at a given separator, honouring quotes.

The csv module takes separators of one character, and lets an unclosed quote swallow the rest,
so it gets only the rows that are well formed.
"""

import csv
import re
from collections.abc import Iterator

from tilenook.core.words import Message
from tilenook.decks.blocks import Row
from tilenook.decks.wire import MOST_COLUMNS

# Past as many cells as a spreadsheet has columns, a row's quotes are not followed.
_MOST_CELLS = 16_384
_CSV_SEPARATORS = {",", ";", "\t", "|"}


def split_rows(
    text: str,
    separator: str,
    row_separator: str,
    notes: list[Message],
    first_line: int = 1,
    trust_quotes: bool = False,
) -> Iterator[Row]:
    """Yield the rows that are not blank, their cells untrimmed. Lines end in "\\n" alone.

    Unless `trust_quotes`, a quoted cell that looks like several rows is taken for a stray quote.
    """
    if separator == row_separator:
        yield from _paired_up(split_rows(text, "\0", separator, notes, first_line))
        return
    between, ending = re.escape(separator), re.escape(row_separator)
    boundary = re.compile(f"(?P<row>{ending}|\\Z)|{between}")
    padding = "" if " " in (separator, row_separator) else " {0,20}?"
    quoted = re.compile(f'{padding}"((?:[^"]++|"")*+)"{padding}(?={ending}|{between}|\\Z)')
    simple = f'(?:"(?:[^"\\n\\r]++|"")*+"|[^"\\n\\r{between}]*+)'
    well_formed = re.compile(f"{simple}(?:{between}{simple})*+")
    quick = separator in _CSV_SEPARATORS
    blank = re.compile(f"(?:(?:{between}| )*+{ending}|\n)*+")
    at, line = 0, first_line
    while at < len(text):
        start = _match(blank, text, at).end()
        line += text.count("\n", at, start)
        end = _row_end(text, row_separator, start)
        if text.find('"', start, end) < 0:
            cells, at = text[start:end].split(separator, MOST_COLUMNS), end + len(row_separator)
        elif (
            quick
            and end - start < csv.field_size_limit()
            and well_formed.fullmatch(text, start, end)
        ):
            cells = next(csv.reader([text[start:end]], delimiter=separator))[: MOST_COLUMNS + 1]
            at = end + len(row_separator)
        else:
            cells, at, ended = [], start, False
            while not ended:
                match = quoted.match(text, at)
                if match and not trust_quotes and _swallows_rows(match[1], separator):
                    closes_the_row = not text.startswith(separator, match.end())
                    if separator == "\t" or (not cells and closes_the_row):
                        match = None
                    else:
                        notes.append(
                            Message(
                                "Line {line}: a quoted cell runs over several lines.", line=line
                            )
                        )
                stop = boundary.search(text, match.end() if match else at)
                assert stop is not None
                cell = match[1].replace('""', '"') if match else text[at : stop.start()]
                if not match and cell.lstrip().startswith('"') and cell.count('"') % 2:
                    notes.append(
                        Message(
                            "Line {line}: a quote is never closed, so it was kept as text.",
                            line=line,
                        )
                    )
                cells.append(cell)
                at, ended = stop.end(), stop["row"] is not None
                if not ended and len(cells) > _MOST_CELLS:
                    at, ended = _row_end(text, row_separator, at) + len(row_separator), True
            del cells[MOST_COLUMNS + 1 :]
        if any(map(str.strip, cells)):
            yield Row(line, cells)
        line += text.count("\n", start, at)


def _row_end(text: str, row_separator: str, start: int) -> int:
    end = text.find(row_separator, start)
    return len(text) if end < 0 else end


def _match(pattern: re.Pattern[str], text: str, at: int) -> re.Match[str]:
    match = pattern.match(text, at)
    assert match is not None
    return match


def _swallows_rows(content: str, separator: str) -> bool:
    """Say whether a quoted cell looks like rows that lie between two stray quotes."""
    return "\n" in content and all(separator in line for line in content.split("\n")[1:])


def _paired_up(rows: Iterator[Row]) -> Iterator[Row]:
    for front in rows:
        yield Row(front.line, front.cells + next(rows, Row(0, [])).cells)
