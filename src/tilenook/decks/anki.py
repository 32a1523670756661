"""What is special about Anki's text exports."""

import re
from dataclasses import dataclass, field
from html import unescape

_KEYS = "separator|html|columns|tags|deck|notetype|if matches|(?:guid|notetype|deck|tags) column"
_HEADER_LINE = re.compile(rf'"?#({_KEYS}):([^\n]*)', re.IGNORECASE)
_LEADING_COMMENTS = re.compile(r'(?:\n*+"?#[^\n]*+){1,50}+')
_SOUND = re.compile(r"\[(?:sound|anki:play):[^\[\]]*+\]")
_UNSEEN = re.compile(r"<(style|script)\b[^<>]*+>[^<]*+</\1>|<!--[^<>]*+>", re.IGNORECASE)
_BREAK = re.compile(r"</?(?:br|div|p|li|tr|td|hr|h\d)\b[^<>]*+>", re.IGNORECASE)
_TAG = re.compile(r"</?[a-zA-Z][^<>]*+>")
_ANSWER_RULE = re.compile(r'<hr id="?answer"?>')
# Other markup could be what the list is about, so only these count.
_SIGNS = re.compile(r'\[sound:|<hr id="?answer')


@dataclass
class AnkiHeader:
    """`marked` are the columns, from 0, that hold no field."""

    lines: int = 0
    separator: str | None = None
    html: bool | None = None
    columns: str | None = None
    marked: list[int] = field(default_factory=list)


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
            header.marked.append(int(word) - 1)
    return header, text[sum(len(line) + 1 for line in lines[: header.lines]) :]


def looks_like_anki(text: str) -> bool:
    return _SIGNS.search(text) is not None


def without_markup(cell: str, html: bool) -> str:
    cell = _SOUND.sub("", cell)
    if not html:
        return cell
    # An answer may begin with a copy of its question.
    cell = _UNSEEN.sub("", _ANSWER_RULE.split(cell)[-1])
    # Python refuses to read a number of thousands of digits.
    cell = re.sub(r"&#(?=\d{9})", "&amp;#", _TAG.sub("", _BREAK.sub(" ", cell)))
    return " ".join(unescape(cell).split())
