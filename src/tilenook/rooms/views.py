"""What each person is told of a room."""

from typing import TypeVar

from tilenook.core.setups import pairs_in
from tilenook.rooms import limits, standings
from tilenook.rooms.dealing import part_count
from tilenook.rooms.lobby import Lobby
from tilenook.rooms.play import Play, SharedGame
from tilenook.rooms.wire import DeckProgress as Lesson
from tilenook.rooms.wire import Racer, RoomView, Total

_LEADERS = 3

_Row = TypeVar("_Row", Racer, Total)


def whole_view(lobby: Lobby, play: Play, present: set[int], host_away: bool) -> RoomView:
    """Its `now` is left at 0, so that two views can be compared."""
    played, deck = lobby.round, lobby.rounds.deck
    results, over = play.results(), play.over
    hardest = standings.hardest(results) if over else []
    last_move = max((match.last_at for match in play.matches.values()), default=0)
    return {
        "kind": "room",
        "game": lobby.game,
        "way": lobby.way,
        "options": lobby.options,
        "host": lobby.host,
        "host_away": host_away and not lobby.is_lesson,
        "locked": lobby.locked,
        "members": [
            {**lobby.named(at), "watching": seat.watching, "present": at in present}
            for at, seat in enumerate(lobby.seats)
            if not seat.gone
        ],
        "round": play.round_of(lobby.host),
        "over": over,
        "ranking": standings.ranking(lobby, results),
        "hardest": standings.hardest_of_all(lobby) if lobby.use == "homework" else hardest,
        "use": lobby.use,
        "title": deck.title,
        "level": lobby.rules.level(deck.setup),
        "free_places": max(lobby.free_places, 0),
        "lesson": _lesson(lobby) if lobby.is_lesson else None,
        "totals": standings.totals(lobby),
        "starts_at": played.at if played and lobby.use != "homework" else 0,
        "now": 0,
        "stopped_at": (played.stopped_at or last_move) if played and played.ended else None,
        "turn": play.turn if isinstance(play, SharedGame) else None,
        "kept_days": limits.LASTING_KEPT_DAYS if lobby.is_lesson else limits.KEPT_DAYS,
    }


def _lesson(lobby: Lobby) -> Lesson:
    deck = lobby.rounds.deck
    return {
        "rows": len(pairs_in(deck.setup)),
        "dealt": len(deck.missed_by),
        "missed": len(+deck.missed_by),
        "parts": part_count(lobby),
        "closes_at": lobby.closes_at,
        "closed": lobby.is_closed,
    }


def class_view(whole: RoomView) -> RoomView:
    """The source of each pupil's view. It seldom changes, so pupils are seldom sent a new one."""
    assert whole["lesson"] is not None
    return {
        **whole,
        "ranking": [racer for racer in whole["ranking"] if racer["over"] or whole["over"]],
        "hardest": [],
        "free_places": 0,
        "lesson": {**whole["lesson"], "dealt": 0, "missed": 0},
    }


def pupils_view(for_class: RoomView, play: Play, seat: int) -> RoomView:
    """One pupil's part of the `class_view`."""
    in_class = for_class["use"] == "class"
    leaders = _LEADERS if in_class and for_class["over"] else 0

    def shown(rows: list[_Row]) -> list[_Row]:
        leading = [row for row in rows[:leaders] if row["won"]]
        return leading + [row for row in rows if row["seat"] == seat and row not in leading]

    totals = shown(for_class["totals"])
    return {
        **for_class,
        "members": [
            one for one in for_class["members"] if one["seat"] in (seat, for_class["host"])
        ],
        "round": for_class["round"] if in_class else play.round_of(seat),
        "ranking": shown(for_class["ranking"]),
        "totals": totals if in_class else [{**total, "rank": 0} for total in totals],
    }
