from itertools import product
from random import Random

import pytest

from tests.mines.boards import game_on
from tilenook.core import IllegalMoveError, Session
from tilenook.core.packing import unpack
from tilenook.core.search import finish
from tilenook.mines import Minesweeper, Position
from tilenook.mines.coach.review import review


def ask(game, kind):
    if kind != "review" and kind not in game.view()["standing"]["aids"]:
        game.play({"kind": "assist", "aid": kind})
    return finish(game.advise({"kind": kind}))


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


def test_cells_that_touch_no_number_share_one_figure():
    game = game_on(".*..", "...*")
    game.play({"kind": "open", "cell": (0, 0)})
    overlay = ask(game, "odds")
    assert list(unpack(overlay["percents"], 8)) == [255, 33, 254, 254, 33, 33, 254, 254]
    assert overlay["untouched"] == 25


def test_why_gives_the_board_before_the_loss_and_the_proof_that_was_there():
    game = game_on(".*..*")
    for col in (0, 2, 4):
        game.play({"kind": "open", "cell": (0, col)})
    why = finish(game.advise({"kind": "why"}))
    assert list(unpack(why["before"]["looks"], 5)) == [1, 9, 1, 9, 9]
    assert (why["clicked"], why["hint"]["safe"]) == ([(0, 4)], [(0, 3)])


def test_why_proves_the_clicked_mine_before_any_safe_cell():
    game = game_on(".*..*")
    for col in (0, 2, 1):
        game.play({"kind": "open", "cell": (0, col)})
    steps = finish(game.advise({"kind": "why"}))["hint"]["steps"]
    assert (steps[1]["mines"], steps[1]["safe"]) == ([(0, 1)], [])
    assert steps[2]["text"]["text"] == "Now for a cell that is safe."
    assert steps[-1]["safe"] == [(0, 3)]


def test_a_first_click_on_a_mine_beside_the_ring_is_a_mistake():
    game = game_on(".*..", "...*")
    ringed = game.view()["standing"]["start"]
    game.play({"kind": "open", "cell": (1, 3)})
    found = ask(game, "review")
    assert (found["verdict"], found["safe"]) == ("mistake", [ringed])
    assert finish(game.rules.summary(game.state))["verdict"] == "mistake"
    assert finish(game.advise({"kind": "why"}))["hint"]["safe"] == [ringed]


@pytest.mark.parametrize(
    ("rows", "pattern"),
    [(("...", "...", "*.*"), "1-2-1"), (("....", "..*.", "....", "...."), "number")],
)
def test_a_win_and_only_a_win_names_its_hardest_step(rows, pattern):
    game = game_on(*rows, no_guess=True)
    with pytest.raises(IllegalMoveError, match="not won"):
        finish(game.advise({"kind": "hardest"}))
    for cell in product(range(len(rows)), range(len(rows[0]))):
        looks = Position.from_view(game.view()).cells
        if rows[cell[0]][cell[1]] == "." and looks[cell[0] * len(rows[0]) + cell[1]] == 9:
            game.play({"kind": "open", "cell": cell})
    assert finish(game.advise({"kind": "hardest"}))["hint"]["pattern"] == pattern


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
        "A is the 1 at row 1, column 2. The 1 at A already touches one mine"
    )
    assert list(unpack(ask(game, "odds")["percents"], 9)) == [100, 255, 0, 0, 0, 0, 254, 254, 254]
    game.play({"kind": "open", "cell": [2, 2]})
    assert "that cell had a risk of 33.3%" in ask(game, "review")["reason"]["text"]
