"""Reads the tables, lists and paragraphs of a Word document, with its changes accepted."""

import re
from dataclasses import dataclass, replace

from tilenook.decks.blocks import Document
from tilenook.decks.containers.archive import Archive, damaged
from tilenook.decks.containers.equations import Equation
from tilenook.decks.containers.outline import Outline
from tilenook.decks.containers.xml import Attributes, XmlReader, unprefixed
from tilenook.decks.formulas import LOST, Piece
from tilenook.decks.limits import Budget
from tilenook.decks.markup import SCRIPTS, in_font

# A style's name is English in every language of Word, unlike its id.
_ASIDE_STYLE = re.compile(r"heading \d|title|subtitle|caption|toc ", re.IGNORECASE)
_LIST_STYLE = re.compile(r"list (?:bullet|number) ?(\d?)", re.IGNORECASE)
_CHARACTERS = {"tab": "\t", "ptab": "\t", "noBreakHyphen": "-"}
# Text that is moved by fewer half points than this is only nudged into line.
_LEAST_SHIFT = 4
# Wingdings' arrows, in text that has lost its font.
_ARROWS = str.maketrans("\uf0e0\uf0e8\uf0df\uf0e7\uf0f3\uf0ae\uf0de", "→→←←↔→→")
_OFF = ("0", "false", "off")


def read_docx(archive: Archive) -> Document:
    parts = [name for name in archive.members if re.fullmatch(r"word/document\d*\.xml", name)]
    if not parts:
        raise damaged()
    reader = _Reader()
    if "word/styles.xml" in archive.members:
        reader.read(archive.read("word/styles.xml"))
    reader.read(archive.read(parts[0]))
    return Document(reader.outline.finish())


@dataclass
class _Look:
    """What matters to us of a style, a paragraph or a run."""

    depth: int = 0
    aside: bool = False
    emphasised: bool = False
    hidden: bool = False
    script: str = ""
    font: str = ""


class _Reader(XmlReader):
    # Moved text, ruby readings, second copies of text boxes, and formatting as it was before.
    skipped = frozenset(
        {"moveFrom", "rt", "Fallback", "docDefaults", "tblStylePr", "sdtPr"}
        | {"pPrChange", "rPrChange", "tcPrChange", "trPrChange"}
    )

    def __init__(self) -> None:
        super().__init__(Budget())
        self.outline = Outline(self.budget)
        self._styles: dict[str, _Look] = {}
        self._paragraph = self._run = _Look()
        self._span, self._continued = 1, False
        self._row_deleted = self._row_hidden = self._break_deleted = False
        self._equation = Equation(self.budget)

    def start(self, name: str, attributes: Attributes) -> None:
        parent = self.path[-1]
        if name == "oMath" or self._equation.open:
            self._equation.start(name, unprefixed(attributes))
        if name == "r":
            self._run = _Look(font=self._paragraph.font)
        elif name == "p":
            self._paragraph = self._run = _Look()
        elif parent == "r":
            self._start_in_run(name, attributes)
        elif name == "tbl":
            self.outline.open_table()
        elif name == "tc":
            self._span, self._continued = 1, False
        elif name == "style":
            self._paragraph = self._run = self._styles[
                unprefixed(attributes).get("styleId", "")
            ] = _Look()
        elif name == "rFonts" and self.path[-2] != "pPr":
            self._run.font = unprefixed(attributes).get("ascii", self._run.font)
        elif parent in ("rPr", "pPr", "numPr", "style"):
            self._set_look(name, unprefixed(attributes).get("val", ""))
        elif parent in ("tcPr", "trPr"):
            self._set_place(name, unprefixed(attributes).get("val", ""))
        # A cell's properties come first, but need not be there at all.
        if parent == "tc" and name != "tcPr" and self._span:
            self.outline.open_cell(self._span, continued=self._continued)
            self._span = 0

    def text(self, text: str) -> None:
        if self.path[-1] == "t":
            self._write(in_font(text, self._run.font))
        elif self.path[-1] == "instrText" and text.upper().split()[:1] == ["EQ"]:
            self._write(LOST)

    def end(self, name: str) -> None:
        if self._equation.open:
            for piece in self._equation.end():
                self.outline.write(piece, hidden=self._run.hidden or self._row_hidden)
        elif name == "p":
            if not self._break_deleted:
                self._end_line()
            self._break_deleted = False
        elif name == "tr":
            self.outline.close_row(self._row_deleted)
            self._row_deleted = self._row_hidden = False
        elif name == "tbl":
            self.outline.close_table()

    def _start_in_run(self, name: str, attributes: Attributes) -> None:
        if name in _CHARACTERS:
            self._write(_CHARACTERS[name])
        elif name in ("br", "cr") and not self._run.hidden and "del" not in self.path:
            self._end_line()
        elif name == "sym":
            given = unprefixed(attributes)
            sign = in_font(
                chr(int(given.get("char", "20")[:4], 16)), given.get("font", "Wingdings")
            )
            self._write(
                sign if sign < "\ue000" else " " if "dings" in given.get("font", "") else LOST
            )
        elif name == "object":
            # The old equation editor and MathType store only a program's own data.
            self._write(LOST)

    def _set_look(self, name: str, value: str) -> None:
        paragraph, run = self._paragraph, self._run
        if name in ("b", "i"):
            run.emphasised = run.emphasised or value not in _OFF
        elif name == "vanish":
            run.hidden = run.hidden or value not in _OFF
        elif name == "vertAlign":
            run.script = SCRIPTS.get(value, "")
        elif name == "position" and (shift := re.fullmatch(r"(-?)([\d.]+)(pt)?", value)):
            if float(shift[2]) * (2 if shift[3] else 1) >= _LEAST_SHIFT:
                run.script = "_" if shift[1] else "^"
        elif name == "rStyle" and value in self._styles:
            self._run = replace(self._styles[value], hidden=run.hidden)
        elif name in ("pStyle", "basedOn") and (style := self._styles.get(value)):
            paragraph.depth = paragraph.depth or style.depth
            paragraph.aside = paragraph.aside or style.aside
            paragraph.font, paragraph.script = style.font, style.script
        elif name == "ilvl":
            paragraph.depth = int(value) + 1
        elif name == "numId":
            # Word draws the number or the bullet itself, so neither is in the text.
            paragraph.depth = 0 if value == "0" else paragraph.depth or 1
        elif name == "name":
            paragraph.aside = _ASIDE_STYLE.match(value) is not None
            if level := _LIST_STYLE.fullmatch(value):
                paragraph.depth = int(level[1] or 1)
        elif name == "del" and self.path[-2] == "pPr":
            self._break_deleted = True

    def _set_place(self, name: str, value: str) -> None:
        if name == "gridSpan":
            self._span = max(int(value), 1)
        elif name == "vMerge":
            self._continued = value != "restart"
        elif name == "gridBefore" and int(value) > 0:
            self.outline.open_cell(int(value))
        elif name == "tblHeader" and value not in _OFF:
            self.outline.mark_header()
        elif name == "hidden":
            self._row_hidden = value not in _OFF
        elif name == "del":
            self._row_deleted = True

    def _write(self, text: str) -> None:
        run = self._run
        if self._equation.open:
            self._equation.text(text)
        elif "del" not in self.path:
            text = text if text.isascii() else text.translate(_ARROWS)
            hidden = run.hidden or self._row_hidden
            self.outline.write(Piece(text, run.script), run.emphasised, hidden)

    def _end_line(self) -> None:
        self.outline.depth, self.outline.aside = self._paragraph.depth, self._paragraph.aside
        self.outline.end_line()
