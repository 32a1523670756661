"""Answers a page's requests in solo play, in the browser's worker or on the server."""

from tilenook.referee.referee import Referee

__all__ = ["Referee"]
