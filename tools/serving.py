"""Starts servers on loopback for the tests and benchmarks."""

import socket
import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Thread
from typing import Any

TILENOOK = (sys.executable, "-m", "tilenook")


@contextmanager
def tilenook_server(
    *options: str, command: Sequence[str] = TILENOOK, **launch: Any
) -> Iterator[str]:
    """Run `tilenook serve` on a free port, with a database of its own, and give its address."""
    with TemporaryDirectory() as scratch:
        database = f"sqlite:///{scratch}/rooms.db"
        with server_process("--database", database, *options, command=command, **launch) as started:
            yield started[1]


@contextmanager
def server_process(
    *options: str, command: Sequence[str] = TILENOOK, **launch: Any
) -> Iterator[tuple[subprocess.Popen[str], str]]:
    arguments = [*command, "serve", "--port", "0", "--no-browser", *options]
    with subprocess.Popen(arguments, stdout=subprocess.PIPE, text=True, **launch) as server:
        try:
            assert server.stdout is not None
            yield server, server.stdout.readline().split()[-1]
        finally:
            server.terminate()


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return int(probe.getsockname()[1])


class _QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, *arguments: object) -> None:
        pass


@contextmanager
def static_server(folder: Path) -> Iterator[str]:
    """Serve a folder as a plain static host would, and give its address."""
    handler = partial(_QuietHandler, directory=str(folder))
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/"
        finally:
            server.shutdown()
