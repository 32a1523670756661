"""Turns a container's blocks into tables: text and lines are split, and prose is set aside."""

import re
from dataclasses import replace
from unicodedata import is_normalized, normalize

from tilenook.core.words import Message
from tilenook.decks import anki, mending, prose
from tilenook.decks.blocks import Aside, Block, Line, Row, Table, Text
from tilenook.decks.cuts import is_clearly_cut
from tilenook.decks.errors import ListError
from tilenook.decks.headings import is_form
from tilenook.decks.limits import check_row_count
from tilenook.decks.numbering import counts, numbering_of
from tilenook.decks.remarks import Remarks
from tilenook.decks.splitting import Listing, ranked_separators, split, without_numbering
from tilenook.decks.wire import SEPARATORS, Settings

_SEPARATORS_BY_NAME = {str(name): separator for separator, name in SEPARATORS.items()}
_SEPARATORS_BY_NAME |= {"pipe": "|", "space": " ", "newline": "\n"}
_SEP_LINE = re.compile(r'"?sep=(.)"?[^\w\n]*(\n|\Z)', re.IGNORECASE)
_FORMULA_GUARD = re.compile(r"^'(?='*[=+\-@])")
_OUR_HEADER = re.compile(r'"(Front","Back|[^"\n]+ \(Front\)","[^"\n]+ \(Back\))"\n')
_UNNUMBERED = Message("The numbers or bullets before the rows were left out.")
# A splitting that scores within this of the best is offered as another reading.
_CLOSE = 0.16


def tables_of(blocks: list[Block], asked: Settings, remarks: Remarks) -> list[Table]:
    """Return the tables that have rows, in the order of the file."""
    if blocks and isinstance(blocks[0], Text):
        tables = [_read_text(blocks[0].text, asked, remarks)]
    else:
        tables = _read_blocks(blocks, asked, remarks)
    tables = [_without_forms(table, remarks) for table in tables]
    return sorted((table for table in tables if table.rows), key=lambda table: table.rows[0].line)


def _without_forms(table: Table, remarks: Remarks) -> Table:
    if table.is_exact or table.metadata is not None:
        return table
    rows = []
    for row in table.rows:
        if is_form("\t".join(row.cells)):
            remarks.skip(row, "prose")
        else:
            rows.append(row)
    return replace(table, rows=rows)


def _read_blocks(blocks: list[Block], asked: Settings, remarks: Remarks) -> list[Table]:
    shown = (_shown(block, remarks) for block in blocks if isinstance(block, Table))
    tables = [_split_if_one_column(table, asked, remarks) for table in shown]
    if not tables and "separator" not in asked and (entries := prose.under_headings(blocks)):
        return [_with_bare_terms(entries, remarks)]
    for block in blocks:
        if isinstance(block, Aside):
            remarks.skip(Row(block.line, [block.text]), "hidden" if block.hidden else "prose")
    lines = [block for block in blocks if isinstance(block, Line) and block.text.strip()]
    listed = prose.listed(lines, sum(len(table.rows) for table in tables))
    for line in sorted(set(lines) - set(listed)):
        remarks.skip(Row(line.line, [line.text]), "prose")
    return [*tables, Table(_split(Listing(listed), asked, remarks))] if listed else tables


def _shown(table: Table, remarks: Remarks) -> Table:
    if not table.hidden:
        return table
    filled = {at + 1 for row in table.rows for at in table.hidden if any(row.cells[at : at + 1])}
    if columns := ", ".join(map(str, sorted(filled))):
        remarks.notes.append(
            Message("These columns are hidden, so they were not read: {columns}.", columns=columns)
        )
    return table.without_hidden()


def _split_if_one_column(table: Table, asked: Settings, remarks: Remarks) -> Table:
    """People type whole pairs into the cells of one column."""
    if table.metadata is not None:
        return table
    widths = {len(row.cells) for row in table.rows}
    # The numbers of the rows may have a column beside it.
    numbered = widths == {2} and all(row.cells[0].endswith((".", ")")) for row in table.rows)
    if widths != {1} and not (numbered and counts([row.cells[0] for row in table.rows[:200]])):
        return table if table.names else _with_bare_terms(table, remarks)
    top = [Line(row.line, row.cells[-1]) for row in table.rows[:200]]
    if (numbered or "separator" not in asked) and sum(map(is_clearly_cut, top)) < 0.7 * len(top):
        return table
    lines = [Line(row.line, " ".join(row.cells)) for row in table.rows]
    return replace(table, rows=_split(Listing(lines), asked, remarks))


def _with_bare_terms(table: Table, remarks: Remarks) -> Table:
    """Numbers that were typed into the first cells go, as they do when the table is text."""
    marker = numbering_of(["\t".join(cells[:2])[:500] for _, cells in table.rows[:300]])
    if marker is None:
        return table
    rows = [
        Row(line, [marker.sub("", cells[0], 1), *cells[1:]])
        if cells and marker.match(cells[0])
        else Row(line, cells)
        for line, cells in table.rows
    ]
    if rows != table.rows and _UNNUMBERED not in remarks.notes:
        remarks.notes.append(_UNNUMBERED)
    return replace(table, rows=rows)


def _read_text(text: str, asked: Settings, remarks: Remarks) -> Table:
    # "\r\r\n" is one line end, doubled by a careless program.
    text = re.sub("(?<!\r)\r++\n", "\n", text.replace("\r\n", "\n"))
    text = re.sub("[\r\x85\u2028\v]", "\n", text)
    # Macs store accents apart from their letters.
    if is_normalized("NFD", text):
        text = normalize("NFC", text)
    declared, first_line = None, 1
    if match := _SEP_LINE.match(text):
        declared, first_line, text = match[1], 2, text[match.end() :]
    ours = _OUR_HEADER.match(text) is not None
    anki_header, text = anki.read_anki_header(text)
    first_line += anki_header.lines
    clozes = anki.cloze_separator(text)
    if declared := "," if ours else declared or anki_header.separator or clozes:
        asked = {"separator": declared, **asked}
    if anki_header.lines or clozes:
        asked = {"row_separator": "\n", **asked}
    row_separator = _read_separator(asked.get("row_separator") or _row_separator(text, remarks))
    listing = Listing(text, row_separator, first_line, trust_quotes=ours)
    rows = _split(listing, asked, remarks, typed=not (ours or anki_header.lines))
    if anki_header.lines:
        rows = _without_comments(rows, text.split("\n"), first_line, remarks)
    html = anki_header.html
    if html is None and not ours and anki.looks_like_anki(text):
        html = True
        remarks.notes.append(
            Message("This looks like an Anki export, so HTML and sound tags were removed.")
        )
    markup = html is not None or anki_header.lines > 0
    at = anki_header.deck_column
    decks = {} if at is None else {line: "".join(cells[at : at + 1]) for line, cells in rows}
    if markup:
        rows = anki.with_clozes_asked(rows, anki_header.metadata)

    def clean(cell: str) -> str:
        cell = (anki.without_markup(cell, html=bool(html)) if markup else cell).strip()
        return _FORMULA_GUARD.sub("", cell) if cell.startswith("'") else cell

    names = (
        anki_header.columns.split(remarks.settings["separator"]) if anki_header.columns else None
    )
    metadata = anki_header.metadata if anki_header.lines else None
    return Table(rows, ours, names, metadata, clean, verbatim=ours, decks=decks)


def _split(listing: Listing, asked: Settings, remarks: Remarks, typed: bool = True) -> list[Row]:
    """A `typed` list may be numbered, aligned, or careless with its separator."""
    unnumbered = without_numbering(listing) if typed else listing
    if "separator" in asked:
        separator = _read_separator(asked["separator"])
        # The numbers are faces after all, if the separator is found only after them.
        if unnumbered is not listing and not any(
            row.cells[1:] for row in split(unnumbered.sample(), separator, [])
        ):
            unnumbered = unnumbered if separator == "none" else listing
    else:
        separator = _guess_separator(unnumbered, listing, remarks)
    if unnumbered is not listing:
        remarks.notes.append(_UNNUMBERED)
    remarks.settings |= {"separator": separator, "row_separator": listing.row_separator}
    rows = []
    for row in split(unnumbered, separator, remarks.notes):
        rows.append(row)
        check_row_count(len(rows))
    if not typed or separator == "none":
        return rows
    if "separator" not in asked and separator != "\n":
        rows = mending.with_strays_cut(rows, remarks)
    if separator == "\t":
        rows = mending.without_alignment(rows, max(asked.get("columns") or [0]))
    if separator != "\n":
        rows = mending.with_meanings_whole(
            rows, separator, _items(listing, unnumbered), remarks.notes
        )
    if separator == "\t" or "columns" in asked:
        return rows
    return mending.rejoined(rows, separator, remarks)


def _items(listing: Listing, unnumbered: Listing) -> set[int]:
    """Return the lines that have a number or a bullet, whether it is typed or drawn."""
    if unnumbered is not listing:
        return {line.line for line in set(listing.lines()) - set(unnumbered.lines())}
    return (
        set() if isinstance(listing.content, str) else {x.line for x in listing.content if x.item}
    )


def _guess_separator(unnumbered: Listing, listing: Listing, remarks: Remarks) -> str:
    def cells(separator: str) -> list[list[str]]:
        rows = split(unnumbered.sample(), separator, [])
        return [[*filter(None, map(str.strip, row.cells))][:2] for row in rows]

    (best, score), *rest = ranked_separators(unnumbered)
    rivals = [rival for rival, less in rest if less > score - _CLOSE]
    if best == "\t":
        rivals = ["twice"] if "twice" in rivals else []
    if best in ("words", "brackets", "-", "\n") and score < 1:
        rivals.append("none")
    chosen = cells(best) if rivals else []
    rival = next((rival for rival in rivals if cells(rival) != chosen), None)
    if best == "none" and "\t" in listing.sample().content:
        rival = "\t"
    if rival:
        remarks.others.append((_described(rival), {"separator": rival}))
    if best not in ("\t", ";", ",", "|", "none"):
        remarks.notes.append(Message("This was assumed: {reading}", reading=_described(best)))
    return "\t" if best == "none" and unnumbered is listing and rival != "\t" else best


def _described(separator: str) -> Message:
    return {
        "none": Message("Each line is a pair of identical cards."),
        "\n": Message("Each meaning stands below its term."),
        "mixed": Message("The separator differs from line to line."),
        "gaps": Message("Runs of spaces separate the faces."),
        "twice": Message("Each line holds several pairs."),
        "labels": Message("A word class or a pronunciation stands between the faces."),
        "script": Message("The second face begins where the script changes."),
        "brackets": Message("The second face stands in brackets."),
        "words": Message("A space separates the faces."),
        "\t": Message("A tab separates the faces."),
    }.get(separator) or Message('The faces are separated by "{mark}".', mark=separator.strip())


def _read_separator(text: str) -> str:
    """Accept names such as "tab" and escapes such as "\\t" for separators that are hard to type."""
    if not text:
        raise ListError(Message("A separator cannot be empty."))
    return _SEPARATORS_BY_NAME.get(text.lower(), text.replace("\\t", "\t").replace("\\n", "\n"))


def _row_separator(text: str, remarks: Remarks) -> str:
    """Quizlet can put a whole set on one line, and so do people."""
    line = text.strip()
    if "\n" in line:
        return "\n"
    notes = {
        ";": Message("The list is one line, so semicolons were assumed to separate its rows."),
        ",": Message("The list is one line, so commas were assumed to separate its rows."),
    }
    for between, note in notes.items():
        pieces = line.rstrip(between).split(between, 200)
        marks = ("\t", ",", " - ", " – ", "=", ":")
        if max(sum(mark in piece for piece in pieces) for mark in marks) > 0.7 * len(pieces) > 1:
            remarks.notes.append(note)
            return between
    return "\n"


def _without_comments(rows: list[Row], lines: list[str], first: int, remarks: Remarks) -> list[Row]:
    comments = {row.line: row for row in rows if lines[row.line - first].startswith("#")}
    for row in comments.values():
        remarks.skip(row, "comment")
    return [row for row in rows if row.line not in comments]
