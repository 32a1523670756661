"""Reads Markdown: its tables, lists and paragraphs, without their markup."""

import re
from collections.abc import Iterator

from markdown_it import MarkdownIt
from markdown_it.token import Token

from tilenook.decks.blocks import Aside, Block, Line, Row, Table
from tilenook.decks.containers.html import read_html
from tilenook.decks.containers.limits import Budget, too_deep
from tilenook.decks.formulas import Piece, Pieces, joined
from tilenook.decks.markup import LOOK, SCRIPTS, in_font
from tilenook.decks.tex import TEX, check_amount, written

_MOST_MARKS = 400_000
_DEEPEST = 40
# An indented line is a meaning far more often than it is code. Inline markup is slow to parse,
# so it is parsed apart, and only where there is some.
_BLOCKS = MarkdownIt("commonmark", {"maxNesting": _DEEPEST}).enable("table")
_BLOCKS.disable(["code", "reference", "inline", "text_join"])
_INLINE = MarkdownIt("commonmark").enable("strikethrough")

_MARK = re.compile(r"[*_`\[<&\\~$]")
_FRONT_MATTER = re.compile(r"---\n(?:\w+:.*+\n)(?:.*+\n){0,50}?(?:---|\.\.\.)\n")
_DEFINITION = re.compile(r"\[(?:\^[^\[\]]++\]:|[^\[\]]++\]: *+(?:https?:|[/#<]))")
_FOOTNOTE = re.compile(r"\[\^[^\[\]\s]++\]")
# This is a footnote's mark if a line begins with the same number in brackets.
_RAISED_AFTER_WORD = re.compile(r"(?:(?<=[^\W\d]{4})|(?<=[\u3000-\uffef]))<sup>(\d++)</sup>")
_WIKI_LINK = re.compile(r"\[\[(?:[^\[\]|]*+\|)?+([^\[\]]++)\]\]")
_CODE_OR_TEX = re.compile(rf"`[^`]*+`|{TEX.pattern}")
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
    if front := _FRONT_MATTER.match(text):
        blocks.append(Aside(1, front[0].strip("-.\n")))
        text = "\n" * front[0].count("\n") + text[front.end() :]
    tokens = _BLOCKS.parse(text, {})
    if any(token.level >= _DEEPEST - 1 for token in tokens):
        raise too_deep()
    return blocks + list(_blocks(tokens, budget))


def _blocks(tokens: list[Token], budget: Budget) -> Iterator[Block]:
    listed = any(token.type in ("table_open", "list_item_open") for token in tokens)
    table, cells, depth, line, inside = Table([]), [""], 0, 1, ""
    for token in tokens:
        line = token.map[0] + 1 if token.map else line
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
                yield from _lines(token.content, line, depth)
            case "fence":
                # Code is the list only where there is no other.
                for at, code in enumerate(token.content.split("\n"), line + 1):
                    if code := code.strip():
                        yield Aside(at, code) if listed else Line(at, code)
            case "html_block":
                yield from (_moved(block, line - 1) for block in read_html(token.content, budget))
        inside = token.type


def _moved(block: Block, lines: int) -> Block:
    if isinstance(block, Table):
        block.rows = [Row(row.line + lines, row.cells) for row in block.rows]
    elif isinstance(block, Line | Aside):
        return block._replace(line=block.line + lines)
    return block


def _lines(paragraph: str, first: int, depth: int) -> Iterator[Block]:
    for line, source in enumerate(paragraph.split("\n"), first):
        if _DEFINITION.match(source):
            yield Aside(line, source)
            continue
        # A meaning is set under its term by an indent or a colon.
        under = source.startswith(("  ", "\t", ": "))
        source = _CHECKBOX.sub("", source.removeprefix(": ").strip()).removesuffix("\\")
        text, term = _inline(source)
        if text:
            yield Line(line, text.replace("\n", " "), depth + under, term)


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
    pieces: Pieces = []
    term: int | None = None
    emphasis, within, script = 0, "", ""
    font = ""
    for token in _INLINE.parseInline(source)[0].children or []:
        text = token.content
        if token.tag in ("strong", "em"):
            emphasis += token.nesting
        elif token.type == "image":
            text = ""
        elif token.type == "html_inline" and (tag := _TAG.match(text)):
            name = (tag[2] or "").lower()
            text, within = "\n" * (name == "br"), "" if tag[1] else name
            if name in ("font", "span"):
                font = "".join(named for _, named in LOOK.findall(token.content))
            elif name in SCRIPTS:
                script = script[:-1] if tag[1] else (script + SCRIPTS[name])[-20:]
        elif within in ("rt", "rp"):
            text = ""
        if term is None and text.strip() and not emphasis and token.type != "code_inline":
            term = len(joined(pieces).strip())
        if text:
            pieces.append(Piece(in_font(text, font), script))
    text = joined(pieces).strip()
    return text, len(text) if term is None else term
