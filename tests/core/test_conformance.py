"""The promises of the contract, held against every registered game."""

import json
from contextlib import suppress
from copy import deepcopy
from importlib import import_module
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.core.strategies import damaged
from tilenook.core import IllegalMoveError, RecordError, Session, TilenookError
from tilenook.core.contract import finish
from tilenook.games import GAMES

pytestmark = pytest.mark.parametrize("game", GAMES)
SEATS = (0, None)


def kit(game):
    return import_module(f"tests.kits.{game}")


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


def test_the_daily_deal_can_be_raced_and_tried_again(game):
    rules, options = GAMES[game], {"helps": False, "lives": 1, "computers": []}
    setup = wire(finish(rules.deal(rules.for_room(rules.daily, "race", [0], options), Random(1))))
    racers = [Session(rules, setup, Random(seed)) for seed in (2, 3)]
    assert racers[0].state == racers[1].state
    assert rules.outcome(racers[0].state)[:2] == (False, False)
    assert rules.same_deal(racers[0].state)["practice"]
