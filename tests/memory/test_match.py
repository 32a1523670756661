import pytest

from tests.memory.test_rules import PERSON, dealt, flip, table
from tilenook.core import IllegalMoveError, Session
from tilenook.core.search import finish
from tilenook.memory import Memory

COMPUTER = {"kind": "computer", "strength": "perfect"}
ROWS = [[{"text": letter}] * 2 for letter in "ABC"]


def deselect(game, card):
    return game.play({"kind": "deselect", "card": card}, now=0)


def tallies(game, name):
    return [tally[name] for tally in game.view()["standing"]["tallies"]]


def to_repeat(game):
    return finish(game.rules.summary(game.state))["to_repeat"]


def test_match_is_timed_from_the_deal_and_each_miss_adds_five_seconds():
    game = Session(Memory(), {"pairs": 2, "match": True})
    game.play_due(300)
    assert game.view()["standing"]["started_at"] == 300
    assert all(card["face"] for card in game.view()["cards"])

    game = table("ABAB", match=True, look_ms=None, face_up=True)
    flip(game, 0, 1, 2, 3, now=1000)
    assert game.rules.outcome(game.state).penalty_ms == 10_000
    flip(game, 0, 2, 1, 3, now=4000)
    summary = finish(game.rules.summary(game.state))
    assert (summary["time_ms"], summary["assisted"]) == (14_000, False)
    assert game.view()["standing"]["ranked"]
    assert game.again().view()["match"]


def test_the_released_face_up_game_has_no_penalty_and_stays_assisted():
    game = table("ABAB", face_up=True)
    flip(game, 0, 1, now=1000)
    flip(game, 2, 0, 1, 3, now=4000)
    summary = finish(game.rules.summary(game.state))
    assert (summary["time_ms"], summary["assisted"]) == (3000, True)


def test_deselecting_costs_nothing():
    game = table("ABAB", match=True)
    before = game.view()
    flip(game, 0)
    with pytest.raises(IllegalMoveError, match="not selected"):
        deselect(game, 1)
    assert deselect(game, 0)["event"] == "deselect"
    assert game.view() == before


def test_a_card_that_was_turned_up_in_memory_cannot_be_put_back():
    game = table("ABAB")
    flip(game, 0)
    with pytest.raises(IllegalMoveError, match="not selected"):
        deselect(game, 0)


@pytest.mark.parametrize("card", [0, 1])
def test_a_card_of_the_last_miss_begins_the_next_move(card):
    game = table("ABAB", match=True)
    assert flip(game, 0, 1, card, card + 2)["event"] == "match"


def test_match_tells_known_pairs_from_missed_ones_and_from_the_last():
    game = table("ABCDEABCDE", match=True)
    flip(game, 0, 5, 1, 2, 1, 3, 1, 6, 2, 7, 3, 8)
    assert tallies(game, "recall") == [[]]
    flip(game, 4, 9)
    assert tallies(game, "recall") == [["knew", "missed", "missed", "missed", None]]
    assert game.state.misses == [{1: 2, 2: 1, 3: 1}]


def test_a_blind_match_and_an_unavoidable_miss_are_no_evidence():
    game = table("ABCABC")
    flip(game, 0, 3, 1, 2, 4, 1, 2, 5)
    assert tallies(game, "recall") == [[None, "knew", None]]


def test_each_person_has_only_their_own_finds_and_misses():
    game = table("ABCDABCD", match=True, players=[PERSON, PERSON])
    flip(game, 0, 4, 1, 2, 1, 5, 2, 6, 3, 7)
    assert tallies(game, "recall") == [
        ["knew", "missed", "missed", None],
        [None, "knew", "knew", None],
    ]
    assert game.view()["standing"]["penalty_ms"] == 0


def test_a_computers_finds_are_no_evidence():
    game = table("ABCABC", match=True, players=[COMPUTER, PERSON])
    while not game.is_over:
        game.play_due(game.due_at())
    assert tallies(game, "recall") == [[None] * 3] * 2


@pytest.mark.parametrize(
    "eased", [{"face_up": True}, {"match": True, "practice": True}, {"match": True, "timed": False}]
)
def test_an_assisted_game_is_no_evidence_but_keeps_its_misses(eased):
    game = table("ABCABC", deck=ROWS, **eased)
    flip(game, 0, 1, 2, 5, 0, 3, 1, 4)
    assert tallies(game, "recall") == [[None] * 3]
    assert to_repeat(game) == [0, 1]


def test_a_computers_misses_are_not_for_the_person_to_repeat():
    game = table("ABCABC", deck=ROWS, match=True, players=[COMPUTER, PERSON])
    for card in (0, 1):
        fact = {"move": {"kind": "flip", "card": card}}
        game.commit({"seat": None, "id": f"think{card}", "at": 0, "fact": fact})
    flip(game, 0, 3, 1, 4, 2, 5)
    assert tallies(game, "avoidable") == [1, 0]
    assert to_repeat(game) == []


def test_a_row_whose_card_is_left_over_is_to_be_repeated():
    rows = [[{"text": front}, {"text": back}] for front, back in ("ax", "by", "ay")]
    deal = {"pairs": rows[:2], "order": [0, 1, 2, 3]}
    game = Session(Memory(), {"pairs": 2, "deck": rows, "deal": deal})
    flip(game, 0, 3)
    assert to_repeat(game) == [0, 1]


def test_a_match_across_rows_that_share_a_face_credits_the_row_that_it_makes():
    rows = [("big", "groß"), ("tall", "groß"), ("cat", "Katze")]
    pairs = [[{"text": front}, {"text": back}] for front, back in rows]
    deal = {"pairs": pairs, "order": list(range(6))}
    game = Session(Memory(), {"pairs": 3, "match": True, "deal": deal})
    flip(game, 0, 3, 4, 5, 2, 1)
    assert tallies(game, "recall") == [["knew", None, "knew"]]


def test_the_outlines_of_a_face_down_deck_tell_neither_words_nor_places():
    rows = [("guinea pig", "Meerschweinchen"), ("dog", "Hund"), ("not", "dealt")]
    deck = [[{"text": front}, {"text": back}] for front, back in rows]
    deck[1][0]["picture"] = "art:dog"
    for seed in range(5):
        view = dealt({"pairs": 2, "deck": deck}, seed).view()
        assert view["outlines"] == ["Hdnu", "Mcceeeehhinnrsw", "aeginu gip"]
    shown = dealt({"pairs": 2, "deck": deck, "match": True}).view()["outlines"]
    assert shown == ["Hund", "Meerschweinchen", "guinea pig"]
