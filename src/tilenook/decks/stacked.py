"""Reads lists in which the meaning stands on the line below its term."""

import re
from collections import Counter
from itertools import pairwise

from tilenook.decks.blocks import Line, Row
from tilenook.decks.cuts import ARTICLE, at_brackets, at_script_change, is_clearly_cut
from tilenook.decks.scripts import shared_script

_QUESTION = re.compile(r"(?:Q|Question|F|Frage|Front|Term|Word)\s?\d*[:.：]\s*", re.IGNORECASE)
_ANSWER = re.compile(r"(?:(?:A|Answer|Antwort|Back|Definition|Meaning)\s?\d*[:.：]|: )\s*", re.I)


def over_lines(lines: list[Line]) -> tuple[list[Row], float]:
    """Read each term with the lines below it. Also return that layout's score, up to 1.1."""
    if len(lines) < 2:
        return [Row(line.line, [line.text]) for line in lines], 0
    terms = [_is_term(*neighbours) for neighbours in pairwise(lines)] + [False]
    if sum(terms) >= max(2, len(lines) / 5):
        groups = _grouped(lines, terms)
        rows = list(map(_term_and_rest, groups))
        # A term that has its meaning beside it is a pair which runs on.
        heads = [Line(0, row.cells[0]) for row in rows[:200] if not row.cells[0].endswith("?")]
        bare = sum(map(is_clearly_cut, heads)) < 0.8 * len(rows[:200])
        if sum(len(row.cells) for row in rows) > 1.7 * len(rows) and bare and _few_are_cut(groups):
            return rows, 1.1
    steps = [below.line - above.line for above, below in pairwise(lines)]
    least = min(steps)
    groups = _grouped(lines, [True, *(step > least for step in steps)])
    size, count = Counter(map(len, groups)).most_common(1)[0]
    if 2 <= size <= 4 and count >= max(2, 0.6 * len(groups)):
        # Longer groups are as often the sections of a plain list.
        plain = size == 2 or _differ([group for group in groups if len(group) == size])
        rows = list(map(_row, groups))
        return rows, 0.85 if plain and _few_are_cut(groups) else 0.4
    # With an odd number of lines, the first may be a title.
    for start in range(len(lines) % 2 + 1):
        twos = [lines[at : at + 2] for at in range(start, len(lines), 2)]
        if _differ([two for two in twos if len(two) == 2]):
            return list(map(_row, [lines[:1]] * start + twos)), 0.8
    twos = [lines[at : at + 2] for at in range(0, len(lines), 2)]
    return list(map(_row, twos)), 0.4 if len(lines) % 2 == 0 and len(lines) > 3 else 0


def _is_term(line: Line, below: Line) -> bool:
    return (
        below.depth > line.depth
        or line.term >= len(line.text) - 1 > below.term == 0
        or (line.text.endswith((":", "?")) and not below.text.endswith((":", "?")))
        or bool(_ANSWER.match(below.text))
    )


def _few_are_cut(groups: list[list[Line]]) -> bool:
    """Headings above pairs, and pairs above examples, are laid out like terms above meanings."""
    if all(len(group) == 2 for group in groups):
        # A remark in brackets or a formula may look like a cut, but not on most of one side.
        return all(_share_cut(list(side)) < 0.8 for side in zip(*groups, strict=True))
    return _share_cut([line for group in groups for line in group]) < 0.4


def _share_cut(lines: list[Line]) -> float:
    top = lines[:400]
    cut = sum(
        is_clearly_cut(line) or (len(line.text) < 40 and bool(by_script[1:] or by_brackets[1:]))
        for line, (_, by_script), (_, by_brackets) in zip(
            top, at_script_change(top), at_brackets(top), strict=True
        )
        if not (_QUESTION.match(line.text) or _ANSWER.match(line.text))
    )
    return cut / len(top)


def _grouped(lines: list[Line], starts: list[bool]) -> list[list[Line]]:
    edges = [0, *(at for at, start in enumerate(starts) if at and start), len(lines)]
    return [lines[start:end] for start, end in pairwise(edges)]


def _row(group: list[Line]) -> Row:
    return Row(group[0].line, [line.text for line in group])


def _term_and_rest(group: list[Line]) -> Row:
    def without(label: re.Pattern[str], text: str) -> str:
        return text[match.end() :] if (match := label.match(text)) else text

    term, *rest = (line.text for line in group)
    meaning = [without(_ANSWER, " ".join(rest))] if rest else []
    return Row(group[0].line, [without(_QUESTION, term).removesuffix(":"), *meaning])


def _differ(groups: list[list[Line]]) -> bool:
    """Say whether the first and last lines of the groups are plainly two kinds of text."""
    pairs = [(group[0].text, group[-1].text) for group in groups[:200]]
    if len(pairs) < 3:
        return False
    scripts = {shared_script(side) for side in zip(*pairs, strict=True)}
    signs = [
        sum(len(back) > 2 * len(front) for front, back in pairs),
        sum(front[0].islower() and not back[0].islower() for front, back in pairs),
        sum(back[0].islower() and not front[0].islower() for front, back in pairs),
        abs(sum(_has_article(front) - _has_article(back) for front, back in pairs)),
    ]
    return len(scripts - {None}) == 2 or max(signs) >= 0.75 * len(pairs)


def _has_article(text: str) -> bool:
    return re.match(f"{ARTICLE} |l'", text, re.IGNORECASE) is not None
