"""Puts the server together, and runs it."""

import gc
import os
import socket
import sys
from collections.abc import Callable
from urllib.parse import urlsplit

import uvicorn
from starlette.types import ASGIApp

from tilenook.classes.limits import PASTE_BYTES
from tilenook.core.errors import TilenookError
from tilenook.database.opening import open_database
from tilenook.rooms import limits
from tilenook.rooms.hub import Hub
from tilenook.rooms.storage.store import Store
from tilenook.server.app import create_app
from tilenook.server.listening import address_of
from tilenook.server.network import network_urls
from tilenook.server.open_files import http_within, raise_file_limit
from tilenook.server.proxies import Proxies
from tilenook.sync.copies import Copies


def run_server(
    listener: socket.socket,
    database: str | None,
    public_url: str | None,
    author: str,
    sync_bytes: int | None,
    on_ready: Callable[[str, str | None], None],
    *,
    room_bytes: int,
    memory_bytes: int,
    words_only: bool,
    staff_password: str,
) -> None:
    """`on_ready` is given this machine's address for the app, and the one for other machines.

    `sync_bytes` is the space for all copies together. With None the server keeps no copies.
    """
    public_url = _checked(public_url) if public_url else None
    network_url = next(iter(network_urls(listener)), None)
    engine = open_database(database)
    hub = Hub(Store(engine, room_bytes, memory_bytes))
    copies = None if sync_bytes is None else Copies(engine, sync_bytes)
    app = create_app(
        hub,
        author=author,
        public_url=public_url,
        network_url=network_url,
        copies=copies,
        words_only=words_only,
        staff_password=staff_password,
    )
    # A thread that is working on a huge board lets the event loop run again within 1 ms.
    sys.setswitchinterval(0.001)
    # A collection stops every room, so the young ones are kept small and the full ones rare.
    gc.freeze()
    gc.set_threshold(300, 2, 10_000)
    config = configure(app)
    on_ready(address_of(listener), public_url or network_url)
    uvicorn.Server(config).run([listener])


def configure(app: ASGIApp) -> uvicorn.Config:
    return uvicorn.Config(
        Proxies(app, os.environ.get("FORWARDED_ALLOW_IPS", "127.0.0.1,::1")),
        proxy_headers=False,
        http=http_within(raise_file_limit()),
        log_level="warning",
        server_header=False,
        ws_max_size=PASTE_BYTES + limits.MESSAGE_BYTES,
        ws_ping_timeout=limits.SILENT_SECONDS,
        # Boards are deflated already, and a compressor for each socket costs 300 KB.
        ws_per_message_deflate=False,
        timeout_graceful_shutdown=2,
    )


def _checked(public_url: str) -> str:
    try:
        parts = urlsplit(public_url)
        valid = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        valid = False
    if not valid or not set("?#{}@ ").isdisjoint(public_url):
        raise TilenookError("--public-url takes an address such as https://example.org/games/.")
    return f"{public_url.rstrip('/')}/"
