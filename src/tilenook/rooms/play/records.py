"""Reads a game back from the database, for a replay or for its player to keep."""

import asyncio
from hashlib import sha256

from tilenook.core.contract import AnyRules, is_heavy
from tilenook.core.record import Record, new_record
from tilenook.core.session import Session
from tilenook.rooms.lobby.rounds import Round
from tilenook.rooms.play.table import log_name
from tilenook.rooms.storage.store import Store
from tilenook.rooms.wire import OwnGame
from tilenook.rooms.work import compute, finish_search


async def read_record(
    store: Store, code: str, played: Round, racer: int | None, moves: int | None
) -> Record:
    """With a count of `moves`, any that came after the result are left out."""
    rules = played.deck.rules
    entries = await store.tail(code, log_name(played.number, racer), 0)
    setup = await compute(lambda: played.setup(rules), is_heavy(rules, played.deck.setup))
    record = new_record(rules.id, setup)
    record["entries"] = entries[:moves]
    return record


async def own_game(
    rules: AnyRules, record: Record, seat: int, name: str, title: str, at: int
) -> OwnGame | None:
    """Sum a game up for this seat, if it was finished. Its id follows from its `name`."""
    session = await asyncio.to_thread(Session.replay, rules, record)
    if not session.is_over:
        return None
    summary = await finish_search(rules.summary(session.state))
    if rules.room_play.is_beaten(session.state, seat):
        summary["won"] = summary["tied"] = False
    return {
        "id": sha256(name.encode()).hexdigest()[:20],
        "record": record,
        "view": await asyncio.to_thread(session.view, None),
        "seat": seat,
        "level": session.level,
        "summary": summary,
        "title": title,
        "at": at,
    }
