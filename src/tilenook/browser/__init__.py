"""The host for solo play. It runs in a Web Worker, under Pyodide."""

from tilenook.browser.host import Host

__all__ = ["Host"]
