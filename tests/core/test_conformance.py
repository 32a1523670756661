"""The promises of the contract, held against every registered game."""

import json
from contextlib import suppress
from copy import deepcopy
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.core.strategies import damaged
from tests.kits import kit
from tilenook.core import IllegalMoveError, RecordError, Session, TilenookError
from tilenook.core.contract import finish
from tilenook.core.stable import StableRandom
from tilenook.games import GAMES

pytestmark = pytest.mark.parametrize("game", GAMES)
SEATS = (0, None)


def wire(value):
    return json.loads(json.dumps(value))


def seen(game, session, seat=0):
    return kit(game).unfold(wire(session.view(seat)))


def start(game, data):
    return Session(GAMES[game], data.draw(kit(game).setups), Random(data.draw(st.integers(0, 999))))


def attempts(game, session, data):
    """Yield undriven decisions: the game's own due moves, and random ones of the player."""
    now = 0
    for number in range(data.draw(st.integers(0, 25))):
        now += data.draw(st.integers(0, 1500))
        if session.due_at() is not None and session.due_at() <= now:
            yield session.decide_due(now)
        else:
            yield session.decide(0, str(number), data.draw(kit(game).moves(session.view())), now)


def changes(game, session, data):
    for attempt in attempts(game, session, data):
        with suppress(IllegalMoveError):
            yield session.commit(finish(attempt))


def played(game, data):
    session = start(game, data)
    list(changes(game, session, data))
    return session


@given(data=st.data())
def test_a_replay_gives_the_same_state(game, data):
    session = played(game, data)
    replayed = Session.replay(GAMES[game], wire(session.record()))
    assert replayed.state == session.state
    assert wire(replayed.record()) == wire(session.record())


@given(data=st.data())
def test_deciding_changes_nothing_whether_or_not_it_refuses(game, data):
    session = start(game, data)
    for attempt in attempts(game, session, data):
        before = deepcopy(session.state), session.record()
        try:
            entry = finish(attempt)
        except IllegalMoveError as refusal:
            entry, message = None, str(refusal)
            assert message.endswith(".")
        assert (session.state, session.record()) == before
        if entry:
            session.commit(entry)


@given(data=st.data())
def test_a_view_and_its_patches_equal_a_fresh_view(game, data):
    session = start(game, data)
    views = {seat: seen(game, session, seat) for seat in SEATS}
    for change in changes(game, session, data):
        for seat in SEATS:
            views[seat] = kit(game).patched(views[seat], wire(session.patch(change, seat)))
            assert views[seat] == seen(game, session, seat)


@given(data=st.data())
def test_views_and_patches_hold_no_secret(game, data):
    rules, session = GAMES[game], start(game, data)
    for change in changes(game, session, data):
        twin = deepcopy(session.state)
        kit(game).disguise(twin, Random(1))
        for seat in SEATS:
            assert rules.view(twin, seat) == session.view(seat)
            assert rules.patch(twin, change, seat) == session.patch(change, seat)


@given(data=st.data())
def test_a_damaged_record_opens_or_is_refused_clearly(game, data):
    record = damaged(data, wire(played(game, data).record()))
    try:
        session = Session.replay(GAMES[game], record)
    except RecordError as error:
        message = str(error)
        assert message.endswith(".")
    else:
        assert wire(session.record()) == record
        assert wire(session.view())


@given(data=st.data())
def test_a_damaged_move_is_played_or_changes_nothing(game, data):
    session = played(game, data)
    move = damaged(data, data.draw(kit(game).moves(session.view())))
    before = deepcopy(session.state)
    try:
        session.play(move)
    except TilenookError:
        assert session.state == before


def win(game, session):
    while not session.rules.outcome(session.state).over:
        session.play(kit(game).winning_move(session.state), now=100 * len(session.entries))
    assert session.rules.outcome(session.state)[:3] == (True, True, 1)
    return wire(finish(session.rules.summary(session.state)))


def test_the_daily_deal_can_be_raced(game):
    rules, options = GAMES[game], {"helps": False, "lives": 1, "computers": []}
    setup = rules.for_room(rules.daily, "race", [0], options)
    setup = wire(finish(rules.deal(setup, StableRandom("race"))))
    racers = [Session(rules, setup, Random(seed)) for seed in (2, 3)]
    assert racers[0].state == racers[1].state
    assert rules.outcome(racers[0].state)[:2] == (False, False)


def test_a_win_is_summed_up_and_its_deal_is_tried_again_as_practice(game):
    rules = GAMES[game]
    first = Session(rules, wire(finish(rules.deal(rules.daily, StableRandom("win")))))
    summary = win(game, first)
    assert (summary["won"], summary["assisted"]) == (True, False)
    assert summary["time_ms"] == 100 * (len(first.entries) - 1)
    second = first.again()
    assert win(game, second) == {**summary, "assisted": True}
    assert list(second.entries) == list(first.entries)
