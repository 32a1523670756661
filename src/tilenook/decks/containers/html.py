"""Reads a web page, or the HTML that Word, Docs, Sheets, Excel and browsers copy."""

import csv
import re
from html.parser import HTMLParser
from io import StringIO
from typing import NamedTuple

from tilenook.decks.blocks import Aside, Block, Line, Table
from tilenook.decks.containers.equations import Equation
from tilenook.decks.containers.outline import Outline
from tilenook.decks.formulas import Piece
from tilenook.decks.limits import Budget, too_deep
from tilenook.decks.markup import SCRIPTS, escape_long_references, in_font

_MOST_TAGS = 600_000
# Browsers stop nesting here too.
_DEEPEST = 512
_ASIDES = {"h1", "h2", "h3", "h4", "h5", "h6", "caption", "figcaption", "nav", "footer"}
_BLOCKS = _ASIDES | {"p", "div", "li", "ul", "ol", "dl", "dt", "dd", "pre", "blockquote"}
_BLOCKS |= {"section", "article", "header", "main", "aside", "details", "summary", "hr"}
_VOID = {"br", "hr", "img", "meta", "link", "col", "input", "wbr", "source", "area", "base"}
_UNSEEN = {"script", "style", "title", "template", "noscript", "svg", "select", "button", "xml"}
_UNSEEN |= {"rt", "rp", "del", "annotation", "audio", "video", "iframe", "comment", "mjx-math"}
_ROWS = {"tr", "tbody", "li", "dt", "dd", "p"}
_EMPHASIS = {"b", "strong", "i", "em", "code", "dfn"}
# End tags may be left out. For a start tag: the open tags it closes, and where it stops looking.
_IMPLIED_ENDS = {
    **dict.fromkeys(["td", "th"], (("td", "th"), ("tr", "table"))),
    **dict.fromkeys(["tbody", "tfoot"], (("tr", "td", "th", "thead", "caption"), ("table",))),
    **dict.fromkeys(["dt", "dd"], (("dt", "dd"), ("dl", "table"))),
    **dict.fromkeys(["rt", "rp", "rb"], (("rt", "rp"), ("ruby",))),
    "tr": (("tr", "td", "th", "caption"), ("table",)),
    "li": (("li",), ("ul", "ol", "table")),
    "p": (("p",), ("table", "li", "div")),
}
# Bullets, footnotes, comments and their marks, and the drawn copy of a formula.
_UNSEEN_STYLE = re.compile(
    r"mso-list:ignore|mso-(?:special-character|element):(?:foot|end|comment)"
)
_UNSEEN_CLASS = re.compile(
    r"\b(?:reference|footnote-ref|mw-editsection|sr-only|visually-hidden|katex-html"
    r"|msocom(?:anchor|txt|off)|MsoCommentReference|sdfootnoteanc|comment-indicator)\b"
)
_HIDING_STYLE = re.compile(r"display:none|mso-hide:all|visibility:(?:hidden|collapse)")
_CLASS_RULE = re.compile(r"\.([\w-]{1,99}+)\s*+\{([^{}]*+)\}")
_SCRIPT_OR_FONT = re.compile(r"(?:vertical-align|font-family):[^;]{1,40};?")
_EXCEL = re.compile(r"Excel\.Sheet|schemas-microsoft-com:office:excel")
_WINDOWS_HEADER = re.compile(r"\AVersion:[\d.]+\s+StartHTML:[^<]*+")
# Word writes a list's numbers and bullets between these marks, for programs that draw none.
_WORD_BULLET = re.compile(r"<!(?:--)?\[if !supportLists\](?:--)?>(?:[^<]|<(?!!))*+")
_WORD_MARK = re.compile(r"<!\[[^<>]*+>?|<!--\[if gte msEquation \d+\]>")
_SPACES = re.compile(r"[ \t\r\n\f]+")


class _Element(NamedTuple):
    """An open element, with what it passes on to the text inside it."""

    tag: str = ""
    hidden: bool = False
    # It is in a row or a paragraph that is hidden as a whole, which gets a note.
    folded: bool = False
    emphasised: bool = False
    aside: bool = False
    spaces_kept: bool = False
    font: str = ""
    script: str = ""
    depth: int = 0


def read_html(text: str, budget: Budget | None = None, first_line: int = 1) -> list[Block]:
    budget = budget or Budget(_MOST_TAGS)
    budget.visit(text.count("<") + (text.count("=") + text.count("&")) // 4)
    text = _WORD_BULLET.sub("", _WINDOWS_HEADER.sub("", text))
    # Word's equations stand in comments. Its other comments must still end.
    text = _WORD_MARK.sub("", text.replace("<![endif]-->", "<!-- -->"))
    page = _Page(budget, first_line, from_excel=_EXCEL.search(text[:5000]) is not None)
    # The last tag makes the parser give up any text that it is holding back.
    page.feed(escape_long_references(text) + "<br>")
    blocks = page.outline.finish()
    # What follows a tag that never ends. Closing the parser would go over it again for each "<".
    if rest := page.rawdata.removesuffix("<br>").strip():
        blocks.append(Aside(first_line - 1 + page.getpos()[0], rest[:100]))
    return blocks


def text_of(html: str) -> str:
    """Return a paste as lines and tabs, like the clipboard's own text but with its formulas."""
    text = StringIO()
    for block in read_html(html):
        if isinstance(block, Table):
            rows = (row.cells for row in block.without_hidden().rows)
            csv.writer(text, "excel-tab", lineterminator="\n").writerows(rows)
        elif isinstance(block, Line) or (isinstance(block, Aside) and not block.hidden):
            print(block.text, file=text)
    return text.getvalue().removesuffix("\n")


def _number(text: str | None) -> int:
    return int(text) if text and re.fullmatch("[0-9]{1,6}", text) else 1


class _Page(HTMLParser):
    def __init__(self, budget: Budget, first_line: int, from_excel: bool) -> None:
        super().__init__()
        self.outline = Outline(budget, first_line)
        self._budget = budget
        self._open = [_Element()]
        self._after_space = True
        self._from_excel = from_excel
        self._classes: dict[str, str] = {}
        self._equation = Equation(budget)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if self._equation.open and tag in _IMPLIED_ENDS:
            self._end_equation(0)
        if self._equation.open or tag in ("math", "m:omath"):
            if tag not in _VOID:
                named = {name.rpartition(":")[2]: value or "" for name, value in attrs}
                self._equation.start(tag.rpartition(":")[2], named)
            return
        if tag in _IMPLIED_ENDS:
            self._close(*_IMPLIED_ENDS[tag])
        given, outer = dict(attrs), self._open[-1]
        classes = given.get("class") or ""
        style = "".join((given.get("style") or "").lower().split())
        # Excel hides what a narrow column cuts off, and Wikipedia the formula behind its picture.
        if (self._from_excel and tag in ("span", "font")) or "mwe-math-mathml" in classes:
            style = style.replace("display:none", "")
        style = ";".join([style, *(self._classes.get(name, "") for name in classes.split())])
        if (given.get("href") or "").startswith("#cmnt_ref") and [
            one.tag for one in self._open[-2:]
        ] == ["div", "p"]:
            # Google Docs ends with its comments, each in a box that begins with a link back.
            self._open[-2:] = [one._replace(hidden=True) for one in self._open[-2:]]
        element = _styled(outer, tag, given, style)
        if not outer.hidden:
            self._begin(element, given)
        if "mso-tab-count" in style and not element.hidden:
            # Word fills the span with as many spaces as the tab was wide.
            self.outline.write(Piece("\t"), hidden=element.folded)
            element = element._replace(hidden=True)
        if tag not in _VOID:
            self._open.append(element)
        if len(self._open) > _DEEPEST:
            # Old pages never close their <font> and <b>, which hold nothing that we need.
            if tag in _BLOCKS or tag in _IMPLIED_ENDS or tag == "table":
                raise too_deep()
            self._open.pop()

    def handle_endtag(self, tag: str) -> None:
        if names := [element.name for element in self._equation.open]:
            if (name := tag.rpartition(":")[2]) in names:
                self._end_equation(len(names) - 1 - names[::-1].index(name))
            return
        if tag == "tr" and not self._open[-1].hidden and len(self._open) < 3:
            # A selection may begin in the middle of a row.
            self._close(("td", "th"), ())
            self.outline.close_row()
        self._close((tag,), () if tag == "table" else ("table",), every=False)

    def handle_data(self, data: str) -> None:
        element = self._open[-1]
        if self._equation.open:
            if data.strip() or self._equation.open[-1].name in ("r", "mtext"):
                self._equation.text(_SPACES.sub(" ", data))
            return
        if element.tag == "style":
            for name, rule in _CLASS_RULE.findall(data):
                self._classes[name] = "".join(
                    _SCRIPT_OR_FONT.findall("".join(rule.lower().split()))[:2]
                )
        if element.hidden:
            return
        data = in_font(data, element.font)
        if not element.spaces_kept:
            data = _SPACES.sub(" ", data)
            data = data.removeprefix(" ") if self._after_space else data
        for number, line in enumerate(data.split("\n")):
            if number:
                self._budget.visit(1)
                self._end_line(count_blank=True)
            if line:
                self.outline.write(Piece(line, element.script), element.emphasised, element.folded)
                self._after_space = line.endswith(" ")

    def _end_equation(self, depth: int) -> None:
        element = self._open[-1]
        while len(self._equation.open) > depth:
            for piece in self._equation.end():
                if not element.hidden:
                    self.outline.write(piece, element.emphasised, element.folded)
                    self._after_space = False

    def _begin(self, element: _Element, given: dict[str, str | None]) -> None:
        tag = element.tag
        if tag in ("td", "th"):
            # A hidden cell keeps its place, so that the columns stay in line.
            self._end_line()
            self.outline.open_cell(_number(given.get("colspan")), _number(given.get("rowspan")))
            # A header stands in a <thead>, or has <th> to its end.
            self.outline.mark_header(tag == "th" or self._open[-2:][0].tag == "thead")
        elif tag == "col":
            self.outline.add_columns(_number(given.get("span")), hidden=element.folded)
        elif element.hidden:
            return
        elif tag in _BLOCKS or tag == "br":
            self._end_line(count_blank=tag == "br")
        elif tag == "table":
            self._end_line()
            self.outline.open_table()
        elif tag == "tr":
            self.outline.close_row()

    def _close(self, tags: tuple[str, ...], within: tuple[str, ...], every: bool = True) -> None:
        found = None
        for at in range(len(self._open) - 1, 0, -1):
            if self._open[at].tag in tags:
                found = at
            if self._open[at].tag in within or (found and not every):
                break
        else:
            self._budget.visit(len(self._open) // 30)
        while found and len(self._open) > found:
            element = self._open[-1]
            if not element.hidden and (element.tag in _BLOCKS or element.tag in ("td", "th")):
                self._end_line()
            elif not element.hidden and element.tag == "tr":
                self.outline.close_row()
            elif not element.hidden and element.tag == "table":
                self.outline.close_table()
            self._open.pop()

    def _end_line(self, count_blank: bool = False) -> None:
        self.outline.depth, self.outline.aside = self._open[-1].depth, self._open[-1].aside
        self.outline.end_line(count_blank)
        self._after_space = True


def _styled(outer: _Element, tag: str, given: dict[str, str | None], style: str) -> _Element:
    classes = given.get("class") or ""
    emphasised = outer.emphasised or tag in _EMPHASIS
    # Google Docs wraps all that it copies in a <b> of normal weight.
    if weight := re.search(r"font-weight:(\w+)", style):
        emphasised = weight[1] in ("bold", "bolder", "600", "700", "800", "900")
    depth = outer.depth + (tag in ("ul", "ol", "dl", "dd"))
    if level := re.search(r"mso-list:\w+?level(\d)", style):
        depth = int(level[1])
    elif tag == "li":
        depth = _number(given.get("data-aria-level") or given.get("aria-level") or str(depth or 1))
    aligned = re.search(r"vertical-align:(super|sub)", style)
    script = outer.script
    if tag in ("sup", "sub"):
        script += SCRIPTS[tag]
    elif aligned and tag not in _IMPLIED_ENDS and not script.endswith(SCRIPTS[aligned[1]]):
        script += SCRIPTS[aligned[1]]
    font = re.search(r"(?<![\w-])font(?:-family)?:([^,;]*)", style)
    hiding = "hidden" in given or _HIDING_STYLE.search(style) is not None
    return _Element(
        tag,
        hidden=outer.hidden
        or tag in _UNSEEN
        or (hiding and tag not in _ROWS and not outer.folded)
        or _UNSEEN_STYLE.search(style) is not None
        or (tag in ("sup", "span", "a", "div") and _UNSEEN_CLASS.search(classes) is not None)
        or (given.get("href") or "").startswith(("#cmnt", "#ftnt")),
        folded=outer.folded or hiding,
        emphasised=emphasised or "font-style:italic" in style,
        aside=outer.aside or tag in _ASIDES or classes in ("MsoTitle", "MsoCaption"),
        spaces_kept=outer.spaces_kept
        or tag == "pre"
        or "white-space:pre" in style
        or "white-space-collapse:preserve" in style,
        font=font[1] if font else (given.get("face") or outer.font).partition(",")[0],
        script=script,
        depth=depth,
    )
