"""A teacher's class and its pupils at work, on a deck in which "q3" goes with "a3"."""

import json
import secrets

from websockets.sync.client import connect

from tests.rooms.lessons import deck_of
from tests.rooms.players import HTTP, OPEN_SOCKETS, Player
from tilenook.rooms.wire import PROTOCOL

MODES = {
    "match": ("memory", {"match": True}),
    "memory": ("memory", {"match": False}),
    "write": ("write", {}),
    "test": ("write", {"test": True}),
}


def post(url, **body):
    answer = HTTP.post(url, json=body)
    assert answer.is_success, answer.text
    return answer.json()


class Teacher:
    """Her pupils are numbered from 1. `marks` has the markbook's cells by room and pupil."""

    def __init__(self, address, names=("Ana", "Bo", "Cy")):
        self.token = secrets.token_hex(20)
        asked = {"protocol": PROTOCOL, "token": self.token, "pupils": "\n".join(names)}
        self.code = post(f"{address}classes", name="7B", **asked)["code"]
        self.connect(address)
        self._codes = {pupil["id"]: pupil["code"] for pupil in self.view["pupils"]}
        self._tokens = {}

    def connect(self, address):
        self.address, self.view, self.marks = address, None, None
        url = f"{address.replace('http', 'ws')}classes/{self.code}"
        self.socket = OPEN_SOCKETS.enter_context(
            connect(url, proxy=None, close_timeout=0.1, max_queue=None)
        )
        self.socket.send(json.dumps({"kind": "hello", "protocol": PROTOCOL, "token": self.token}))
        while self.view is None or self.marks is None:
            self.read()

    def read(self):
        message = json.loads(self.socket.recv(timeout=10))
        if message["kind"] == "class":
            self.view = message
        elif message["kind"] == "marks":
            new = {(mark["room"], mark["pupil"]): mark for mark in message["marks"]}
            self.marks = new if message["whole"] else self.marks | new
        return message

    def command(self, kind, **fields):
        asked = {"kind": "command", "id": secrets.token_hex(4), "command": {"kind": kind, **fields}}
        self.socket.send(json.dumps(asked))
        while (message := self.read())["kind"] != "reply":
            pass
        assert "code" not in message, message

    def mark(self, room, pupil):
        """Read a cell afresh."""
        self.connect(self.address)
        return self.marks.get((room, pupil))

    def asking(self, mode, rows=6, pairs=3, **fields):
        game, setup = MODES[mode]
        setup = {"pairs": pairs, "deck": deck_of(rows)["deck"], **setup}
        asked = {"protocol": PROTOCOL, "token": self.token, "id": secrets.token_hex(8)}
        return {**asked, "title": "Pets", "game": game, "setup": setup, **fields}

    def set(self, mode, **fields):
        return post(f"{self.address}classes/{self.code}/work", **self.asking(mode, **fields))[
            "room"
        ]

    def opens(self, room):
        host = Player(self.address, room, self.token)
        return host.until(lambda: host.room)

    def pupil(self, room, number, new_device=False, address=None):
        """Give a pupil who has entered, and has been shown the game that is theirs to play."""
        if new_device or number not in self._tokens:
            url = f"{self.address}classes/{self.code}/join"
            self._tokens[number] = post(url, kind="code", code=self._codes[number])["token"]
        pupil = Player(address or self.address, room, self._tokens[number])
        # Whatever entering sends comes before the answer to a ping.
        pupil.send(kind="ping")
        pupil.hears("ping")
        return pupil


def go_on(pupil):
    assert pupil.command("start", round=pupil.room["round"]) is None


def question(pupil):
    return pupil.view["question"]["asked"]["text"]


def write(pupil, typed=None):
    """Answer the question on screen, rightly unless told otherwise. Return any refusal's code."""
    turn = pupil.view["question"]["turn"]
    refusal = pupil.move("answer", turn=turn, typed=typed or f"a{question(pupil)[1:]}")
    if not (refusal or pupil.view["test"]):
        assert pupil.move("next", turn=turn) is None
    return refusal


def write_all(pupil, **first_tries):
    """Finish a round, and return the questions in the order in which they came."""
    asked = []
    while pupil.view["question"]:
        asked.append(question(pupil))
        assert write(pupil, first_tries.pop(asked[-1], None)) is None
    return asked


def score(mark):
    return mark["done"], mark["right"], mark["answered"]
