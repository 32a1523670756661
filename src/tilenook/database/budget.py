"""One rule shares out a server's disk, memory and sockets. docs/limits.md explains it."""

from collections import Counter, deque
from collections.abc import Callable
from typing import NamedTuple
from zlib import crc32

from tilenook.core.errors import TilenookError
from tilenook.core.words import Message

# Strangers leave one part in this many free.
_KEPT_FOR_WORK = 5
# With this much for each part that is free, one holder gets nine tenths at most.
_WEIGHT_OF_WORK = 9
ESTABLISHED_SECONDS = 7 * 86_400


class Holder(NamedTuple):
    """Whom something is counted against: an address's number, or an established class or copy.

    Only what `is_work`, such as a class, may use the part that strangers must leave free.
    """

    name: int | str
    is_work: bool = False


def number_of(address: str) -> int:
    """This is stored, and so many addresses share each number that it names nobody."""
    return crc32(address.encode()) & 0xFFFF


def server_full() -> TilenookError:
    return TilenookError(Message("This server is full. Try again later."), "server-full")


class Budget:
    """A holder gets more only while it holds less than is free, so nobody can take it all."""

    def __init__(self, most: int) -> None:
        self.most = self._free = most
        # Lets go of whatever is unused, before anything is refused.
        self.make_room: Callable[[], None] = lambda: None
        self._held = Counter[int | str]()
        # A lease may be collected on any thread, so what it returns waits here.
        self.returned = deque[tuple[Holder, int]]()

    def take(self, holder: Holder, size: int) -> None:
        self.require(holder, size)
        self.count(holder, size)

    def require(self, holder: Holder, size: int) -> None:
        """Raises a TilenookError if there is no room."""
        if not self.allows(holder, size):
            self.make_room()
            if not self.allows(holder, size):
                raise server_full()

    def allows(self, holder: Holder, size: int) -> bool:
        while self.returned:
            former, part = self.returned.pop()
            self.count(former, -part)
        held = self._held[holder.name]
        if holder.is_work:
            return size <= self._free and held <= _WEIGHT_OF_WORK * self._free
        return max(size, held) <= self._free - self.most // _KEPT_FOR_WORK

    def count(self, holder: Holder, size: int) -> None:
        """Note what cannot be refused, or with a negative size what was given back."""
        self._free -= size
        self._held[holder.name] += size
        if self._held[holder.name] <= 0:
            del self._held[holder.name]

    def recount(self, most: int, held: dict[int | str, int]) -> None:
        self.most, self._free, self._held = most, most - sum(held.values()), Counter(held)


class Lease:
    """A part of a budget, which returns when it is ended or its owner is freed."""

    def __init__(self, budget: Budget, holder: Holder) -> None:
        self._budget, self.holder, self._size = budget, holder, 0

    def take(self, size: int) -> None:
        """Raises a TilenookError if there is no room."""
        self._budget.take(self.holder, size)
        self._size += size

    def count(self, size: int) -> None:
        self._budget.count(self.holder, size)
        self._size += size

    def end(self) -> None:
        if self._size:
            self._budget.returned.append((self.holder, self._size))
            self._size = 0

    __del__ = end
