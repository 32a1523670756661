"""A room's rounds and their results, as the lobby's facts tell them."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Any

from tilenook.core.contract import AnyRules
from tilenook.core.setups import pairs_in
from tilenook.rooms.lobby_facts import Ended, Finished, Result, Started


@dataclass
class Deck:
    """The setup that rounds are dealt from, and how far its rows have come."""

    setup: Any
    title: str
    next_row: int = 0
    last_rows: list[int] = field(default_factory=list)
    # For each row that has been dealt, how many missed it when it last was.
    missed_by: Counter[int] = field(default_factory=Counter)

    def fill(self, rules: AnyRules, setup: Any, rows: list[int]) -> Any:
        """Make a setup play these rows, if there are any."""
        if not (rows and rules.deck_play):
            return setup
        pairs = pairs_in(self.setup)
        return rules.deck_play.with_pairs(setup, [pairs[row] for row in rows], pairs)


@dataclass
class Round:
    """`at` is when play begins, in milliseconds since 1970. `stopped_at` is a play time."""

    number: int
    at: int
    deck: Deck
    rows: list[int]
    stored_setup: Any
    # Who was a player as it began, and who has been one at any time while it was open.
    starters: set[int]
    racers: set[int] = field(default_factory=set)
    ended: bool = False
    stopped_at: int = 0
    # A round that the first release ended is settled when its room is next opened.
    settled: bool = False
    results: dict[int, Result] = field(default_factory=dict)
    finished_at: dict[int, int] = field(default_factory=dict)

    def setup(self, rules: AnyRules) -> Any:
        """It may hold the deal."""
        return self.deck.fill(rules, self.stored_setup, self.rows)

    def played_at(self, seat: int) -> int:
        return self.finished_at.get(seat, self.at)


@dataclass
class Sum:
    """One seat's results so far. Time and cost count in the rounds that were won."""

    rounds: int = 0
    won: int = 0
    cost: int = 0
    time_ms: int = 0
    misses: int = 0
    missed: Counter[str] = field(default_factory=Counter)
    last_at: int | None = None


@dataclass
class Rounds:
    deck: Deck
    decks: int = 1
    played: list[Round] = field(default_factory=list)
    sums: dict[int, Sum] = field(default_factory=dict)

    def change_deck(self, deck: Deck) -> None:
        self.deck = deck
        self.decks += 1

    def start(self, fact: Started, players: list[int]) -> None:
        deck, rows = self.deck, fact.get("rows", [])
        number = len(self.played) + 1
        self.played.append(Round(number, fact["at"], deck, rows, fact["setup"], set(players)))
        deck.next_row, deck.last_rows = fact.get("next_row", 0), rows
        for row in rows:
            deck.missed_by[row] = 0

    def end(self, fact: Ended) -> None:
        played = self.played[-1]
        played.ended = True
        if "results" in fact and not played.settled:
            played.settled, played.stopped_at = True, fact.get("at", 0)
            for result in fact["results"]:
                self._count(played, result)

    def finish(self, fact: Finished) -> None:
        played = self.played[fact["round"] - 1]
        played.finished_at[fact["result"]["seat"]] = fact["at"]
        self._count(played, fact["result"])

    def sum_of(self, seat: int) -> Sum:
        return self.sums.get(seat) or Sum()

    def _count(self, played: Round, result: Result) -> None:
        seat = result["seat"]
        played.results[seat] = result
        if played.rows:
            played.deck.missed_by.update(played.rows[row] for row in result["missed_rows"])
        total = self.sums.setdefault(seat, Sum())
        total.rounds += 1
        total.misses += result["misses"]
        total.last_at = played.played_at(seat)
        for text, times in result["missed"]:
            total.missed[text] += times
        if result["won"]:
            total.won += 1
            total.cost += result["cost"]
            total.time_ms += result["time_ms"] or 0
