"""Reads an .ods workbook, whose cells hold their text as the sheet shows it."""

from tilenook.deck.wire import MOST_ROWS
from tilenook.decks.blocks import Document, Row
from tilenook.decks.containers.archive import Archive
from tilenook.decks.containers.limits import Budget
from tilenook.decks.containers.sheets import choose_sheet, put
from tilenook.decks.containers.xml import Attributes, XmlReader, unprefixed
from tilenook.decks.markup import scripted
from tilenook.decks.wire import MOST_COLUMNS

_CELLS = ("table-cell", "covered-table-cell")
_VALUES = ("string-value", "date-value", "boolean-value", "value")


def read_ods(archive: Archive, wanted: str | None) -> Document:
    content = _Content()
    content.read(archive.read("content.xml"))
    return choose_sheet(content.shown, content.sheets.__getitem__, wanted)


def _count(attributes: Attributes, name: str) -> int:
    return max(int(attributes.get(name, 1)), 1)


class _Content(XmlReader):
    skipped = frozenset(
        {"annotation", "ruby-text", "tracked-changes", "shapes", "frame", "custom-shape"}
    )

    def __init__(self) -> None:
        super().__init__(Budget())
        self.shown: dict[str, bool] = {}
        self.sheets: dict[str, list[Row]] = {}
        self._style = ""
        self._hiding_styles: set[str] = set()
        self._scripts: dict[str, str] = {}
        self._script = ""
        self._rows: list[Row] = []
        self._cells: list[str] = []
        self._cell: Attributes = {}
        self._pieces: list[str] = []
        self._in_paragraph = False
        self._line, self._repeats, self._column = 1, 1, 0
        # For a column, the text of a cell that is merged downwards and the line after its last.
        self._merged: dict[int, tuple[str, int]] = {}

    def start(self, name: str, attributes: Attributes) -> None:
        if name in _CELLS:
            self._cell, self._pieces = unprefixed(attributes), []
        elif name == "p":
            self._in_paragraph = True
        elif name == "table-row":
            self._repeats = _count(unprefixed(attributes), "number-rows-repeated")
            self._cells, self._column = [], 0
        elif name == "s":
            self.text(" " * min(_count(unprefixed(attributes), "c"), 100))
        elif name in ("tab", "line-break"):
            self.text("\t" if name == "tab" else "\n")
        elif name == "span":
            self._script = self._scripts.get(unprefixed(attributes).get("style-name", ""), "")
        elif name == "table":
            given = unprefixed(attributes)
            title = given.get("name", "")[:100] or str(len(self.sheets) + 1)
            self.shown[title] = given.get("style-name") not in self._hiding_styles
            self._rows = self.sheets[title] = []
            self._line, self._merged = 1, {}
        else:
            self._note_style(name, attributes)

    def _note_style(self, name: str, attributes: Attributes) -> None:
        if name == "style":
            self._style = unprefixed(attributes).get("name", "")
        elif name == "table-properties" and unprefixed(attributes).get("display") == "false":
            self._hiding_styles.add(self._style)
        elif name == "text-properties":
            # Such as "super 58%" or "-33% 58%": how far the text is raised, and then its size.
            height = unprefixed(attributes).get("text-position", "0")
            if not height.startswith("0"):
                self._scripts[self._style] = "sub" if height.startswith(("sub", "-")) else "super"

    def text(self, text: str) -> None:
        if self._in_paragraph:
            self.budget.produce(len(text))
            self._pieces.append(scripted(text, self._script))

    def end(self, name: str) -> None:
        if name == "p":
            self._pieces.append("\n")
            self._in_paragraph = False
        elif name == "span":
            self._script = ""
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
        text = "".join(self._pieces).strip()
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
            self._rows += [Row(self._line + at, self._cells.copy()) for at in range(copies)]
        self._line += self._repeats
