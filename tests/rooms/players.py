"""A room's client, as small as can be."""

import json
import secrets
from contextlib import ExitStack

import httpx
from websockets.sync.client import connect

from tests.kits import kit
from tilenook.rooms.wire import PROTOCOL

OPEN_SOCKETS = ExitStack()
HTTP = httpx.Client(trust_env=False, verify=False)


def post_room(address, headers=None, **fields):
    asked = {"protocol": PROTOCOL, "token": secrets.token_hex(20), "name": "", **fields}
    return httpx.post(f"{address}rooms", json=asked, headers=headers, trust_env=False)


def host_room(address, game, way, setup, **fields):
    token = secrets.token_hex(20)
    code = post_room(address, game=game, way=way, setup=setup, token=token, **fields).json()["code"]
    return Player(address, code, token)


def open_socket(address, code, **options):
    url = f"{address.replace('http', 'ws')}rooms/{code}"
    return OPEN_SOCKETS.enter_context(
        connect(url, proxy=None, max_size=None, close_timeout=0.1, **options)
    )


class Player:
    def __init__(self, address, code, token=None, name="", protocol=PROTOCOL, **options):
        self.address, self.code, self.token = address, code, token or secrets.token_hex(20)
        self.heard, self.room, self.view, self.round = [], None, None, 0
        self.socket = open_socket(address, code, **{"max_queue": None, **options})
        self.send(kind="hello", protocol=protocol, token=self.token, name=name)
        first = self.read()
        self.seat, self.refused = first.get("seat"), first.get("code")

    def friend(self, address=None, **options):
        return Player(address or self.address, self.code, **options)

    def again(self, address=None):
        return self.friend(address, token=self.token)

    def send(self, **message):
        self.socket.send(json.dumps(message))

    def read(self):
        self.heard.append(message := json.loads(self.socket.recv(timeout=25)))
        if message["kind"] == "room":
            self.room = message
        elif message["kind"] == "view":
            self.pictures = message["pictures"]
            self.view, self.round = self._kit().unfold(message["view"]), message["round"]
        elif message["kind"] == "patch":
            self.view = self._kit().patched(self.view, message["patch"])
        return message

    def _kit(self):
        return kit(self.room["game"])

    def until(self, condition):
        while not condition():
            self.read()
        return self

    def hears(self, kind):
        while (message := self.read())["kind"] != kind:
            pass
        return message

    def reply_to(self, request_id):
        while (message := self.hears("reply"))["id"] != request_id:
            pass
        return message

    def request(self, kind, body=None, request_id=None, number=None):
        request_id = request_id or secrets.token_hex(4)
        number = number or self.round or self.room.get("round", 0)
        self.send(kind=kind, id=request_id, round=number, body=body)
        return self.reply_to(request_id)

    def move(self, kind, **fields):
        """Return the refusal's code, or None."""
        return self.request("move", {"kind": kind, **fields}).get("code")

    def command(self, kind, **fields):
        self.send(kind="command", id="c", command={"kind": kind, **fields})
        return self.reply_to("c").get("code")

    def options(self, **changes):
        return self.command("options", options=changes)

    def start(self, *others, number=1):
        assert self.command("start", round=number) is None
        for player in (self, *others):
            player.until(lambda player=player: player.round == number)

    def fetch(self, name, code=None):
        url = f"{self.address}rooms/{code or self.code}/pictures/{name.removeprefix('sha256:')}"
        return HTTP.get(url, headers={"Authorization": f"Bearer {self.token}"})

    def fresh_view(self):
        returned = self.again()
        return returned.until(lambda: returned.view).view
