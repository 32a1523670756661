"""The promises of the contract, held against every registered game."""

import json
from contextlib import suppress
from copy import deepcopy
from hashlib import sha256
from random import Random
from typing import Never

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.core.lamps import Lamps
from tests.core.strategies import damaged
from tests.kits import kit, usual_setup
from tilenook import games
from tilenook.core import IllegalMoveError, RecordError, Session, TilenookError
from tilenook.core.contract import is_dealt
from tilenook.core.search import finish
from tilenook.core.setups import as_practice, undealt
from tilenook.core.shapes import conform
from tilenook.core.stable import StableRandom
from tilenook.core.wire import DAILY_LEVEL, Declaration, Summary
from tilenook.referee.tools import daily
from tools.typescript_types import declaration

# The toy game shows that SelfDealingRules keeps every promise for a game that writes the least.
GAMES = {**games.GAMES, "toy": Lamps()}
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
def test_views_and_patches_agree_hold_no_secret_and_have_their_declared_types(game, data):
    rules, session = GAMES[game], start(game, data)
    conform(wire(session.view()), rules.view_type, "view")
    views = {seat: seen(game, session, seat) for seat in SEATS}
    for change in changes(game, session, data):
        twin = deepcopy(session.state)
        if kit(game).disguise:
            kit(game).disguise(twin, Random(1))
        for seat in SEATS:
            view, patch = session.view(seat), session.patch(change, seat)
            views[seat] = kit(game).patched(views[seat], wire(patch))
            assert views[seat] == seen(game, session, seat)
            assert rules.view(twin, seat) == view
            assert rules.patch(twin, change, seat) == patch
            conform(wire(view), rules.view_type, "view")
            conform(wire(patch), rules.patch_type, "patch")
    if is_dealt(rules, session.state):
        conform(wire(rules.same_deal(session.state)), rules.setup_type, "setup")
    if session.is_over:
        declared_summary(session)


def test_a_game_says_truly_what_it_hides(game):
    """Otherwise the test above would have nothing to look for."""
    rules, disguise = GAMES[game], kit(game).disguise
    first, second = (
        rules.start(finish(rules.deal(usual_setup(game, rules), Random(seed)))) for seed in (1, 2)
    )
    assert (rules.view(first, 0) == rules.view(second, 0)) == (
        bool(disguise) and not kit(game).deal_shows
    )
    if disguise:
        before = deepcopy(first)
        disguise(first, Random(1))
        assert first != before


@given(data=st.data())
def test_a_damaged_record_opens_or_is_refused_clearly(game, data):
    record = damaged(data, wire(played(game, data).record()))
    try:
        session = Session.replay(GAMES[game], record)
    except RecordError as error:
        message = str(error)
        assert message.endswith(".")
    else:
        # A record is written in the oldest version that can hold it.
        assert record["version"] in (1, 2)
        assert wire(session.record()) == record | {"version": 1}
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
    return declared_summary(session)


def declared_summary(session):
    rules = session.rules
    summary = conform(wire(finish(rules.summary(session.state))), Summary, "summary")
    assert summary["figures"].keys() <= {figure["id"] for figure in rules.figures}
    assert summary["verdict"] in [None, *(verdict["id"] for verdict in rules.verdicts)]
    assert rules.outcome(session.state).cost == summary["figures"].get(rules.cost_figure, 0)
    return summary


def test_the_usual_deal_can_be_raced(game):
    rules = GAMES[game]
    setup = rules.room_play.fit(usual_setup(game, rules), "race", [0], rules.room_play.defaults)
    setup = wire(finish(rules.deal(setup, StableRandom("race"))))
    racers = [Session(rules, setup, Random(seed)) for seed in (2, 3)]
    assert racers[0].state == racers[1].state
    assert rules.outcome(racers[0].state)[:2] == (False, False)


def test_a_win_is_summed_up_and_its_deal_is_tried_again_as_practice(game):
    rules = GAMES[game]
    first = Session(rules, wire(finish(rules.deal(usual_setup(game, rules), StableRandom("win")))))
    summary = win(game, first)
    assert (summary["won"], summary["assisted"]) == (True, False)
    assert summary["time_ms"] == 100 * (len(first.entries) - 1)
    ranked = {figure["id"] for figure in rules.figures if figure["better"]}
    assert ranked <= summary["figures"].keys() <= {figure["id"] for figure in rules.figures}
    assert rules.started_at(first.state) == 0
    second = first.again()
    assert not rules.started_at(second.state)
    assert win(game, second) == {**summary, "assisted": True}
    assert list(second.entries) == list(first.entries)


def dealt(rules, setup):
    return wire(finish(rules.deal(setup, StableRandom("deal"))))


def test_advice_has_its_declared_type(game):
    rules = GAMES[game]
    session = Session(rules, as_practice(dealt(rules, usual_setup(game, rules))))
    session.play(kit(game).winning_move(session.state))
    assert bool(kit(game).questions) == (rules.question_type is not Never)
    for question in kit(game).questions:
        conform(question, rules.question_type, "question")
        conform(wire(finish(session.advise(question))), rules.advice_type, "advice")


def test_the_declaration_is_sound(game):
    rules = GAMES[game]
    declared = conform(wire(declaration(rules)), Declaration, "declaration")
    ids = [figure["id"] for figure in declared["figures"]]
    assert len(set(ids)) == len(ids)
    assert declared["cost_figure"] in [None, *ids]
    assert rules.room_play.check_options(rules.room_play.defaults) == rules.room_play.defaults
    with pytest.raises(TilenookError):
        rules.room_play.check_options({**rules.room_play.defaults, "unknown": 1})


def test_unlike_games_have_their_own_level_keys_however_they_are_dealt(game):
    rules = GAMES[game]
    assert kit(game).levels
    assert DAILY_LEVEL not in kit(game).levels
    for key, setup in kit(game).levels.items():
        with_deal = dealt(rules, setup)
        again = rules.same_deal(rules.start(with_deal))
        forms = [setup, as_practice(setup), with_deal, again, undealt(again)]
        assert [Session(rules, form).level for form in forms] == [key] * len(forms)


@given(data=st.data())
def test_any_record_replays_to_the_same_state_and_as_practice_at_the_same_level(game, data):
    rules, session = GAMES[game], played(game, data)
    record = wire(session.record())
    replayed = Session.replay(rules, wire(record))
    assert replayed.state == session.state
    assert wire(replayed.record()) == record
    practice = Session.replay(rules, record | {"setup": as_practice(record["setup"])})
    assert (practice.level, practice.is_over) == (session.level, session.is_over)
    if practice.is_over:
        assert declared_summary(practice)["assisted"]
    if is_dealt(rules, session.state):
        assert session.again().level == session.level


def test_practice_counts_as_assisted(game):
    rules = GAMES[game]
    assert win(game, Session(rules, as_practice(dealt(rules, usual_setup(game, rules)))))[
        "assisted"
    ]


def test_an_undealt_setup_keeps_nothing_of_the_deal_or_of_practice(game):
    rules = GAMES[game]
    states = [
        rules.start(finish(rules.deal(usual_setup(game, rules), Random(seed)))) for seed in (1, 2)
    ]
    assert all(is_dealt(rules, state) for state in states)
    first, second = (rules.same_deal(state) for state in states)
    assert first != second
    assert undealt(first) == undealt(second)
    assert not is_dealt(rules, rules.start(undealt(first)))
    assert not win(game, Session(rules, dealt(rules, undealt(first))))["assisted"]


def test_the_daily_puzzles_never_change(game, monkeypatch):
    monkeypatch.setitem(games.GAMES, game, GAMES[game])

    def fingerprint(date):
        deal = kit(game).deal_of(finish(daily({"game": game, "date": date})))
        return sha256(json.dumps(deal, sort_keys=True).encode()).hexdigest()[:12]

    assert bool(kit(game).dailies) == bool(GAMES[game].daily)
    assert {date: fingerprint(date) for date in kit(game).dailies} == kit(game).dailies
