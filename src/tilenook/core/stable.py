"""A random generator that gives the same results on every Python, for the daily puzzles.

Python promises to keep only `Random.random`, so every method that a deal uses is fixed here.
"""

from collections.abc import MutableSequence, Sequence
from hashlib import sha256
from random import Random
from typing import Any, TypeVar

_Item = TypeVar("_Item")


class StableRandom(Random):
    def __init__(self, name: str) -> None:
        super().__init__(int.from_bytes(sha256(name.encode()).digest()))

    def getrandbits(self, k: int, /) -> int:
        bits = 0
        for _ in range(0, k, 32):
            bits = bits << 32 | int(self.random() * 2**32)
        return bits >> -k % 32

    def randbytes(self, n: int) -> bytes:
        return self.getrandbits(8 * n).to_bytes(n)

    def randrange(self, start: int, stop: int | None = None, step: int = 1) -> int:
        values = range(start) if stop is None else range(start, stop, step)
        return values[int(self.random() * len(values))]

    def randint(self, a: int, b: int) -> int:
        return self.randrange(a, b + 1)

    def choice(self, seq: Sequence[_Item]) -> _Item:  # type: ignore[override]
        return seq[self.randrange(len(seq))]

    def shuffle(self, x: MutableSequence[Any]) -> None:
        x[:] = self.sample(x, len(x))

    def sample(self, population: Sequence[_Item], k: int) -> list[_Item]:  # type: ignore[override]
        left = list(population)
        return [left.pop(self.randrange(len(left))) for _ in range(k)]

    def choices(self, population: Sequence[_Item], *, k: int = 1) -> list[_Item]:  # type: ignore[override]
        return [self.choice(population) for _ in range(k)]
