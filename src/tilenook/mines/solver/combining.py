"""Weighs the parts against each other, and against the free cells, by the total of mines.

A part's "shape" is the distribution of its mines beyond its fewest, and the shapes are convolved.
Each extra mine is weighted by exp(tilt), which keeps the floats in range and cancels in the end.
"""

from collections.abc import Iterable
from itertools import repeat
from math import exp, lgamma, log
from operator import add, mul
from typing import NamedTuple

from tilenook.core.search import Search
from tilenook.core.words import Message
from tilenook.mines.solver.counting import Tally, uncertain
from tilenook.mines.solver.position import ContradictionError

# With fewer totals than this, floats cannot underflow, however the totals are weighted.
_NARROW = 40
_SHORT_SHAPE = 12
_NEGLIGIBLE = 1e-24
_PARTS_PER_STEP = 20
_PART_COST = 30
_PRODUCTS_PER_UNIT = 16


class Weights(NamedTuple):
    """For each part, the chance of each of its totals: zero only for one that cannot be."""

    totals: list[list[float]]
    free_chance: float
    log_layouts: float
    # The work done, in the units of the counting's budget.
    cost: int


def wrong_total(too_many: bool) -> ContradictionError:
    return ContradictionError(
        Message("The position is contradictory: the numbers need fewer mines.")
        if too_many
        else Message("The position is contradictory: the numbers need more mines.")
    )


def combine(tallies: list[Tally], free: int, mines: int) -> Search[Weights]:
    """Raises ContradictionError if no choice of totals adds up."""
    varying = [tally for tally in tallies if len(tally.mines) > 1]
    extra = mines - sum([tally.mines[0] for tally in tallies])
    span = sum([tally.mines[-1] - tally.mines[0] for tally in varying])
    possible, left_over = _feasible(varying, span, extra, free)
    tilt = log((extra + 0.5) / (max(free - extra, 0) + span + 0.5))
    if span > _NARROW:
        tilt = yield from _balancing_tilt(varying, free, extra)
    scale = sum([tally.log_counts[0] for tally in tallies if len(tally.mines) == 1])

    # The forward pass finds the distribution of the extra mines in each prefix of the parts.
    shapes, sums = [], [(0, [1.0])]
    for done, tally in enumerate(varying, 1):
        shape, log_size = _tilted(tally, tilt)
        scale += log_size
        shapes.append(shape)
        sums.append(_convolve(*sums[-1], shape))
        if done % _PARTS_PER_STEP == 0:
            yield 0.8

    products = sum([len(one) * len(shape) for (_, one), shape in zip(sums, shapes, strict=False)])
    lowest, spread = sums.pop()
    rests = range(extra - lowest, extra - lowest - len(spread), -1)
    logs = {
        rest: rest * tilt - lgamma(rest + 1) - lgamma(free - rest + 1)
        for rest in rests
        if left_over >> max(rest, 0) & 1 and rest >= 0
    }
    peak = max(logs.values())
    worth = [exp(logs[rest] - peak) if rest in logs else 0.0 for rest in rests]
    joint = list(map(mul, spread, worth))
    whole = sum(joint)
    if left_over in (1, 1 << free):
        free_chance = float(left_over > 1)
    else:
        free_chance = uncertain(sum(map(mul, joint, rests)) / whole / free)

    # The backward pass weighs each sum of the earlier parts by all the parts that follow.
    chances = []
    for tally, shape, allowed in zip(varying[::-1], shapes[::-1], possible[::-1], strict=True):
        earlier_lowest, spread = sums.pop()
        worth = [0.0] * (lowest - earlier_lowest) + worth + [0.0] * (len(spread) + len(shape))
        steps = [total - tally.mines[0] for total in tally.mines]
        chances.append(
            [
                max(shape[step] * sum(map(mul, spread, worth[step:])) / whole, 1e-300) * can_be
                for step, can_be in zip(steps, allowed, strict=True)
            ]
        )
        worth = _slide(shape, worth, len(spread)) if sums else []
        lowest = earlier_lowest
        if len(chances) % _PARTS_PER_STEP == 0:
            yield 0.9
    totals = [chances.pop() if len(tally.mines) > 1 else [1.0] for tally in tallies]
    log_layouts = scale + peak + lgamma(free + 1) + log(whole) - extra * tilt
    return Weights(
        totals, free_chance, log_layouts, _PART_COST * len(varying) + products // _PRODUCTS_PER_UNIT
    )


def _feasible(
    varying: list[Tally], span: int, extra: int, free: int
) -> tuple[list[list[bool]], int]:
    """Say exactly which totals each part can have, and the free cells (a bit for each)."""
    if not 0 <= extra <= span + free:
        raise wrong_total(too_many=extra > 0)
    lefts = [1 << extra]
    for tally in varying:
        left = 0
        for total in tally.mines:
            left |= lefts[-1] >> total - tally.mines[0]
        lefts.append(left)
    finishing = left_over = lefts.pop() & (1 << min(free, extra) + 1) - 1
    if not left_over:
        raise ContradictionError(
            Message("The position is contradictory: no layout has that number of mines.")
        )
    possible = []
    for tally in reversed(varying):
        left = lefts.pop()
        befores = [finishing << total - tally.mines[0] & left for total in tally.mines]
        possible.append([before > 0 for before in befores])
        finishing = 0
        for before in befores:
            finishing |= before
    return possible[::-1], left_over


def _tilted(tally: Tally, tilt: float) -> tuple[list[float], float]:
    """Weigh each extra mine by exp(tilt). Returns shares that sum to 1, and the log of the sum."""
    steps = [total - tally.mines[0] for total in tally.mines]
    logs = [count + step * tilt for step, count in zip(steps, tally.log_counts, strict=True)]
    peak = max(logs)
    sizes = [exp(value - peak) for value in logs]
    whole = sum(sizes)
    shape = [0.0] * (steps[-1] + 1)
    for step, size in zip(steps, sizes, strict=True):
        shape[step] = size / whole
    return shape, peak + log(whole)


def _balancing_tilt(varying: list[Tally], free: int, extra: int) -> Search[float]:
    """Find the tilt under which the true total is the likeliest, so that tails can be dropped."""
    low, high = -50.0, 50.0
    for _ in range(14):
        tilt = (low + high) / 2
        expected = free / (1 + exp(-tilt))
        for tally in varying:
            shape = _tilted(tally, tilt)[0]
            expected += sum(map(mul, shape, range(len(shape))))
        if abs(expected - extra) < 0.5:
            break
        low, high = (tilt, high) if expected < extra else (low, tilt)
        yield 0.7
    return tilt


def _convolve(lowest: int, spread: list[float], shape: list[float]) -> tuple[int, list[float]]:
    """Return the distribution of a sum, from its lowest value on."""
    padding = [0.0] * (len(shape) - 1)
    places = range(len(spread) + len(padding))
    if spread == [1.0]:
        result = shape
    else:
        result = _slide(shape[::-1], padding + spread + padding, len(places))
    if len(result) <= _NARROW + 1:
        return lowest, result
    first = next(at for at in places if result[at] > _NEGLIGIBLE)
    last = next(at for at in reversed(places) if result[at] > _NEGLIGIBLE)
    return lowest + first, result[first : last + 1]


def _slide(shape: list[float], values: list[float], places: int) -> list[float]:
    """Sum the products of the shape and the values under it, at each place."""
    if places <= _NARROW or len(shape) > _SHORT_SHAPE:
        return [sum(map(mul, shape, values[at : at + len(shape)])) for at in range(places)]
    sums: Iterable[float] = map(mul, repeat(shape[0], places), values)
    for at in range(1, len(shape)):
        sums = map(add, sums, map(mul, repeat(shape[at]), values[at:]))
    return list(sums)
