"""Who may ask what of a game in a room. The seat is the socket's own, never the message's."""

from tilenook.core.errors import IllegalMoveError, TilenookError
from tilenook.core.words import Message
from tilenook.rooms import race
from tilenook.rooms.match import Match
from tilenook.rooms.messages import PlayRequest
from tilenook.rooms.room import Room
from tilenook.rooms.work import compute


async def answer(room: Room, seat: int, request: PlayRequest) -> object:
    lobby, kind, body = room.lobby, request["kind"], request["body"]
    if request["round"] > lobby.round_number:
        await room.catch_up()
    if request["round"] != lobby.round_number:
        raise IllegalMoveError(Message("That game has been replaced by another."), "old-round")
    if kind in ("skip", "results"):
        lobby.require_host(seat)
    if kind in ("record", "results") and not room.over:
        raise IllegalMoveError(Message("That is shown only when the game is over."), "not-over")
    if kind == "results":
        return race.results_csv(lobby, room.matches if room.is_race else {})
    if kind == "record":
        match = _match(room, body if type(body) is int else seat)
        return await compute(match.session.record, heavy=True)
    if kind == "skip":
        if lobby.way != "turns":
            raise IllegalMoveError(Message("This game has no turns."), "no-turns")
        await _match(room, seat).move(None, request["id"], {"kind": "skip"})
        return None
    is_help = kind == "ask" or (isinstance(body, dict) and body.get("kind") in lobby.rules.helps)
    if is_help and not lobby.helps:
        raise IllegalMoveError(Message("The host has not allowed help in this room."), "no-help")
    if kind == "ask":
        return await _match(room, seat).ask(body)
    if seat not in lobby.players:
        raise IllegalMoveError(Message("You are watching this game."), "watching")
    await _match(room, seat).move(0 if room.is_race else seat, request["id"], body)
    return None


def _match(room: Room, seat: int) -> Match:
    if (match := room.match_of(seat)) is None:
        raise TilenookError(Message("There is no game for that seat yet."), "no-game")
    return match
