"""Counts a part's layouts without listing them.

Cells that the same clues touch form a group. Groups are decided one after another, and all that the
rest must know of the past is what each half-finished clue still wants. Layouts that agree on that
are counted together, as a polynomial in their number of mines, packed into one big integer.

The budget has two halves: the edges from one state to the next, and the arithmetic on those
integers, which can reach megabytes. A unit of arithmetic takes about as long as an edge.
"""

from collections.abc import Iterator
from itertools import combinations
from math import comb, isqrt, log
from typing import NamedTuple, TypeAlias

from tilenook.core.search import Search
from tilenook.mines.solver.parts import Part

Spots: TypeAlias = tuple[int, ...]
# What the open clues want before a group, the mines put in it, and what they want after.
_Edge: TypeAlias = tuple[int, int, int]
_Layers: TypeAlias = list[tuple[Spots, list[_Edge]]]

MOST_EDGES = 400_000
_ARITHMETIC_PER_EDGE = 4
# Sums are kept, so this rate bounds memory too: 128 bytes a unit.
_BITS_PER_UNIT = 1024
_DIGIT_BITS = 30
_DIGIT_PRODUCTS_PER_UNIT = 2000
_EDGES_PER_STEP = 4000
# Below these a part costs no arithmetic, and is quicker to count in one pass.
_SMALL_BITS, _SMALL_EDGES = 600, 250
# The bits that a state has for each open clue: four for the mines that it wants, and a guard.
_FIELD = 5
_GUARD = 1 << _FIELD - 1
_WAYS = [[comb(size, mines) for mines in range(size + 1)] for size in range(9)]
_CHOICES = [list(enumerate(ways)) for ways in _WAYS]


class Tally(NamedTuple):
    """A part's layouts, by how many mines they hold. An empty one means that there are none."""

    mines: list[int]
    log_counts: list[float]
    # For each group and each entry of `mines`, the chance of a mine on one of its cells.
    groups: list[tuple[Spots, list[float]]]
    cells: int
    cost: int
    arithmetic: int = 0

    def fits(self, most_edges: int) -> bool:
        """Say whether `count_layouts` finds this within that budget."""
        return self.cost <= most_edges and self.arithmetic <= _ARITHMETIC_PER_EDGE * most_edges


class _Ending(NamedTuple):
    """The ways to finish from each state, less the mines that all of them have."""

    counts: dict[int, int]
    taken_out: int
    bits: int


def uncertain(chance: float) -> float:
    """Keep a chance strictly between 0 and 1, so that rounding never makes it a certainty."""
    return min(max(chance, 1e-300), 1 - 1e-16)


def count_layouts(part: Part, most_edges: int = MOST_EDGES) -> Search[Tally | None]:
    """Return None if the part is too large to count within the budget."""
    explored = yield from _explore(part, most_edges)
    if explored is None:
        return None
    layers, total, arithmetic = explored
    cells = sum([len(spots) for spots, _ in layers])
    cost = sum([len(edges) for _, edges in layers])
    if not total:
        return Tally([], [], [], cells, cost, arithmetic)
    # `slot` is the bits for each coefficient of a packed polynomial.
    slot, allowed = total.bit_length() + 3, _ARITHMETIC_PER_EDGE * most_edges
    if cells * slot < _SMALL_BITS and cost < _SMALL_EDGES:
        return Tally(*_count_in_one_pass(layers, cells, slot), cells, cost, arithmetic)
    counted = yield from _count_endings(layers, slot, allowed - arithmetic)
    if counted is None:
        return None
    endings, sums = counted
    (whole,), fewest = endings[0].counts.values(), endings[0].taken_out
    arithmetic += sums + _price_of_products(layers, endings, slot)
    if arithmetic > allowed:
        return None
    mask = (1 << slot) - 1
    terms = [(at, n) for at in range(0, whole.bit_length(), slot) if (n := whole >> at & mask)]
    groups = []
    beginnings, taken_out, work = {0: 1}, 0, 0
    for (spots, edges), (ending, left_out, _) in zip(layers, endings[1:], strict=True):
        ways = _WAYS[len(spots)]
        reached: dict[int, int] = {}
        mined = 0
        for before, mines, after in edges:
            if after in ending:
                counts = beginnings[before] * ways[mines] << mines * slot
                reached[after] = reached.get(after, 0) + counts
                if mines:
                    mined += counts * mines * ending[after]
        excess = (fewest - taken_out - left_out) * slot
        mined >>= excess
        groups.append((spots, [_share(mined >> at & mask, n * len(spots)) for at, n in terms]))
        beginnings, lowest, _ = _lowered(reached, slot)
        taken_out += lowest
        work += len(edges) * (1 + whole.bit_length() // 1000)
        if work > _EDGES_PER_STEP:
            work = 0
            yield 0.5
    totals = [fewest + at // slot for at, _ in terms]
    return Tally(totals, [log(n) for _, n in terms], groups, cells, cost, arithmetic)


def list_layouts(part: Part, totals: list[int]) -> Search[list[Spots]]:
    """List the mines of each layout that holds one of these totals. They must be few."""
    explored = yield from _explore(part, MOST_EDGES)
    assert explored is not None
    layers = explored[0]
    # For each state, a bit for every number of mines with which it can still be finished.
    finishes = [{0: 1}]
    for _, edges in reversed(layers):
        bits: dict[int, int] = {}
        for before, mines, after in edges:
            bits[before] = bits.get(before, 0) | finishes[-1].get(after, 0) << mines
        finishes.append(bits)
    paths: dict[int, list[tuple[int, Spots]]] = {0: [(total, ()) for total in totals]}
    for (spots, edges), finish in zip(layers, reversed(finishes[:-1]), strict=True):
        longer: dict[int, list[tuple[int, Spots]]] = {}
        for before, mines, after in edges:
            longer.setdefault(after, []).extend(
                (left - mines, laid + chosen)
                for left, laid in paths.get(before, ())
                if left >= mines and finish.get(after, 0) >> left - mines & 1
                for chosen in combinations(spots, mines)
            )
        paths = longer
    return [laid for _, laid in paths[0]]


def _count_in_one_pass(
    layers: _Layers, cells: int, slot: int
) -> tuple[list[int], list[float], list[tuple[Spots, list[float]]]]:
    """Give the first three fields of a small part's tally, with no pass back from its end.

    Each state has a row of slots for every total of mines. A row's first slot counts the layouts,
    and each other one the mines that they put in one group.
    """
    row, mask = slot * (len(layers) + 1), (1 << slot) - 1
    firsts, covered = mask, 1
    while covered < cells:
        firsts, covered = firsts | firsts << covered * row, 2 * covered
    places = range(slot, row, slot)
    states = {0: 1}
    for (spots, edges), place in zip(layers, places, strict=True):
        ways = _WAYS[len(spots)]
        reached: dict[int, int] = {}
        for before, mines, after in edges:
            rows = states[before]
            if mines:
                rows = (rows + ((rows & firsts) * mines << place)) * ways[mines] << mines * row
            reached[after] = reached[after] + rows if after in reached else rows
        states = reached
    whole, totals, log_counts = states[0], [], []
    groups: list[tuple[Spots, list[float]]] = [(spots, []) for spots, _ in layers]
    for total in range(whole.bit_length() // row + 1):
        if count := whole & mask:
            totals.append(total)
            log_counts.append(log(count))
            mined = whole & (1 << row) - 1
            # The counts are too short for a share to be rounded to 0 or 1.
            for spots, shares in groups:
                mined >>= slot
                shares.append((mined & mask) / (count * len(spots)))
        whole >>= row
    return totals, log_counts, groups


def _share(mined: int, cells: int) -> float:
    return mined / cells if mined in (0, cells) else uncertain(mined / cells)


def _lowered(counts: dict[int, int], slot: int) -> _Ending:
    """Take out the mines that every layout has, which keeps the integers short."""
    every = 0
    for packed in counts.values():
        every |= packed
    lowest = ((every & -every).bit_length() - 1) // slot
    if lowest:
        counts = {state: packed >> lowest * slot for state, packed in counts.items()}
    return _Ending(counts, lowest, every.bit_length() - lowest * slot)


def _price_of_products(layers: _Layers, endings: list[_Ending], slot: int) -> int:
    """Foresee the cost of joining each beginning to its endings, and of unpacking the results."""
    whole = endings[0].bits
    if whole < _BITS_PER_UNIT:
        return 0
    products = len(layers) * (whole // slot) * (whole // _DIGIT_BITS + 400)
    for (_, edges), ending in zip(layers, endings[1:], strict=True):
        sizes = ending.bits // _DIGIT_BITS, (max(whole - ending.bits, 0) + slot) // _DIGIT_BITS
        short, long = sorted(sizes)
        joined = sum([1 for _, mines, after in edges if mines and after in ending.counts])
        # Long factors are multiplied by Karatsuba's method.
        products += joined * long * (4 + min(short, 14 * isqrt(short)))
    return products // _DIGIT_PRODUCTS_PER_UNIT


def _count_endings(
    layers: _Layers, slot: int, allowed: int
) -> Search[tuple[list[_Ending], int] | None]:
    """Before each group and after the last, count the ways to finish from every state.

    Returns the arithmetic too, or None as soon as that would be more than is allowed.
    """
    ending, taken_out, bits = {0: 1}, 0, 1
    endings, spent, work = [_Ending(ending, 0, bits)], 0, 0
    for spots, edges in reversed(layers):
        sums = len(edges) * ((bits + len(spots) * slot) // _BITS_PER_UNIT)
        if (spent := spent + sums) > allowed:
            return None
        ways = _WAYS[len(spots)]
        earlier: dict[int, int] = {}
        for before, mines, after in edges:
            if after in ending:
                counts = ending[after] * ways[mines] << mines * slot
                earlier[before] = earlier.get(before, 0) + counts
        ending, lowest, bits = _lowered(earlier, slot)
        taken_out += lowest
        endings.append(_Ending(ending, taken_out, bits))
        work += len(edges) + sums
        if work > _EDGES_PER_STEP:
            work = 0
            yield 0.25
    return endings[::-1], spent


def _explore(part: Part, most_edges: int) -> Search[tuple[_Layers, int, int] | None]:
    """Find every step that breaks no clue, the number of layouts, and the arithmetic spent.

    A state holds what each open clue wants, in a field of its own. A guard bit above each field
    survives a subtraction unless the field goes negative, so one test covers all the clues.
    """
    room = [len(clue.spots) for clue in part]
    shifts: dict[int, int] = {}
    free: list[int] = []
    layers: _Layers = []
    states, spent, arithmetic, reported = {0: 1}, 0, 0, 0
    for spots, touching in _groups_in_order(part):
        size = len(spots)
        opening = ones = rooms = 0
        for clue in touching:
            if clue not in shifts:
                shifts[clue] = free.pop() if free else _FIELD * len(shifts)
                opening |= part[clue].mines << shifts[clue]
            room[clue] -= size
            ones |= 1 << shifts[clue]
            rooms |= room[clue] << shifts[clue]
        for clue in touching:
            if not room[clue]:
                free.append(shifts.pop(clue))
        guards = ones * _GUARD
        fields, limits = guards - ones, guards | rooms
        edges: list[_Edge] = []
        reached: dict[int, int] = {}
        for before, count in states.items():
            guarded = before | opening | guards
            for mines, ways in _CHOICES[size]:
                if guarded & guards != guards:
                    break
                if limits - (guarded & fields) & guards == guards:
                    after = guarded ^ guards
                    edges.append((before, mines, after))
                    reached[after] = reached.get(after, 0) + count * ways
                guarded -= ones
        layers.append((spots, edges))
        states = reached
        spent += len(edges)
        if not states:
            break
        # Many open clues make long states, and make the next group slow to choose.
        fields_in_use = len(shifts) + len(free)
        arithmetic += (len(edges) + 8) * (fields_in_use // 100)
        if spent > most_edges or arithmetic > _ARITHMETIC_PER_EDGE * most_edges:
            return None
        if spent > reported + _EDGES_PER_STEP:
            reported = spent
            yield 0.1
    return layers, states.get(0, 0), arithmetic


def _groups_in_order(part: Part) -> Iterator[tuple[Spots, tuple[int, ...]]]:
    """Yield each group with its clues, always finishing the open clue that is nearest its end."""
    touching: dict[int, tuple[int, ...]] = {}
    for number, clue in enumerate(part):
        own = (number,)
        for spot in clue.spots:
            touching[spot] = touching[spot] + own if spot in touching else own
    groups: dict[tuple[int, ...], Spots] = {}
    waiting: list[list[tuple[int, ...]]] = [[] for _ in part]
    for spot, clues in touching.items():
        if clues in groups:
            groups[clues] += (spot,)
        else:
            groups[clues] = (spot,)
            for number in clues:
                waiting[number].append(clues)
    open_clues = {0: len(waiting[0])}
    while open_clues:
        clues = waiting[min(open_clues, key=open_clues.__getitem__)][0]
        yield groups[clues], clues
        for number in clues:
            left = waiting[number]
            left.remove(clues)
            if left:
                open_clues[number] = len(left)
            else:
                open_clues.pop(number, None)
