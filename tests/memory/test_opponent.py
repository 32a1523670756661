from copy import deepcopy
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.kits.memory import decks, shuffle_cards
from tilenook.core import Session
from tilenook.memory import Memory, par
from tilenook.memory.expectation import should_hold_back
from tilenook.memory.opponent import choose_card

STRENGTHS = ["forgetful", "attentive", "perfect"]


def computers(strengths, seed, **setup):
    players = [{"kind": "computer", "strength": strength} for strength in strengths]
    return Session(Memory(), {"pairs": 8, "players": players, **setup}, Random(seed))


def steps(game):
    while (at := game.due_at()) is not None:
        yield game.play_due(at)


def outcome(game):
    assert len(list(steps(game))) < 2000
    return game.view()["standing"]


@pytest.mark.parametrize("strength", STRENGTHS)
@pytest.mark.parametrize("sided", [False, True])
def test_deals_that_differ_in_unseen_cards_get_the_same_choice(strength, sided):
    for seed in range(10):
        game = computers([strength] * 2, seed, sided=sided)
        for _ in steps(game):
            twin = deepcopy(game.state)
            unseen = [card for card in twin.on_table if card not in twin.last_shown]
            shuffle_cards(twin, unseen, Random(seed))
            if twin.on_table:
                choices = {choose_card(s, strength, Random(seed)) for s in (twin, game.state)}
                assert len(choices) == 1


@given(st.lists(st.sampled_from(STRENGTHS), min_size=1, max_size=6), decks, st.booleans())
def test_computers_always_finish(strengths, deck, face_up):
    game = computers(strengths, 1, pairs=4, deck=deck, look_ms=None, face_up=face_up)
    assert outcome(game)["status"] == "over"


def test_perfect_memory_shows_a_new_card_or_takes_a_pair_each_turn():
    for seed in range(30):
        assert outcome(computers(["perfect"] * 2, seed))["moves"] <= 8 + 16


def test_perfect_memory_alone_makes_par():
    moves = [outcome(computers(["perfect"], seed))["moves"] for seed in range(300)]
    assert sum(moves) / 300 == pytest.approx(par(8), abs=0.15)


def test_it_holds_back_only_where_that_pays():
    # Holding back leaves the other player both pairs for certain; trying wins them half the time.
    assert not should_hold_back(2, 2, 1)
    assert any(should_hold_back(2, 8, known) for known in range(8))


@pytest.mark.parametrize("pair", [STRENGTHS[:2], STRENGTHS[1:]])
def test_each_strength_beats_the_one_below(pair):
    winners = [outcome(computers(pair, seed))["winners"] for seed in range(100)]
    assert winners.count([1]) > 1.3 * winners.count([0])
