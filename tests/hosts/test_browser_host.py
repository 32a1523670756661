import json

import pytest

from tests.core.countdown import Countdown, take
from tilenook.browser import Host
from tilenook.games import GAMES


@pytest.fixture
def host(monkeypatch):
    monkeypatch.setitem(GAMES, "countdown", Countdown())
    host = Host()
    ask(host, kind="start", game="countdown", setup=10)
    return host


def ask(host, **request):
    host.begin(1, json.dumps(request))
    while (reply := json.loads(host.step(1)))["kind"] == "progress":
        pass
    return reply


def test_a_move_is_answered_with_a_patch_and_the_next_due_time(host):
    move = {"kind": "move", "game": "countdown", "id": "a", "move": take(3), "now": 5}
    entry = {"seat": 0, "id": "a", "at": 5, "fact": take(3)}
    rest = {"due_at": 1005, "over": False}
    assert ask(host, **move) == {"kind": "patch", "patch": -3, "entry": entry, **rest}
    assert ask(host, **move) == {"kind": "view", "view": 7, "record": None, **rest}
    assert ask(host, kind="tick", game="countdown", now=1005)["patch"] == -1


def test_a_search_reports_progress_and_can_be_dropped(host):
    move = {"kind": "move", "game": "countdown", "id": "a", "move": take(4), "now": 0}
    host.begin(7, json.dumps(move))
    assert [json.loads(host.step(7))["done"] for _ in range(2)] == [0, 0.25]
    host.cancel(7)
    assert json.loads(host.step(7))["code"] == "cancelled"
    assert ask(host, kind="again", game="countdown")["view"] == 10


def test_a_refused_setup_leaves_the_game(host):
    ask(host, kind="start", game="mines", setup={"width": 2, "height": 1, "mines": 1})
    assert ask(host, kind="start", game="mines", setup={"width": 0})["code"] == "bad-setup"
    move = {"kind": "open", "cell": [0, 0]}
    answer = ask(host, kind="move", game="mines", id="1", move=move, now=0)
    assert answer["patch"]["standing"]["status"] == "won"


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("{", "malformed"),
        ('{"kind": "dance"}', "malformed"),
        ('{"kind": "again", "game": "chess"}', "unknown-game"),
        ('{"kind": "again", "game": "mines"}', "no-game"),
    ],
)
def test_every_request_is_answered(host, text, code):
    host.begin(1, text)
    assert json.loads(host.step(1))["code"] == code
