"""Reads an .ods workbook, whose cells hold their text as the sheet shows it."""

from tilenook.deck.wire import MOST_ROWS
from tilenook.decks.blocks import Document, Row
from tilenook.decks.containers.archive import Archive
from tilenook.decks.containers.sheets import Sheet, choose_sheet, put
from tilenook.decks.containers.xml import Attributes, XmlReader, unprefixed
from tilenook.decks.formulas import Piece, Pieces, joined
from tilenook.decks.limits import Budget
from tilenook.decks.markup import in_font
from tilenook.decks.wire import MOST_COLUMNS

_CELLS = ("table-cell", "covered-table-cell")
_VALUES = ("string-value", "date-value", "boolean-value", "value")


def read_ods(archive: Archive, wanted: str | None) -> Document:
    content = _Content()
    content.read(archive.read("content.xml"))
    return choose_sheet(content.shown, content.sheets.__getitem__, wanted)


def _count(attributes: Attributes, name: str) -> int:
    return max(int(attributes.get(name, 1)), 1)


def _is_hidden(attributes: Attributes) -> bool:
    return attributes.get("visibility", "visible") != "visible"


class _Content(XmlReader):
    skipped = frozenset(
        {"annotation", "ruby-text", "tracked-changes", "shapes", "frame", "custom-shape"}
    )

    def __init__(self) -> None:
        super().__init__(Budget())
        self.shown: dict[str, bool] = {}
        self.sheets: dict[str, Sheet] = {}
        self._style = ""
        self._hiding_styles: set[str] = set()
        self._scripts: dict[str, str] = {}
        self._fonts: dict[str, str] = {}
        # The styles of the open cell and its spans.
        self._styles: list[str] = []
        self._column_styles: list[str] = []
        self._row_hidden = False
        self._sheet = Sheet()
        self._cells: list[str] = []
        self._cell: Attributes = {}
        self._pieces: Pieces = []
        self._in_paragraph = False
        self._line, self._repeats, self._column = 1, 1, 0
        # For a column, the text of a cell that is merged downwards and the line after its last.
        self._merged: dict[int, tuple[str, int]] = {}

    def start(self, name: str, attributes: Attributes) -> None:
        if name in _CELLS:
            self._cell, self._pieces = unprefixed(attributes), []
            inherited = "".join(self._column_styles[self._column : self._column + 1])
            self._styles = [self._cell.get("style-name", inherited)]
        elif name == "table-column" and len(self._column_styles) < MOST_COLUMNS:
            given = unprefixed(attributes)
            columns = min(_count(given, "number-columns-repeated"), MOST_COLUMNS)
            if _is_hidden(given):
                first = len(self._column_styles)
                self._sheet.hidden_columns.update(range(first, first + columns))
            self._column_styles += [given.get("default-cell-style-name", "")] * columns
        elif name == "p":
            self._in_paragraph = True
        elif name == "table-row":
            given = unprefixed(attributes)
            self._repeats = _count(given, "number-rows-repeated")
            self._row_hidden = _is_hidden(given)
            self._cells, self._column = [], 0
        elif name == "s":
            self.text(" " * min(_count(unprefixed(attributes), "c"), 100))
        elif name in ("tab", "line-break"):
            self.text("\t" if name == "tab" else "\n")
        elif name == "span":
            self._styles.append(unprefixed(attributes).get("style-name", ""))
        elif name == "table":
            given = unprefixed(attributes)
            title = given.get("name", "")[:100] or str(len(self.sheets) + 1)
            self.shown[title] = given.get("style-name") not in self._hiding_styles
            self._sheet = self.sheets[title] = Sheet()
            self._line, self._merged, self._column_styles = 1, {}, []
        else:
            self._note_style(name, attributes)

    def _note_style(self, name: str, attributes: Attributes) -> None:
        if name == "style":
            self._style = unprefixed(attributes).get("name", "")
        elif name == "table-properties" and unprefixed(attributes).get("display") == "false":
            self._hiding_styles.add(self._style)
        elif name == "text-properties":
            given = unprefixed(attributes)
            if font := given.get("font-name") or given.get("font-family"):
                # A font that is declared twice gets a number.
                self._fonts[self._style] = font.rstrip("0123456789")
            # Such as "super 58%" or "-33% 58%": how far the text is raised, and then its size.
            if not (height := given.get("text-position", "0")).startswith("0"):
                self._scripts[self._style] = "_" if height.startswith(("sub", "-")) else "^"

    def text(self, text: str) -> None:
        if self._in_paragraph:
            self.budget.produce(len(text))
            font = next(filter(None, map(self._fonts.get, reversed(self._styles))), "")
            script = next(filter(None, map(self._scripts.get, self._styles[:0:-1])), "")
            self._pieces.append(Piece(in_font(text, font), script))

    def end(self, name: str) -> None:
        if name == "p":
            self._pieces.append(Piece("\n"))
            self._in_paragraph = False
        elif name == "span":
            del self._styles[-1:]
        elif name in _CELLS:
            self._end_cell(covered=name != "table-cell")
        elif name == "table-row":
            self._end_row()

    def _end_cell(self, covered: bool) -> None:
        # A cell takes as long as two other elements.
        self.budget.visit(1)
        first = self._column
        self._column += _count(self._cell, "number-columns-repeated")
        if covered:
            text, end = self._merged.get(first, ("", 0))
            if self._line < end:
                self.budget.produce(len(text))
                put(self._cells, first, text)
            return
        text = joined(self._pieces).strip()
        if not self._pieces:
            text = next(filter(None, map(self._cell.get, _VALUES)), "")
            self.budget.produce(len(text))
        if not text or first >= MOST_COLUMNS:
            return
        self._merged[first] = text, self._line + _count(self._cell, "number-rows-spanned")
        put(self._cells, first, text)
        if copies := min(self._column, MOST_COLUMNS) - first - 1:
            self.budget.visit(copies)
            self.budget.produce(len(text) * copies)
            self._cells += [text] * copies

    def _end_row(self) -> None:
        if self._cells:
            # A sheet that is too long is refused only if it is the one chosen.
            copies = min(self._repeats, 2 * MOST_ROWS)
            self.budget.visit(copies * len(self._cells) // 2)
            self.budget.produce((copies - 1) * sum(map(len, self._cells)))
            lines = range(self._line, self._line + copies)
            self._sheet.rows += [Row(line, self._cells.copy()) for line in lines]
            self._sheet.hidden_lines.update(lines if self._row_hidden else ())
        self._line += self._repeats
