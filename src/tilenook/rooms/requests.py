"""Who may ask what of a game in a room. The seat is the socket's own, never the message's."""

from __future__ import annotations

from typing import TYPE_CHECKING

from tilenook.core.errors import IllegalMoveError, TilenookError
from tilenook.core.record import Record
from tilenook.core.shapes import conform
from tilenook.core.words import Message
from tilenook.rooms.lobby.rounds import Round
from tilenook.rooms.play.records import own_game, read_record, record_of
from tilenook.rooms.play.table import Table, log_name
from tilenook.rooms.results import sheets, standings
from tilenook.rooms.wire import OwnGame, PlayRequest, SheetChoice

if TYPE_CHECKING:
    from tilenook.rooms.room import Room


async def answer(room: Room, seat: int, request: PlayRequest) -> object:
    lobby, body = room.lobby, request["body"]
    if request["round"] > lobby.round_number:
        await room.catch_up()
    match request["kind"]:
        case "report":
            room.kind.allow_others_results(seat)
            over = filter(room.play.is_over, lobby.rounds.played)
            return standings.report(lobby, over, room.kind.totals())
        case "results":
            lobby.require_host(seat)
            choice: SheetChoice = conform(body or {}, SheetChoice, "body")
            return sheets.results_file(lobby, room.kind.totals(), room.kind.rounds_to_win(), choice)
        case "record":
            played, whose = _round(room, request["round"]), body if type(body) is int else seat
            if whose != seat:
                room.kind.allow_others_results(seat)
            if not room.play.is_over(played):
                raise not_over()
            return await _record(room, played, whose)
        case "own-game":
            return await _own_game(room, _round(room, request["round"]), seat)
        case "ask":
            return await _table_to_play(room, seat, request).ask(body)
        case "move" | "skip":
            await _move(room, seat, request)
    return None


async def _move(room: Room, seat: int, request: PlayRequest) -> None:
    racer, is_skip = room.play.racer(seat), request["kind"] == "skip"
    mover: int | None = seat if racer is None else 0
    move_id, move = request["id"], request["body"]
    if is_skip:
        room.lobby.require_host(seat)
        if room.lobby.way != "turns":
            raise IllegalMoveError(Message("This game has no turns."), "no-turns")
        conform(move, int, "body")
        # The game's own moves have no seat either, so a client's id must not pass for theirs.
        mover, move_id, move = None, f"skip-{move_id}", {"kind": "skip"}
    try:
        table = _table_to_play(room, seat, request)
    except TilenookError:
        # A move that was made, but whose answer was lost, stands whatever has happened since.
        log = log_name(request["round"], room.lobby.logged_as(racer))
        if await room.store.has_move(room.code, log, mover, move_id):
            return
        raise
    table.played_until(request.get("at", 0))
    await table.move(mover, move_id, move, lambda: not is_skip or request["body"] == room.play.turn)


def _table_to_play(room: Room, seat: int, request: PlayRequest) -> Table:
    lobby, kind, body = room.lobby, request["kind"], request["body"]
    if request["round"] != lobby.round_number:
        raise replaced()
    is_help = kind == "ask" or (isinstance(body, dict) and body.get("kind") in lobby.rules.helps)
    if is_help and not lobby.options["helps"]:
        raise IllegalMoveError(Message("The host has not allowed help in this room."), "no-help")
    if kind == "move" and not lobby.seats[seat].plays:
        raise IllegalMoveError(Message("You are watching this game."), "watching")
    if (table := room.play.table_of(seat)) is None:
        raise _no_game()
    return table


def _round(room: Room, number: int) -> Round:
    if not 1 <= number <= room.lobby.round_number:
        raise replaced() if number else _no_game()
    return room.lobby.rounds.played[number - 1]


async def _record(room: Room, played: Round, seat: int) -> Record:
    racer = room.play.racer(seat)
    if racer is not None and racer not in played.racers:
        raise _no_game()
    moves = played.results[seat]["facts"] if seat in played.results else None
    return await read_record(room.store, room.code, played, room.lobby.logged_as(racer), moves)


async def _own_game(room: Room, played: Round, seat: int) -> OwnGame | None:
    rules, table, is_race = played.deck.rules, room.play.table_of(seat), room.lobby.way == "race"
    # A winner has seen the whole deal, and need not wait for the others.
    has_won = table is not None and table.round is played and table.outcome.won
    if not (has_won or room.play.is_over(played)):
        raise not_over()
    if is_race and seat not in played.racers:
        return None
    # A winner's game is still in memory, so it need not be read and replayed.
    won = table.session if table and has_won and seat not in played.results else None
    record = await (record_of(won, played) if won else _record(room, played, seat))
    own_seat = 0 if is_race else seat
    if not any(entry["seat"] == own_seat for entry in record["entries"]):
        return None
    name, at = f"{room.code} {played.number} {seat}", played.at + record["entries"][-1]["at"]
    return await own_game(rules, record, own_seat, name, room.kind.title_of(played), at, won)


def replaced() -> IllegalMoveError:
    return IllegalMoveError(Message("That game has been replaced by another."), "old-round")


def not_over() -> IllegalMoveError:
    return IllegalMoveError(Message("That is shown only when the game is over."), "not-over")


def _no_game() -> TilenookError:
    return TilenookError(Message("There is no game for that seat yet."), "no-game")
