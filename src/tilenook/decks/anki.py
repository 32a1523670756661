"""What is special about Anki's text exports."""

import re
from dataclasses import dataclass, field

from tilenook.decks.blocks import Row
from tilenook.decks.markup import without_tags

_KEYS = "separator|html|columns|tags|deck|notetype|if matches|(?:guid|notetype|deck|tags) column"
_HEADER_LINE = re.compile(rf'"?#({_KEYS}):([^\n]*)', re.IGNORECASE)
_LEADING_COMMENTS = re.compile(r'(?:\n*+"?#[^\n]*+){1,50}+')
_SOUND = re.compile(r"\[(?:sound|anki:play):[^\[\]]*+\]")
_UNSEEN = re.compile(r"<(style|script)\b[^<>]*+>[^<]*+</\1>|<!--[^<>]*+>", re.IGNORECASE)
_BREAK = re.compile(r"</?(?:br|div|p|li|tr|td|hr|h\d)\b[^<>]*+>", re.IGNORECASE)
_ANSWER_RULE = re.compile(r'<hr id="?answer"?>')
_RUBY_TEXT = re.compile(r"<(r[tp])\b[^<>]*+>[^<]*+(?:</\1>)?", re.IGNORECASE)
_CLOZE = re.compile(r"\{\{c\d++::((?:[^{}:]|:(?!:))*+)(?:::([^{}]*+))?\}\}")
_SURE_SIGNS = re.compile(r'\[sound:|<hr id="*answer|\{\{c\d+::')
_MARKUP_IN_USE = re.compile(
    r'\w(?:&nbsp;|[.,!?)]? ?<br ?/?>)|&nbsp;\w|<img src="|<ruby>'
    r"|<(b|i|u|div|span|font|su[pb]|strong|em)\b[^<>]*+>[^<\t\n]++</\1>"
)
# A list about HTML has tags and entities for faces.
_MARKUP_AS_FACE = re.compile(r'(?:^|\t)"?(?:<(?!br|div|img)\w++>|&\w++;)"?(?:[\t,;]| - |$)', re.M)


@dataclass
class AnkiHeader:
    """`metadata` lists the columns, from 0, that hold a note's id, type, deck or tags."""

    lines: int = 0
    separator: str | None = None
    html: bool | None = None
    columns: str | None = None
    metadata: list[int] = field(default_factory=list)


def read_anki_header(text: str) -> tuple[AnkiHeader, str]:
    """Return what the opening "#" lines say, and the text after them."""
    header, block = AnkiHeader(), _LEADING_COMMENTS.match(text)
    lines = block[0].split("\n") if block else []
    for number, line in enumerate(lines, 1):
        if not (match := _HEADER_LINE.match(line)):
            continue
        header.lines, key, value = number, match[1].lower(), match[2]
        # A spreadsheet pads these lines with its separator.
        word = value.strip(' \t,;"').lower()
        if key == "separator":
            header.separator = word or value[:1] or None
        elif key == "html":
            header.html = word == "true"
        elif key == "columns":
            header.columns = value
        elif key.endswith(" column") and re.fullmatch("[0-9]{1,4}", word):
            header.metadata.append(int(word) - 1)
    return header, text[sum(len(line) + 1 for line in lines[: header.lines]) :]


def looks_like_anki(text: str) -> bool:
    top = text[:200_000]
    if _SURE_SIGNS.search(text):
        return True
    return ("<" in top or "&" in top) and bool(
        _MARKUP_IN_USE.search(top) and not _MARKUP_AS_FACE.search(top)
    )


def with_clozes_asked(rows: list[Row], metadata: list[int]) -> list[Row]:
    """For a cloze note with no back, blank the front's gaps and put their answers on the back."""
    front, back = [at for at in range(len(metadata) + 2) if at not in metadata][:2]
    asked = []
    for line, cells in rows:
        gaps = _CLOZE.findall(cells[front]) if front < len(cells) else []
        if gaps and not "".join(cells[back : back + 1]).strip():
            cells = cells + [""] * (back + 1 - len(cells))
            cells[front] = _CLOZE.sub(lambda gap: f"[{gap[2] or '…'}]", cells[front])
            cells[back] = ", ".join(answer for answer, _ in gaps)
        asked.append(Row(line, cells))
    return asked


def without_markup(cell: str, html: bool) -> str:
    cell = _CLOZE.sub(r"\1", _SOUND.sub("", cell))
    if not html:
        return cell
    # An answer may begin with a copy of its question.
    cell = _UNSEEN.sub("", _ANSWER_RULE.split(cell)[-1])
    return " ".join(without_tags(_BREAK.sub(" ", _RUBY_TEXT.sub("", cell))).split())
