"""Starts servers on loopback for the tests and benchmarks."""

import gzip
import socket
import subprocess
import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Thread
from typing import Any

TILENOOK = (sys.executable, "-m", "tilenook")
_COMPRESSIBLE = (".css", ".js", ".json", ".svg", ".txt", ".wasm")
# The tests put a cheaper way in its place. The benchmarks start servers as users do.
spawn = subprocess.Popen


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
    with spawn(arguments, stdout=subprocess.PIPE, text=True, **launch) as server:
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


class _CompressingHandler(_QuietHandler):
    """Answers as GitHub Pages does: with gzip, never Brotli, and ten minutes of caching."""

    def __init__(self, *arguments: Any, gzipped: Mapping[Path, bytes], **options: Any) -> None:
        self._gzipped = gzipped
        super().__init__(*arguments, **options)

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "max-age=600")
        super().end_headers()

    def do_GET(self) -> None:
        path = Path(self.translate_path(self.path))
        if (body := self._gzipped.get(path)) is None:
            super().do_GET()
            return
        self.send_response(200)
        self.send_header("Content-Type", self.guess_type(path))
        self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)


@contextmanager
def static_server(folder: Path, compress: bool = False) -> Iterator[str]:
    """Serve a folder as a static host would, and give its address.

    Unless it is told to `compress`, it is the plainest of hosts and sends no Cache-Control.
    """
    handler: Callable[..., _QuietHandler] = partial(_QuietHandler, directory=str(folder))
    if compress:
        # Compressing beforehand keeps that work out of whatever is being timed.
        files = (path for path in folder.rglob("*") if path.suffix in _COMPRESSIBLE)
        gzipped = {path: gzip.compress(path.read_bytes(), 6) for path in files}
        handler = partial(_CompressingHandler, directory=str(folder), gzipped=gzipped)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/"
        finally:
            server.shutdown()
