"""Chooses deals that take thought: greed does not make par, and few lines of play do.

The daily puzzles are dealt this way, so any change here needs a new date in `rules._deal_daily`.
"""

from random import Random
from string import ascii_uppercase

from tilenook.core.search import Search
from tilenook.reflow.ribbon import WIDTHS, after_move, pop_runs
from tilenook.reflow.wire import Deal, Size

_MOST_PATHS = 2
_MOST_ENDINGS_TRIED = 40
_POSITIONS_PER_STEP = 200


def choose_deal(size: Size, par: int, chance: Random) -> Search[Deal]:
    colours = ascii_uppercase[: size["colours"]]
    while True:
        ribbon = "".join(chance.choices(colours, k=size["blocks"])).encode()
        if len(set(ribbon)) == len(colours) and not greed_clears(ribbon, par):
            paths = yield from _count_paths(ribbon, par)
            if 0 < paths <= _MOST_PATHS:
                return {"ribbon": ribbon.decode(), "par": par}
        yield 0.0


def greed_clears(ribbon: bytes, moves: int) -> bool:
    """Say whether always popping the most, or removing the most, can do it in so many moves."""
    if not (ribbon and moves):
        return not ribbon
    options = [
        (pop_runs(ribbon, width).count(0), left)
        for width in WIDTHS
        if (left := after_move(ribbon, width)) is not None
    ]
    most = max((popped for popped, _ in options), default=0)
    least = min((len(left) for _, left in options), default=0)
    greedy = (left for popped, left in options if popped == most or len(left) == least)
    return any(greed_clears(left, moves - 1) for left in greedy)


def _count_paths(ribbon: bytes, par: int) -> Search[int]:
    """Count the lines that clear a ribbon in `par` moves. It is 0 if fewer moves would do.

    Widths that leave the same blocks are one move. Counting stops once there are too many, or
    if none of the shortest few ribbons can be cleared by the last move.
    """
    paths = {ribbon: 1}
    for _ in range(par - 1):
        following: dict[bytes, int] = {}
        for position, count in paths.items():
            for left in {after_move(position, width) for width in WIDTHS}:
                if left == b"":
                    return 0
                if left is not None:
                    following[left] = following.get(left, 0) + count
        paths = following
    found = 0
    # The short ones are likeliest to clear, so most ribbons are turned down early.
    for searched, position in enumerate(sorted(paths, key=len), 1):
        if any(after_move(position, width) == b"" for width in WIDTHS):
            found += paths[position]
            if found > _MOST_PATHS:
                break
        if searched == _MOST_ENDINGS_TRIED and not found:
            break
        if searched % _POSITIONS_PER_STEP == 0:
            yield 0.0
    return found
