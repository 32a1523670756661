from collections import Counter
from random import Random
from typing import get_args

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.kits.memory import decks
from tilenook.core import IllegalMoveError, Session, SetupError, TilenookError
from tilenook.core.search import finish
from tilenook.core.setups import pairs_in
from tilenook.memory import Memory, par
from tilenook.memory.wire import Theme

PERSON = {"kind": "person", "seat": 0}


def table(letters, **options):
    """Deal these cards, in this order."""
    kinds = sorted(set(letters))
    order = [2 * kinds.index(x) + letters[:place].count(x) for place, x in enumerate(letters)]
    deal = {"pairs": [[{"text": x}] * 2 for x in kinds], "order": order}
    return Session(Memory(), {"pairs": len(kinds), "deal": deal, **options})


def flip(game, *cards, now=0):
    return [game.play({"kind": "flip", "card": card}, now=now) for card in cards][-1]


def picture(game):
    marks = {"down": "?", "matched": "-", "spare": "x"}
    return "".join(marks.get(c["state"]) or c["face"]["text"] for c in game.view()["cards"])


def dealt(setup, seed=0):
    game = Session(Memory(), setup, Random(seed))
    game.play_due(0)
    return game


def faces(game):
    return [card["face"]["text"] for card in game.view()["cards"]]


@pytest.mark.parametrize("theme", get_args(Theme))
@pytest.mark.parametrize("pairs", [2, 10, 27, 50])
def test_every_theme_deals_the_count_asked_for(theme, pairs):
    counts = Counter(faces(dealt({"pairs": pairs, "theme": theme, "face_up": True})))
    assert list(counts.values()) == [2] * pairs


def test_letters_go_on_past_z():
    letters = faces(dealt({"pairs": 28, "theme": "letters", "face_up": True}))
    assert {text for text in letters if len(text) > 1} == {"AA", "AB"}


def test_the_shuffle_is_uniform():
    setup = {"pairs": 3, "theme": "letters", "face_up": True}
    counts = Counter("".join(faces(dealt(setup, seed))) for seed in range(4500))
    assert len(counts) == 90
    # Chi-squared with 89 degrees of freedom passes 136 once in a thousand.
    assert sum((count - 50) ** 2 / 50 for count in counts.values()) < 136


@pytest.mark.parametrize("pairs", [1, 51, "abc", 6.0, None, True])
def test_a_bad_count_gets_the_range(pairs):
    with pytest.raises(SetupError, match="from 2 to 50"):
        Session(Memory(), {"pairs": pairs})


@pytest.mark.parametrize(
    "fault",
    [
        {"players": []},
        {"players": [PERSON] * 7},
        {"look_ms": 5},
        {"deck": [[{"text": "a"}] * 2]},
        {"deck": [[{"text": " "}] * 2] * 2},
    ],
)
def test_other_bad_setups_are_refused(fault):
    with pytest.raises(SetupError):
        Session(Memory(), {"pairs": 2, **fault})


def test_a_match_leaves_and_a_miss_turns_back_after_a_second():
    game = table("abcabc")
    assert flip(game, 0, 3)["event"] == "match"
    assert flip(game, 1, 2, now=500)["event"] == "miss"
    assert (picture(game), game.due_at()) == ("-bc-??", 1500)
    game.play_due(1500)
    assert (picture(game), game.due_at()) == ("-??-??", None)


def test_a_third_card_turns_a_miss_back_and_counts_as_the_next_flip():
    game = table("abcabc")
    flip(game, 0, 1, 2)
    assert (picture(game), game.due_at()) == ("??c???", None)
    assert flip(game, 5)["standing"]["moves"] == 2


@pytest.mark.parametrize("card", [0, 3, 1, 2, 6, -1])
def test_open_and_matched_cards_cannot_be_flipped(card):
    game = table("abcabc")
    flip(game, 0, 3, 1, 2)
    with pytest.raises(IllegalMoveError):
        flip(game, card)


@pytest.mark.parametrize(
    ("end", "options", "score"),
    [(12_999, {}, 956), (12_999, {"timed": False}, 970), (900_000, {}, 0)],
)
def test_the_score_counts_moves_and_whole_seconds_from_the_first_flip(end, options, score):
    game = table("abab", **options)
    flip(game, 0, 1, 2, 0, 1, now=5000)
    assert flip(game, 3, now=end)["standing"]["score"] == score


@pytest.mark.parametrize(
    "easier",
    [
        {"timed": False},
        {"look_ms": 3000},
        {"look_ms": None},
        {"face_up": True},
        {"labels": True},
        {"practice": True},
        {"players": [PERSON] * 2},
    ],
)
def test_an_easier_game_is_not_ranked(easier):
    assert table("abab").view()["standing"]["ranked"]
    assert not table("abab", **easier).view()["standing"]["ranked"]


def test_a_match_earns_another_turn_and_a_tie_has_two_winners():
    game = table("abcdabcd", players=[PERSON] * 2)
    assert flip(game, 0, 4, 1, 5)["standing"]["turn"] == 0
    assert flip(game, 2, 3)["standing"]["turn"] == 1
    assert flip(game, 6, 2, 3, 7)["standing"]["winners"] == [0, 1]
    summary = finish(game.rules.summary(game.state))
    assert (summary["won"], summary["tied"]) == (False, True)


def test_only_the_seat_whose_turn_it_is_may_flip():
    game = table("abab", players=[PERSON, {"kind": "person", "seat": 1}])
    flip(game, 0, 1)
    with pytest.raises(IllegalMoveError, match="not your turn"):
        flip(game, 2)


@pytest.mark.parametrize(
    ("cards", "avoidable"),
    [((0, 1, 2, 3), 0), ((0, 1, 4, 2), 1), ((0, 1, 2, 0), 1), ((0, 1, 2, 4), 0)],
)
def test_a_miss_is_avoidable_when_shown_cards_made_it_certain(cards, avoidable):
    assert flip(table("abcdabcd"), *cards)["standing"]["tallies"][0]["avoidable"] == avoidable


@pytest.mark.parametrize(
    ("pairs", "moves"), [(1, 1), (6, 9.1625), (8, 12.3930), (10, 15.6217), (50, 80.1732)]
)
def test_par(pairs, moves):
    assert par(pairs) == pytest.approx(moves, abs=5e-5)


@given(decks, st.integers(0, 99))
def test_where_rows_share_faces_right_answers_count_and_finish_the_deal(deck, seed):
    game = dealt({"pairs": 4, "deck": deck, "face_up": True}, seed)
    rows = [sorted(face["text"] for face in row) for row in deck]
    texts, rng = faces(game), Random(seed)
    while left := [card["place"] for card in game.view()["cards"] if card["state"] == "down"]:
        first = rng.choice(left)
        partners = [c for c in left if c != first and sorted([texts[first], texts[c]]) in rows]
        assert flip(game, first, rng.choice(partners))["event"] == "match"
    assert game.view()["standing"]["status"] == "over"


def test_one_screen_plays_for_every_seat_in_practice_but_never_in_a_room():
    options = {"helps": False, "lives": 1, "computers": []}
    setup = Memory().room_play.fit({"pairs": 2, "practice": True}, "turns", [3, 5], options)
    with pytest.raises(IllegalMoveError, match="not your turn"):
        Session(Memory(), setup).play({"kind": "flip", "card": 0}, seat=0)
    practice = Session(Memory(), {**setup, "practice": True})
    assert practice.play({"kind": "flip", "card": 0}, seat=0)["flipped"] == [0]


def test_only_a_deck_is_private():
    deck = [[{"text": text}, {"text": text}] for text in "ab"]
    assert pairs_in({"pairs": 2, "deck": deck})
    assert not pairs_in({"pairs": 2, "theme": "food"})


@pytest.mark.parametrize("computers", [["clever"], ["perfect"] * 6])
def test_a_room_takes_only_computers_that_can_play(computers):
    with pytest.raises(TilenookError):
        Memory().room_play.check_options({"computers": computers})
