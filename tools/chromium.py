"""Finds a Chromium for the tests and benchmarks. Run as a module, it installs one if need be."""

import shutil
import subprocess
import sys

from playwright.sync_api import Browser, Playwright

from tools.packages import apt_install

_NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")


def on_path() -> str | None:
    return next(filter(None, map(shutil.which, _NAMES)), None)


def launch(playwright: Playwright, *flags: str) -> Browser:
    """Start the Chromium on PATH, or else Playwright's own."""
    return playwright.chromium.launch(executable_path=on_path(), args=["--disable-quic", *flags])


def main() -> None:
    # Ubuntu's package is a stub for a snap, which containers cannot run; Debian's is the browser.
    if not on_path() and not shutil.which("snap"):
        apt_install("chromium")
    if not on_path():
        subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=True)


if __name__ == "__main__":
    main()
