"""Splits clues into parts that share no cell, and draws the plain conclusions within one."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple, TypeAlias

from tilenook.mines.solver.survey import Clue

Part: TypeAlias = tuple[Clue, ...]


def clues_by_spot(clues: Iterable[Clue]) -> dict[int, list[Clue]]:
    index: dict[int, list[Clue]] = {}
    for clue in clues:
        for spot in clue.spots:
            if spot in index:
                index[spot].append(clue)
            else:
                index[spot] = [clue]
    return index


def split(clues: Iterable[Clue]) -> list[Part]:
    """Each part is sorted, so that it is recognised when it comes again."""
    index = clues_by_spot(clues)
    parts = []
    while index:
        first = index.popitem()[1]
        found, queue = set(first), list(first)
        for clue in queue:
            for spot in clue.spots:
                for other in index.pop(spot, ()):
                    if other not in found:
                        found.add(other)
                        queue.append(other)
        parts.append(tuple(sorted(found)))
    return parts


def without(clue: Clue, settled: dict[int, int]) -> Clue:
    """Take settled spots out of a clue: 1 is a mine, and 0 safe."""
    mines = clue.mines - sum([settled.get(spot, 0) for spot in clue.spots])
    return Clue(tuple([spot for spot in clue.spots if spot not in settled]), mines)


class Deduction(NamedTuple):
    """What follows from two clues, of which the first needs at least as many mines."""

    clues: tuple[Clue, Clue]
    safe: list[int]
    mines: list[int]


def pair_deductions(clue: Clue, index: dict[int, list[Clue]]) -> Iterator[Deduction]:
    """Compare a clue with each that overlaps it.

    If its extra mines fill all the cells that only it touches, those are mines, and the cells that
    only the other touches are safe.
    """
    for other in dict.fromkeys(other for spot in clue.spots for other in index[spot]):
        own = [spot for spot in clue.spots if spot not in other.spots]
        if clue.mines - other.mines == len(own):
            safe = [spot for spot in other.spots if spot not in clue.spots]
            if safe or own:
                yield Deduction((clue, other), safe, own)
