"""Text for people: English that remembers its template, so that a page can translate it.

Templates use the part of ICU MessageFormat that we need: `{name}`, `{n, number}`,
`{n, plural, …}` and `{x, select, …}`. The page's catalogue is keyed by the same templates.
"""

import binascii
import re
from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any, Self, TypeAlias, TypedDict

from tilenook.core.hashing import sha256


class Words(TypedDict):
    """A Message as JSON. `id` is its key in the catalogue, and `text` is its English."""

    id: str
    values: "dict[str, str | float | Words | list[str | float | Words]]"
    text: str


Value: TypeAlias = str | float | Sequence[str | float]
"""A string may itself be a Message. A list is shown as "a, b and c"."""


class Message(str):
    """A sentence or a label. The template must be a string literal, so that it can be extracted."""

    template: str
    values: dict[str, Value]

    def __new__(cls, template: str, /, **values: Value) -> Self:
        message = super().__new__(cls, _format(_parse(template), values))
        message.template = template
        message.values = values
        return message

    def __getnewargs_ex__(self) -> tuple[tuple[str], dict[str, Value]]:
        return (self.template,), self.values

    def words(self) -> Words:
        """Return the form in which a page receives it."""
        values = {name: _as_json(value) for name, value in self.values.items()}
        return {"id": message_id(self.template), "values": values, "text": str(self)}


def sentences(first: Message, *rest: Message) -> Message:
    """Join whole sentences. The space is a template too, as some languages put none."""
    return Message("{first} {rest}", first=first, rest=sentences(*rest)) if rest else first


def words_of(text: str) -> Words:
    """Return a Message's Words. Other text, such as a user's own, is shown as it is."""
    return (text if isinstance(text, Message) else Message("{text}", text=text)).words()


@cache
def message_id(template: str) -> str:
    """Return the id that Lingui generates for a template that has no context."""
    digest = sha256(f"{template}\x1f".encode()).digest()
    return binascii.b2a_base64(digest)[:6].decode().replace("+", "-").replace("/", "_")


def _as_json(value: Value) -> Any:
    if isinstance(value, Message):
        return value.words()
    return value if isinstance(value, str | int | float) else list(map(_as_json, value))


# A part is literal text, or an argument's name, its type and its cases.
_Part: TypeAlias = "str | tuple[str, str, dict[str, list[_Part]]]"

# Two apostrophes are one. A single one is literal, unless it quotes text that begins with syntax.
_TEXT = r"''|'([{}](?:[^']|'')*)'(?!')|'|[^{}']+"
_TEXT_IN_PLURAL = r"''|'([{}#](?:[^']|'')*)'(?!')|'|[^{}#']+"
_ARGUMENT = r"\{\s*(\w+)\s*(?:\}|,\s*(number)\s*\}|,\s*(plural|select)\s*,)"
_CASE = r"\s*(?:(=?\w+)\s*\{|\})"


@cache
def _parse(template: str) -> list[_Part]:
    if not {"{", "}", "'"}.intersection(template):
        # Labels are made at start-up, which this spares from compiling any pattern.
        return [template]
    parts, end = _parse_parts(template, 0, None)
    if end < len(template):
        raise SyntaxError(f"Unmatched brace in the template {template!r}.")
    return parts


def _parse_parts(template: str, at: int, count: str | None) -> tuple[list[_Part], int]:
    """Read up to a closing brace. Inside a plural, `count` names the value that # stands for."""
    parts: list[_Part] = []
    text = re.compile(_TEXT_IN_PLURAL if count else _TEXT)
    while at < len(template) and template[at] != "}":
        if found := text.match(template, at):
            parts.append((found[1] or found[0]).replace("''", "'"))
            at = found.end()
        elif count and template[at] == "#":
            parts.append((count, "number", {}))
            at += 1
        else:
            found = _expect(_ARGUMENT, template, at)
            name, kind, at = found[1], found[2] or found[3] or "", found.end()
            cases: dict[str, list[_Part]] = {}
            if found[3]:
                while (found := _expect(_CASE, template, at))[1]:
                    inner_count = name if kind == "plural" else count
                    cases[found[1]], at = _parse_parts(template, found.end(), inner_count)
                    at += 1
                at = found.end()
                if "other" not in cases:
                    raise SyntaxError(f'A choice has no "other" in the template {template!r}.')
            parts.append((name, kind, cases))
    return parts, at


def _expect(pattern: str, template: str, at: int) -> re.Match[str]:
    found = re.compile(pattern).match(template, at)
    if found is None:
        raise SyntaxError(f"Cannot read the template {template!r} from character {at}.")
    return found


def _format(parts: list[_Part], values: Mapping[str, Any]) -> str:
    return "".join(part if isinstance(part, str) else _fill(*part, values) for part in parts)


def _fill(name: str, kind: str, cases: dict[str, list[_Part]], values: Mapping[str, Any]) -> str:
    value = values[name]
    if kind == "number":
        return f"{value:,}" if isinstance(value, int) else f"{value:,.3f}".rstrip("0").rstrip(".")
    if kind:
        keys = [f"={value}", "one" if value == 1 else "other"] if kind == "plural" else [value]
        return _format(cases[next((key for key in keys if key in cases), "other")], values)
    if isinstance(value, str | int | float):
        return str(value)
    *most, last = map(str, value or [""])
    return f"{', '.join(most)} and {last}" if most else last
