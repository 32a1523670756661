"""The record of a game: its setup and its facts."""

from typing import Any, Final, Literal, NotRequired, TypedDict

from tilenook.core.errors import RecordError, TilenookError
from tilenook.core.json_input import check_format
from tilenook.core.shapes import conform

FORMAT: Final = "tilenook-record"
VERSION = 1


class Entry(TypedDict):
    """One fact, with who caused it, by which move, and when."""

    seat: int | None
    id: str
    at: int
    fact: Any


class Record(TypedDict):
    """Version 2 is a record that travels with `pictures`: a data URL for each name in it."""

    format: Literal["tilenook-record"]
    version: int
    rules: str
    setup: Any
    entries: list[Entry]
    pictures: NotRequired[dict[str, str]]


def new_record(rules_id: str, setup: object) -> Record:
    return {"format": FORMAT, "version": VERSION, "rules": rules_id, "setup": setup, "entries": []}


def read_record(value: object) -> Record:
    """Check a record's envelope. Raises RecordError; the facts are for the rules to judge."""
    try:
        check_format(value, "record", newest=2)
        record: Record = conform(value, Record, "record")
    except TilenookError as error:
        raise RecordError(
            error.message, None if error.code == "malformed" else error.code
        ) from None
    return record
