"""The registry. A game listed here is offered by every host and joins the conformance suite."""

from tilenook.core.contract import AnyRules
from tilenook.core.errors import RecordError
from tilenook.core.record import Record, read_record
from tilenook.core.session import Session
from tilenook.memory import Memory
from tilenook.mines import Minesweeper
from tilenook.reflow import Reflow

GAMES: dict[str, AnyRules] = {
    "mines": Minesweeper(),
    "memory": Memory(),
    "reflow": Reflow(),
}


def check_record(value: object) -> Record:
    """Return a record from outside, once it has been replayed. Raises RecordError."""
    record = read_record(value)
    rules = next((rules for rules in GAMES.values() if rules.id == record["rules"]), None)
    if rules is None:
        message = f"This is a record of {record['rules'][:40]}, which needs a newer tilenook."
        raise RecordError(message, "newer-version")
    Session.replay(rules, record)
    return record
