import json

import pytest

from tests.cli.commands import complaint, tilenook

SIZE = ["--width", 9, "--height", 8, "--mines", 10]


def test_new_prints_the_same_boards_as_text_and_as_json():
    command = ["mines", "new", *SIZE, "--no-guess", "--first", "0,8", "--count", 2, "--seed", 1]
    boards = [json.loads(line) for line in tilenook(*command, "--json").stdout.splitlines()]
    for board, text in zip(boards, tilenook(*command).stdout.split("\n\n"), strict=True):
        rows = enumerate(text.split())
        mined = [[r, c] for r, row in rows for c, mark in enumerate(row) if mark == "*"]
        size = {"width": 9, "height": 8, "mines": 10}
        assert board == {**size, "first_click": [0, 8], "mine_positions": mined}
    assert boards[0] != boards[1]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_solve_reports_a_position(tmp_path, encoding):
    (tmp_path / "position").write_text("1?1F?\r\n", encoding)
    result = json.loads(
        tilenook("mines", "solve", tmp_path / "position", "--mines", 2, "--json").stdout
    )
    assert "already touches one mine" in result.pop("reason")
    assert result == {
        "safe": [[0, 3]],
        "mines": [[0, 1], [0, 4]],
        "probability": [[None, 1, None, 0, 1]],
        "best": [0, 3],
        "exact": True,
    }


def test_solve_takes_the_mines_from_a_mine_file_and_names_a_contradiction():
    result = json.loads(tilenook("mines", "solve", "-", "--json", input="5x1x2\n1H1HF").stdout)
    assert (result["safe"], result["mines"]) == ([[0, 3]], [[0, 1], [0, 4]])
    assert "give --mines" in complaint("mines", "solve", "-", input="1?")
    assert "column 3 cannot both be right" in complaint("mines", "solve", "-", input="3x1x1\n1H0")


def test_the_bot_is_seeded_and_gives_an_interval():
    command = ["mines", "bot", *SIZE, "--games", 20, "--start", "opening", "--seed", 3]
    result = json.loads(tilenook(*command, "--json").stdout)
    assert result["interval"][0] < result["wins"] / 20 <= result["interval"][1]
    assert tilenook(*command).stdout.startswith(f"Won {result['wins']} of 20")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["new", *SIZE, "--first", "8,0"], "between 0,0 and 7,8"),
        (["new", *SIZE, "--first", "a"], "ROW,COL"),
        (["new", *SIZE, "--mines", 72], "from 1 to 71"),
        (["new", "--width", 2, "--height", 2, "--mines", 1, "--no-guess"], "No no-guess board"),
        (["new", "--width", 3, "--height", 3, "--mines", 1, "--hard"], "No hard board"),
        (["solve", "-", "--mines", 2], "contradictory"),
        (["solve", "nowhere", "--mines", 2], "No such file"),
        (["bot", *SIZE, "--games", 0], "--games"),
    ],
)
def test_bad_input_is_named(arguments, cause):
    assert cause in complaint("mines", *arguments, input="1?")
