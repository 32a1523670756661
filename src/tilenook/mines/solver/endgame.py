"""Plays perfectly among few layouts, by searching the whole game tree."""

from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

from tilenook.core.search import Search
from tilenook.mines.solver.counting import Spots, list_layouts
from tilenook.mines.solver.odds import Counted

_MOST_NODES = 12_000
_NODES_PER_STEP = 200


class _Choice(NamedTuple):
    """Sets of layouts, a bit for each: where the spot is safe, and where it shows each number."""

    spot: int
    safe: int
    numbers: list[int]


class _BudgetError(Exception):
    pass


def all_layouts(counted: list[Counted], free: list[int], mines: int) -> Search[list[Spots]]:
    """List every way to put `mines` in these parts and the free spots."""
    options = []
    for part, tally, chances in counted:
        totals = [total for total, chance in zip(tally.mines, chances, strict=True) if chance]
        options.append((yield from list_layouts(part, totals)))
    # A bit for each number of mines that the later parts and the free spots can take.
    takes = [(2 << len(free)) - 1]
    for layouts in reversed(options):
        bits = 0
        for total in {len(layout) for layout in layouts}:
            bits |= takes[-1] << total
        takes.append(bits)
    begun: list[Spots] = [()]
    for layouts, rest in zip(options, reversed(takes[:-1]), strict=True):
        joined = (start + layout for start in begun for layout in layouts)
        begun = [laid for laid in joined if len(laid) <= mines and rest >> mines - len(laid) & 1]
    return [laid + rest for laid in begun for rest in combinations(free, mines - len(laid))]


def winning_spot(
    layouts: list[Spots], spots: list[int], around: Sequence[int]
) -> Search[int | None]:
    """Return the spot that wins the most layouts. None if no spot helps, or past the budget."""
    try:
        every = (1 << len(layouts)) - 1
        return (yield from _Tree().best(every, _choices(layouts, spots, around)))[1]
    except _BudgetError:
        return None


def wins_of_the_best(
    layouts: list[Spots], spots: list[int], around: Sequence[int], first: int, count: int
) -> Search[dict[int, int]]:
    """Give the layouts won by `first` and at least the `count` best spots, with most wins first.

    It is empty if there are no layouts, or past the budget.
    """
    if not layouts:
        return {}
    choices, tree = _choices(layouts, spots, around), _Tree()
    wins: dict[int, int] = {}
    try:
        for choice in sorted(choices, key=lambda one: (one.spot != first, -one.safe.bit_count())):
            hope = choice.safe.bit_count()
            if not hope or sum(won >= hope for won in wins.values()) >= count:
                break
            wins[choice.spot] = 0
            for outcome in choice.numbers:
                wins[choice.spot] += (yield from tree.best(outcome, choices))[0]
    except _BudgetError:
        return {}
    return dict(sorted(wins.items(), key=lambda item: -item[1]))


def _choices(layouts: list[Spots], spots: list[int], around: Sequence[int]) -> list[_Choice]:
    mined = dict.fromkeys(spots, 0)
    for number, layout in enumerate(layouts):
        for spot in layout:
            mined[spot] |= 1 << number
    every = (1 << len(layouts)) - 1
    choices = []
    for spot in spots:
        numbers = [every ^ mined[spot]]
        for step in around:
            if near := mined.get(spot + step):
                one_fewer = zip([*numbers, 0], [0, *numbers], strict=True)
                numbers = [same & ~near | fewer & near for same, fewer in one_fewer]
        choices.append(_Choice(spot, every ^ mined[spot], [shown for shown in numbers if shown]))
    return choices


class _Tree:
    def __init__(self) -> None:
        self._wins: dict[int, int] = {}

    def best(self, layouts: int, choices: list[_Choice]) -> Search[tuple[int, int | None]]:
        """Return how many of the layouts the best play wins, and its first spot."""
        telling, ranked = [], []
        for choice in choices:
            if safe := choice.safe & layouts:
                outcomes = [part for shown in choice.numbers if (part := shown & safe)]
                if len(outcomes) > 1:
                    if safe == layouts:
                        # Opening a safe cell risks nothing, so no other choice can be better.
                        telling, ranked = choices, [(safe.bit_count(), choice.spot, outcomes)]
                        break
                    telling.append(choice)
                    ranked.append((safe.bit_count(), choice.spot, outcomes))
        ranked.sort(key=lambda option: (-option[0], -len(option[2])))
        most, winner = 1, ranked[0][1] if ranked else None
        for hope, spot, outcomes in ranked:
            for outcome in outcomes:
                if hope <= most:
                    break
                size = outcome.bit_count()
                if size > 1:
                    if outcome not in self._wins:
                        self._wins[outcome] = (yield from self.best(outcome, telling))[0]
                        if len(self._wins) > _MOST_NODES:
                            raise _BudgetError
                        if len(self._wins) % _NODES_PER_STEP == 0:
                            yield len(self._wins) / _MOST_NODES
                    hope -= size - self._wins[outcome]
            if hope > most:
                most, winner = hope, spot
        return most, winner
