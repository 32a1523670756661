"""Receives news from the other servers, through PostgreSQL's LISTEN and NOTIFY."""

import asyncio
import json
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import psycopg

from tilenook.rooms.failures import surviving_errors
from tilenook.rooms.store import CHANNEL, Store

_RETRY_SECONDS = 0.5


async def listen(
    store: Store, on_news: Callable[[Any], None], on_connect: Callable[[], None]
) -> None:
    """Run for ever. Notices may have been lost before each call of `on_connect`."""
    address = store.engine.url.set(drivername="postgresql").render_as_string(hide_password=False)
    while True:
        with suppress(psycopg.Error):
            async with await psycopg.AsyncConnection.connect(address, autocommit=True) as link:
                await link.execute(f"LISTEN {CHANNEL}")
                on_connect()
                async for notice in link.notifies():
                    if (news := json.loads(notice.payload))["from"] != store.name:
                        with surviving_errors():
                            on_news(news)
        await asyncio.sleep(_RETRY_SECONDS)
