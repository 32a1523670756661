"""What is special about Anki's text exports."""

import re
from dataclasses import dataclass, field

from tilenook.decks.blocks import Occlusion, Row
from tilenook.decks.cloze import OCCLUSION, OPENING, cloze_cards, filled
from tilenook.decks.limits import Budget, check_row_count
from tilenook.decks.markup import without_tags

_KEYS = "separator|html|columns|tags|deck|notetype|if matches|(?:guid|notetype|deck|tags) column"
_HEADER_LINE = re.compile(rf'"?#({_KEYS}):([^\n]*)', re.IGNORECASE)
_LEADING_COMMENTS = re.compile(r'(?:\n*+"?#[^\n]*+){1,50}+')
_SOUND = re.compile(r"\[(?:sound|anki:play):[^\[\]]*+\]")
UNSEEN = re.compile(
    r"<(style|script|(?:div|span|p)(?=\s[^<>]*display: *none))\b[^<>]*+>.*?(?:</\1>|\Z)"
    r"|<!--.*?(?:-->|\Z)",
    re.IGNORECASE | re.DOTALL,
)
BREAK = re.compile(r"</?(?:br|div|p|li|tr|td|hr|h\d)\b[^<>]*+>", re.IGNORECASE)
_ANSWER_RULE = re.compile(r"""<hr id=["']?answer["']?>""")
_MARKUP = re.compile(r"<[^<>]*+>|&#?\w++;")
_SURE_SIGNS = re.compile(rf'\[sound:|<hr id="*answer|{OPENING.pattern}')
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
    deck_column: int | None = None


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
            if key == "deck column":
                header.deck_column = header.metadata[-1]
    return header, text[sum(len(line) + 1 for line in lines[: header.lines]) :]


def looks_like_anki(text: str) -> bool:
    top = text[:200_000]
    if _SURE_SIGNS.search(text):
        return True
    return ("<" in top or "&" in top) and bool(
        _MARKUP_IN_USE.search(top) and not _MARKUP_AS_FACE.search(top)
    )


def cloze_separator(text: str) -> str | None:
    """Return what parts the fields, if these are cloze notes: their own marks would mislead."""
    top = text[:20_000].strip()
    lines = [_MARKUP.sub("", filled(line)) for line in top.split("\n") if OPENING.search(line)]
    if 2 * len(lines) <= top.count("\n") or not lines:
        return None
    # In a sentence, a space follows each of these marks.
    marks = (m for m in ";|," if all(re.search(rf"[{m}](?![ \d])", line) for line in lines))
    return "\t" if "\t" in text else next(marks, "\t")


def with_clozes_asked(rows: list[Row], metadata: list[int]) -> list[Row]:
    """Give each card of a cloze note a row, with its question and its answer as the only fields."""
    front, back = [at for at in range(len(metadata) + 2) if at not in metadata][:2]
    asked: list[Row] = []
    budget = Budget()
    for line, cells in rows:
        if any(map(OCCLUSION.search, cells)):
            asked.append(Occlusion(line, [""] * (back + 1)))
            continue
        cards = list(cloze_cards("".join(cells[front : front + 1]), budget))
        for card in cards:
            asked.append(Row(line, [*[""] * front, card[0], *[""] * (back - front - 1), card[1]]))
        asked += [] if cards else [Row(line, cells)]
        check_row_count(len(asked))
    return asked


def without_markup(cell: str, html: bool) -> str:
    cell = filled(_SOUND.sub("", cell))
    if not html:
        return cell
    # An answer may begin with a copy of its question.
    cell = UNSEEN.sub("", _ANSWER_RULE.split(cell)[-1])
    return " ".join(without_tags(BREAK.sub(" ", cell)).split())
