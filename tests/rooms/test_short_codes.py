"""Six digits lead to a room while its host shows them, and trying codes leads nowhere."""

import time

import httpx
import pytest

from tests.rooms.local_server import local_server
from tests.rooms.players import host_room
from tilenook.rooms import limits
from tilenook.rooms.storage import short_codes

WRONG = "000000"


@pytest.fixture
def host(tmp_path):
    with local_server(tmp_path) as address:
        yield host_room(address, "memory", "race", {"pairs": 2})


@pytest.fixture
def guess(host):
    with httpx.Client(trust_env=False) as http:

        def guess(digits, address="127.0.0.1"):
            headers = {"X-Forwarded-For": address}
            answer = http.post(f"{host.address}codes", json={"digits": digits}, headers=headers)
            return answer.json()["code"]

        yield guess


@pytest.fixture
def wait(monkeypatch):
    """Stop the codes' clock, and give a way to move it on."""
    now = [time.time()]
    monkeypatch.setattr(short_codes, "time", lambda: now[0])
    return lambda seconds: now.__setitem__(0, now[0] + seconds)


def show(player, on=True):
    player.send(kind="code", id="code", show=on)
    reply = player.reply_to("code")
    return reply.get("code") or reply["result"]


def test_the_digits_work_on_any_server_while_the_host_shows_them(host, guess, tmp_path):
    digits = show(host)
    assert show(host.again()) == digits
    assert show(host.friend()) == "not-host"
    arabic = "".join(chr(0x660 + int(digit)) for digit in digits)
    assert guess(f" {digits[:3]}-{digits[3:]}") == guess(arabic) == host.code
    assert guess(f"{digits[:3]} \N{EN DASH} {digits[3:]}") == host.code
    with local_server(tmp_path) as other:
        found = httpx.post(f"{other}codes", json={"digits": digits}, trust_env=False)
    assert found.json() == {"code": host.code}
    assert show(host, False) is None
    assert guess(digits) == "no-such-code"


def test_the_digits_lapse_unless_renewed_and_end_in_any_case(host, guess, wait):
    digits = show(host)
    wait(limits.SHORT_CODE_LEASE_SECONDS)
    assert guess(digits) == "no-such-code"
    digits = show(host)
    for _ in range(limits.SHORT_CODE_SECONDS // 3000):
        wait(3000)
        assert show(host) == digits
    wait(3000)
    assert guess(digits) == "no-such-code"
    assert guess(show(host)) == host.code


@pytest.mark.parametrize("typed", ["", "12345", "1234567", "12345x", "12345²", "12345\0", 123456])
def test_what_is_not_six_digits_is_named(guess, typed):
    assert guess(typed) == "malformed"


def test_a_class_that_mistypes_gets_in_and_a_guesser_is_stopped(host, guess, wait):
    digits = show(host)
    for _ in range(40):
        assert [guess(WRONG), guess(WRONG), guess(digits)] == [*["no-such-code"] * 2, host.code]
    tries = [guess(WRONG, f"2001:db8::{number}") for number in range(110)]
    assert tries == ["no-such-code"] * 100 + ["too-many-guesses"] * 10
    assert guess(digits, "2001:db8::1") == "too-many-guesses"
    assert guess(digits, "2001:db8:1::1") == host.code
    wait(60)
    assert [guess(WRONG, "2001:db8::1") for _ in "ab"] == ["no-such-code", "too-many-guesses"]


def test_many_addresses_are_stopped_but_cannot_shut_out_the_hosts_class(host, guess, monkeypatch):
    monkeypatch.setattr(limits, "WRONG_CODES_IN_ALL", (5, 30))
    digits = show(host)
    tries = [guess(WRONG, f"192.0.2.{number}") for number in range(7)]
    assert tries == ["no-such-code"] * 5 + ["too-many-guesses"] * 2
    assert guess(digits, "192.0.2.99") == "too-many-guesses"
    assert [guess(WRONG), guess(digits)] == ["no-such-code", host.code]
