"""A slow line and a slow processor."""

import signal
import socket
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from time import monotonic, sleep
from urllib.parse import urlsplit

import psutil


@contextmanager
def slow_line(site: str, megabits: float = 10, carried: list[int] | None = None) -> Iterator[str]:
    """A proxy on loopback. Chromium's own throttle does not reach workers.

    The size of each piece that it brings to the browser is added to `carried`.
    """
    bytes_a_second = megabits * 1e6 / 8
    free_at, lock = [0.0], threading.Lock()

    def carry(source: socket.socket, target: socket.socket, slow: bool) -> None:
        with suppress(OSError), target:
            while data := source.recv(int(1600 * megabits)):
                with lock:
                    free_at[0] = (
                        max(free_at[0], monotonic() - 0.005) + slow * len(data) / bytes_a_second
                    )
                    wait = slow * (free_at[0] - monotonic())
                sleep(max(wait, 0))
                if slow and carried is not None:
                    carried.append(len(data))
                target.sendall(data)
            target.shutdown(socket.SHUT_RDWR)

    def accept(listener: socket.socket) -> None:
        with suppress(OSError):
            while near := listener.accept()[0]:
                far = socket.create_connection(("127.0.0.1", urlsplit(site).port or 0))
                for ends in ((near, far, False), (far, near, True)):
                    threading.Thread(target=carry, args=ends, daemon=True).start()

    with socket.create_server(("127.0.0.1", 0)) as listener:
        threading.Thread(target=accept, args=(listener,), daemon=True).start()
        yield f"http://127.0.0.1:{listener.getsockname()[1]}/"


@contextmanager
def slowed(times: int) -> Iterator[None]:
    """Let Chromium run for one part of the time. Its own slowdown, too, leaves workers out."""
    done = threading.Event()

    def ration() -> None:
        while times > 1 and not done.is_set():
            children = psutil.Process().children(recursive=True)
            pages = [one for one in children if _is_renderer(one)]
            for _ in range(10):
                for change, seconds in (
                    (signal.SIGSTOP, 0.01 * (times - 1)),
                    (signal.SIGCONT, 0.01),
                ):
                    for page in pages:
                        with suppress(psutil.Error):
                            page.send_signal(change)
                    sleep(seconds)

    thread = threading.Thread(target=ration)
    thread.start()
    try:
        yield
    finally:
        done.set()
        thread.join()


def _is_renderer(process: psutil.Process) -> bool:
    with suppress(psutil.Error):
        return "--type=renderer" in " ".join(process.cmdline())
    return False
