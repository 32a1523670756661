"""Reads JSON: a list of records or of rows, an object of terms, or groups of any of these."""

import json
import re
from collections.abc import Callable, Iterator
from typing import TypeAlias

from tilenook.core.words import Message
from tilenook.decks.anki import looks_like_anki, without_markup
from tilenook.decks.blocks import Aside, Block, Line, Row, Table
from tilenook.decks.errors import ListError
from tilenook.decks.limits import Budget, check_row_count, too_deep
from tilenook.decks.wire import MOST_COLUMNS

# An object is a tuple of its members, so that a term which comes twice is kept.
Members: TypeAlias = "tuple[tuple[str, Value], ...]"
Value: TypeAlias = "str | bool | list[Value] | Members | None"

_MOST_VALUES = 1_000_000
_DEEPEST = 20
_LIST_NAME = re.compile(r"words|cards|flashcards|items|entries|terms|pairs|notes|vocab\w*|data")
_TAG_AS_FACE = re.compile(r'"<(?!br|div|img)\w++>"')
_BETWEEN = re.compile(r"(?:[\s,]|//.*)*+")
_DECODER = json.JSONDecoder(
    object_pairs_hook=tuple, parse_int=str, parse_float=str, parse_constant=str, strict=False
)


def read_json(text: str) -> list[Block]:
    """A row's line is its place in the whole list, as a file may be one long line."""
    # An app shows its strings as HTML, unless they are about HTML.
    reader = _Reader(str.strip if _TAG_AS_FACE.search(text) else _without_html)
    reader.budget.visit(sum(map(text.count, ",[{")))
    try:
        values = list(_values(text))
        reader.add(values[0] if len(values) == 1 else values)
    except json.JSONDecodeError as error:
        raise ListError(
            Message(
                "This JSON has a mistake at line {line}, character {column}.",
                line=error.lineno,
                column=error.colno,
            )
        ) from None
    except RecursionError:
        raise too_deep() from None
    return reader.blocks


def _without_html(text: str) -> str:
    return without_markup(text, html=True) if looks_like_anki(text) else text


def _values(text: str) -> Iterator[Value]:
    """JSON Lines has one value after another."""
    at = 0
    while (gap := _BETWEEN.match(text, at)) and gap.end() < len(text):
        value, at = _DECODER.raw_decode(text, gap.end())
        yield value


def _is_nested(value: Value) -> bool:
    return isinstance(value, list | tuple)


def _is_table(value: Value) -> bool:
    return isinstance(value, list) and any(map(_is_nested, value))


def _holds_table(value: Value) -> bool:
    if isinstance(value, tuple):
        return any(_holds_table(inner) for _, inner in value)
    return _is_table(value)


def _text(value: Value, depth: int = 0) -> str:
    if isinstance(value, str):
        return value.strip()
    if depth > _DEEPEST:
        raise too_deep()
    if isinstance(value, tuple):
        members = dict(value)
        value = [members["text"]] if "text" in members else list(members.values())
    if isinstance(value, list):
        return "; ".join(filter(None, (_text(item, depth + 1) for item in value)))
    # True and false are flags, never faces.
    return ""


def _fields(record: Members, depth: int = 0) -> dict[str, str]:
    """An object inside a record gives columns of its own, as in {"name": {"en": …, "de": …}}."""
    fields: dict[str, str] = {}
    for name, value in record:
        if isinstance(value, tuple) and depth < 3:
            for inner, text in _fields(value, depth + 1).items():
                plain = inner not in fields and inner not in ("text", "value")
                fields[inner if plain else name if name not in fields else f"{name} {inner}"] = text
        else:
            fields[name] = _text(value)
    return fields


def _are_alike(records: list[Members]) -> bool:
    """Records have the same keys, while groups of terms have different ones."""
    keys = [name for record in records for name, _ in record]
    return len(set(keys)) * 3 <= len(keys) * 2


def _are_columns(lists: list[list[Value]]) -> bool:
    return len(set(map(len, lists))) == 1 and len(lists[0]) > len(lists)


def _are_groups(records: list[Members]) -> bool:
    """Tell lessons that hold their words from words that hold a few senses or examples."""
    lists = [
        (name, len(value))
        for record in records
        for name, value in record
        if isinstance(value, list) and _is_table(value)
    ]
    named = any(_LIST_NAME.fullmatch(name.lower()) for name, _ in lists)
    return (named and len(lists) * 2 > len(records)) or sum(n for _, n in lists) > 8 * len(records)


class _Reader:
    def __init__(self, clean: Callable[[str], str]) -> None:
        self._clean = clean
        self.budget = Budget(_MOST_VALUES)
        self.blocks: list[Block] = []
        self._line = 0

    def add(self, value: Value, depth: int = 0) -> None:
        if depth > _DEEPEST:
            raise too_deep()
        if isinstance(value, tuple):
            self._add_object(value, depth)
        elif isinstance(value, list):
            self._add_list(value, depth)
        elif text := _text(value):
            self._line += 1
            self.blocks.append(Line(self._line, self._clean(text), 1, item=True))

    def _add_list(self, items: list[Value], depth: int) -> None:
        records = [item for item in items if isinstance(item, tuple)]
        rows = [item for item in items if isinstance(item, list)]
        deeper = rows and all(len(row) != 2 and all(map(_is_nested, row)) for row in rows)
        if deeper or _are_groups(records) or not (records or rows):
            for item in items:
                self.add(item, depth + 1)
            return
        if len(records) > 1 and not _are_alike(records) and all(len(r) == 1 for r in records):
            self._add_object(tuple(record[0] for record in records), depth + 1)
        elif records:
            self._add_records([_fields(record) for record in records])
        self._add_rows([list(map(_text, row[:MOST_COLUMNS])) for row in rows])
        self.add([item for item in items if not _is_nested(item)], depth + 1)

    def _add_object(self, members: Members, depth: int) -> None:
        records = [value for _, value in members if isinstance(value, tuple)]
        lists = [value for _, value in members if isinstance(value, list)]
        tables = [value for value in lists if _is_table(value)]
        most = len(members) / 2
        if len(records) > max(most, 1) and _are_alike(records) and not _are_groups(records):
            self._add_records(
                [
                    {"": name} | _fields(value if isinstance(value, tuple) else (("text", value),))
                    for name, value in members
                ]
            )
        elif not tables and 1 < len(members) == len(lists) and _are_columns(lists):
            columns = zip(*lists[:MOST_COLUMNS], strict=True)
            self._add_rows([list(map(_text, row)) for row in columns], [n for n, _ in members])
        elif self._is_wrapper(members, [*records, *tables]):
            for name, value in members:
                # Beside a list of records, a flat object or list only describes it.
                if _holds_table(value) if tables else _is_nested(value):
                    self.add(value, depth + 1)
                elif text := _text(value):
                    self.blocks.append(Aside(self._line + 1, f"{name}: {text}"))
        else:
            self._add_rows([[name.strip(), _text(value)] for name, value in members])

    @staticmethod
    def _is_wrapper(members: Members, inner: list[Value]) -> bool:
        """Tell a deck's title and its words, or its lessons, from terms and their meanings."""
        if len(members) == 1:
            return _is_nested(members[0][1])
        size = sum(len(value) for value in inner if isinstance(value, list | tuple))
        named = any(_LIST_NAME.fullmatch(n.lower()) and _is_nested(v) for n, v in members)
        if len(members) > 12 and size < 2 * len(members):
            return False
        return named or size >= len(members)

    def _add_records(self, records: list[dict[str, str]]) -> None:
        names = list({name: None for record in records for name in record})[:MOST_COLUMNS]
        check_row_count(len(records))
        self._add_rows([[record.get(name, "") for name in names] for record in records], names)

    def _add_rows(self, rows: list[list[str]], names: list[str] | None = None) -> None:
        check_row_count(len(rows))
        self.budget.visit(sum(map(len, rows)) // 10)
        kept = [Row(line, cells) for line, cells in enumerate(rows, self._line + 1) if any(cells)]
        self._line += len(rows)
        last = self.blocks[-1] if self.blocks else None
        if isinstance(last, Table) and last.names == names:
            last.rows += kept
        elif kept:
            self.blocks.append(Table(kept, names=names and names[:MOST_COLUMNS], clean=self._clean))
