"""Answers a page's requests in solo play, in the browser's worker or on the server."""

from tilenook.host.host import Host

__all__ = ["Host"]
