"""The record of a game: its setup and its facts."""

from typing import Any, Final, Literal, TypedDict

from tilenook.core.errors import MalformedError, RecordError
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
    format: Literal["tilenook-record"]
    version: int
    rules: str
    setup: Any
    entries: list[Entry]


def read_record(value: object) -> Record:
    """Check a record's envelope. Raises RecordError; the facts are for the rules to judge."""
    if not isinstance(value, dict) or value.get("format") != FORMAT:
        raise RecordError("This is not a tilenook record.")
    version = value.get("version")
    if isinstance(version, int) and version > VERSION:
        raise RecordError("This record comes from a newer version of tilenook.", "newer-version")
    if version != VERSION:
        raise RecordError("This record has no known format version.")
    try:
        record: Record = conform(value, Record, "record")
    except MalformedError as error:
        raise RecordError(str(error)) from None
    return record
