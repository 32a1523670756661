"""Finds shortest solutions, and deals ribbons that have one."""

from functools import lru_cache
from heapq import heappop, heappush
from random import Random
from string import ascii_uppercase
from typing import Any

from tilenook.core.errors import TilenookError
from tilenook.core.search import Search, finish
from tilenook.core.words import Message
from tilenook.reflow.ribbon import WIDTHS, after_move, read_ribbon
from tilenook.reflow.wire import Deal, Size

MOST_BLOCKS = 200
_MOST_POSITIONS = 2_000_000
_POSITIONS_PER_STEP = 200


def solve(ribbon: str) -> list[int] | None:
    """Return the widths of a shortest solution, or None if the ribbon cannot be cleared.

    Raises TilenookError for anything but up to 200 letters, or after two million positions.
    """
    return finish(shortest(read_ribbon(ribbon, MOST_BLOCKS)))


def shortest(ribbon: bytes) -> Search[list[int] | None]:
    """Search breadth first. Of equally short solutions, the one with the lowest widths wins."""
    routes = {ribbon: b""}
    queue = [ribbon]
    for searched, position in enumerate(queue, 1):
        if b"" in routes:
            return list(routes[b""])
        for width in WIDTHS:
            left = after_move(position, width)
            if left is not None and left not in routes:
                routes[left] = routes[position] + bytes([width])
                queue.append(left)
        if searched % _POSITIONS_PER_STEP == 0:
            _check_budget(len(routes))
            yield _progress(searched)
    return None


def can_be_cleared(ribbon: bytes) -> Search[bool]:
    """Look for any solution, shortest ribbons first, which is far quicker than `shortest`."""
    seen = {ribbon}
    heap = [(len(ribbon), ribbon)]
    searched = 0
    while heap and b"" not in seen:
        _, position = heappop(heap)
        for width in WIDTHS:
            left = after_move(position, width)
            if left is not None and left not in seen:
                seen.add(left)
                heappush(heap, (len(left), left))
        searched += 1
        if searched % _POSITIONS_PER_STEP == 0:
            _check_budget(len(seen))
            yield _progress(searched)
    return b"" in seen


@lru_cache(maxsize=1024)
def _known_of(ribbon: bytes) -> dict[str, Any]:
    """Checks are remembered, since the stand-in replays a game at each move."""
    return {}


def par_of(ribbon: bytes) -> Search[int | None]:
    """For checking a stored deal."""
    if "widths" not in (known := _known_of(ribbon)):
        known["widths"] = yield from shortest(ribbon)
    return len(known["widths"]) if known["widths"] else None


def is_clearable(ribbon: bytes) -> Search[bool]:
    """For checking a stored move."""
    if "clearable" not in (known := _known_of(ribbon)):
        known["clearable"] = yield from can_be_cleared(ribbon)
        # A record may hold thousands of searches that are each too short to yield.
        yield _progress(0)
    return bool(known["clearable"])


def deal_ribbon(size: Size, chance: Random) -> Search[Deal]:
    """Draw random ribbons until one has every colour and takes more than one move."""
    while True:
        ribbon = "".join(chance.choices(ascii_uppercase[: size["colours"]], k=size["blocks"]))
        widths = yield from shortest(ribbon.encode())
        if widths and len(widths) > 1 and len(set(ribbon)) == size["colours"]:
            return {"ribbon": ribbon, "par": len(widths)}


def _check_budget(positions: int) -> None:
    if positions > _MOST_POSITIONS:
        message = Message(
            "The search gave up after {most, number} positions; try a shorter ribbon.",
            most=_MOST_POSITIONS,
        )
        raise TilenookError(message, "budget")


def _progress(searched: int) -> float:
    # The end is unknown, so the bar slows as it fills.
    return searched / (searched + 2000)
