"""What a position is worth to the bot, as a factor of about 1 on its chance of winning.

The weights were fitted on expert games that the benchmark does not play. docs/solver.md says how.
"""

from collections.abc import Callable

from tilenook.mines.solver.odds import Weighing

# With no safe cell, the next guess costs its risk, and more if the one after it is worse.
_SECOND_RISK = 0.45
_ANY_SAFE_CELL = 0.985
# One safe cell often leads straight to the next guess.
_RISK_AFTER_ONE = 0.29
_THREE_SAFE_CELLS = 0.012
# A safe cell with few doubtful neighbours tends to settle them. One by free cells opens new ground.
_TIGHT_CELL, _TIGHT_NEIGHBOURS = 0.0081, 3
_OUTER_CELL = 0.0077
_MOST_COUNTED = 3

MOST_WORTH = _ANY_SAFE_CELL + _THREE_SAFE_CELLS + _MOST_COUNTED * (_TIGHT_CELL + _OUTER_CELL)


def worth(after: Weighing, opened: int, neighbours: Callable[[int], list[int]]) -> float:
    """Judge the position after a guess by its safe cells that can tell something, and its risks."""
    risks = [chance for spots, chance in after.groups if 0 < chance < 1 for _ in spots[:2]]
    if 0 < after.free_chance < 1:
        risks += [after.free_chance] * min(after.free, 2)
    if not risks or (after.free and after.free_chance == 0):
        return MOST_WORTH
    safest, second, *_ = sorted(risks * 2 if len(risks) == 1 else risks)
    telling = tight = outer = 0
    if safe := [spot for spots, chance in after.groups if chance == 0 for spot in spots]:
        chances = {spot: chance for spots, chance in after.groups for spot in spots} | {opened: 0}
        for spot in safe:
            if doubtful := [near for near in neighbours(spot) if chances.get(near) not in (0, 1)]:
                telling += 1
                tight += len(doubtful) <= _TIGHT_NEIGHBOURS
                outer += any(near not in chances for near in doubtful)
    if not telling:
        return 1 - safest - _SECOND_RISK * (second - safest)
    return (
        _ANY_SAFE_CELL
        - _RISK_AFTER_ONE * safest * (telling == 1)
        + _THREE_SAFE_CELLS * (telling >= 3)
        + _TIGHT_CELL * min(tight, _MOST_COUNTED)
        + _OUTER_CELL * min(outer, _MOST_COUNTED)
    )
