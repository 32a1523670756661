"""The ways in which people set a term apart from its meaning, other than by one separator.

Each takes lines to rows. A line that it cannot cut becomes a row of one cell.
"""

import re
from collections.abc import Callable, Iterator
from itertools import accumulate

from tilenook.decks.blocks import Line, Row
from tilenook.decks.scripts import HAN, KANA, LATIN, NOT_LATIN, TONED, script_of
from tilenook.decks.tex import TEX
from tilenook.decks.wire import MOST_COLUMNS

# A term is no longer than this, which also bounds the search in a very long line.
_LONGEST_TERM = 300

_CLEAR_MARKS = [
    r"\t\s*+",
    r"<?[-=]{1,2}>|[→⇒⟶➔➜➡↔⇔\uf0e0]\ufe0f?",
    r" :: |:{2,3}(?= )",
    r"(?<=\s)[-–—−]{1,3}\s|--++|—++",
    r"=++|＝",
    r" [|~] ",
    r":\s|\s:|：",
    r"(?<=\S)[-–]\s(?!und |oder |and |or )|\s[-–](?=\w{3})|(?<=\D)–",
    r"(?<=\S)[ \xa0\u3000]{2,}+|\u3000|\.{4,}+|…{2,}+",
]
# These are at home inside a face too, so they cut only a short line that has no clear mark.
_FAINT_MARKS = [r"[;；]", r"(?<=\D):(?!//)", r"[,，]", r"(?<=[^\W\d])-(?=[^\W\d])"]
_CLEAR = [re.compile(mark) for mark in _CLEAR_MARKS]
_FAINT = [re.compile(mark) for mark in _FAINT_MARKS]
_DELIMITER = re.compile(r"[;,|](?=[^\W\d])")
_BRACKETED = re.compile(r"\([^()]*+\)|\[[^\[\]]*+\]|（[^（）]*+）|\{[^{}]*+\}")
_ENCLOSED = re.compile(f"{TEX.pattern}|{_BRACKETED.pattern}")
REST_OF_A_SUM = re.compile(r"[-+x×*·:/÷] ?\d|\d.*=")
_OPENING = re.compile(r"[(\[{（【]")
_CLOSING = re.compile(r"[)\]}）】]")
_GAP = re.compile(r"\s{2,}+|[\t\u3000]")
_BETWEEN_PAIRED = re.compile(r" [-–—=→] |: ")
_AFTER_TERM = re.compile(r"\s*+(?:[-–—=:：→>,，]++\s*+)?")
_LAST_BRACKETS = re.compile(r"(.+?)[(\[（]((?:[^()\[\]（）]|\([^()]*+\))++)[)\]）]")
ARTICLE = "(?:to|the|an?|der|die|das|eine?|sich|el|l[aeo]s?|il|un[aeo]?|de|het)"
_TWO_WORDS = re.compile(
    rf"((?:{ARTICLE} )?+[^\s,]++) (?!{ARTICLE}$)((?:{ARTICLE} )?+(?:\S+, )*+\S++)", re.IGNORECASE
)
_PHONETIC = r"\[[^\[\]]++\]|/[^/]++/"
_CLASS = "(?:n|v[ti]?|a|ad[jv]?|prep|conj|pron|num|int|art)"
_CLASSES = rf"(?:\b{_CLASS}\.[ &/,]*+)*+"
_LABELLED = re.compile(
    rf"(.+?) (?:(?:{_PHONETIC}|\((?:{_CLASS}|noun|verb|[mf])\.?\)|{_CLASS}\.) ++)++(\S.*)"
)
_PINYIN = rf"(?:[A-Za-zü']*+[{TONED}][{LATIN}']*+,?\s(?:(?:ma|de|le|zi|ne|men)\s)?)++"
_SCRIPT_CHANGES = [
    re.compile(
        rf"([^{NOT_LATIN}]+?)\s*+({_PHONETIC})?\s*+({_CLASSES}[(（\[【<“~…]*+[{NOT_LATIN}].*)"
    ),
    re.compile(rf"([{HAN}]++)\s++({_PINYIN})(\S.*)"),
    re.compile(rf"([{HAN}{KANA}]++)\s++([{KANA}]++)\s++([{LATIN}].*)"),
    re.compile(rf"([^{LATIN}]+?(?:\s*+\([^()]*+\)(?=\s++\w))?)\s*+()([(\[¿¡]?[{LATIN}].*)"),
]


def _mark_in(text: str, marks: list[re.Pattern[str]]) -> re.Match[str] | None:
    """Find the first of `marks` that stands outside brackets, with text on both sides."""
    bare = _ENCLOSED.sub(lambda match: "_" * len(match[0]), text[:_LONGEST_TERM])
    found = (mark.search(bare, 1) for mark in marks)
    return next((match for match in found if match and match.end() < len(text)), None)


def is_clearly_cut(line: Line) -> bool:
    return 0 < line.term < len(line.text) - 1 or _mark_in(line.text, _CLEAR) is not None


def at_clear_mark(text: str) -> list[str]:
    """Cut at a mark, or else before the brackets that hide one."""
    if mark := _mark_in(text, [*_CLEAR, _DELIMITER]):
        return [text[: mark.start()], text[mark.end() :]]
    cells = _groups(_LAST_BRACKETS, text)
    return cells if cells and _mark_in(cells[1], _CLEAR) else [text]


def with_brackets_whole(row: Row, separator: str) -> Row:
    """Undo the cuts between a bracket and its partner. One that ends a cell, as in :(, has none."""
    text = separator.join(row.cells)
    # A formula's dollars are brackets too, but "$5,5$" is two prices.
    if "$" in text and (separator not in ",;" or "\\" in text):
        text = TEX.sub(r"(\g<0>)", text)
    if not _OPENING.search(text):
        return row
    # A quoted cell may hold the separator.
    counted = (
        cut if len(cut := text.split(separator, MOST_COLUMNS)) == len(row.cells) else row.cells
    )
    opened = [len(_OPENING.findall(cell)) - len(_CLOSING.findall(cell)) for cell in counted]
    cells, at = [], 0
    while at < len(opened):
        end = at + 1
        if opened[at] > 0 and not _OPENING.match(row.cells[at].rstrip()[-1]):
            depths = enumerate(accumulate(opened[at:]), end)
            end = next((after for after, depth in depths if depth == 0), end)
        cells.append(separator.join(row.cells[at:end]))
        at = end
    return Row(row.line, cells)


def usual_mark(lines: list[Line]) -> re.Pattern[str] | None:
    """Return the mark that nine lines in ten have, if there is one."""
    top = [line.text[:_LONGEST_TERM] for line in lines[:200]]
    return next((m for m in _CLEAR if sum(map(bool, map(m.search, top))) >= 0.9 * len(top)), None)


def at_mixed_marks(lines: list[Line]) -> Iterator[Row]:
    """Cut each line at whichever mark it has, trying first those that most lines have."""
    top = [line.text for line in lines[:200]]
    # A rare mark in a list of colons is more likely to be part of a meaning.
    marks = sorted(_CLEAR, key=lambda mark: 2 * sum(map(bool, map(mark.search, top))) < len(top))
    wide = 2 * sum(len(marks[0].findall(text)) > 1 for text in top) > len(top)
    for number, text, _, term, _ in lines:
        mark = _mark_in(text, marks)
        if mark is None and text.count(" ") < 6 and not text.endswith((".", "!", "?", ":")):
            mark = _mark_in(text, _FAINT)
        if mark and wide:
            yield Row(number, mark.re.split(text, MOST_COLUMNS))
        elif 0 < term < len(text) - 1 and not (mark and _only_remarks(text[term : mark.start()])):
            yield Row(number, [text[:term].rstrip(":： "), _AFTER_TERM.sub("", text[term:], 1)])
        else:
            yield Row(number, [text[: mark.start()], text[mark.end() :]] if mark else [text])


def at_several_pairs(lines: list[Line]) -> Iterator[Row]:
    """Cut lines such as "dog - Hund    cat - Katze", leaving an empty cell between the pairs."""

    def pairs_in(line: Line) -> list[list[str]]:
        pieces = _GAP.split(line.text, MOST_COLUMNS // 3)
        pairs = [_BETWEEN_PAIRED.split(piece) for piece in pieces]
        return pairs if all(len(pair) == 2 for pair in pairs) else []

    top = lines[:200]
    several = 2 * sum(len(pairs_in(line)) > 1 for line in top) > len(top)
    for line in lines:
        cells = [cell for pair in pairs_in(line) for cell in (*pair, "")] if several else []
        yield Row(line.line, cells or [line.text])


def _only_remarks(text: str) -> bool:
    return bool(text) and not re.search(r"\w", re.sub(_PHONETIC, "", _BRACKETED.sub("", text)))


def _cutting(cut: Callable[[str], list[str] | None]) -> Callable[[list[Line]], Iterator[Row]]:
    return lambda lines: (Row(line.line, cut(line.text) or [line.text]) for line in lines)


def _groups(pattern: re.Pattern[str], text: str) -> list[str] | None:
    match = pattern.fullmatch(text) if len(text) < 2 * _LONGEST_TERM else None
    return list(match.groups("")) if match else None


def _at_script_change(text: str) -> list[str] | None:
    for change in _SCRIPT_CHANGES:
        if (cells := _groups(change, text)) and script_of(cells[0]):
            # What lies between is a pronunciation. It goes last, as not every line has one.
            return [cells[0].rstrip(" -–—:：=,，"), cells[2], *filter(None, cells[1:2])]
    return None


at_gaps = _cutting(lambda text: _GAP.split(text, MOST_COLUMNS))
at_brackets = _cutting(lambda text: _groups(_LAST_BRACKETS, text))
at_labels = _cutting(lambda text: _groups(_LABELLED, text))
at_script_change = _cutting(_at_script_change)
between_two_words = _cutting(lambda text: _groups(_TWO_WORDS, text))
