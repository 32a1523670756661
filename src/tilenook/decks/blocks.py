"""What a container gives: the tables and lines of a file, before anything is guessed about them.

All text is plain, without the container's markup. A `line` is the place that a note names,
counted from 1: a line of the file, a row of the sheet, or a paragraph of the document.
"""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from tilenook.core.words import Message
from tilenook.decks.wire import Settings


class Row(NamedTuple):
    line: int
    cells: list[str]


class Occlusion(Row):
    """An Anki note that asks for a hidden part of a picture. Its cells are blank."""


@dataclass
class Table:
    """Rows that are not blank. They may differ in length."""

    rows: list[Row]
    # The container marks the first row as a header, as Markdown does for every table.
    header: bool = False
    # Names that stand in no row, such as a JSON object's keys or an Anki note type's fields.
    names: list[str] | None = None
    # Set where the layout is known, as in Anki's notes or a glossary, so that no title or header
    # is looked for. It lists the columns, from 0, that hold a note's id, deck or tags.
    metadata: list[int] | None = None
    # Turns a cell into a face. It may be slow, so it is called only for the cells that are used.
    clean: Callable[[str], str] = str.strip
    # What still looks like TeX in a face is meant as it stands, as in our own export.
    verbatim: bool = False
    # The Anki deck of each row, by its line. "::" joins a name's levels.
    decks: dict[int, str] = field(default_factory=dict)
    # The columns of the front and the back, where an Anki card's template tells them.
    pair: list[int] | None = None
    # The columns, from 0, that the file does not show.
    hidden: set[int] = field(default_factory=set)

    @property
    def is_exact(self) -> bool:
        """Whether each row below the header is data, as in our own export or in Markdown."""
        return self.header and self.verbatim

    def without_hidden(self) -> "Table":
        """Blank the hidden columns, so that the others keep their numbers."""
        rows = [
            Row(line, ["" if at in self.hidden else cell for at, cell in enumerate(cells)])
            for line, cells in self.rows
        ]
        return replace(self, rows=[row for row in rows if any(row.cells)])


class Line(NamedTuple):
    """A list item, or one line of a paragraph. It may be a pair, half of one, or prose."""

    line: int
    text: str
    # 0 in a paragraph, 1 in a list, 2 in a list inside a list.
    depth: int = 0
    # How many characters at the start of `text` are bold, italic or code.
    term: int = 0
    # It has a bullet or a number of its own, so it does not carry on the line above.
    item: bool = False


class Aside(NamedTuple):
    """A heading, a caption or other text that is known to hold no pair. It gets a note."""

    line: int
    text: str
    # It is a row or a paragraph that the file does not show.
    hidden: bool = False


class Text(NamedTuple):
    """Text with no structure of its own: CSV, a typed list or an export. It is the only block."""

    text: str


Block = Table | Line | Aside | Text


@dataclass
class Document:
    """`blocks` are in reading order. `settings` are those that the container used."""

    blocks: list[Block]
    settings: Settings = field(default_factory=Settings)
    sheets: list[str] = field(default_factory=list)
    notes: list[Message] = field(default_factory=list)
    # What opens each of a workbook's visible sheets.
    visible_sheets: dict[str, Callable[[], "Document"]] = field(default_factory=dict)
