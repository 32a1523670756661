"""Receives news from the other servers, through PostgreSQL's LISTEN and NOTIFY."""

import asyncio
import json
from collections.abc import Callable, Iterator
from threading import Event, Thread
from typing import Any

import psycopg

from tilenook.database.opening import POSTGRES_OPTIONS
from tilenook.rooms.failures import logger, surviving_errors
from tilenook.rooms.storage.store import CHANNEL, Store

_RETRY_SECONDS = 0.5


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
    # The store's own reading of the address, since libpq reads spaces in one differently.
    _, settings = store.engine.dialect.create_connect_args(store.engine.url)
    failing = False
    while not stopped.is_set():
        try:
            with psycopg.connect(autocommit=True, **{**settings, **POSTGRES_OPTIONS}) as link:
                link.execute(f"LISTEN {CHANNEL}")
                if failing:
                    logger.warning("Listening to PostgreSQL again.")
                failing = False
                yield None
                while not stopped.is_set():
                    yield from (notice.payload for notice in link.notifies(timeout=1))
        except psycopg.Error as error:
            if not failing:
                logger.warning("Cannot listen to PostgreSQL, so shared rooms will lag: %s", error)
            failing = True
        stopped.wait(_RETRY_SECONDS)
