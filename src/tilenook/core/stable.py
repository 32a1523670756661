"""Chance that is the same on every Python, for puzzles that everyone must share.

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

    def randrange(self, start: int, *unused: Any) -> int:
        return int(self.random() * start)

    def shuffle(self, x: MutableSequence[Any]) -> None:
        x[:] = self.sample(x, len(x))

    def sample(self, population: Sequence[_Item], k: int) -> list[_Item]:  # type: ignore[override]
        left = list(population)
        return [left.pop(self.randrange(len(left))) for _ in range(k)]

    def choices(self, population: Sequence[_Item], *, k: int) -> list[_Item]:  # type: ignore[override]
        return [population[self.randrange(len(population))] for _ in range(k)]
