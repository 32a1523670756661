"""Starts servers on loopback for the tests and benchmarks."""

import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread
from typing import Any

TILENOOK = (sys.executable, "-m", "tilenook")


@contextmanager
def tilenook_server(
    *options: str, command: Sequence[str] = TILENOOK, **launch: Any
) -> Iterator[str]:
    """Run `tilenook serve` on a free port, and give its address."""
    arguments = [*command, "serve", "--port", "0", "--no-browser", *options]
    with subprocess.Popen(arguments, stdout=subprocess.PIPE, text=True, **launch) as server:
        try:
            assert server.stdout is not None
            yield server.stdout.readline().split()[-1]
        finally:
            server.terminate()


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
