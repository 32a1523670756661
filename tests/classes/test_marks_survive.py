"""A server is killed while a class does its tests and homework. KILLS says how often."""

import os
import secrets
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from random import Random
from time import sleep

import pytest
from websockets.exceptions import ConnectionClosed

from tests.classes.work import Teacher, go_on, question, score
from tests.rooms.lessons import places
from tests.rooms.players import OPEN_SOCKETS
from tools.serving import server_process

KILLS = int(os.environ.get("KILLS", 8))
WORDS = 6
WRONG = "hound"

pytestmark = pytest.mark.release


class Work:
    """One pupil at one piece of work. It keeps its own account of the moves that were confirmed."""

    def __init__(self, room, mode, seat, rng):
        self.room, self.mode, self.seat, self._rng = room, mode, seat, rng
        self.first_tries = {}
        # A move that has had no answer, with the first tries that it makes.
        self._unanswered = None
        self.told = None

    def come_back(self, teacher):
        """As a page does, send again the move that had no answer."""
        self._pupil = teacher.at_work(self.room, self.seat)
        if self._unanswered:
            self._send()
        self.told = self._pupil.room

    def play(self):
        pupil = self._pupil
        with suppress(ConnectionClosed):
            while not pupil.room["done"]:
                if pupil.round != pupil.room["round"]:
                    go_on(pupil)
                move, tries = self._match() if self.mode == "match" else self._write()
                self._unanswered = move, secrets.token_hex(4), pupil.round, tries
                self._send()
                # This keeps within the rate that a socket is allowed.
                sleep(0.01)

    def right(self, accepted):
        return sum(right or row in accepted for row, right in self.first_tries.items())

    def _send(self):
        *request, tries = self._unanswered
        assert "code" not in self._pupil.request("move", *request)
        self.first_tries, self._unanswered = tries | self.first_tries, None
        self.told = self._pupil.room

    def _write(self):
        asked = self._pupil.view["question"]
        if asked["attempt"]:
            return {"kind": "next", "turn": asked["turn"]}, {}
        row, right = int(question(self._pupil)[1:]), self._rng.random() < 0.7
        typed = f"a{row}" if right else WRONG
        return {"kind": "answer", "turn": asked["turn"], "typed": typed}, {row: right}

    def _match(self):
        pupil = self._pupil
        left, cards = places(pupil), pupil.view["cards"].values()
        up = [card["face"]["text"] for card in cards if card["state"] == "up"]
        rows = sorted({int(text[1:]) for text in left})
        # A miss stays up until the next move begins.
        if len(up) != 1:
            return {"kind": "flip", "card": left[f"q{rows[0]}"]}, {}
        row = int(up[0][1:])
        other = row if self._rng.random() < 0.85 else self._rng.choice(rows)
        return {"kind": "flip", "card": left[f"a{other}"]}, dict.fromkeys(
            (row, other), row == other
        )


class Term:
    """Whenever a piece of work is finished, another of its mode is set."""

    def __init__(self, address):
        self.teacher, self._rng = Teacher(address, "Ana\nBo"), Random(1)
        self.work, self.accepted, self._accepting = [], {}, None

    def come_back(self, address):
        teacher = self.teacher
        teacher.reconnect(address)
        # Before any room is opened, the markbook has every mark that a pupil was told.
        self.check(one for one in self.work if one.told and one.told["done"])
        if self._accepting:
            self._accept(teacher.enter(self._accepting))
        for one in self.open_work():
            one.come_back(teacher)
        for mode in sorted({"match", "write", "test"} - {one.mode for one in self.open_work()}):
            room = teacher.set(mode, rows=WORDS, pairs=WORDS if mode == "test" else 3)
            for seat in (1, 2):
                self.work.append(Work(room, mode, seat, Random(self._rng.random())))
                self.work[-1].come_back(teacher)
        teacher.reconnect(address)
        self.check(one for one in self.work if one.first_tries and one.mode == "test")

    def open_work(self):
        return [one for one in self.work if not (one.told and one.told["done"])]

    def check(self, pieces):
        for one in pieces:
            mark, accepted = self.teacher.marks[one.room, one.seat], self.accepted.get(one.room, ())
            allowed = {one.right(accepted)}
            if one.room == self._accepting:
                allowed.add(one.right({*accepted} ^ {self._row}))
            assert mark["right"] in allowed
            assert (mark["done"], mark["answered"]) == (one.told["done"], len(one.first_tries))
            assert (mark["time_ms"], mark["late"]) == (one.told["time_ms"], False)

    def players(self):
        """The teacher accepts an answer, or takes that back, while her pupils play."""
        room = self._rng.choice([one.room for one in self.work if one.mode == "test"][-6:])
        self._accepting, self._row = room, self._rng.randrange(WORDS)
        host, wait = self.teacher.enter(room), self._rng.uniform(0, 0.2)

        def accept():
            sleep(wait)
            with suppress(ConnectionClosed):
                self._accept(host)

        return [accept, *(one.play for one in self.open_work())]

    def _accept(self, host):
        rows = {*self.accepted.get(self._accepting, ())} ^ {self._row}
        assert host.command("accept", row=self._row, typed=WRONG, on=self._row in rows) is None
        self.accepted[self._accepting], self._accepting = rows, None


def test_kills_through_tests_and_homework_lose_and_change_no_mark(database):
    rng, term, cut_short = Random(2), None, 0
    for _ in range(KILLS):
        with server_process("--database", database) as (server, address), OPEN_SOCKETS:
            term = term or Term(address)
            term.come_back(address)
            with ThreadPoolExecutor(8) as threads:
                playing = [threads.submit(player) for player in term.players()]
                sleep(rng.uniform(0.02, 0.3))
                server.kill()
            for one in playing:
                one.result()
            cut_short += bool(term.open_work())
    with server_process("--database", database) as (_, address), OPEN_SOCKETS:
        term.come_back(address)
        for one in term.open_work():
            one.play()
        term.teacher.reconnect(address)
        term.check(term.work)
    assert cut_short > KILLS / 2
    assert {score(mark)[::2] for mark in term.teacher.marks.values()} == {(True, WORDS)}
    assert len(term.teacher.marks) == len(term.work)
