"""Hears from the other servers, through PostgreSQL's LISTEN and NOTIFY."""

import asyncio
import json
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import psycopg

from tilenook.rooms.store import CHANNEL, Store

_RETRY_SECONDS = 0.5


async def listen(store: Store, hear: Callable[[Any], None], missed: Callable[[], None]) -> None:
    """Run for ever. `missed` is called on each connection, since notices may have been lost."""
    address = store.engine.url.set(drivername="postgresql").render_as_string(hide_password=False)
    while True:
        with suppress(psycopg.Error):
            async with await psycopg.AsyncConnection.connect(address, autocommit=True) as link:
                await link.execute(f"LISTEN {CHANNEL}")
                missed()
                async for notice in link.notifies():
                    if (news := json.loads(notice.payload))["from"] != store.name:
                        hear(news)
        await asyncio.sleep(_RETRY_SECONDS)
