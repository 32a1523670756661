"""Memory's computer players against a greedy player with perfect memory."""

from collections import Counter
from random import Random
from typing import get_args

from benchmarks.report import report
from tilenook.core import Session
from tilenook.memory import Memory
from tilenook.memory.wire import LEVELS, Patch, Player, Setup, Strength

_GAMES = 10_000


class Greedy:
    """Takes every pair that it knows, and otherwise turns up new cards. It sees only patches."""

    def __init__(self, cards: int) -> None:
        self.unseen = list(range(cards))
        self.known: dict[int, str] = {}
        self.first: int | None = None

    def watch(self, patch: Patch) -> None:
        self.first = patch["flipped"][0] if patch["event"] == "flip" else None
        for card in patch["cards"]:
            if card["place"] in self.unseen and card["face"]:
                self.unseen.remove(card["place"])
                self.known[card["place"]] = card["face"]["text"]
            if card["state"] == "matched":
                del self.known[card["place"]]

    def choose(self) -> int:
        counts = Counter(self.known.values())
        wanted = [card for card, text in self.known.items() if counts[text] == 2]
        if self.first is not None:
            text = self.known[self.first]
            wanted = [card for card in wanted if card != self.first and self.known[card] == text]
        return (wanted or self.unseen)[0]


def _result(strength: Strength, seed: int) -> str:
    players: list[Player] = [
        {"kind": "computer", "strength": strength},
        {"kind": "person", "seat": 0},
    ]
    computer = seed % 2
    if computer:
        players.reverse()
    pairs = LEVELS["medium"]
    setup: Setup = {"pairs": pairs, "players": players}
    game = Session(Memory(), setup, Random(seed))
    greedy = Greedy(2 * pairs)
    while True:
        if (at := game.due_at()) is None:
            patch = game.play({"kind": "flip", "card": greedy.choose()})
        else:
            patch = game.play_due(at)
        greedy.watch(patch)
        if winners := patch["standing"]["winners"]:
            return "ties" if len(winners) == 2 else "wins" if winners == [computer] else "loses"


def main() -> None:
    for strength in get_args(Strength):
        results = Counter(_result(strength, seed) for seed in range(_GAMES))
        for result in ("wins", "ties", "loses"):
            report(f"{strength} {result}, of {_GAMES} games", 100 * results[result] / _GAMES, "%")
