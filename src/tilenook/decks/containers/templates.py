"""What an Anki card shows: its template, filled with a note's fields."""

import re
from collections.abc import Iterator
from html import escape

from tilenook.decks.anki import BREAK, UNSEEN, without_markup
from tilenook.decks.cloze import cloze_cards
from tilenook.decks.limits import Budget

_TAG = re.compile(r"\{\{([^{}]*+)\}\}")
_TYPED = re.compile(r"\{\{\s*+type:[^{}]*+\}\}")
_FRONT_SIDE = re.compile(r"\{\{\s*+FrontSide\s*+\}\}")
_BLANK = re.compile(r"(?:\s|</?(?:br|div) ?/?>)*+", re.IGNORECASE)
_FURIGANA = re.compile(r" ?(?<![^ >\]])([^ >\[\]]++)\[(?!sound:)([^\[\]]++)\]")

# Each line is text and tags by turns.
_Lines = list[list[str]]


class Template:
    def __init__(self, question: str, answer: str, budget: Budget) -> None:
        self._budget = budget
        self._cloze = "cloze:" in question
        # The box in which an answer is typed shows that answer only on the back.
        self._question = self._lines(_TYPED.sub("", question))
        typed = "".join(_TYPED.findall(question))
        self._answer = self._lines(_FRONT_SIDE.sub("<br>", answer) + "<br>" + typed)

    def cards(self, fields: dict[str, str]) -> list[tuple[str, str]]:
        """Return each question and answer as HTML."""
        seen: set[tuple[str, str]] = set()
        question = " ".join(self._shown(self._question, fields, seen)).strip()
        if self._cloze:
            return list(cloze_cards(question, self._budget)) or [(question, "")]
        answer = " ".join(self._shown(self._answer, fields, seen)).strip()
        return [(question, answer)]

    def _lines(self, template: str) -> _Lines:
        self._budget.produce(len(template))
        self._budget.visit(sum(map(template.count, "<{")))
        # Tags are kept from what is done to text, as a field may be called "a_b" or "Q&A".
        tags: list[str] = []

        def set_aside(tag: re.Match[str]) -> str:
            tags.append(tag[1].strip())
            return f"\ue000{len(tags) - 1}\ue000"

        lines = []
        marked = _TAG.sub(set_aside, UNSEEN.sub("", template.replace("\ue000", "")))
        for line in BREAK.split(marked):
            parts = escape(without_markup(line, html=True), quote=False).split("\ue000")
            parts[1::2] = [tags[int(at)] for at in parts[1::2]]
            lines += [parts] if parts[1:] else []
        return lines

    def _shown(
        self, lines: _Lines, fields: dict[str, str], seen: set[tuple[str, str]]
    ) -> Iterator[str]:
        """Yield the lines that show a field anew. The rest are labels, or repeat the question."""
        hidden = 0
        for parts in lines:
            self._budget.visit(len(parts) // 2)
            line, known = "", len(seen)
            for at, part in enumerate(parts):
                sign = part[:1] if at % 2 else ""
                if sign in ("#", "^"):
                    blank = bool(_BLANK.fullmatch(fields.get(part[1:].strip(), "")))
                    hidden += bool(hidden) or blank == (sign == "#")
                elif sign == "/":
                    hidden = max(hidden - 1, 0)
                elif not hidden:
                    *filters, name = part.split(":")
                    text = _filtered(fields.get(name, ""), filters) if at % 2 else part
                    self._budget.produce(len(text))
                    if at % 2 and without_markup(text, html=True):
                        seen.add((name, text))
                    line += text
            if len(seen) > known:
                yield line.strip()


def first_with_text(templates: list[Template], fields: dict[str, str]) -> list[tuple[str, str]]:
    """Return one template's cards, since the others mostly ask the same the other way round."""
    for template in templates:
        if all((cards := template.cards(fields))[0]):
            return cards
    return templates[0].cards(fields)


def _filtered(text: str, filters: list[str]) -> str:
    # A hint is shown only on request, and "tts" is spoken.
    if any(name == "hint" or name.startswith("tts") for name in filters):
        return ""
    if {"kana", "kanji", "furigana"}.intersection(filters):
        return _FURIGANA.sub(r"\2" if "kana" in filters else r"\1", text.replace("&nbsp;", " "))
    return text
