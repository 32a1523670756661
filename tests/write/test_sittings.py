"""The rules of Write: what is asked when, what is told, and what is kept."""

import json
import subprocess
import sys
from random import Random

import pytest

from tests.kits.write import winning_move
from tilenook.core import IllegalMoveError, Session, SetupError
from tilenook.core.search import finish
from tilenook.write import Write, marking

WORDS = {"summer": "été", "door": "la porte", "cat": "le chat", "dog": "le chien", "red": "rouge"}


def deck_of(rows):
    return [[{"text": front}, {"text": back, "lang": "fr"}] for front, back in rows]


def sitting(rows=None, **setup):
    deck = deck_of(rows or WORDS.items())
    setup = {"pairs": len(deck), "deck": deck} | setup
    return Session(Write(), setup | {"deal": {"order": list(range(setup["pairs"]))}})


def question(session):
    return session.view()["question"]


def make(session, kind, **fields):
    session.play({"kind": kind, "turn": question(session)["turn"], **fields})
    return question(session)


def verdict(session, typed):
    return make(session, "answer", typed=typed)["attempt"]["marking"]["verdict"]


def play_out(session):
    """Gives each step that was met, with the face that it asked."""
    met = {}
    while asked := question(session):
        met[asked["turn"]] = asked["step"], asked["asked"]["text"]
        session.play(winning_move(session.state))
    return list(met.values())


def summary(session):
    return finish(session.rules.summary(session.state))


@pytest.mark.parametrize("move", [{"kind": "answer", "typed": "ete"}, {"kind": "pass"}])
def test_a_missed_word_returns_after_three_others_and_spoils_the_first_try(move):
    session = sitting()
    assert make(session, **move)["answer"]["text"] == "été"
    assert session.view()["results"][0] == "missed"
    make(session, "next")
    assert [asked for _, asked in play_out(session)] == ["door", "cat", "dog", "summer", "red"]
    assert session.view()["results"] == ["relearnt", *["recalled"] * 4]
    assert summary(session)["figures"] == {"words": 5, "first_try": 80, "misses": 1}
    assert summary(session)["to_repeat"] == [0]


def test_a_new_word_is_shown_then_chosen_among_four_then_typed():
    session = sitting(pairs=3, new=[0, 2])
    assert play_out(session) == [
        ("type", "door"),
        ("show", "summer"),
        ("show", "cat"),
        ("choose", "cat"),
        ("choose", "summer"),
        ("type", "summer"),
        ("type", "cat"),
    ]


def test_no_decoy_is_a_right_answer_and_a_wrong_choice_is_no_miss():
    session = sitting([*WORDS.items(), ("summer", "l’été")], pairs=1, new=[0])
    options = [face["text"] for face in make(session, "next")["options"]]
    assert options == ["la porte", "le chat", "le chien", "été"]
    assert not make(session, "choose", option=0)["attempt"]["right"]
    assert session.view()["results"] == ["shown"]


def test_two_cards_with_one_question_accept_either_answer_in_either_direction():
    rows = [("car", "la voiture"), ("car", "une auto"), ("coach", "la voiture")]
    assert verdict(sitting(rows), "une auto") == "right"
    assert verdict(sitting(rows, side=0), "coach") == "right"
    assert verdict(sitting(rows, side=0), "la voiture") == "wrong"


@pytest.mark.parametrize(("wrong", "won"), [(1, True), (2, False)])
def test_a_test_asks_each_word_once_and_tells_nothing_until_it_is_over(wrong, won):
    session, told = sitting(test=True), []
    for turn, answer in enumerate(WORDS.values()):
        told += [session.view(), session.rules.room_play.misses(session.state)]
        assert session.rules.outcome(session.state).cost == 0
        move = {"kind": "answer", "turn": turn, "typed": "?!x" if turn < wrong else answer}
        change = session.commit(finish(session.decide(0, str(turn), move, 0)))
        told.append(session.patch(change, 0))
    *before, last = (json.dumps(one, ensure_ascii=False) for one in told)
    for secret in (*WORDS.values(), "verdict", "missed", "recalled"):
        assert secret in last
        assert secret not in "".join(before)
    assert summary(session)["won"] == won


def test_a_better_marker_changes_no_old_result(monkeypatch):
    session = sitting()
    assert verdict(session, "ete") == "nearly"
    monkeypatch.setattr(marking, "judge", None)
    monkeypatch.setattr(marking, "can_be_typed", lambda text: False)
    replayed = Session.replay(Write(), json.loads(json.dumps(session.record())))
    assert question(replayed)["attempt"] == question(session)["attempt"]


def test_a_face_that_cannot_be_typed_is_shown_and_claimed():
    session = sitting([("smile", "🙂")])
    assert (question(session)["step"], question(session)["answer"]) == ("recall", None)
    with pytest.raises(IllegalMoveError):
        make(session, "claim", knew=True)
    assert make(session, "reveal")["answer"]["text"] == "🙂"
    assert make(session, "claim", knew=False)["answer"] is None
    play_out(session)
    assert session.view()["results"] == ["relearnt"]


def test_a_picture_is_not_described_by_its_own_answer():
    face = {"text": "fox", "picture": "art:fox"}
    asked = question(sitting(pairs=1, deck=[[face, face]]))
    assert (asked["step"], asked["asked"]["text"]) == ("type", "")


def test_i_was_right_undoes_the_miss_but_counts_as_help():
    session = sitting()
    verdict(session, "l’estival")
    make(session, "overrule")
    assert len(play_out(session)) == 4
    assert (summary(session)["figures"]["misses"], summary(session)["assisted"]) == (0, True)


@pytest.mark.parametrize(
    "move",
    [
        {"kind": "answer", "typed": " ", "turn": 0},
        {"kind": "answer", "typed": "x" * 501, "turn": 0},
        {"kind": "answer", "typed": "été", "turn": 1},
        *({"kind": kind, "turn": 0} for kind in ("next", "overrule", "reveal")),
    ],
)
def test_no_move_gets_past_a_question_unanswered(move):
    with pytest.raises(IllegalMoveError):
        sitting().play(move)


@pytest.mark.parametrize(
    "setup", [{"pairs": 0}, {"pairs": 6}, {"new": [5]}, {"test": True, "heard": True}]
)
def test_a_setup_that_makes_no_game_is_refused(setup):
    with pytest.raises(SetupError):
        sitting(**setup)


def test_a_round_keeps_only_what_it_needs_of_a_large_deck():
    chance = Random(1)
    filler = [(str(row), "".join(chance.choices("bcdfghjk", k=6))) for row in range(2000)]
    rows = [("or", "ou"), *filler, ("where", "où"), ("or", "ou bien"), ("boy", "garçon")]
    deck = deck_of(rows)
    setup = Write.deck_play.with_pairs({"pairs": 1, "deck": []}, deck[:1], deck)
    assert len(setup["deck"]) < 10
    assert sitting(**setup).view()["letters"] == ["ç", "ù"]
    assert verdict(sitting(**setup), "ou bien") == "right"
    assert verdict(sitting(**setup), "où") == "wrong"


def test_a_racer_is_taught_nothing_cannot_overrule_and_has_misses_listed():
    setup = Write.room_play.fit({"pairs": 1, "new": [0]}, "race", [0], {})
    session = sitting(**setup)
    assert not make(session, "answer", typed="ete")["may_overrule"]
    with pytest.raises(IllegalMoveError):
        make(session, "overrule")
    assert Write.room_play.misses(session.state) == (1, [("summer – été", 1, 0)])


def test_other_games_start_without_the_marker():
    check = "import sys, tilenook.browser; assert 'tilenook.write.marking' not in sys.modules"
    subprocess.run([sys.executable, "-c", check], check=True)


@pytest.mark.parametrize("card", ["go, went, gone", "go/went/gone", "go; went; gone"])
@pytest.mark.parametrize(("setting", "mark"), [({}, "wrong"), ({"every_part": False}, "right")])
def test_a_deck_may_say_that_any_one_part_is_right(card, setting, mark):
    deck = [[{"text": "gehen"}, {"text": card, "lang": "en"}]]
    assert verdict(sitting(pairs=1, deck=deck, **setting), "went") == mark
