"""Anki's gaps, such as {{c1::answer::hint}}. Each number in a note makes a card."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from tilenook.decks.limits import Budget

OPENING = re.compile(r"\{\{c(,*+[0-9][0-9,]{0,200}+)::")
OCCLUSION = re.compile(OPENING.pattern + "image-occlusion:")
_TOKEN = re.compile(r"\{\{c,*+[0-9][0-9,]{0,200}+::|\\[][()]|\}\}?|[{\\]|[^{}\\]++")
# Anki's own limit.
_MOST_DEPTH = 10


@dataclass
class _Gap:
    numbers: set[int]
    in_formula: bool = False
    parts: "list[str | _Gap]" = field(default_factory=list)
    hint: str | None = None
    open_braces: int = 0

    def add(self, text: str) -> None:
        if self.hint is not None:
            self.hint += text
        elif self.numbers and "::" in text:
            text, self.hint = text.split("::", 1)
            self.parts.append(text)
        else:
            self.parts.append(text)

    def shown(self, asked: int | None = None) -> str:
        if asked in self.numbers:
            return f"[{self.hint or '…'}]"
        return "".join(part if isinstance(part, str) else part.shown(asked) for part in self.parts)

    def inner(self, asked: int | None = None) -> "Iterator[_Gap]":
        """Yield the gaps inside this one, but none that an asked gap hides."""
        for part in self.parts:
            if isinstance(part, _Gap):
                yield part
                if asked not in part.numbers:
                    yield from part.inner(asked)


def _parse(text: str, pair_braces: bool = True) -> _Gap:
    """Anki ends a gap at the first "}}", which cuts x^{2} short. So braces pair off if they can."""
    stack, in_formula, at = [_Gap(set())], False, 0
    while match := _TOKEN.match(text, at):
        token, gap = match[0], stack[-1]
        if (opening := OPENING.match(token)) and len(stack) <= _MOST_DEPTH:
            stack.append(_Gap({int(n) for n in opening[1].split(",") if n}, in_formula))
        elif token == "}}" and gap.numbers and not gap.open_braces:
            stack[-2].parts.append(stack.pop())
        else:
            if token[0] == "}":
                token, gap.open_braces = "}", max(gap.open_braces - 1, 0)
            gap.open_braces += pair_braces and token == "{"
            in_formula = token in ("\\(", "\\[") or (in_formula and token not in ("\\)", "\\]"))
            gap.add(token)
        at += len(token)
    if len(stack) == 1:
        return stack[0]
    # A gap that never ends stays as it was typed.
    return _parse(text, False) if pair_braces else _Gap(set(), parts=[text])


def filled(text: str) -> str:
    return _parse(text).shown() if "{{c" in text else text


def cloze_cards(text: str, budget: Budget) -> Iterator[tuple[str, str]]:
    """Yield the question and the answer for each number. Both keep their HTML."""
    if "{{c" not in text:
        return
    pieces = sum(map(text.count, "{}\\"))
    budget.visit(pieces)
    note = _parse(text)
    for number in sorted({number for gap in note.inner() for number in gap.numbers} - {0}):
        budget.visit(pieces)
        budget.produce(len(text))
        answers = [
            rf"\({gap.shown()}\)" if gap.in_formula else gap.shown()
            for gap in note.inner(number)
            if number in gap.numbers
        ]
        yield note.shown(number), answers[0] if len(set(answers)) == 1 else ", ".join(answers)
