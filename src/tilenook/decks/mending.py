"""Mends the rows of a typed list whose separator was missed out, doubled or used again."""

from collections import Counter

from tilenook.core.words import Message
from tilenook.decks.blocks import Row
from tilenook.decks.cuts import at_clear_mark
from tilenook.decks.headings import is_section_heading
from tilenook.decks.remarks import Remarks


def with_strays_cut(rows: list[Row], remarks: Remarks) -> list[Row]:
    """Right below a pair, a line with another separator is one too. After a gap it is a title."""
    if 2 * sum(len(row.cells) == 2 for row in rows) <= len(rows):
        return rows
    mended = rows[:1]
    for row in rows[1:]:
        above, text = mended[-1], row.cells[0].strip()
        follows = len(above.cells) == 2 and above.line == row.line - 1
        if follows and len(row.cells) == 1 and not is_section_heading(text):
            row = Row(row.line, at_clear_mark(text))
            if len(row.cells) > 1:
                remarks.notes.append(
                    Message("Line {line} was split at another separator.", line=row.line)
                )
        mended.append(row)
    return mended


def without_alignment(rows: list[Row], wanted_width: int) -> list[Row]:
    """Tabs that only line the faces up leave empty cells, more in one row than in the next."""
    top = [row.cells for row in rows[:300] if len(row.cells) > 1]
    widths = Counter(map(len, top))
    filled = Counter(sum(bool(cell.strip()) for cell in cells) for cells in top)
    if not top or max(filled.values()) <= max(widths.values()) or max(filled) < wanted_width:
        return rows
    # A column that is filled throughout stays where it is, whatever follows it.
    if any(all(cells[at].strip() for cells in top) for at in range(1, min(widths))):
        return rows
    return [Row(line, [cell for cell in cells if cell.strip()]) for line, cells in rows]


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
