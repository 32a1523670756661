"""What a pupil or a teacher may ask of a piece of work. The seat is the socket's own."""

from __future__ import annotations

from typing import TYPE_CHECKING

from tilenook.core.errors import IllegalMoveError, MalformedError, TilenookError
from tilenook.core.words import Message
from tilenook.rooms.homework.classes import TEACHER
from tilenook.rooms.homework.course import Course
from tilenook.rooms.homework.marks import answers_of_test, attempts
from tilenook.rooms.homework.table import OwnPaceTable
from tilenook.rooms.kinds.kind import not_offered
from tilenook.rooms.people.client import Client
from tilenook.rooms.play.records import own_game, read_record
from tilenook.rooms.play.table import log_name
from tilenook.rooms.requests import not_over, replaced
from tilenook.rooms.wire import (
    AcceptCommand,
    LobbyRequest,
    OwnGame,
    PlayRequest,
    RetakeCommand,
)

if TYPE_CHECKING:
    from tilenook.rooms.homework.room import Homework

_Request = LobbyRequest | PlayRequest


async def answer(room: Homework, client: Client, request: _Request) -> object:
    if client.seat == TEACHER:
        return await _answer_teacher(room, request)
    if not room.has_seat(client.seat):
        # The pupil was erased while this waited its turn.
        raise not_offered()
    course = await room.course(client.seat)
    if request["kind"] == "command" and request["command"]["kind"] == "start":
        await _start(room, course, client, request["command"]["round"])
    elif request["kind"] == "move":
        await _move(room, course, request)
    elif request["kind"] == "own-game":
        return await _own_game(room, course, request["round"])
    elif request["kind"] != "ready":
        raise not_offered()
    elif course.table and course.table.round.number == request["round"]:
        await course.table.pictures_came()
    return None


async def _answer_teacher(room: Homework, request: _Request) -> object:
    if not room.assignment.is_test:
        raise not_offered()
    if request["kind"] == "answers":
        return answers_of_test(room.assignment, await room.all_courses())
    if request["kind"] == "command" and request["command"]["kind"] == "accept":
        await _accept(room, request["command"])
    elif request["kind"] == "command" and request["command"]["kind"] == "retake":
        await _allow(room, request["command"])
    else:
        raise not_offered()
    return None


async def _accept(room: Homework, command: AcceptCommand) -> None:
    row, spelling = command["row"], room.assignment.spelling(command["typed"])
    if not (0 <= row < room.assignment.words and spelling):
        raise MalformedError(Message("That is not an answer to this test."))
    await room.decree({"kind": "accepted", "row": row, "spelling": spelling, "on": command["on"]})


async def _allow(room: Homework, command: RetakeCommand) -> None:
    await room.catch_up()
    seat, attempt = room.seat_of.get(command["pupil"]), command["attempt"]
    if seat is None:
        raise IllegalMoveError(Message("There is no such other player."), "no-seat")
    made = len(attempts(await room.course(seat)))
    if attempt == made + 1:
        await room.decree(
            {"kind": "allowed", "seat": seat, "attempt": attempt, "on": command["on"]}
        )
    elif not (command["on"] and (seat, attempt) in room.assignment.allowed):
        message = Message("This pupil’s attempts have changed meanwhile.")
        raise IllegalMoveError(message, "other-attempt")


async def _start(room: Homework, course: Course, client: Client, number: int) -> None:
    """A start that comes twice, or from a device that is behind, shows the round of now."""
    if number != course.next_round(room.is_closed):
        await room.catch_up()
    if (due := course.next_round(room.is_closed)) is None:
        room.announce(course.seat)
        if number > len(course.played):
            raise _closed() if room.is_closed else not_offered()
        return
    if number == due or not room.assignment.is_test:
        await course.deal(due)
        room.announce(course.seat)
        if course.table and client.following != course.table.log.name:
            await course.table.show_to(client)


async def _move(room: Homework, course: Course, request: PlayRequest) -> None:
    number = request["round"]
    if _table_to_play(room, course, number) is None:
        await room.catch_up()
    if table := _table_to_play(room, course, number):
        await table.move(0, request["id"], request["body"])
    # A move that was made, but whose answer was lost, stands whatever has happened since.
    elif not await room.store.has_move(room.code, log_name(number, course.seat), 0, request["id"]):
        raise _closed() if room.is_closed else replaced()
    # A mark is stored before its move is confirmed. Between those, the room's upkeep stores it.
    is_due = room.assignment.is_test or not table or table.outcome.over
    if is_due or not room.has_summary(course.seat):
        await room.settle(course)
        room.announce(course.seat)


def _table_to_play(room: Homework, course: Course, number: int) -> OwnPaceTable | None:
    table = course.table
    is_open = table and table.round.number == number == course.next_round(room.is_closed)
    return table if is_open else None


async def _own_game(room: Homework, course: Course, number: int) -> OwnGame | None:
    if number > len(course.played):
        await room.catch_up()
    if not 1 <= number <= len(course.played) or room.keeps_key:
        raise not_over()
    assignment, played = room.assignment, course.played[number - 1]
    dealt, rules = course.dealt[number - 1], assignment.rules
    record = await read_record(room.store, room.code, dealt, course.seat, played["moves"])
    record["setup"] = assignment.offer.unsealed(record["setup"])
    name = f"{room.code} {number} {course.seat}"
    return await own_game(rules, record, 0, name, room.about()["title"], played["at"])


def _closed() -> TilenookError:
    return IllegalMoveError(Message("This homework has closed."), "closed")
