"""The baseline for rooms: the same stack, doing no more than commit one row and echo."""

import asyncio
import sys
from concurrent.futures import ThreadPoolExecutor
from itertools import count

import uvicorn
from sqlalchemy import insert
from starlette.applications import Starlette
from starlette.routing import WebSocketRoute
from starlette.websockets import WebSocket

from tilenook.database.opening import open_database
from tilenook.rooms.storage.schema import facts
from tilenook.server.listening import address_of, listen
from tilenook.server.running import configure


def main() -> None:
    engine, numbers = open_database(sys.argv[-1]), count()
    # SQLite has one writer at a time, and more threads would only wait on its lock.
    threads = ThreadPoolExecutor(1 if engine.name == "sqlite" else 4)

    def commit(text: str) -> None:
        with engine.begin() as base:
            base.execute(insert(facts), {"room": "", "log": "", "seq": next(numbers), "body": text})

    async def echo(socket: WebSocket) -> None:
        await socket.accept()
        async for text in socket.iter_text():
            await asyncio.get_running_loop().run_in_executor(threads, commit, text)
            await socket.send_text(text)

    listener = listen("127.0.0.1", 0)
    print(address_of(listener), flush=True)
    app = Starlette(routes=[WebSocketRoute("/rooms/{code}", echo)])
    uvicorn.Server(configure(app)).run([listener])


if __name__ == "__main__":
    main()
