"""Adds up one pupil's rounds as they come, and says which rows to deal next."""

from itertools import islice
from math import ceil
from random import Random

from tilenook.rooms.homework.facts import Played


class Tally:
    """Only a row's first try counts for the mark. `missed` has what was typed at each wrong one."""

    def __init__(self, words: int) -> None:
        self.words = words
        self.unseen = set(range(words))
        self.missed: dict[int, str | None] = {}
        self.missed_bits = 0
        # The rows that must return, with the longest waiting first.
        self.owed: dict[int, None] = {}
        self.time_ms = 0

    def add(self, played: Played) -> None:
        for row, right, typed in played["tries"]:
            if row in self.unseen and not right:
                self.missed[row] = typed
                self.missed_bits |= 1 << row
            self.unseen.discard(row)
            self.owed.pop(row, None)
        self.owed |= dict.fromkeys(played["again"])
        self.time_ms += played["time_ms"]

    def rounds_left(self, size: int) -> int:
        return ceil(len(self.unseen) / size) + ceil(len(self.owed) / size)

    def next_rows(self, size: int, least: int, chance: Random) -> list[int]:
        """Every row is met once before any returns, and the rounds are of even length."""
        if self.unseen:
            rows = chance.sample(tuple(self.unseen), _even_share(len(self.unseen), size))
        else:
            rows = list(islice(self.owed, _even_share(len(self.owed), size)))
        least = min(least, size, self.words)
        # Rows that have been met fill a short round, if there are enough, and so cost no mark.
        for others in (set(range(self.words)) - self.unseen, self.unseen):
            if len(rows) >= least:
                break
            spare = tuple(others.difference(rows))
            rows += chance.sample(spare, min(least - len(rows), len(spare)))
        return rows


def _even_share(count: int, most: int) -> int:
    return ceil(count / ceil(count / most))
