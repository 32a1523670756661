"""Who may ask what of a game in a room. The seat is the socket's own, never the message's."""

import asyncio
from hashlib import sha256

from tilenook.core.contract import is_heavy
from tilenook.core.errors import IllegalMoveError, TilenookError
from tilenook.core.record import Record, new_record
from tilenook.core.session import Session
from tilenook.core.shapes import conform
from tilenook.core.words import Message
from tilenook.rooms import sheets, standings
from tilenook.rooms.match import Match, log_name
from tilenook.rooms.play import SharedGame
from tilenook.rooms.room import Room
from tilenook.rooms.rounds import Round
from tilenook.rooms.wire import OwnGame, PlayRequest, SheetChoice
from tilenook.rooms.work import compute, finish_search


async def answer(room: Room, seat: int, request: PlayRequest) -> object:
    lobby, kind, body = room.lobby, request["kind"], request["body"]
    if request["round"] > lobby.round_number:
        await room.catch_up()
    if kind in ("skip", "results") or (kind == "report" and lobby.is_lesson):
        lobby.require_host(seat)
    if kind == "report":
        return standings.report(lobby, room.play.over)
    if kind == "results" and (body is not None or lobby.use == "homework"):
        choice: SheetChoice = conform(body or {"minutes_ahead": 0}, SheetChoice, "body")
        return sheets.lesson_csv(lobby, choice)
    if kind == "own-game":
        return await _own_game(room, _round(room, request["round"]), seat)
    if kind in ("record", "results"):
        return await _record_or_results(room, seat, request)
    return await _play(room, seat, request)


async def _play(room: Room, seat: int, request: PlayRequest) -> object:
    kind, body, is_race = request["kind"], request["body"], room.lobby.way == "race"
    mover, move_id = 0 if is_race else seat, request["id"]
    try:
        match = _match_to_play(room, seat, request)
    except TilenookError:
        # A move that was made, but whose answer was lost, stands whatever has happened since.
        log = log_name(request["round"], seat if is_race else None)
        made = (None, f"skip-{move_id}") if kind == "skip" else (mover, move_id)
        if kind != "ask" and await room.store.has_move(room.code, log, *made):
            return None
        raise
    if kind == "ask":
        return await match.ask(body)
    if kind == "move":
        await match.move(mover, move_id, body)
    elif isinstance(room.play, SharedGame):
        await room.play.skip(move_id, body if type(body) is int else None)
    else:
        raise IllegalMoveError(Message("This game has no turns."), "no-turns")
    return None


def _match_to_play(room: Room, seat: int, request: PlayRequest) -> Match:
    lobby, kind, body = room.lobby, request["kind"], request["body"]
    if request["round"] != room.play.round_of(seat):
        raise _replaced()
    is_help = kind == "ask" or (isinstance(body, dict) and body.get("kind") in lobby.rules.helps)
    if is_help and not lobby.helps:
        raise IllegalMoveError(Message("The host has not allowed help in this room."), "no-help")
    if kind == "move" and not lobby.seats[seat].plays:
        raise IllegalMoveError(Message("You are watching this game."), "watching")
    lobby.require_open()
    if (match := room.play.match_of(seat)) is None:
        raise _no_game()
    return match


async def _record_or_results(room: Room, seat: int, request: PlayRequest) -> object:
    lobby, body = room.lobby, request["body"]
    played, whose = _round(room, request["round"]), body if type(body) is int else seat
    if whose != seat and lobby.is_lesson:
        lobby.require_host(seat)
    if not _is_over(room, played, whose):
        raise _not_over()
    if request["kind"] == "results":
        results = list(played.results.values()) if played.settled else room.play.results()
        return sheets.round_csv(lobby, results)
    return await _record(room, played, whose)


def _round(room: Room, number: int) -> Round:
    if not 1 <= number <= room.lobby.round_number:
        raise _replaced() if number else _no_game()
    return room.lobby.rounds.played[number - 1]


def _is_over(room: Room, played: Round, seat: int) -> bool:
    if room.lobby.use == "homework":
        return seat in played.results
    return played is not room.lobby.round or room.play.over


async def _record(room: Room, played: Round, seat: int) -> Record:
    """Read a game from the database. A move that came after its result is left out."""
    rules, is_race = room.lobby.rules, room.lobby.way == "race"
    if is_race and seat not in played.racers | played.results.keys():
        raise _no_game()
    entries = await room.store.tail(
        room.code, log_name(played.number, seat if is_race else None), 0
    )
    setup = await compute(lambda: played.setup(rules), is_heavy(rules, played.deck.setup))
    record = new_record(rules.id, setup)
    record["entries"] = entries[: played.results[seat]["facts"] if seat in played.results else None]
    return record


async def _own_game(room: Room, played: Round, seat: int) -> OwnGame | None:
    lobby, rules, is_race = room.lobby, room.lobby.rules, room.lobby.way == "race"
    match = room.play.match_of(seat)
    # A winner has seen the whole deal, and need not wait for the others.
    has_won = match is not None and match.round is played and match.outcome.won
    if not (has_won or _is_over(room, played, seat)):
        raise _not_over()
    if is_race and seat not in played.racers | played.results.keys():
        return None
    record, own_seat = await _record(room, played, seat), 0 if is_race else seat
    if not any(entry["seat"] == own_seat for entry in record["entries"]):
        return None
    session = await asyncio.to_thread(Session.replay, rules, record)
    if not session.is_over:
        return None
    summary = await finish_search(rules.summary(session.state))
    if rules.room_play.is_beaten(session.state, own_seat):
        summary["won"] = summary["tied"] = False
    return {
        "id": sha256(f"{room.code} {played.number} {seat}".encode()).hexdigest()[:20],
        "record": record,
        "view": await asyncio.to_thread(session.view, None),
        "seat": own_seat,
        "level": session.level,
        "summary": summary,
        "title": played.deck.title if lobby.is_lesson else "",
        "at": played.finished_at.get(seat, played.at + record["entries"][-1]["at"]),
    }


def _replaced() -> IllegalMoveError:
    return IllegalMoveError(Message("That game has been replaced by another."), "old-round")


def _not_over() -> IllegalMoveError:
    return IllegalMoveError(Message("That is shown only when the game is over."), "not-over")


def _no_game() -> TilenookError:
    return TilenookError(Message("There is no game for that seat yet."), "no-game")
