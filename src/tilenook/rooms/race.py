"""The standings of a race, in any game. They tell how far each racer is, and nothing of a board."""

from collections import Counter

from tilenook.decks.files import to_csv
from tilenook.rooms.lobby import Lobby
from tilenook.rooms.match import Match
from tilenook.rooms.messages import Racer

_HARDEST_SHOWN = 10


def ranking(lobby: Lobby, matches: dict[int, Match]) -> list[Racer]:
    racers: list[Racer] = [
        {
            **lobby.named(seat),
            "done": round(match.outcome.done, 3),
            "over": match.outcome.over,
            "won": match.outcome.won,
            "cost": match.outcome.cost if lobby.rules.cost_figure else 0,
            "time_ms": match.last_at + match.outcome.penalty_ms if match.outcome.over else None,
        }
        for seat, match in matches.items()
        if seat in lobby.players or (match.outcome.over and not lobby.seats[seat].removed)
    ]
    return sorted(racers, key=_place)


def _place(racer: Racer) -> tuple[float, ...]:
    if racer["won"]:
        return 0, racer["cost"], racer["time_ms"] or 0
    return 1, -racer["done"], racer["seat"]


def hardest(lobby: Lobby, matches: dict[int, Match]) -> list[tuple[str, int]]:
    """List what the most racers got wrong, each with how many did."""
    states = (match.session.state for match in matches.values())
    missed = Counter(text for state in states for text in lobby.rules.mistakes(state))
    return missed.most_common(_HARDEST_SHOWN)


def results_csv(lobby: Lobby, matches: dict[int, Match]) -> str:
    """A game that ranks by a figure gets one more column, at the end, with that figure."""
    rules = lobby.rules
    cost_heading = [one["label"]["text"] for one in rules.figures if one["id"] == rules.cost_figure]
    rows: list[tuple[object, ...]] = [
        ("Rank", "Name", "Result", "Done (%)", "Seconds", "Missed", *cost_heading)
    ]
    for rank, racer in enumerate(ranking(lobby, matches), 1):
        result = "won" if racer["won"] else "lost" if racer["over"] else "unfinished"
        seconds = "" if racer["time_ms"] is None else racer["time_ms"] / 1000
        missed = "; ".join(lobby.rules.mistakes(matches[racer["seat"]].session.state))
        cost = [racer["cost"]] if cost_heading else []
        rows.append((rank, racer["name"], result, int(100 * racer["done"]), seconds, missed, *cost))
    return to_csv(rows)
