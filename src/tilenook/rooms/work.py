"""Threads, background tasks and the clock. No long work may stall the event loop."""

import asyncio
from collections.abc import Callable, Coroutine
from concurrent.futures import ThreadPoolExecutor
from time import monotonic, time
from typing import Any, ParamSpec, TypeVar
from weakref import WeakMethod

from tilenook.core.errors import IllegalMoveError
from tilenook.core.search import Search
from tilenook.core.words import Message
from tilenook.rooms import limits
from tilenook.rooms.failures import log_bug

_Result = TypeVar("_Result")
_Arguments = ParamSpec("_Arguments")

_heavy_moves = ThreadPoolExecutor(1, "moves")
# Searches share the solver's memo, so they run on one thread and take turns at each step.
_searches = ThreadPoolExecutor(1, "search")
_background: set[asyncio.Task[object]] = set()


def epoch_ms() -> int:
    return int(1000 * time())


async def compute(work: Callable[[], _Result], heavy: bool) -> _Result:
    """Do light work at once, and heavy work on the thread that is kept for it."""
    if not heavy:
        return work()
    return await asyncio.get_running_loop().run_in_executor(_heavy_moves, work)


def take_step(search: Search[_Result]) -> list[_Result]:
    """Take one step. The list holds the result, if that was the last."""
    try:
        next(search)
    except StopIteration as end:
        return [end.value]
    return []


async def step_in_search_thread(search: Search[_Result]) -> list[_Result]:
    """Take one step of a search that may use the solver. The list holds the result, if any."""
    return await asyncio.get_running_loop().run_in_executor(_searches, take_step, search)


def close_search(search: Search[Any]) -> None:
    """Free a search's memory, once the step that may be running has ended."""
    _searches.submit(search.close)


async def finish_search(search: Search[_Result]) -> _Result:
    """Run a search to its end on the search thread, within the limit on solver time."""
    deadline = monotonic() + limits.SOLVER_SECONDS
    while monotonic() < deadline:
        if found := await step_in_search_thread(search):
            return found[0]
    close_search(search)
    message = Message(
        "The solver was stopped after {seconds, plural, one {# second} other {# seconds}}; "
        "try a smaller board.",
        seconds=limits.SOLVER_SECONDS,
    )
    raise IllegalMoveError(message, "solver-time")


async def run_search(search: Search[_Result], heavy: bool) -> _Result:
    """Run a move or a deal. Most end in their first step, which skips the queue of searches."""
    found = await compute(lambda: take_step(search), heavy)
    return found[0] if found else await finish_search(search)


def weakly(method: Callable[_Arguments, None]) -> Callable[_Arguments, None]:
    """Wrap a callback so that it does not keep its object alive.

    The collector seldom runs in full, so a room is freed at once only if it is in no cycle.
    """
    reference = WeakMethod(method)

    def call(*arguments: _Arguments.args, **named: _Arguments.kwargs) -> None:
        if alive := reference():
            alive(*arguments, **named)

    return call


def in_background(work: Coroutine[Any, Any, object]) -> None:
    """Start work that nobody waits for. If it is refused, the next poll tries again."""

    def forget(task: asyncio.Task[object]) -> None:
        _background.discard(task)
        if not task.cancelled() and (error := task.exception()):
            log_bug(error)

    task = asyncio.create_task(work)
    _background.add(task)
    task.add_done_callback(forget)
