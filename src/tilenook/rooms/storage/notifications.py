"""Receives news from the other servers, through PostgreSQL's LISTEN and NOTIFY."""

import asyncio
import json
import os
from collections.abc import Callable, Iterator
from threading import Event, Thread
from typing import Any

import psycopg
from sqlalchemy import Engine

from tilenook.core.errors import TilenookError
from tilenook.database.opening import POSTGRES_OPTIONS, engine_for
from tilenook.rooms.failures import logger, surviving_errors
from tilenook.rooms.storage.store import CHANNEL, Store

_RETRY_SECONDS, _DEAF_RETRY_SECONDS = 0.5, 60
_HEARING_SECONDS = 2
# The variable that may give an address for listening, which goes round a pooler.
_DIRECT = "TILENOOK_LISTEN_DATABASE"


class _DeafError(TilenookError):
    pass


async def listen(
    store: Store, on_news: Callable[[Any], None], on_connect: Callable[[], None]
) -> None:
    """Run for ever. Notices may have been lost before each call of `on_connect`."""
    loop, stopped = asyncio.get_running_loop(), Event()

    def receive(payload: str | None) -> None:
        with surviving_errors():
            if payload is None:
                on_connect()
            elif (news := json.loads(payload))["from"] != store.server_id:
                on_news(news)

    def relay() -> None:
        for payload in _payloads(store, stopped):
            if not stopped.is_set():
                loop.call_soon_threadsafe(receive, payload)

    # It has a thread, because psycopg cannot wait on Windows's default event loop.
    Thread(target=relay, name="listener", daemon=True).start()
    try:
        await loop.create_future()
    finally:
        stopped.set()


def _payloads(store: Store, stopped: Event) -> Iterator[str | None]:
    """Yield None on each connection. An outage is logged when it begins, and when it ends."""
    failure: type[Exception] | None = None
    while not stopped.is_set():
        try:
            with _connect(store) as link:
                _check_hearing(link, store)
                link.execute(f"LISTEN {CHANNEL}")
                if failure:
                    logger.warning("Listening to PostgreSQL again.")
                failure = None
                yield None
                while not stopped.is_set():
                    yield from (notice.payload for notice in link.notifies(timeout=1))
        except (psycopg.Error, TilenookError) as error:
            kind = _DeafError if isinstance(error, _DeafError) else Exception
            if kind is not failure:
                logger.warning("Cannot listen to PostgreSQL, so shared rooms will lag: %s", error)
            failure = kind
        stopped.wait(_DEAF_RETRY_SECONDS if failure is _DeafError else _RETRY_SECONDS)


def _connect(store: Store) -> psycopg.Connection[Any]:
    engine = engine_for(direct) if (direct := os.environ.get(_DIRECT)) else store.engine
    if engine.name != "postgresql":
        raise TilenookError(f"{_DIRECT} takes postgresql://USER@HOST/NAME.")
    return _connect_to(engine)


def _connect_to(engine: Engine) -> psycopg.Connection[Any]:
    # The engine's own reading of the address, since libpq reads spaces in one differently.
    _, settings = engine.dialect.create_connect_args(engine.url)
    return psycopg.connect(autocommit=True, **{**settings, **POSTGRES_OPTIONS})


def _check_hearing(link: psycopg.Connection[Any], store: Store) -> None:
    """A pooler in transaction mode accepts LISTEN, and then passes nothing on.

    The trial has its own channel, or the pool's sessions would be left listening to all our news.
    """
    channel = f"{CHANNEL}_{store.server_id}"
    link.execute(f"LISTEN {channel}")
    with _connect_to(store.engine) as other:
        other.execute(f"NOTIFY {channel}")
    if not list(link.notifies(timeout=_HEARING_SECONDS, stop_after=1)):
        raise _DeafError(
            "LISTEN hears nothing, as behind a pooler in transaction mode. One server needs no "
            f"more. For several, set {_DIRECT} to this database's address without the pooler."
        )
