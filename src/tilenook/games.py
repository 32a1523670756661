"""The registry. A game listed here is offered by every referee and joins the conformance suite."""

from collections import UserDict
from collections.abc import MutableMapping
from importlib import import_module
from typing import Any

from tilenook.core.contract import AnyRules
from tilenook.core.errors import RecordError, TilenookError
from tilenook.core.record import Record, read_record
from tilenook.core.search import Search
from tilenook.core.session import Session
from tilenook.core.words import Message


class _Games(UserDict[str, Any]):
    """Imports each game when it is first asked for, so that a first move waits for no other."""

    def __getitem__(self, name: str) -> AnyRules:
        if isinstance(self.data[name], str):
            self.data[name] = getattr(import_module(f"tilenook.{name}"), self.data[name])()
        rules: AnyRules = self.data[name]
        return rules


# Each game's package, and the class of its rules.
GAMES: MutableMapping[str, AnyRules] = _Games(
    mines="Minesweeper", memory="Memory", reflow="Reflow", write="Write"
)


def word_games() -> dict[str, AnyRules]:
    """Return what `tilenook serve --words-only` offers."""
    return {name: rules for name, rules in GAMES.items() if rules.deck_play}


def rules_of(name: str) -> AnyRules:
    if name not in GAMES:
        message = Message('There is no game called "{name}".', name=name[:40])
        raise TilenookError(message, "unknown-game")
    return GAMES[name]


def rules_of_record(record: Record) -> AnyRules:
    for rules in GAMES.values():
        if rules.id == record["rules"]:
            return rules
    message = Message(
        "This is a record of {rules}, which needs a newer tilenook.", rules=record["rules"][:40]
    )
    raise RecordError(message, "newer-version")


def check_record(value: object) -> Search[Record]:
    """Return a record from outside, once it has been replayed. Raises RecordError."""
    record = read_record(value)
    yield from Session.replaying(rules_of_record(record), record)
    return record
