"""Reads a game back from the database, for a replay or for its player to keep."""

import asyncio
from hashlib import sha256

from tilenook.core.contract import AnyRules, is_heavy
from tilenook.core.record import Entry, Record, new_record
from tilenook.core.session import AnySession, Session
from tilenook.rooms.lobby.rounds import Round
from tilenook.rooms.play.table import log_name
from tilenook.rooms.storage.store import Store
from tilenook.rooms.wire import OwnGame
from tilenook.rooms.work import compute, finish_search


async def read_record(
    store: Store, code: str, played: Round, racer: int | None, moves: int | None
) -> Record:
    """With a count of `moves`, any that came after the result are left out."""
    entries, _ = await store.tail(code, log_name(played.number, racer), 0)
    return await _record(played, entries[:moves])


async def record_of(session: AnySession, played: Round) -> Record:
    """Unlike `Session.record`, it copies no fact, so the game must be over."""
    return await _record(played, list(session.entries))


async def _record(played: Round, entries: list[Entry]) -> Record:
    rules = played.deck.rules
    setup = await compute(lambda: played.setup(rules), is_heavy(rules, played.deck.setup))
    return {**new_record(rules.id, setup), "entries": entries}


async def own_game(
    rules: AnyRules,
    record: Record,
    seat: int,
    name: str,
    title: str,
    at: int,
    in_memory: AnySession | None = None,
) -> OwnGame | None:
    """Sum a game up for this seat, if it was finished. Its id follows from its `name`."""
    if in_memory:
        session = in_memory
    else:
        session = await asyncio.to_thread(lambda: Session.replay(rules, record, verified=True))
    if not session.is_over:
        return None
    summary = await finish_search(rules.summary(session.state))
    if rules.room_play.is_beaten(session.state, seat):
        summary["won"] = summary["tied"] = False
    return {
        "id": sha256(name.encode()).hexdigest()[:20],
        "record": record,
        "view": await compute(lambda: session.view(None), is_heavy(rules, record["setup"])),
        "seat": seat,
        "level": session.level,
        "summary": summary,
        "title": title,
        "at": at,
    }
