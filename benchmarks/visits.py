"""Lighthouse's mobile run, and a first and a second visit on a slow phone's terms."""

import json
import os
import signal
import socket
import subprocess
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from statistics import median
from time import monotonic, sleep
from urllib.parse import urlsplit

import psutil
from playwright.sync_api import Page

from benchmarks.chrome import chromium
from benchmarks.report import report
from tools.chromium import on_path
from tools.serving import tilenook_server

_LIGHTHOUSE = "lighthouse@13"
_LEAST = {"performance": 95, "accessibility": 100, "best-practices": 100}
_BYTES_A_SECOND = 10e6 / 8
_CELL = '[aria-rowindex="5"] [aria-colindex="5"]'


@contextmanager
def _slow_line(site: str) -> Iterator[str]:
    """A proxy on loopback. Chromium's own throttle does not reach workers."""
    free_at, lock = [0.0], threading.Lock()

    def carry(source: socket.socket, target: socket.socket, slow: bool) -> None:
        with suppress(OSError), target:
            while data := source.recv(16_000):
                with lock:
                    free_at[0] = (
                        max(free_at[0], monotonic() - 0.005) + slow * len(data) / _BYTES_A_SECOND
                    )
                    wait = slow * (free_at[0] - monotonic())
                sleep(max(wait, 0))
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
def _slowed(times: int) -> Iterator[None]:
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


def _first_cell(page: Page, address: str, slowdown: int) -> tuple[float, float]:
    """Return the seconds until the board is drawn, and until a click made then has opened it."""
    with _slowed(slowdown):
        began = monotonic()
        page.goto(address, wait_until="commit")
        page.locator(_CELL).wait_for()
        drawn = monotonic() - began
        page.locator(_CELL).click()
        page.locator(f'{_CELL}[aria-label="empty"]').wait_for()
        return drawn, monotonic() - began


def _lighthouse(address: str) -> dict[str, float]:
    flags = "--headless --disable-background-networking" + " --no-sandbox" * (os.geteuid() == 0)
    command = ["npx", "--yes", _LIGHTHOUSE, address, "--quiet", "--output=json"]
    command += [f"--chrome-flags={flags}", f"--only-categories={','.join(_LEAST)}"]
    output = subprocess.check_output(command, env={**os.environ, "CHROME_PATH": on_path() or ""})
    return {name: 100 * one["score"] for name, one in json.loads(output)["categories"].items()}


def main() -> None:
    with tilenook_server() as site:
        for route in ("", "mines", "memory", "reflow"):
            for name, score in _lighthouse(site + route).items():
                report(f"Lighthouse /{route}: {name}", score, "", least=_LEAST[name])
        with chromium() as browser, _slow_line(site) as slow_site:
            for label, root, slowdown in [
                ("slow", slow_site, 4),
                ("baseline: unthrottled", site, 1),
            ]:
                runs = []
                for _ in range(3):
                    with browser.new_page() as page:
                        page.set_default_timeout(120_000)
                        first = _first_cell(page, f"{root}mines", slowdown)
                        page.wait_for_function("() => navigator.serviceWorker.controller")
                        page.get_by_role("button", name="New game").click()
                        page.locator(f'{_CELL}[aria-label="covered"]').wait_for()
                        runs.append((*first, *_first_cell(page, f"{root}mines", slowdown)))
                names = [
                    f"{visit} visit, {what}"
                    for visit in ("first", "second")
                    for what in ("drawn", "opened")
                ]
                for name, seconds in zip(names, zip(*runs, strict=True), strict=True):
                    report(f"{label}: {name}", median(seconds), "s")
