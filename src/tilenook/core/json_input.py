"""Reads JSON from a link, a request or a file, and checks which of our formats it is."""

import json
from math import isfinite

from tilenook.core.errors import MalformedError, TilenookError
from tilenook.core.nesting import check_text_nesting
from tilenook.core.words import Message


def parse_json(data: str | bytes, name: str) -> object:
    """Parse JSON from outside. Raises MalformedError if it is damaged or nests too deeply."""
    try:
        if isinstance(data, bytes):
            data = data.decode(json.detect_encoding(data), "surrogatepass")
        check_text_nesting(data)
        return json.loads(data, parse_float=_finite, parse_constant=_finite)
    except TilenookError:
        raise
    except ValueError:
        raise MalformedError(
            Message(
                "{name, select, "
                "link {The link is damaged: it is not whole JSON.} "
                "record {The record is damaged: it is not whole JSON.} "
                "deck {The deck is damaged: it is not whole JSON.} "
                "other {The {name} is damaged: it is not whole JSON.}}",
                name=name,
            )
        ) from None


def _finite(text: str) -> float:
    # Python reads NaN and Infinity, which JSON lacks and so no page could be sent.
    number = float(text)
    if not isfinite(number):
        raise ValueError(text)
    return number


def check_format(value: object, name: str, newest: int) -> None:
    """Raise a TilenookError unless the value is a "tilenook-<name>" of a version that we read."""
    if not isinstance(value, dict) or value.get("format") != f"tilenook-{name}":
        raise MalformedError(
            Message(
                "{name, select, "
                "record {This is not a tilenook record.} "
                "deck {This is not a tilenook deck.} "
                "other {This is not a tilenook {name}.}}",
                name=name,
            )
        )
    version = value.get("version")
    if type(version) is not int or version < 1:
        raise MalformedError(
            Message(
                "{name, select, "
                "record {This record has no known format version.} "
                "deck {This deck has no known format version.} "
                "other {This {name} has no known format version.}}",
                name=name,
            )
        )
    if version > newest:
        raise TilenookError(
            Message(
                "{name, select, "
                "record {This record comes from a newer version of tilenook.} "
                "deck {This deck comes from a newer version of tilenook.} "
                "other {This {name} comes from a newer version of tilenook.}}",
                name=name,
            ),
            "newer-version",
        )
