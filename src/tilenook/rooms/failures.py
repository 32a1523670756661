"""Turns any exception into something that a page can be told."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager

from tilenook.core.errors import TilenookError
from tilenook.core.words import Message, words_of
from tilenook.rooms.wire import Problem

logger = logging.getLogger("tilenook")


def log_bug(error: BaseException) -> None:
    """Log an exception, unless it is a refusal."""
    if not isinstance(error, TilenookError):
        logger.error("The server met a bug.", exc_info=error)


def as_refusal(error: BaseException) -> TilenookError:
    """Return a refusal as it is. Anything else is a bug, whose details go only to the log."""
    if isinstance(error, TilenookError):
        return error
    log_bug(error)
    return TilenookError(Message("Something went wrong on the server."), "internal-error")


def problem_of(error: TilenookError) -> Problem:
    """Return the fields that describe a refusal in a reply or a notice."""
    return {"code": error.code, "message": str(error), "words": words_of(error.message)}


@contextmanager
def surviving_errors() -> Iterator[None]:
    """Let a loop that serves every room go on after one room's error. A bug is logged."""
    try:
        yield
    except Exception as error:
        log_bug(error)
