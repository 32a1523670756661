"""The words that a class, or one pupil, has missed most."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from tilenook.classes import limits
from tilenook.classes.wire import HardWord
from tilenook.deck.wire import Pair


class Misses(NamedTuple):
    """For each pupil in one room, a bit for each of its `pairs` that they missed."""

    room: str
    pairs: list[Pair]
    by_pupil: dict[int, int]


@dataclass
class _Tally:
    pair: Pair
    room: str
    pupils: set[int] = field(default_factory=set)
    times: int = 0


def hardest(newest_first: Iterable[Misses]) -> list[HardWord]:
    """A pair that was set twice is one word. Of two equally hard, the later comes first."""
    tallies: dict[object, _Tally] = {}
    for room, pairs, by_pupil in newest_first:
        for row, pair in enumerate(pairs):
            if pupils := [pupil for pupil, bits in by_pupil.items() if bits >> row & 1]:
                faces = frozenset((face["text"], face.get("picture")) for face in pair)
                tally = tallies.setdefault(faces, _Tally(pair, room))
                tally.pupils.update(pupils)
                tally.times += len(pupils)
    ranked = sorted(tallies.values(), key=lambda one: (-len(one.pupils), -one.times))
    return [
        {"pair": one.pair, "pupils": len(one.pupils), "room": one.room}
        for one in ranked[: limits.HARD_WORDS]
    ]
