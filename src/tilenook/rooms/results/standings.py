"""Ranks results, in any game. They tell how far each racer is, and nothing of a board."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from itertools import zip_longest
from typing import TypeVar

from tilenook.core.setups import pairs_in
from tilenook.deck.wire import Face
from tilenook.rooms.lobby.facts import Result
from tilenook.rooms.lobby.lobby import Lobby
from tilenook.rooms.lobby.rounds import Round
from tilenook.rooms.wire import Missed, Racer, Report, RoundResults, Total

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


def on_show(
    lobby: Lobby, results: list[Result], over: bool
) -> tuple[list[Racer], list[Total], list[Missed]]:
    """Give the ranking, totals and hardest words for every screen, which leave out the removed."""
    seats, last = lobby.seats, lobby.rounds.last_counted
    return (
        ranking(lobby, (result for result in results if not seats[result["seat"]].removed)),
        totals(lobby, (seat for seat in lobby.rounds.sums if not seats[seat].removed)),
        hardest(last) if over and last else [],
    )


def hardest(played: Round) -> list[Missed]:
    """List what the most racers got wrong in a round. Two pictures may have one description."""
    missed: Counter[tuple[str, int | None]] = Counter()
    for result in played.results.values():
        rows = result["missed_rows"] if played.rows else []
        missed.update(zip_longest((text for text, _ in result["missed"]), rows))
    return [
        {"text": text, "count": count, "pictures": _pictures_in(played, row)}
        for (text, row), count in missed.most_common(_HARDEST_SHOWN)
    ]


def _pictures_in(played: Round, row: int | None) -> list[Face]:
    pair = [] if row is None else pairs_in(played.deck.setup)[played.rows[row]]
    return list({face["picture"]: face for face in pair if "picture" in face}.values())


def hardest_of_all(lobby: Lobby) -> list[Missed]:
    missed = [one for seat, one in lobby.rounds.missed.items() if not lobby.seats[seat].removed]
    counted = Counter(text for one in missed for text in one).most_common(_HARDEST_SHOWN)
    return [{"text": text, "count": count, "pictures": []} for text, count in counted]


def report(lobby: Lobby, over: Iterable[Round], totals: list[Total]) -> Report:
    listed = {total["seat"] for total in totals}
    rounds: list[RoundResults] = [
        {
            "round": played.number,
            "title": played.deck.title,
            "game": played.deck.game,
            "ranking": ranking(lobby, (one for at, one in played.results.items() if at in listed)),
            "hardest": hardest(played),
        }
        for played in over
        if played.results or lobby.way != "race"
    ]
    missed = [
        (seat, one.most_common()) for seat, one in lobby.rounds.missed.items() if seat in listed
    ]
    return {"rounds": rounds, "totals": totals, "hardest": hardest_of_all(lobby), "missed": missed}
