"""Reads the tables, lists and paragraphs of a Word document, with its changes accepted."""

import re
from dataclasses import dataclass, replace

from tilenook.decks.blocks import Document
from tilenook.decks.containers.archive import Archive, damaged
from tilenook.decks.containers.limits import Budget
from tilenook.decks.containers.outline import Outline
from tilenook.decks.containers.xml import Attributes, XmlReader, unprefixed
from tilenook.decks.markup import scripted

# A style's name is English in every language of Word, unlike its id.
_ASIDE_STYLE = re.compile(r"heading \d|title|subtitle|caption|toc ", re.IGNORECASE)
_LIST_STYLE = re.compile(r"list (?:bullet|number) ?(\d?)", re.IGNORECASE)
_CHARACTERS = {"tab": "\t", "ptab": "\t", "noBreakHyphen": "-"}
# Word turns a typed --> or <=> into a letter of Wingdings.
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
        self._row_deleted = self._break_deleted = False

    def start(self, name: str, attributes: Attributes) -> None:
        parent = self.path[-1]
        if name == "r":
            self._run = _Look(hidden=parent == "del")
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
            self._write(text)

    def end(self, name: str) -> None:
        if name == "p":
            if not self._break_deleted:
                self._end_line()
            self._break_deleted = False
        elif name == "tr":
            self.outline.close_row(self._row_deleted)
            self._row_deleted = False
        elif name == "tbl":
            self.outline.close_table()

    def _start_in_run(self, name: str, attributes: Attributes) -> None:
        if name in _CHARACTERS:
            self._write(_CHARACTERS[name])
        elif name in ("br", "cr") and not self._run.hidden:
            self._end_line()
        elif name == "sym":
            symbol = chr(int(unprefixed(attributes).get("char", "20")[:4], 16))
            self._write(symbol if symbol < "\ue000" or ord(symbol) in _ARROWS else " ")

    def _set_look(self, name: str, value: str) -> None:
        paragraph, run = self._paragraph, self._run
        if name in ("b", "i"):
            run.emphasised = run.emphasised or value not in _OFF
        elif name == "vanish":
            run.hidden = run.hidden or value not in _OFF
        elif name == "vertAlign":
            run.script = value.removesuffix("script")
        elif name == "position" and value.strip("-0"):
            run.script = "sub" if value.startswith("-") else "super"
        elif name == "rStyle" and value in self._styles:
            self._run = replace(self._styles[value], hidden=run.hidden)
        elif name in ("pStyle", "basedOn") and (style := self._styles.get(value)):
            paragraph.depth = paragraph.depth or style.depth
            paragraph.aside = paragraph.aside or style.aside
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
        elif name == "del":
            self._row_deleted = True

    def _write(self, text: str) -> None:
        if not self._run.hidden:
            text = text if text.isascii() else text.translate(_ARROWS)
            self.outline.write(scripted(text, self._run.script), self._run.emphasised)

    def _end_line(self) -> None:
        self.outline.depth, self.outline.aside = self._paragraph.depth, self._paragraph.aside
        self.outline.end_line()
