"""The registry. A game listed here is offered by every referee and joins the conformance suite."""

from tilenook.core.contract import AnyRules
from tilenook.core.errors import RecordError, TilenookError
from tilenook.core.record import Record, read_record
from tilenook.core.search import Search
from tilenook.core.session import Session
from tilenook.core.words import Message
from tilenook.memory import Memory
from tilenook.mines import Minesweeper
from tilenook.reflow import Reflow
from tilenook.write import Write

GAMES: dict[str, AnyRules] = {
    "mines": Minesweeper(),
    "memory": Memory(),
    "reflow": Reflow(),
    "write": Write(),
}

# What `tilenook serve --words-only` offers.
WORD_GAMES = {name: rules for name, rules in GAMES.items() if rules.deck_play}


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
