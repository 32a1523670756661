"""Reads Markdown: its tables, lists and paragraphs, without their markup."""

import re
from collections.abc import Iterator
from html import escape

from markdown_it import MarkdownIt
from markdown_it.token import Token

from tilenook.decks.blocks import Aside, Block, Line, Row, Table
from tilenook.decks.containers.html import read_html
from tilenook.decks.containers.kinds import FRONT_MATTER
from tilenook.decks.limits import Budget, too_deep
from tilenook.decks.markup import without_tags
from tilenook.decks.tex import TEX, check_amount, written

_MOST_MARKS = 400_000
_DEEPEST = 40
# An indented line is a meaning far more often than it is code. Inline markup is slow to parse,
# so it is parsed apart, and only where there is some.
_BLOCKS = MarkdownIt("commonmark", {"maxNesting": _DEEPEST}).enable("table")
_BLOCKS.disable(["code", "reference", "inline", "text_join"])
_INLINE = MarkdownIt("commonmark").enable("strikethrough")

_MARK = re.compile(r"[*_`\[<&\\~$]")
_HTML_LINE = re.compile(r"\s*+</?(?:table|t[rdh]|thead|tbody|div|p|[uod]l|li|d[td]|h\d)\b")
_MARKDOWN_LINE = re.compile(r"#{1,6} |\||[-*+] |\d++\. ")
# People close a bold term after its dash, or beside a space, where Markdown would show the stars.
_DASH_IN_BOLD = re.compile(r"\A(\*\*[^*]{1,300}?) ([-–—=]) ?\*\* ?")
_BOLD_TERM = re.compile(r"\A\*\*((?:(?! - |: \w)[^*`\\])++)\*\*(?!\*)")
_DEFINITION = re.compile(r"\[(?:\^[^\[\]]++\]:|[^\[\]]++\]: *+(?:https?:|[/#<]))")
_FOOTNOTE = re.compile(r"\[\^[^\[\]\s]++\]")
# This is a footnote's mark if a line begins with the same number in brackets.
_RAISED_AFTER_WORD = re.compile(r"(?:(?<=[^\W\d]{4})|(?<=[\u3000-\uffef]))<sup>(\d++)</sup>")
_WIKI_LINK = re.compile(r"\[\[(?:[^\[\]|]*+\|)?+([^\[\]]++)\]\]")
# A star between digits is a formula too: 2*3*4 is not 234.
_CODE_OR_TEX = re.compile(rf"`[^`]*+`|{TEX.pattern}|(?<=\d)\*(?=\d)")
_CHECKBOX = re.compile(r"\A\[[ xX]\] ")
# Any other name in angle brackets is text, as in Vec<T>.
_TAG = re.compile(
    r"<!--|<(/?)(a|b|br|code|del|div|em|font|i|img|kbd|mark|p|r[bpt]|ruby|s|small|span|strong"
    r"|su[bp]|u)[\s/>]",
    re.IGNORECASE,
)


def read_markdown(text: str) -> list[Block]:
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    budget = Budget(_MOST_MARKS)
    # An open bracket takes three times as long as another mark, and plain text much less.
    budget.visit(sum(map(text.count, "\n|*_`[<>&\\~")) + 2 * text.count("[") + len(text) // 50)
    check_amount([text])
    if footnotes := set(re.findall(r"^\[(\d++)\]:? ", text, re.MULTILINE)):
        text = _RAISED_AFTER_WORD.sub(lambda mark: "" if mark[1] in footnotes else mark[0], text)
    blocks: list[Block] = []
    if front := FRONT_MATTER.match(text):
        blocks.append(Aside(1, front[0].strip("-.\n")))
        text = "\n" * front[0].count("\n") + text[front.end() :]
    lines = _with_html_set_off(text)
    tokens = _BLOCKS.parse("\n".join(source for _, source in lines), {})
    if any(token.level >= _DEEPEST - 1 for token in tokens):
        raise too_deep()
    return blocks + list(_blocks(tokens, lines, budget))


def _with_html_set_off(text: str) -> list[tuple[int, str]]:
    """Number the lines. Markdown ends HTML at a blank line, and people end it where it ends."""
    lines: list[tuple[int, str]] = []
    after_html = False
    for number, line in enumerate(text.split("\n"), 1):
        is_html = _HTML_LINE.match(line) is not None
        while after_html and is_html and not lines[-1][1].strip():
            lines.pop()
        if after_html and _MARKDOWN_LINE.match(line):
            lines.append((number, ""))
        lines.append((number, line))
        after_html = is_html or (after_html and not line.strip())
    return lines


def _blocks(tokens: list[Token], lines: list[tuple[int, str]], budget: Budget) -> Iterator[Block]:
    listed = any(token.type in ("table_open", "list_item_open") for token in tokens)
    quoted = {number for number, source in lines if source.startswith(">")}
    table, cells, depth, line, inside = Table([]), [""], 0, 1, ""
    for token in tokens:
        line = lines[token.map[0]][0] if token.map else line
        match token.type:
            case "table_open":
                table = Table([], clean=_plain_text, verbatim=True)
            case "tr_open":
                cells = []
            case "inline" if inside in ("th_open", "td_open"):
                cells.append(token.content)
            case "tr_close" if any(cells):
                table.rows.append(Row(line, cells))
            case "thead_close":
                table.header = bool(table.rows)
            case "table_close" if table.rows:
                yield table
            case "list_item_open" | "list_item_close":
                depth += token.nesting
            # A rule typed under a list makes a heading of all its lines.
            case "inline" if inside == "heading_open" and "\n" not in token.content:
                yield Aside(line, _plain_text(token.content))
            case "inline":
                yield from _lines(token.content, line, depth, quoted)
            case "fence":
                # Code is the list only where there is no other.
                for at, code in enumerate(token.content.split("\n"), line + 1):
                    if code := code.strip():
                        yield Aside(at, code) if listed else Line(at, code)
            case "html_block":
                yield from read_html(token.content, budget, line)
        inside = token.type


def _lines(paragraph: str, first: int, depth: int, quoted: set[int]) -> Iterator[Block]:
    for line, source in enumerate(paragraph.split("\n"), first):
        if _DEFINITION.match(source):
            yield Aside(line, source)
            continue
        # A meaning is set under its term by an indent, a colon or a quotation.
        under = source.startswith(("  ", "\t", ": ")) + (line in quoted)
        source = _CHECKBOX.sub("", source.removeprefix(": ").strip()).removesuffix("\\")
        text, term = _inline(source)
        if text:
            yield Line(
                line, text.replace("\n", " "), depth + under, term, depth > 0 and line == first
            )


def _plain_text(source: str) -> str:
    return _inline(source)[0]


def _formula(found: re.Match[str]) -> str:
    if found[0].startswith("`"):
        return found[0]
    # In Markdown, \[1\] is a pair of plain brackets.
    if found[0].startswith(("\\[", "\\(")) and not re.search(r"[\\^_=]", found[0][2:-2]):
        return found[0]
    return _MARK.sub(r"\\\g<0>", written(found))


def _inline(source: str) -> tuple[str, int]:
    """Return the text, and how much of its start is emphasised."""
    if not _MARK.search(source):
        return source.strip(), 0
    # Markdown would take a formula's backslashes, stars and underscores for its own.
    source = _CODE_OR_TEX.sub(_formula, source)
    source = _WIKI_LINK.sub(r"\1", _FOOTNOTE.sub("", source))
    source = _BOLD_TERM.sub(r"<b>\1</b>", _DASH_IN_BOLD.sub(r"\1** \2 ", source))
    html, term, emphasis = "", None, 0
    for token in _INLINE.parseInline(source)[0].children or []:
        if token.type == "html_inline" and (tag := _TAG.match(token.content)):
            name = (tag[2] or "").lower()
            emphasis += (name in ("b", "strong")) * (-1 if tag[1] else 1)
            html += {"br": "\n", "": ""}.get(name, token.content)
        elif token.tag in ("strong", "em"):
            emphasis += token.nesting
        elif token.type != "image":
            if term is None and token.content.strip() and not emphasis and token.tag != "code":
                term = len(without_tags(html).strip())
            html += escape(token.content)
    text = without_tags(html).strip()
    return text, len(text) if term is None else term
