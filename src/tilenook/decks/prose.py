"""Tells the list in a document from the prose around it."""

from collections import Counter

from tilenook.decks.blocks import Aside, Block, Line, Row, Table
from tilenook.decks.cuts import is_clearly_cut, usual_mark


def listed(lines: list[Line], table_rows: int) -> list[Line]:
    """Leave out the prose around a list, the headings above its items and the remarks below."""
    all_at = Counter(line.depth for line in lines)
    cut_at = Counter(line.depth for line in lines if is_clearly_cut(line))
    least = max(3 if table_rows else 2, max(cut_at.values(), default=0) / 4, table_rows / 4)
    depths = [at for at in sorted(all_at) if cut_at[at] >= max(least, 0.6 * all_at[at])]
    # Paragraphs are cut by chance more often than items are.
    if depths[1:] and depths[0] == 0 and cut_at[0] < cut_at[depths[1]]:
        depths.pop(0)
    if depths:
        return _without_remarks(lines, depths[0])
    if table_rows > 1:
        return []
    items = [line for line in lines if line.depth]
    return items if len(items) > 2 * all_at[0] else lines


def _without_remarks(lines: list[Line], depth: int) -> list[Line]:
    """Items that a paragraph leads into are remarks, if none has the mark of nearly all others."""
    items = [line for line in lines if line.depth == depth]
    mark = usual_mark(items)
    if mark is None or depth == 0:
        return items
    remarks: set[Line] = set()
    runs: list[list[Line]] = []
    for line in lines:
        if runs and line.depth and (runs[-1][-1].depth == 0 or runs[-1][-1].line == line.line - 1):
            runs[-1].append(line)
        else:
            runs.append([line])
    for lead, *run in runs:
        if lead.depth == 0 and len(lead.text) > 60 and not any(mark.search(x.text) for x in run):
            remarks.update(run)
    return [line for line in items if line not in remarks]


def under_headings(blocks: list[Block]) -> Table | None:
    """In a glossary each heading is a term, and the few lines below it are its meaning."""
    lines = [block for block in blocks if isinstance(block, Line)]
    entries: list[tuple[int, str, list[str]]] = []
    for block in blocks:
        if isinstance(block, Aside) or (isinstance(block, Line) and not entries):
            entries.append((block.line, block.text, []))
        elif isinstance(block, Line):
            entries[-1][2].append(block.text)
    explained = sum(bool(below) for _, _, below in entries)
    if explained < max(3, len(lines) / 2.5) or 2 * sum(map(is_clearly_cut, lines)) > len(lines):
        return None
    return Table([Row(line, [term, " ".join(below)]) for line, term, below in entries], metadata=[])
