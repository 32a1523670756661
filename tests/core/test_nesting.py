import base64
import json
import zlib
from typing import Any

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.core.countdown import Countdown, take
from tests.kits import usual_setup
from tilenook.core import MalformedError, Session, TilenookError, json_input
from tilenook.core.json_input import parse_json
from tilenook.core.nesting import MOST_NESTING, check_nesting
from tilenook.core.search import finish
from tilenook.games import GAMES
from tilenook.referee import Referee

DEEP = "[" * 20_000 + "]" * 20_000


def nested(depth, value=0):
    for _ in range(depth):
        value = [value]
    return value


@given(
    st.lists(st.text('[]{}"\\a é', max_size=4), min_size=MOST_NESTING, max_size=MOST_NESTING + 1),
    st.sampled_from(["utf-8", "utf-16"]),
)
def test_the_limit_is_exact_whatever_the_strings_hold(texts, encoding):
    value = ""
    for level, text in enumerate(texts):
        value = {text: value} if level % 2 else [text, value, text]
    data = json.dumps(value, ensure_ascii=False).encode(encoding)
    if len(texts) <= MOST_NESTING:
        assert parse_json(data, "link") == value
        check_nesting(value)
    else:
        with pytest.raises(MalformedError, match="nested"):
            parse_json(data, "link")
        with pytest.raises(MalformedError, match="nested"):
            check_nesting(value)


@pytest.mark.parametrize("text", ["NaN", "[-Infinity]", "1e999", b'"\xff"', '["a'])
def test_what_json_cannot_hold_is_refused(text):
    with pytest.raises(MalformedError, match="not whole JSON"):
        parse_json(text, "deck")


def tool(name, given):
    return json.dumps({"kind": "tool", "name": name, "input": given})


def as_file(text):
    return base64.b64encode(text.encode()).decode()


FRAGMENT = base64.urlsafe_b64encode(zlib.compress(DEEP.encode())).decode()
DEEP_REQUESTS = {
    "request": f'{{"kind": "start", "game": "mines", "setup": {DEEP}}}',
    "unclosed": '{"a":' * 20_000,
    "replay link": tool("record-from-fragment", FRAGMENT),
    "deck link": tool("deck-from-fragment", FRAGMENT),
    "replay file": tool("read-game", as_file(f'{{"setup": {DEEP}}}')),
    "deck file": tool(
        "read-list",
        {"base64": as_file(f'{{"format": "tilenook-deck", "pairs": {DEEP}}}'), "settings": {}},
    ),
}


@pytest.mark.parametrize("source", DEEP_REQUESTS)
def test_deep_json_never_reaches_the_parser(source, monkeypatch):
    parsed, loads = [], json.loads
    monkeypatch.setattr(
        json_input.json, "loads", lambda text, **more: parsed.append(text) or loads(text)
    )
    referee = Referee()
    referee.begin(1, DEEP_REQUESTS[source])
    assert loads(referee.step(1))["code"] == "too-deep"
    assert parsed == ([] if source in ("request", "unclosed") else [DEEP_REQUESTS[source]])


class Lax(Countdown):
    move_type = fact_type = Any


@pytest.mark.parametrize("game", [*GAMES, None])
def test_a_session_refuses_deep_values(game):
    rules = GAMES[game] if game else Lax()
    deep = {**take(1), "more": nested(20_000)}
    session = Session(rules, usual_setup(game, rules) if game else 10)
    entries = [{"seat": 0, "id": "a", "at": 0, "fact": deep}]
    for attempt in (
        lambda: Session(rules, deep),
        lambda: session.play(deep),
        lambda: finish(session.decide(0, "a", deep, 0)),
        lambda: Session.replay(rules, session.record() | {"setup": deep}),
        lambda: Session.replay(rules, session.record() | {"entries": entries}),
    ):
        with pytest.raises(TilenookError):
            attempt()


def test_a_value_that_holds_itself_is_refused():
    loop = []
    loop += [loop, loop]
    with pytest.raises(MalformedError):
        check_nesting(loop)
