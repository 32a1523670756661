"""Ranks results, in any game. They tell how far each racer is, and nothing of a board."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

from tilenook.rooms.lobby.facts import Result
from tilenook.rooms.lobby.lobby import Lobby
from tilenook.rooms.lobby.rounds import Round
from tilenook.rooms.wire import Racer, Report, RoundResults, Total

_HARDEST_SHOWN = 10

_Item = TypeVar("_Item")


def _ranked(
    items: Iterable[_Item], key: Callable[[_Item], tuple[float, ...]]
) -> Iterator[tuple[int, _Item]]:
    """Go from the least key up. Equal keys share a rank, as in 1, 1, 3."""
    ranks: dict[tuple[float, ...], int] = {}
    for place, item in enumerate(sorted(items, key=key), 1):
        yield ranks.setdefault(key(item), place), item


def _rank_key(result: Result) -> tuple[float, ...]:
    return (0, result["cost"], result["time_ms"] or 0) if result["won"] else (1, -result["done"])


def ranking(lobby: Lobby, results: Iterable[Result]) -> list[Racer]:
    return [
        {
            **lobby.named(result["seat"]),
            "rank": rank,
            "misses": result["misses"],
            "moved": result["moved"],
            "done": result["done"],
            "over": result["over"],
            "won": result["won"],
            "cost": result["cost"],
            "time_ms": result["time_ms"],
        }
        for rank, result in _ranked(sorted(results, key=lambda one: one["seat"]), _rank_key)
    ]


def totals(lobby: Lobby, seats: Iterable[int]) -> list[Total]:
    sums = [(seat, lobby.rounds.sum_of(seat)) for seat in sorted(seats)]
    ranked = _ranked(sums, lambda one: (-one[1]["won"], one[1]["cost"], one[1]["time_ms"]))
    return [{**lobby.named(seat), **total, "rank": rank} for rank, (seat, total) in ranked]


def hardest(results: Iterable[Result]) -> list[tuple[str, int]]:
    """List what the most racers got wrong in a round, each with how many did."""
    missed = Counter(text for result in results for text in dict(result["missed"]))
    return missed.most_common(_HARDEST_SHOWN)


def hardest_of_all(lobby: Lobby) -> list[tuple[str, int]]:
    missed = [one for seat, one in lobby.rounds.missed.items() if not lobby.seats[seat].removed]
    return Counter(text for one in missed for text in one).most_common(_HARDEST_SHOWN)


def report(lobby: Lobby, over: Iterable[Round]) -> Report:
    rounds: list[RoundResults] = [
        {
            "round": played.number,
            "title": played.deck.title,
            "ranking": ranking(lobby, played.results.values()),
            "hardest": hardest(played.results.values()),
        }
        for played in over
    ]
    missed = [(seat, one.most_common()) for seat, one in lobby.rounds.missed.items()]
    return {"rounds": rounds, "hardest": hardest_of_all(lobby), "missed": missed}
