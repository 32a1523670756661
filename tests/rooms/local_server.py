"""The server on a thread of the test's own process, so that a test can patch rules and limits."""

from contextlib import contextmanager
from threading import Thread

import uvicorn

from tilenook.database.opening import open_database
from tilenook.rooms.hub import Hub
from tilenook.rooms.storage.store import Store
from tilenook.server.app import create_app
from tilenook.server.listening import address_of, listen


def local_hub(folder):
    return Hub(Store(open_database(f"sqlite:///{folder}/rooms.db")))


@contextmanager
def local_server(folder, hub=None):
    hub = hub or local_hub(folder)
    config = uvicorn.Config(create_app(hub), log_config=None, timeout_graceful_shutdown=1)
    server = uvicorn.Server(config)
    with listen("127.0.0.1", 0) as listener:
        thread = Thread(target=server.run, args=([listener],))
        address = address_of(listener)
        thread.start()
        try:
            yield address
        finally:
            server.should_exit = True
            thread.join()


def bug(*arguments):
    raise KeyError("a private detail")
