"""Keeps long work off the event loop, so that one room cannot stall the rest."""

import asyncio
import logging
from collections.abc import Callable, Coroutine
from concurrent.futures import ThreadPoolExecutor
from time import monotonic
from typing import Any, TypeVar

from tilenook.core.contract import Search
from tilenook.core.errors import IllegalMoveError, TilenookError
from tilenook.rooms import limits

_Result = TypeVar("_Result")

_heavy_moves = ThreadPoolExecutor(1, "moves")
# One thread, since searches share the solver's memo, and take turns at each step.
_searches = ThreadPoolExecutor(1, "search")
_background: set[asyncio.Task[object]] = set()


async def compute(work: Callable[[], _Result], heavy: bool) -> _Result:
    if not heavy:
        return work()
    return await asyncio.get_running_loop().run_in_executor(_heavy_moves, work)


def step(search: Search[_Result]) -> list[_Result]:
    """Take one step. The list holds the result, if that was the last."""
    try:
        next(search)
    except StopIteration as end:
        return [end.value]
    return []


async def drive(search: Search[_Result]) -> _Result:
    """Finish a search that did not end in its first step, within the limit on solver time."""
    deadline = monotonic() + limits.SOLVER_SECONDS
    while monotonic() < deadline:
        if found := await asyncio.get_running_loop().run_in_executor(_searches, step, search):
            return found[0]
    message = f"The solver was stopped after {limits.SOLVER_SECONDS} seconds; try a smaller board."
    raise IllegalMoveError(message, "solver-time")


async def search_through(search: Search[_Result], heavy: bool) -> _Result:
    found = await compute(lambda: step(search), heavy)
    return found[0] if found else await drive(search)


def in_background(work: Coroutine[Any, Any, object]) -> None:
    """Start work that nobody waits for. If it is refused, the next poll tries again."""

    def forget(task: asyncio.Task[object]) -> None:
        _background.discard(task)
        error = None if task.cancelled() else task.exception()
        if error and not isinstance(error, TilenookError):
            logging.getLogger("tilenook").error("A room's work failed.", exc_info=error)

    task = asyncio.create_task(work)
    _background.add(task)
    task.add_done_callback(forget)
