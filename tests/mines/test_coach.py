from random import Random

import pytest
from hypothesis import given, settings

from tests.mines.boards import game_on
from tests.mines.brute import as_text, positions
from tilenook.core import IllegalMoveError, Session
from tilenook.core.contract import finish
from tilenook.core.packing import unpack
from tilenook.mines import Minesweeper, Position, analyse
from tilenook.mines.coach.hints import explain
from tilenook.mines.coach.review import review


def hint(text, mines, **options):
    return finish(explain(Position.parse(text, mines), **options))


def ask(game, kind):
    if kind != "review" and kind not in game.view()["standing"]["aids"]:
        game.play({"kind": "assist", "aid": kind})
    return finish(game.advise({"kind": kind}))


@settings(max_examples=300)
@given(positions(8))
def test_hints_and_odds_never_disagree(position):
    width, height, shown, mines = position
    text = as_text(width, height, shown)
    result, given_hint = analyse(Position.parse(text, mines)), hint(text, mines)
    assert set(given_hint["safe"]) <= result.safe
    assert set(given_hint["mines"]) <= result.mines
    assert set(given_hint["numbers"]) <= shown.keys()
    assert bool(given_hint["safe"]) == bool(result.safe)
    assert (given_hint["safe"] or [given_hint.get("guess")])[0] == result.best


@pytest.mark.parametrize(
    ("text", "mines", "rule", "words"),
    [
        ("1?1??", 2, "single", "The 1 at row 1, column 3 already touches one mine"),
        ("11?\n???", 2, "pair", "among cells that all touch the 1 at row 1, column 2"),
        ("121\n???", 2, "pair", "allows at most one mine in the cells that they share"),
        ("?1??", 1, "count", "The numbers need all that is left, one mine"),
        ("1??", 1, "count", "Every mine is accounted for"),
        ("1?\n??", 1, "guess", "with a risk of 33.3%"),
        ("1?", 1, "none", "Only mines"),
    ],
)
def test_the_simplest_rule_is_named(text, mines, rule, words):
    found = hint(text, mines)
    assert found["rule"] == rule
    assert words in found["reason"]["text"]


def test_a_proof_by_cases_lights_only_the_numbers_that_it_needs():
    found = hint("1??????\n???????\n???1?21", 7)
    assert (found["rule"], found["safe"]) == ("cases", [(1, 2)])
    assert sorted(found["numbers"]) == [(2, 3), (2, 5), (2, 6)]


def test_a_flag_spares_a_proof_but_is_never_trusted():
    assert "has just one covered neighbour" in hint("1?1??", 2)["reason"]["text"]
    assert "has just" not in hint("1?1??", 2, flagged=[(0, 1)])["reason"]["text"]
    assert hint("1?1??", 2, flagged=[(0, 3)])["safe"] == [(0, 3)]


@pytest.mark.parametrize(
    ("text", "mines", "cell", "verdict"),
    [
        ("1?\n??", 1, (1, 1), "forced"),
        ("?1??????", 2, (0, 0), "worse"),
        ("1?1???", 2, (0, 5), "mistake"),
        ("1????", 2, (0, 1), "mistake"),
    ],
)
def test_a_loss_is_judged(text, mines, cell, verdict):
    assert finish(review(Position.parse(text, mines), [cell]))["verdict"] == verdict


def test_a_losing_chord_is_judged_from_before_it():
    game = game_on(".*..", "....", "...*")
    game.play({"kind": "open", "cell": (0, 0)})
    game.play({"kind": "flag", "cell": (1, 0), "on": True})
    game.play({"kind": "chord", "cell": (0, 0)})
    assert "flag at row 2, column 1 was wrong" in ask(game, "review")["reason"]["text"]


@pytest.mark.parametrize("kind", ["hint", "odds", "bot"])
def test_help_is_given_only_to_an_assisted_game(kind):
    game = game_on(".*", "..")
    with pytest.raises(IllegalMoveError, match="assisted"):
        finish(game.advise({"kind": kind}))
    ask(game, kind)
    assert game.view()["standing"]["aids"] == [kind]


def test_the_overlay_has_a_percent_for_each_covered_cell():
    game = game_on(".*.", "...")
    game.play({"kind": "open", "cell": (0, 0)})
    assert list(unpack(ask(game, "odds")["percents"], 6)) == [255, 33, 0, 33, 33, 0]


@pytest.mark.parametrize("seed", range(3))
def test_hints_and_the_bot_clear_a_no_guess_board(seed):
    setup = {"width": 30, "height": 16, "mines": 99, "no_guess": True}
    game = Session(Minesweeper(), setup, Random(seed))
    game.play({"kind": "flag", "cell": (3, 3), "on": True})
    for turn in range(999):
        if game.view()["standing"]["ended_at"] is not None:
            break
        move = ask(game, "bot")["moves"][0]
        game.play({"kind": "open", "cell": ask(game, "hint")["safe"][0]} if turn % 2 else move)
    assert game.view()["standing"]["status"] == "won"


def test_a_mine_that_cost_a_life_is_known_to_the_coach():
    game = game_on("*..", "...", "..*", lives=2)
    game.play({"kind": "open", "cell": [0, 1]})
    game.play({"kind": "open", "cell": [0, 0]})
    given_hint = ask(game, "hint")
    assert sorted(given_hint["safe"]) == [(0, 2), (1, 0), (1, 1), (1, 2)]
    assert given_hint["reason"]["text"].startswith(
        "The 1 at row 1, column 2 already touches one mine"
    )
    assert list(unpack(ask(game, "odds")["percents"], 9)) == [100, 255, 0, 0, 0, 0, 33, 33, 33]
    game.play({"kind": "open", "cell": [2, 2]})
    assert "that cell had a risk of 33.3%" in ask(game, "review")["reason"]["text"]
