"""Reads an .xlsx workbook.

The XML is read here, since a workbook library builds a whole row before its size can be checked,
and spends seconds on rows that hold nothing but formatting.
"""

import posixpath
import re
from bisect import bisect_left, bisect_right
from functools import lru_cache

from tilenook.decks.blocks import Document, Row
from tilenook.decks.containers.archive import Archive, damaged
from tilenook.decks.containers.display import built_in_format, displayed, serial_of
from tilenook.decks.containers.sheets import Sheet, choose_sheet, put
from tilenook.decks.containers.xml import Attributes, XmlReader, unprefixed
from tilenook.decks.formulas import Piece, Pieces, joined
from tilenook.decks.limits import Budget, check_row_count, too_many_pieces
from tilenook.decks.markup import SCRIPTS, in_font
from tilenook.decks.wire import MOST_COLUMNS

# Counting the empty cells, which are not visited when they come after the last value.
_MOST_CELLS = 10_000_000
_ESCAPE = re.compile("_x([0-9A-Fa-f]{4})_")
_END_TAGS = (b"v", b"is", b"row", b"sheetData")
_TRUE = ("1", "true")
_DIGITS = "0123456789"

# A text, its script and its font.
_Run = tuple[str, str, str]


def read_xlsx(archive: Archive, wanted: str | None) -> Document:
    book = _Book(archive)

    def read(name: str) -> Sheet:
        reader = _SheetReader(book)
        reader.read(_without_empty_end(archive.read(book.parts[name])))
        return reader.sheet

    return choose_sheet(book.shown, read, wanted)


def _without_empty_end(sheet: bytes) -> bytes:
    """Cut the rows after the last value. Formatting whole columns can leave a million."""
    root = re.search(rb"<(\w++:|)worksheet", sheet[:1000])
    prefix = root[1] if root else b""
    if sheet.count(b"<%bc" % prefix) > _MOST_CELLS:
        raise too_many_pieces(_MOST_CELLS)
    value, text, row, rows = (b"</%b%b>" % (prefix, tag) for tag in _END_TAGS)
    last_value = max(sheet.rfind(value), sheet.rfind(text), 0)
    start, end = sheet.find(row, last_value), sheet.rfind(rows)
    return sheet[: start + len(row)] + sheet[end:] if 0 < start < end else sheet


def _unescaped(pieces: Pieces) -> str:
    text = pieces[0].text if len(pieces) == 1 and not pieces[0].place else joined(pieces)
    if "_x" in text:
        text = _ESCAPE.sub(lambda code: chr(int(code[1], 16)), text)
        # An escape is a UTF-16 unit, so an emoji comes as two that must be joined.
        text = text.encode("utf-16-le", "surrogatepass").decode("utf-16-le", "surrogatepass")
    return text.replace("\r\n", "\n").replace("\r", "\n").strip()


@lru_cache(maxsize=1024)
def _column(letters: str) -> int:
    """Return the number, from 0, of a column such as "AB"."""
    if not re.fullmatch("[A-Za-z]{1,3}", letters):
        raise damaged()
    places = enumerate(reversed(letters.upper()))
    return sum((ord(letter) - ord("A") + 1) * int(26**at) for at, letter in places) - 1


class _Strings(XmlReader):
    """Gathers the runs of a string, which may be shared or stand in its cell."""

    # rPh is the reading that Japanese Excel keeps beside what was typed.
    skipped = frozenset({"rPh", "dxfs", "extLst"})

    def __init__(self, budget: Budget, stored: Budget) -> None:
        super().__init__(budget)
        self._stored = stored
        self._pieces: list[_Run] = []
        self._script = self._font = ""

    def start(self, name: str, attributes: Attributes) -> None:
        if name in ("r", "si", "is"):
            self._script = self._font = ""
        elif name == "vertAlign":
            self._script = SCRIPTS.get(attributes.get("val", ""), "")
        elif name == "rFont":
            self._font = attributes.get("val", "")

    def text(self, text: str) -> None:
        if self.path[-1] in ("v", "t"):
            self._stored.produce(len(text))
            in_run = self.path[-2] == "r"
            self._pieces.append((text, self._script, self._font) if in_run else (text, "", ""))


class _Book(_Strings):
    """What the sheets share: their names, their strings and their number formats."""

    def __init__(self, archive: Archive) -> None:
        # Strings are counted apart as they are stored, and again in each cell that names them.
        super().__init__(Budget(), stored=Budget())
        self.shown: dict[str, bool] = {}
        self.parts: dict[str, str] = {}
        self.strings: list[list[_Run]] = []
        self.formats: list[str] = []
        self.fonts: dict[str, str] = {}
        self._font_names: list[str] = []
        self.from_1904 = False
        self._links: dict[str, tuple[str, str]] = {}
        self._custom: dict[str, str] = {}
        self.read(archive.read("xl/_rels/workbook.xml.rels"))
        self.read(archive.read("xl/workbook.xml"))
        for kind, part in dict(self._links.values()).items():
            if kind in ("styles", "sharedStrings") and part in archive.members:
                self.read(archive.read(part))

    def start(self, name: str, attributes: Attributes) -> None:
        if name == "Relationship":
            part = posixpath.normpath(posixpath.join("/xl", attributes["Target"]))
            kind = attributes["Type"].rpartition("/")[2]
            self._links[attributes["Id"]] = kind, part.lstrip("/").lower()
        elif name == "sheet" and (link := unprefixed(attributes).get("id")):
            kind, part = self._links[link]
            if kind == "worksheet":
                title = attributes["name"][:100]
                self.parts[title] = part
                self.shown[title] = attributes.get("state", "visible") == "visible"
        elif name == "workbookPr":
            self.from_1904 = attributes.get("date1904") in _TRUE
        elif name == "numFmt":
            self._custom[attributes["numFmtId"]] = attributes.get("formatCode", "")[:255]
        elif name == "font":
            self._font_names.append("")
        elif name == "name" and self.path[-1] == "font":
            self._font_names[-1] = attributes.get("val", "")
        elif name == "xf" and self.path[-1] == "cellXfs":
            font = int(attributes.get("fontId", 0))
            self.fonts[str(len(self.formats))] = "".join(self._font_names[font : font + 1])
            number = attributes.get("numFmtId", "0")
            self.formats.append(self._custom.get(number) or built_in_format(int(number)))
        else:
            super().start(name, attributes)

    def end(self, name: str) -> None:
        if name == "si":
            self.strings.append(self._pieces.copy())
            self._pieces.clear()


class _SheetReader(_Strings):
    def __init__(self, book: _Book) -> None:
        super().__init__(book.budget, stored=book.budget)
        self.sheet = Sheet()
        self._rows = self.sheet.rows
        self._book = book
        self._row = Row(0, [])
        self._column = -1
        self._cell: Attributes = {}

    def start(self, name: str, attributes: Attributes) -> None:
        if name == "c":
            place = attributes.get("r")
            self._column = _column(place.rstrip(_DIGITS)) if place else self._column + 1
            self._cell = attributes
        elif name == "row":
            self._row = Row(int(float(attributes.get("r", self._row.line + 1))), [])
            self._column = -1
            if attributes.get("hidden") in _TRUE:
                self.sheet.hidden_lines.add(self._row.line)
        elif name == "col" and attributes.get("hidden") in _TRUE:
            first, last = max(int(attributes["min"]), 1), min(int(attributes["max"]), MOST_COLUMNS)
            self.sheet.hidden_columns.update(range(first - 1, last))
        elif name == "mergeCell":
            self._fill_down(*attributes["ref"].partition(":")[::2])
        elif name != "v":
            super().start(name, attributes)

    def end(self, name: str) -> None:
        if name == "c" and self._pieces:
            if self._column < MOST_COLUMNS and (text := self._shown()):
                put(self._row.cells, self._column, text)
            self._pieces.clear()
        elif name == "row" and self._row.cells:
            self._rows.append(self._row)
            check_row_count(len(self._rows))

    def _shown(self) -> str:
        kind, book = self._cell.get("t", "n"), self._book
        pieces = self._pieces
        if kind == "s":
            pieces = book.strings[int(pieces[0][0])]
            self.budget.visit(len(pieces) // 2)
        # A run that names no font has the cell's.
        font = book.fonts.get(self._cell.get("s", "0"), "") if kind not in ("n", "d", "b") else ""
        value = _unescaped(
            [Piece(in_font(text, own or font), place) for text, place, own in pieces]
        )
        if kind == "s":
            self.budget.produce(len(value))
        if kind == "b":
            return "FALSE" if value in ("0", "false") else "TRUE"
        if kind not in ("n", "d") or not value:
            return value
        style = int(self._cell.get("s") or 0)
        pattern = book.formats[style] if 0 <= style < len(book.formats) else "General"
        if pattern == "General" and value.isdecimal() and len(value) < 12:
            return value
        # Applying a format takes as long as reading several elements.
        self.budget.visit(3 + len(pattern) // 3)
        if kind == "d":
            text = displayed(serial_of(value), pattern)
        else:
            text = displayed(float(value), pattern, book.from_1904)
        self.budget.produce(len(text))
        return text

    def _fill_down(self, first: str, last: str) -> None:
        """A cell that is merged down several rows belongs to each of them."""
        letters = first.rstrip(_DIGITS)
        column, top = _column(letters), int(first[len(letters) :])
        bottom = int(last[len(last.rstrip(_DIGITS)) :] or top)
        start = bisect_left(self._rows, top, key=lambda row: row.line)
        rows = self._rows[start : bisect_right(self._rows, bottom, key=lambda row: row.line)]
        self.budget.visit(2 + len(rows))
        if rows and rows[0].line == top and column < len(rows[0].cells):
            text = rows[0].cells[column]
            self.budget.produce(len(text) * len(rows))
            for row in rows[1:]:
                put(row.cells, column, text)
