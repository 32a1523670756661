"""Mends the rows of a typed list whose separator was missed out, doubled or used again."""

import re
from itertools import pairwise

from tilenook.core.words import Message
from tilenook.decks.blocks import Line, Row
from tilenook.decks.cuts import ARTICLE, at_clear_mark, is_clearly_cut
from tilenook.decks.headings import is_section_heading
from tilenook.decks.numbering import is_lined_up
from tilenook.decks.remarks import Remarks
from tilenook.decks.scripts import script_of

_STOPS = (".", "!", "?", "。")
_UNFINISHED = re.compile(rf" (?:{ARTICLE}|of|and|or|und|oder|et|y)$")
_ITEM = re.compile(r"(?:\d\d?[.)]|[-•*]) ")


def with_strays_cut(rows: list[Row], remarks: Remarks) -> list[Row]:
    """Right below a pair, a line with another separator is one too. After a gap it is a title,
    and so it is at the top, unless it begins with a small letter.
    """
    if 2 * sum(len(row.cells) == 2 for row in rows) <= len(rows):
        return rows
    mended: list[Row] = []
    for row in rows:
        text = row.cells[0].strip()
        if mended:
            follows = len(mended[-1].cells) == 2 and mended[-1].line == row.line - 1
        else:
            follows = text[:1].islower() and any(below.line == row.line + 1 for below in rows[1:2])
        if follows and len(row.cells) == 1 and not is_section_heading(text):
            row = Row(row.line, at_clear_mark(text))
            if len(row.cells) > 1:
                remarks.notes.append(
                    Message("Line {line} was split at another separator.", line=row.line)
                )
        mended.append(row)
    return mended


def without_alignment(rows: list[Row], wanted_width: int) -> list[Row]:
    top = [row.cells for row in rows[:300] if len(row.cells) > 1]
    if not is_lined_up(top) or max(sum(map(bool, cells)) for cells in top) < wanted_width:
        return rows
    # A column that is filled throughout stays where it is, whatever follows it.
    if any(all(cells[at].strip() for cells in top) for at in range(1, min(map(len, top)))):
        return rows
    return [Row(line, [cell for cell in cells if cell.strip()]) for line, cells in rows]


def with_meanings_whole(
    rows: list[Row], separator: str, numbered: set[int], notes: list[Message]
) -> list[Row]:
    """Join to each pair the lines right below it that carry its meaning on.

    A line with no separator may as well be a heading, or a term that lacks its meaning.
    """
    groups: list[list[Row]] = []
    for row in rows:
        text = row.cells[0].strip() if len(row.cells) == 1 else ""
        below = groups and groups[-1][0].cells[1:] and groups[-1][-1].line == row.line - 1
        loose = below and text and row.line not in numbered and not is_section_heading(text)
        if loose and any(map(str.isalnum, text)) and not is_clearly_cut(Line(0, text)):
            groups[-1].append(row)
        else:
            groups.append([row])
    # Quizlet writes a meaning's lines as they are. Several of them between two pairs show that.
    exported = separator == "\t" and any(
        len(group) > 2 and after[0].cells[1:] for group, after in pairwise(groups)
    )
    whole = []
    for pair, *rest in groups:
        lines = [pair.cells[-1].strip()] if rest else []
        for row in rest:
            text = row.cells[0].strip()
            titled = text[0].isupper() and (lines[0][:1].islower() or not rows[0].cells[1:])
            if not (exported and not titled) and not _runs_on(pair.cells[0], lines[-1], row):
                break
            lines.append(text)
            notes.append(Message("Line {line} was joined to the meaning above it.", line=row.line))
        if lines[1:]:
            meaning = ("\n" if separator == "\t" else " ").join(lines)
            pair, rest = Row(pair.line, [*pair.cells[:-1], meaning]), rest[len(lines) - 1 :]
        whole += [pair, *rest]
    return whole


def _runs_on(term: str, above: str, row: Row) -> bool:
    text, indented = row.cells[0].strip(), row.cells[0].startswith("  ")
    if above.endswith((",", ";", ":", "，", "；")) or (_ITEM.match(above) and _ITEM.match(text)):
        return not text[0].isupper() or text.endswith(_STOPS)
    if script_of(above) != script_of(text) or term.rstrip().endswith((".", "!")):
        return False
    if text.endswith(_STOPS):
        # Below a word or two, a sentence is an example.
        return above.count(" ") > 2 or (text[0].islower() and not above.endswith(_STOPS))
    if above.count(" ") > 2 and (text.count(" ") > 5 or _UNFINISHED.search(above[-9:])):
        return True
    if text[0].isupper() or above.endswith(_STOPS):
        return False
    return indented or len(above) > 40 or (above.count(" ") > 2 and text.count(" ") > 1)


def rejoined(rows: list[Row], separator: str, remarks: Remarks) -> list[Row]:
    """In a list of two columns, a further separator belongs to the back."""
    if separator == "script" or 2 * sum(len(row.cells) == 2 for row in rows) < len(rows):
        return rows
    joined = []
    for line, cells in rows:
        if len(cells) > 2 and cells[0].strip() and any(cell.strip() for cell in cells[2:]):
            glue = " " if separator in ("gaps", "mixed", "\n") else separator
            cells = [cells[0], glue.join(cells[1:])]
            remarks.notes.append(
                Message(
                    "Line {line} has several separators, and was split at the first.", line=line
                )
            )
        joined.append(Row(line, cells))
    return joined
