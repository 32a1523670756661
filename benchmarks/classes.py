"""Makes a class on a server, and plays its pupils' work over sockets."""

import json
import secrets
from dataclasses import dataclass
from random import Random
from typing import Any

import httpx
from websockets.sync.client import connect

from benchmarks.sockets import Seat
from tilenook.rooms.wire import PROTOCOL

_HTTP = httpx.Client(trust_env=False, timeout=60, verify=False)


@dataclass
class Class:
    """`key` is its teacher's, and `tokens` are its pupils'."""

    code: str
    key: str
    tokens: list[str]

    @classmethod
    def make(cls, site: str, pupils: int) -> "Class":
        key = secrets.token_hex(20)
        teacher = {"protocol": PROTOCOL, "token": key}
        names = "\n".join(f"Pupil{number} Surname" for number in range(pupils))
        code = _post(f"{site}classes", **teacher, name="7B", pupils=names)["code"]
        with connect(f"{site.replace('http', 'ws')}classes/{code}", proxy=None) as socket:
            socket.send(json.dumps({"kind": "hello", **teacher}))
            rows = json.loads(socket.recv())["pupils"]
        joined = (
            _post(f"{site}classes/{code}/join", kind="code", code=row["code"]) for row in rows
        )
        return cls(code, key, [one["token"] for one in joined])

    def set_work(self, site: str, game: str, setup: object, title: str) -> str:
        """Return its room's code."""
        work = {"game": game, "setup": setup, "title": title, "id": secrets.token_hex(8)}
        url = f"{site}classes/{self.code}/work"
        return str(_post(url, protocol=PROTOCOL, token=self.key, **work)["room"])


def _post(url: str, **fields: object) -> Any:
    return _HTTP.post(url, json=fields).raise_for_status().json()


def setup_of_test(first: int, words: int) -> dict[str, object]:
    deck = [[{"text": f"q{row}"}, {"text": f"a{row}"}] for row in range(first, first + words)]
    return {"pairs": words, "test": True, "deck": deck}


async def answer_next(pupil: Seat, chance: Random) -> None:
    """Answer a test's next question, rightly three times in four."""
    await pupil.until(lambda: "view" in pupil.latest)
    shown = pupil.last("patch")["patch"] if "patch" in pupil.latest else pupil.last("view")
    question = shown["view"]["question"]
    typed = f"a{question['asked']['text'][1:]}" if chance.random() < 0.75 else "unsure"
    move = {"kind": "answer", "turn": question["turn"], "typed": typed}
    await pupil.request("move", round=1, body=move)


async def match_round(pupil: Seat, number: int) -> None:
    """Play a round of Match, with one miss."""
    await pupil.start(number)
    await pupil.until(lambda: "view" in pupil.latest and pupil.last("view")["round"] == number)
    for card in pupil.flips():
        await pupil.request("move", round=number, body={"kind": "flip", "card": card})
