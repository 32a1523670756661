import os
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest

from tests.classes.people import Member, new_token
from tests.rooms.conftest import _hang_up
from tests.rooms.lessons import deck_of
from tests.rooms.players import Player
from tests.sync.conftest import database
from tilenook.rooms.wire import PROTOCOL
from tilenook.server.staff import WRONG_FROM_AN_ADDRESS, WRONG_IN_ALL
from tools.serving import server_process, tilenook_server

__all__ = ["_hang_up", "database"]

PASSWORD = "salle à manger"
WORK = {"game": "memory", "title": "Pets", "setup": deck_of(3), "id": new_token()}
MAKING = {
    "rooms": {"game": "memory", "way": "race", "setup": deck_of(3), "name": ""},
    "classes": {"name": "7B", "pupils": "Ana"},
    "classes/work": WORK,
}


def with_password(password=PASSWORD):
    return {**os.environ, "TILENOOK_STAFF_PASSWORD": password}


def device(address, **options):
    return httpx.Client(base_url=address, trust_env=False, verify=False, **options)


def make(client, path, token=None):
    asked = {"protocol": PROTOCOL, "token": token or new_token(), **MAKING.get(path, WORK)}
    return client.post(path, json=asked)


def sign_in(client, password=PASSWORD, **options):
    return client.post("staff", json={"password": password}, **options)


@pytest.fixture(scope="module")
def address():
    with tilenook_server(env=with_password()) as address:
        yield address


@pytest.mark.parametrize("path", MAKING)
def test_making_anything_needs_the_password_once(address, path):
    with device(address) as client:
        assert sign_in(client, "guess").json()["code"] == "wrong-password"
        refused = make(client, path)
        assert (refused.status_code, refused.json()["code"]) == (403, "staff-only")
        cookie = sign_in(client, " salle a\u0300 manger ").headers["Set-Cookie"]
        assert "HttpOnly" in cookie
        assert "SameSite=strict" in cookie
        assert [make(client, path).status_code for _ in range(2)] == [201, 201]


def test_pupils_join_and_play_without_it(address):
    with device(address) as teacher, device(address) as pupil:
        sign_in(teacher)
        token = new_token()
        code = make(teacher, "classes", token).json()["code"]
        assert make(pupil, f"classes/{code}/work", token).json()["code"] == "staff-only"
        work = make(teacher, f"classes/{code}/work", token).json()["room"]
        assert Member(address, code, token).pupil("Ana").enter(work).move("flip", card=0) is None
        assert Player(address, make(teacher, "rooms").json()["code"], name="Bo").hears("room")


@pytest.mark.parametrize("body", [b"", b"[]", b'{"password": 1}', b'{"password": "\\ud800"}'])
def test_bad_input_gets_no_pass(address, body):
    with device(address) as client:
        assert client.post("staff", content=body).status_code in (400, 403)
        assert not client.cookies


def test_a_pass_cannot_be_made_from_the_password(address):
    with device(address, headers={"Cookie": f"tilenook-staff={PASSWORD}".encode()}) as client:
        assert make(client, "rooms").status_code == 403


def test_passes_and_wrong_guesses_outlast_a_restart_but_passes_not_a_new_password(database):
    allowed, _ = WRONG_FROM_AN_ADDRESS
    with server_process("--database", database, env=with_password()) as (_, address):
        with device(address) as teacher:
            sign_in(teacher)
        with device(address) as pupil, ThreadPoolExecutor(8) as threads:
            answers = threads.map(lambda n: sign_in(pupil, str(n)).status_code, range(allowed + 8))
            assert sorted(answers) == [403] * allowed + [429] * 8
    for password, status in [(PASSWORD, 201), ("another", 403)]:
        with (
            server_process("--database", database, env=with_password(password)) as (_, address),
            device(address, cookies=teacher.cookies) as again,
        ):
            assert make(again, "rooms").status_code == status
            if password == PASSWORD:
                assert sign_in(again).json()["code"] == "too-many-guesses"


def test_one_guesser_leaves_other_addresses_alone_and_many_are_limited_together():
    def tried_from(number, password):
        return sign_in(client, password, headers={"X-Forwarded-For": f"192.0.2.{number}"})

    with tilenook_server(env=with_password()) as address, device(address) as client:
        assert [tried_from(1, "no").status_code for _ in range(25)][-1] == 429
        assert tried_from(2, PASSWORD).status_code == 200
        assert 429 in {tried_from(3 + n, "no").status_code for n in range(WRONG_IN_ALL[0])}
