"""Rewrites a homework room of lobby version 2 or 3 as a piece of a class's work.

Its rounds were dealt once for everyone, and its seats lay in its own log. Each pupil now gets a log
of those rounds, under the same seat, so the logs of their moves stay as they are.
"""

import json
from dataclasses import dataclass, field
from typing import Any

from sqlalchemy import Connection, text

_LOBBY = "FROM facts WHERE room = :room AND log = 'lobby'"
_ADD = text("INSERT INTO facts VALUES (:room, :log, :seq, :body)")


@dataclass
class ReleasedPupil:
    """`key` is the hash of their token."""

    seat: int
    key: str
    name: str
    removed: bool = False


@dataclass
class Released:
    """What the class must take over. Each summary is a version, a Progress and the missed bits."""

    key: str
    title: str
    game: str
    mode: str = ""
    words: int = 0
    set_at: int | None = None
    closes_at: int | None = None
    locked: bool = False
    pupils: list[ReleasedPupil] = field(default_factory=list)
    summaries: dict[int, tuple[int, dict[str, Any], int]] = field(default_factory=dict)


def convert(connection: Connection, room: str, class_code: str) -> Released:
    """`set_at` is when the first pupil began, or None, since no earlier moment was stored."""
    bodies = connection.scalars(text(f"SELECT body {_LOBBY} ORDER BY seq"), {"room": room})
    founded, *facts = map(json.loads, bodies)
    released = Released(founded["key"], founded["title"], founded["game"])
    setup = dict(founded["setup"])
    for fact in facts:
        _take_over(released, setup, fact)
    released.words = len(setup["deck"])
    released.mode = "match" if setup.get("match") else "memory"
    if released.game != "memory":
        released.mode = "write"
    assigned = {
        "kind": "assigned",
        "version": 3,
        "game": released.game,
        "class_code": class_code,
        "mode": released.mode,
        "words": released.words,
        "setup": setup,
    }
    connection.execute(text(f"DELETE {_LOBBY}"), {"room": room})
    logs: dict[str, list[dict[str, Any]]] = {"lobby": [assigned]}
    rounds = [fact for fact in facts if fact["kind"] == "started"]
    released.set_at = rounds[0]["at"] if rounds else None
    finished: dict[int, list[Any]] = {pupil.seat: [] for pupil in released.pupils}
    for fact in (one for one in facts if one["kind"] == "finished"):
        finished[fact["result"]["seat"]].append(fact)
    named = text("SELECT DISTINCT log FROM facts WHERE room = :room")
    begun = set(connection.scalars(named, {"room": room}))
    for seat, results in finished.items():
        log = logs[f"rounds/{seat}"] = []
        for started, result in zip(rounds, results, strict=False):
            log += [_dealt(started), _played(started["rows"], result)]
        if f"{len(results) + 1}/{seat}" in begun:
            log.append(_dealt(rounds[len(results)]))
        if results:
            released.summaries[seat] = _summary(log, released.words)
    rows = [
        {"room": room, "log": name, "seq": seq, "body": json.dumps(fact)}
        for name, log in logs.items()
        for seq, fact in enumerate(log)
    ]
    connection.execute(_ADD, rows)
    return released


def _take_over(released: Released, setup: dict[str, Any], fact: dict[str, Any]) -> None:
    kind, pupils = fact["kind"], released.pupils
    if kind == "joined" and fact["key"] != released.key:
        known = next((one for one in pupils if one.key == fact["key"]), None)
        if known:
            known.name = fact["name"] or known.name
        else:
            pupils.append(ReleasedPupil(len(pupils) + 1, fact["key"], fact["name"]))
    elif kind == "renamed" and fact["seat"]:
        pupils[fact["seat"] - 1].name = fact["name"]
    elif kind == "left" and fact["seat"]:
        pupils[fact["seat"] - 1].removed = fact["removed"]
    elif kind == "locked":
        released.locked = fact["on"]
    elif kind == "closing":
        released.closes_at = fact["at"]
    elif kind == "options":
        options = fact["options"]
        setup |= {name: options[name] for name in ("match", "pairs") if name in options}


def _dealt(started: dict[str, Any]) -> dict[str, Any]:
    return {"kind": "dealt", **{name: started[name] for name in ("at", "rows", "setup")}}


def _played(rows: list[int], finished: dict[str, Any]) -> dict[str, Any]:
    """No row comes again, so that whoever had finished stays finished."""
    result = finished["result"]
    return {
        "kind": "played",
        "at": finished["at"],
        "over": True,
        "moves": result["facts"],
        "time_ms": result["time_ms"] or 0,
        "tries": [(row, at not in result["missed_rows"], None) for at, row in enumerate(rows)],
        "again": [],
    }


def _summary(log: list[dict[str, Any]], words: int) -> tuple[int, dict[str, Any], int]:
    """A round that is half played is added when its pupil next comes."""
    played = [fact for fact in log if fact["kind"] == "played"]
    first = {row: right for fact in reversed(played) for row, right, _ in fact["tries"]}
    progress = {
        "done": len(first) == words,
        "right": sum(first.values()),
        "answered": len(first),
        "out_of": words,
        "time_ms": sum(fact["time_ms"] for fact in played),
        "at": played[-1]["at"],
        "excused": False,
    }
    return 0, progress, sum(1 << row for row, right in first.items() if not right)
