"""No request here leaves the process: the addresses are only data."""

import asyncio

import pytest

from tilenook.core.errors import TilenookError
from tilenook.server.proxies import Proxies


def visits(trusted, *requests):
    seen = []

    async def app(scope, receive, send):
        seen.append(scope["client"][0])

    proxies = Proxies(app, trusted)
    for peer, headers in requests:
        raw = [(name.encode(), value.encode()) for name, value in headers.items()]
        asyncio.run(proxies({"type": "http", "client": (peer, 1), "headers": raw}, None, None))
    return seen


@pytest.mark.parametrize(
    ("trusted", "peer", "forwarded", "visitor"),
    [
        ("127.0.0.1", "127.0.0.1", "192.0.2.7", "192.0.2.7"),
        ("127.0.0.1", "::ffff:127.0.0.1", "192.0.2.7:5000", "192.0.2.7"),
        ("::1", "::1", "[2001:db8::7]:5000", "2001:db8::7"),
        ("127.0.0.1", "127.0.0.1", "192.0.2.66, 192.0.2.7", "192.0.2.7"),
        ("127.0.0.1, 10.0.0.0/24", "127.0.0.1", "192.0.2.66, 192.0.2.7, 10.0.0.2", "192.0.2.7"),
        ("127.0.0.1", "127.0.0.1", "192.0.2.66, unknown", "127.0.0.1"),
        ("127.0.0.1", "192.0.2.7", "192.0.2.66", "192.0.2.7"),
        ("", "127.0.0.1", "192.0.2.66", "127.0.0.1"),
        ("*", "10.0.0.2", "192.0.2.66, 192.0.2.7", "192.0.2.7"),
        ("0.0.0.0/0", "10.0.0.2", "2001:db8::66, 192.0.2.7", "192.0.2.7"),
        ("*", "10.0.0.2", "2001:db8::66, nonsense, 192.0.2.7", "192.0.2.7"),
    ],
)
def test_a_visitor_cannot_choose_their_address(trusted, peer, forwarded, visitor):
    assert visits(trusted, (peer, {"x-forwarded-for": forwarded})) == [visitor]


@pytest.mark.parametrize(
    ("trusted", "headers", "advice"),
    [
        ("127.0.0.1", {"x-forwarded-for": "192.0.2.7"}, "add it to FORWARDED_ALLOW_IPS"),
        ("10.0.0.2", {"origin": "https://example.org"}, "Make it set X-Forwarded-For"),
        ("10.0.0.2", {"x-real-ip": "192.0.2.7"}, "Make it set X-Forwarded-For"),
        ("*", {"x-forwarded-for": "192.0.2.7"}, "trusts everyone"),
    ],
)
def test_a_wrong_set_up_is_logged_once(trusted, headers, advice, caplog):
    visits(trusted, *[("10.0.0.2", headers)] * 3)
    assert [advice in message for message in caplog.messages] == [True]


def test_a_right_set_up_is_silent(caplog):
    proxied = {"origin": "https://example.org", "x-forwarded-for": "192.0.2.7"}
    direct = {"origin": "http://10.0.0.1:8000"}
    visits("127.0.0.1", ("127.0.0.1", proxied), ("127.0.0.1", {}), ("10.0.0.2", direct))
    assert caplog.messages == []


def test_a_host_name_is_refused_rather_than_never_matched():
    with pytest.raises(TilenookError, match="takes addresses and networks"):
        visits("caddy")
