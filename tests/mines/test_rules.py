from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.mines.boards import game_on, neighbours, picture, setup_for
from tilenook.core import IllegalMoveError, MalformedError, Session, SetupError
from tilenook.core.search import finish
from tilenook.mines import Minesweeper


def fresh(width, height, mines, seed=0):
    return Session(Minesweeper(), {"width": width, "height": height, "mines": mines}, Random(seed))


def open_(game, row, col, now=0):
    return game.play({"kind": "open", "cell": (row, col)}, now=now)


def flag(game, row, col, on=True):
    return game.play({"kind": "flag", "cell": (row, col), "on": on})


def chord(game, row, col):
    return game.play({"kind": "chord", "cell": (row, col)})


def standing(game):
    return game.view()["standing"]


def refusal(move, *arguments):
    with pytest.raises(IllegalMoveError) as caught:
        move(*arguments)
    return caught.value.code


@pytest.mark.parametrize(
    ("size", "message"),
    [
        ((0, 9, 1), "Width must be a whole number from 1 to 1000"),
        ((1001, 9, 1), "Width .* 1 to 1000"),
        (("abc", 9, 1), "Width .* 1 to 1000"),
        ((9, 2.5, 1), "Height .* 1 to 1000"),
        ((9, True, 1), "Height .* 1 to 1000"),
        ((9, 9, 0), "Mines .* 1 to 80"),
        ((9, 9, 81), "Mines .* 1 to 80"),
        ((1, 1, 1), "no room for a mine"),
    ],
)
def test_a_bad_size_is_refused_with_the_range(size, message):
    with pytest.raises(SetupError, match=message):
        fresh(*size)


@pytest.mark.parametrize(
    ("change", "message"),
    [({"mines": 2}, "2 mines"), ({"width": 2}, "outside the board"), ({"height": 9}, "4 bytes")],
)
def test_a_deal_must_fit_its_setup(change, message):
    with pytest.raises(MalformedError, match=message):
        Session(Minesweeper(), setup_for("..*") | change)


def test_a_flood_opens_the_area_and_its_rim_and_leaves_flags():
    game = game_on("....*.", "......", "....*.")
    flag(game, 0, 0)
    assert open_(game, 2, 0)["opened"] == 11
    assert picture(game) == ["F001??", "0002??", "0001??"]


@given(st.integers(1, 70), st.integers(2, 14), st.integers(1, 16), st.integers(0, 10**6))
def test_a_flood_equals_one_made_cell_by_cell(width, height, density, seed):
    rng = Random(seed)
    cells = [(row, col) for row in range(height) for col in range(width)]
    first, *others = rng.sample(cells, len(cells))
    mines = set(others[: max(1, len(others) * density // 100)])
    flags = set(rng.sample(others, len(others) // 12))
    rows = ["".join("*" if (r, c) in mines else "." for c in range(width)) for r in range(height)]
    game = game_on(*rows, flag_limit=False, win_by_flags=False)
    for cell in flags:
        flag(game, *cell)

    expected, waiting = {}, [first]
    while waiting:
        cell = waiting.pop()
        if cell not in expected and cell not in flags:
            near = neighbours(cell, width, height)
            expected[cell] = str(len(mines.intersection(near)))
            waiting += near if expected[cell] == "0" else []

    assert open_(game, *first)["opened"] == len(expected)
    shown = picture(game)
    assert {(r, c): shown[r][c] for r, c in cells if shown[r][c].isdigit()} == expected


def test_a_loss_shows_the_mines_and_the_wrong_flags():
    game = game_on("*.*.*.")
    flag(game, 0, 0)
    flag(game, 0, 1)
    open_(game, 0, 2)
    assert (picture(game), standing(game)["status"]) == (["F!X?*?"], "lost")
    assert refusal(open_, game, 0, 3) == "game-over"


def test_flags_are_limited_and_guard_their_cells():
    game = game_on(".*..")
    open_(game, 0, 0)
    assert refusal(flag, game, 0, 0) == "already-open"
    flag(game, 0, 2)
    assert refusal(open_, game, 0, 2) == "flagged"
    assert refusal(flag, game, 0, 1) == "no-flags-left"
    flag(game, 0, 2, on=False)
    assert standing(game)["flags_left"] == 1


def test_flagging_every_mine_wins_with_safe_cells_covered():
    game = game_on(".*.*.")
    flag(game, 0, 1)
    flag(game, 0, 3)
    assert (standing(game)["status"], standing(game)["aids"]) == ("won", [])
    assert picture(game) == ["?F?F?"]


def test_opening_every_safe_cell_wins_and_stops_the_clock():
    game = game_on(".*.")
    open_(game, 0, 0, now=400)
    open_(game, 0, 2, now=900)
    assert [standing(game)[key] for key in ("status", "started_at", "ended_at")] == [
        "won",
        400,
        900,
    ]


def test_flags_from_before_the_deal_win_nothing_by_themselves():
    game = fresh(2, 1, 1)
    flag(game, 0, 0)
    game.play({"kind": "superman", "on": True})
    assert (picture(game), standing(game)["status"]) == (["f?"], "ready")
    flag(game, 0, 0, on=False)
    flag(game, 0, 0)
    assert standing(game)["status"] == "won"


def test_every_flag_down_and_one_wrong_counts_as_help():
    game = game_on(".*..")
    flag(game, 0, 3)
    assert (standing(game)["status"], standing(game)["aids"]) == ("playing", ["all-flags"])


def test_the_flag_rules_can_be_switched_off():
    game = game_on(".*..", flag_limit=False, win_by_flags=False)
    for col in (1, 2, 3):
        flag(game, 0, col)
    assert [standing(game)[key] for key in ("status", "flags_left", "aids")] == ["playing", -2, []]


def test_superman_lays_the_mines_and_marks_a_start():
    game = fresh(9, 9, 10)
    game.play({"kind": "superman", "on": True})
    assert "".join(picture(game)).count("m") == 10
    game.play({"kind": "superman", "on": False})
    assert set("".join(picture(game))) == {"?"}
    assert standing(game)["aids"] == ["superman"]
    assert open_(game, *standing(game)["start"])["opened"] >= 9
    assert standing(game)["start"] is None


@given(st.integers(1, 12), st.integers(2, 12), st.data())
def test_the_first_click_is_safe_and_opens_an_area_when_there_is_room(width, height, data):
    mines = data.draw(st.integers(1, width * height - 1))
    row, col = data.draw(st.tuples(st.integers(0, height - 1), st.integers(0, width - 1)))
    game = fresh(width, height, mines, data.draw(st.integers(0, 99)))
    open_(game, row, col)
    room = mines < width * height - len(neighbours((row, col), width, height))
    assert picture(game)[row][col] in ("0" if room else "12345678")
    assert game.state.layout.mines.count(1) == mines


def test_a_chord_needs_its_flags_and_trusts_them():
    rows = ("*..", "...", "..*", "*..")
    game = game_on(*rows)
    open_(game, 0, 1)
    assert refusal(chord, game, 0, 1) == "flags-differ"
    assert refusal(chord, game, 3, 1) == "not-open"
    flag(game, 0, 0)
    chord(game, 0, 1)
    assert picture(game) == ["F10", "121", "???", "???"]

    game = game_on(*rows)
    open_(game, 0, 1)
    flag(game, 1, 0)
    chord(game, 0, 1)
    assert picture(game) == ["X10", "!21", "??*", "*??"]


def test_the_same_board_comes_again_as_practice():
    game = fresh(9, 9, 10)
    assert refusal(game.again) == "no-deal"
    open_(game, 2, 3)
    again = game.again()
    assert (standing(again)["aids"], standing(again)["start"]) == (["practice"], (2, 3))
    open_(again, 2, 3)
    assert picture(again) == picture(game)


@pytest.mark.parametrize("lives", [0, 100])
def test_a_room_has_1_to_99_lives(lives):
    with pytest.raises(SetupError, match="Lives run from 1 to 99"):
        Minesweeper().room_play.check_options({"lives": lives})


def test_idle_clicks_lower_the_efficiency_and_a_loss_gives_the_3bv_done():
    game = game_on(".*.*.")
    game.play({"kind": "open", "cell": (0, 0), "idle": 2})
    open_(game, 0, 1, now=500)
    figures = finish(game.rules.summary(game.state))["figures"]
    clicks = {"left_clicks": 2, "right_clicks": 0, "chords": 0, "wasted_clicks": 2}
    assert figures == {"bbbv": 3, "bbbv_done": 1, "efficiency": 25, "bbbv_per_s": 2, **clicks}
    with pytest.raises(MalformedError):
        game_on(".*").play({"kind": "open", "cell": (0, 0), "idle": -1})


def test_a_summary_counts_each_kind_of_click():
    game = game_on("*..", "...", "..*", "*..")
    open_(game, 0, 1)
    flag(game, 0, 0)
    game.play({"kind": "chord", "cell": (0, 1), "idle": 4})
    game.play({"kind": "assist", "aid": "hint"})
    for cell in ((2, 0), (2, 2)):
        open_(game, *cell)
    figures = finish(game.rules.summary(game.state))["figures"]
    kinds = ("left_clicks", "right_clicks", "chords", "wasted_clicks")
    assert [figures[kind] for kind in kinds] == [3, 1, 1, 4]


@pytest.mark.parametrize(("flags", "time_ms"), [((), 700), ((True, False), None)])
def test_a_flag_that_is_taken_off_again_still_ends_play_without_flags(flags, time_ms):
    game = game_on(".*.*")
    open_(game, 0, 0)
    for on in flags:
        game.play({"kind": "flag", "cell": (0, 1), "on": on})
    open_(game, 0, 2, now=700)
    summary = finish(game.rules.summary(game.state))
    assert (summary["won"], summary["figures"].get("flagless_ms")) == (True, time_ms)


def shared_game(*rows):
    rules = Minesweeper()
    return Session(rules, rules.room_play.fit(setup_for(*rows), "together", [0], {"lives": 3}))


def test_a_lost_life_leaves_no_fewer_than_no_flags_and_they_can_still_win():
    game = shared_game("*.*..")
    flag(game, 0, 0)
    flag(game, 0, 1)
    assert open_(game, 0, 2)["standing"]["flags_left"] == 0
    assert flag(game, 0, 1, on=False)["standing"]["status"] == "won"


def test_a_life_lost_on_the_last_mine_wins_but_not_in_a_room_stored_before_that_rule():
    for game, status in [(shared_game("*.*."), "won"), (game_on("*.*.", lives=3), "playing")]:
        flag(game, 0, 0)
        assert open_(game, 0, 2)["standing"]["status"] == status


@pytest.mark.parametrize(
    ("turned", "place"), [(False, "row 1, column 3"), (True, "row 3, column 1")]
)
def test_a_loss_by_chord_blames_the_wrong_flag_where_it_is_seen(turned, place):
    game = game_on("*...*")
    open_(game, 0, 1)
    flag(game, 0, 2)
    chord(game, 0, 1)
    review = finish(game.advise({"kind": "review", "turned": turned}))
    assert review["wrong_flags"] == [(0, 2)]
    assert f"the flag at {place} was wrong, so the chord" in review["reason"]["text"]


def test_a_hint_on_a_turned_board_swaps_its_words_but_not_its_cells():
    game = game_on("..*..", practice=True)
    open_(game, 0, 0)
    plain, turned = (finish(game.advise({"kind": "hint", "turned": on})) for on in (False, True))
    assert (plain["safe"], plain["numbers"]) == (turned["safe"], turned["numbers"])
    assert "row 1, column 4" in plain["reason"]["text"]
    assert "row 4, column 1" in turned["reason"]["text"]
