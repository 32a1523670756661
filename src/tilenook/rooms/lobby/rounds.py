"""A room's rounds and their results, as the lobby's facts tell them."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from typing import Any

from tilenook.core.contract import AnyRules
from tilenook.core.setups import pairs_in
from tilenook.games import GAMES
from tilenook.rooms.lobby.facts import Ended, Result, Started
from tilenook.rooms.wire import Sums

_NOTHING = Sums(rounds=0, won=0, cost=0, time_ms=0, misses=0, last_at=None)


@dataclass
class Deck:
    """The setup that rounds are dealt from, and how far its rows have come."""

    setup: Any
    title: str
    game: str
    next_row: int = 0
    last_rows: list[int] = field(default_factory=list)
    # For each row that has been played, how many missed it when it last was.
    missed_by: Counter[int] = field(default_factory=Counter)

    @property
    def rules(self) -> AnyRules:
        return GAMES[self.game]

    @property
    def size(self) -> int:
        return len(pairs_in(self.setup))

    def note_misses(self, rows: list[int], results: list[Result]) -> None:
        """A round that nobody finished has not shown that any of its rows is known."""
        missed = Counter(rows[row] for result in results for row in result["missed_rows"] if rows)
        is_finished = any(result["won"] for result in results)
        for row in rows:
            self.missed_by[row] = max(missed[row], 0 if is_finished else self.missed_by[row])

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
    # Whether its results have been stored.
    settled: bool = False
    results: dict[int, Result] = field(default_factory=dict)

    def setup(self, rules: AnyRules) -> Any:
        """It may hold the deal."""
        return self.deck.fill(rules, self.stored_setup, self.rows)


@dataclass
class Rounds:
    deck: Deck
    decks: int = 1
    played: list[Round] = field(default_factory=list)
    # The games that rounds have played, and the latest round that has results.
    games: list[str] = field(default_factory=list)
    last_counted: Round | None = None
    sums: dict[int, Sums] = field(default_factory=dict)
    missed: dict[int, Counter[str]] = field(default_factory=lambda: defaultdict(Counter))

    def change_deck(self, deck: Deck) -> None:
        """The same pairs go on where they were, whichever game now plays them."""
        if pairs_in(deck.setup) == pairs_in(self.deck.setup):
            deck.next_row, deck.last_rows = self.deck.next_row, self.deck.last_rows
            deck.missed_by = self.deck.missed_by
        self.deck = deck
        self.decks += 1

    def start(self, fact: Started, players: list[int]) -> None:
        deck, rows = self.deck, fact["rows"]
        number = len(self.played) + 1
        self.played.append(Round(number, fact["at"], deck, rows, fact["setup"], set(players)))
        deck.next_row, deck.last_rows = fact["next_row"], rows
        self.games = list(dict.fromkeys([*self.games, deck.game]))

    def end(self, fact: Ended) -> None:
        """A round in which nobody moved has no results."""
        played = self.played[-1]
        played.ended = True
        if "results" in fact and not played.settled:
            played.settled, played.stopped_at = True, fact.get("at", 0)
            if any(result["moved"] for result in fact["results"]):
                self.last_counted = played
                played.deck.note_misses(played.rows, fact["results"])
                for result in fact["results"]:
                    self._count(played, result)

    def sum_of(self, seat: int) -> Sums:
        return self.sums.get(seat, _NOTHING)

    def has_finished_any(self, seat: int) -> bool:
        return any(seat in one.results and one.results[seat]["over"] for one in self.played)

    def _count(self, played: Round, result: Result) -> None:
        seat = result["seat"]
        played.results[seat] = result
        played.racers.add(seat)
        missed = self.missed[seat]
        for text, times in result["missed"]:
            missed[text] += times
        before, won = self.sum_of(seat), result["won"]
        self.sums[seat] = {
            "rounds": before["rounds"] + 1,
            "won": before["won"] + won,
            "cost": before["cost"] + won * result["cost"],
            "time_ms": before["time_ms"] + won * (result["time_ms"] or 0),
            "misses": before["misses"] + result["misses"],
            "last_at": played.at,
        }
