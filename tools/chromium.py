"""Finds a Chromium for the tests and benchmarks. Run as a module, it installs one if need be."""

import shutil
import subprocess
import sys

from playwright.sync_api import Browser, Playwright

from tools.packages import apt_install

_NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
_SHELL = "chromium-headless-shell"


def on_path() -> str | None:
    return next(filter(None, map(shutil.which, _NAMES)), None)


def launch(playwright: Playwright, *flags: str, bare: bool = False) -> Browser:
    """Start the Chromium on PATH, or else Playwright's own.

    A `bare` one is the same engine with no browser around it, and opens a page far more cheaply.
    """
    program = (bare and shutil.which(_SHELL)) or on_path()
    return playwright.chromium.launch(executable_path=program, args=["--disable-quic", *flags])


def main() -> None:
    # Ubuntu's package is a stub for a snap, which containers cannot run; Debian's is the browser.
    if not (on_path() and shutil.which(_SHELL)) and not shutil.which("snap"):
        apt_install("chromium", _SHELL)
    if not on_path():
        subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=True)


if __name__ == "__main__":
    main()
