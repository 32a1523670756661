"""A class's client, as small as can be. Its work is on decks in which "q3" goes with "a3"."""

import json
import secrets

from websockets.sync.client import connect

from tests.rooms.lessons import deck_of
from tests.rooms.players import HTTP, OPEN_SOCKETS, Player
from tilenook.rooms.wire import PROTOCOL

TEST = {"game": "write", "setup": {"pairs": 3, "test": True, "deck": deck_of(3)["deck"]}}


def new_token():
    return secrets.token_hex(20)


def post_class(address, pupils="Ana\nBen", name="7B", token=None):
    asked = {"protocol": PROTOCOL, "token": token or new_token(), "name": name, "pupils": pupils}
    return HTTP.post(f"{address}classes", json=asked)


def new_class(address, pupils="Ana\nBen", name="7B"):
    token = new_token()
    return Member(address, post_class(address, pupils, name, token).json()["code"], token)


def post_work(url, token, **fields):
    work = {"game": "memory", "title": "Pets", "setup": deck_of(3), "id": new_token(), **fields}
    return HTTP.post(url, json={"protocol": PROTOCOL, "token": token, **work})


def homework_without_class(address, **fields):
    """Return its teacher, and its room's code."""
    token = new_token()
    made = post_work(f"{address}classes/work", token, **fields).json()
    return Member(address, made["class_code"], token), made["room"]


class Member:
    """A teacher or a pupil, with the class open. `marks` are by room and pupil."""

    def __init__(self, address, code, token):
        self.address, self.code, self.token = address, code, token
        self.heard, self.view, self.marks, self.goodbye = [], None, {}, None
        url = f"{address.replace('http', 'ws')}classes/{code}"
        options = {"proxy": None, "max_size": None, "max_queue": None, "close_timeout": 0.1}
        self.socket = OPEN_SOCKETS.enter_context(connect(url, **options))
        self.send(kind="hello", protocol=PROTOCOL, token=token)
        if self.read().get("role") == "teacher":
            self.read()

    def again(self, address=None, token=None):
        return Member(address or self.address, self.code, token or self.token)

    def send(self, **message):
        self.socket.send(json.dumps(message))

    def read(self):
        # This is less than the time between polls, so news that only a poll brings is too late.
        self.heard.append(message := json.loads(self.socket.recv(timeout=8)))
        if message["kind"] == "class":
            self.view = message
        elif message["kind"] == "goodbye":
            self.goodbye = message["code"]
        for mark in message.get("marks", ()):
            self.marks[mark["room"], mark["pupil"]] = mark
        for room, pupil in message.get("gone", ()):
            self.marks.pop((room, pupil), None)
        return message

    def until(self, condition):
        while not condition():
            self.read()
        return self

    def sent_away(self):
        return self.until(lambda: self.goodbye).goodbye

    def ask(self, request_id=None, **request):
        request_id = request_id or secrets.token_hex(4)
        self.send(id=request_id, **request)
        while (message := self.read()).get("id") != request_id and not self.goodbye:
            pass
        return message

    def command(self, kind, request_id=None, **fields):
        """Return the refusal's code, or None."""
        return self.ask(request_id, kind="command", command={"kind": kind, **fields}).get("code")

    def names(self):
        return [one["name"] for one in self.view["pupils"] if not one["removed"]]

    def row(self, name):
        return next(one for one in self.view["pupils"] if one["name"] == name)

    def join(self, address=None, **asked):
        """Post a `code`, or a `name` with a `token`."""
        url = f"{address or self.address}classes/{self.code}/join"
        return HTTP.post(url, json={"kind": "code" if "code" in asked else "name", **asked})

    def pupil(self, name, address=None):
        """Sign in with the code on a pupil's slip."""
        return self.again(address, self.join(address, code=self.row(name)["code"]).json()["token"])

    def newcomer(self, name, address=None):
        return self.again(address, self.join(address, name=name, token=new_token()).json()["token"])

    def set_work(self, **fields):
        url = f"{self.address}classes/{self.code}/work"
        return post_work(url, self.token, **fields).json()["room"]

    def enter(self, room):
        """Open a piece of work, and as a pupil wait for the round that is due."""
        player = Player(self.address, room, self.token)
        if not player.refused:
            player.until(lambda: player.room)
            if player.seat and not (player.room["done"] or player.room["work"]["closed"]):
                player.until(lambda: player.view)
        return player
