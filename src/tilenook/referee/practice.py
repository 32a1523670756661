"""Turns the record of a game into a practice game on the same deal."""

from tilenook.core.contract import AnyRules, is_dealt
from tilenook.core.record import Record
from tilenook.core.session import Session
from tilenook.core.setups import as_practice


def facts_to_deal(rules: AnyRules, record: Record) -> int:
    """Count the facts of a checked record up to the one that deals; 0 if none of them does."""
    session = Session(rules, record["setup"], verified=True)
    if not is_dealt(rules, session.state):
        for count, entry in enumerate(record["entries"], 1):
            session.commit(entry)
            if is_dealt(rules, session.state):
                return count
    return 0


def practice_record(rules: AnyRules, record: Record, to: int | None) -> Record:
    """Keep the first `to` facts of a checked record, or all of them, but never lose the deal."""
    kept = None if to is None else max(to, facts_to_deal(rules, record))
    setup = as_practice(record["setup"])
    return {**record, "setup": setup, "entries": record["entries"][:kept]}
