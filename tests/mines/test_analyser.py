import base64
from itertools import combinations
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.mines.brute import as_text, chances, clues_of, layouts, numbers_of, positions
from tilenook.core import MalformedError, TilenookError
from tilenook.core.packing import unpack
from tilenook.core.search import finish
from tilenook.mines import Position
from tilenook.mines.analyser import contradictions
from tilenook.mines.wire import NO_ODDS, Look
from tilenook.referee.tools import run_tool


def tool(name, given):
    return finish(run_tool(name, given))


def odds(text, mines):
    return tool("mines-odds", {"text": text, "mines": mines})


@pytest.mark.parametrize(
    "text",
    [
        "3x2x1\n1HF\nHHH\n",
        "\ufeff\r\n 3 X 2 × 1 \r\n\r\n1 H f\r\nH H H\r\n\r\n",
        "3x2x1\r1?F\r.é9",
        "3x2x1\n1HF\nHHH\nGame 12 was saved here",
    ],
)
def test_a_mine_file_states_its_mines_and_any_other_sign_is_covered(text):
    assert Position.parse(text) == Position.parse("1??\n???", 1) == Position.parse("1HF\nhHH", 1)
    assert Position.parse(text, 2).mines == 2
    read = tool("mines-position", text)
    assert read["mines"] == 1
    assert list(unpack(read["region"]["looks"], 6)[:3]) == [1, Look.COVERED, Look.FLAGGED]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("3x2x1\n1HF", "has 1 row, but the first line gives a height of 2"),
        ("3x1x1\n1HF\nHHH\nHHH", "has 3 rows"),
        ("3x2x1\n\n1HF\nH", "Line 4 has 1 cell, but the first line gives a width of 3"),
        ("0x1x1\n", "from 1 to 1000"),
        ("1x999999999x1\nH", "from 1 to 1000"),
        ("1x1x" + "1" * 200_000, "'x'"),
        ("1?", "does not say how many mines"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_mine_file_names_its_fault(text, cause):
    with pytest.raises(TilenookError, match=cause):
        Position.parse(text)


@given(st.sampled_from(["2x2x1\n", "2x1x", ""]), st.text("012xHF? \n\r\x0cé", max_size=12))
def test_any_text_is_answered_or_refused_as_malformed(header, rows):
    try:
        answer = odds(header + rows, 1)
    except MalformedError:
        return
    assert ("overlay" in answer) != ("reason" in answer)


def test_a_file_is_decoded_and_checked():
    def opened(data):
        return tool("mines-position-file", base64.b64encode(data).decode())

    assert opened("2x1x1\r\n1H\r\n".encode("utf-16")) == "2x1x1\n1H"
    with pytest.raises(MalformedError, match="Line 1"):
        opened(b"\x89PNG")


def test_certain_cells_wrong_flags_and_the_hint():
    given = {"text": "5x1x2\n1H1FH"}
    answer = tool("mines-odds", given)
    assert list(unpack(answer["overlay"]["percents"], 5)) == [NO_ODDS, 100, NO_ODDS, 0, 100]
    assert (answer["safe"], answer["mines"], answer["wrong_flags"]) == (1, 2, 1)
    assert tool("mines-hint", given)["steps"][-1]["safe"] == [(0, 3)]


@pytest.mark.parametrize(
    ("text", "mines", "numbers", "reason"),
    [
        ("?3?", 2, [(0, 1)], "the 3 at row 1, column 2 touches only 2 covered cells."),
        ("?001", 0, [(0, 3)], "the 1 at row 1, column 4 touches no covered cell."),
        (
            "1?0?1?",
            2,
            [(0, 0), (0, 2)],
            "the 1 at row 1, column 1 and the 0 at row 1, column 3 cannot both be right.",
        ),
        ("1?1?1", 2, [(0, 0), (0, 2), (0, 4)], "column 5 cannot all be right."),
        # Mines and safe cells must alternate, so only the whole row is at odds.
        ("1?" * 8 + "1", 4, [(0, col) for col in range(0, 17, 2)], "9 numbers cannot all be"),
        ("1???1", 1, [], "its numbers need at least 2 mines, not 1."),
        ("?1??", 3, [], "it has room for at most 2 mines, not 3."),
    ],
)
def test_a_contradiction_is_named(text, mines, numbers, reason):
    answer = odds(text, mines)
    assert answer["numbers"] == numbers
    assert reason in answer["reason"]["text"]


def agree(clues, numbers):
    chosen = [clues[number] for number in numbers]
    cells = list(dict.fromkeys(cell for near, _ in chosen for cell in sorted(near)))
    return next(layouts(chosen, cells), None) is not None


@settings(max_examples=300)
@given(positions(), st.randoms(use_true_random=True))
def test_the_numbers_named_disagree_and_each_of_them_is_needed(position, rng):
    width, height, shown, mines = position
    for cell in rng.sample(sorted(shown), min(len(shown), rng.randrange(3))):
        shown[cell] = min(abs(shown[cell] + rng.choice([-1, 1])), 8)
    answer = odds(as_text(width, height, shown), mines)
    assert ("reason" in answer) == (chances(width, height, shown, mines) is None)
    clues, named = clues_of(width, height, shown), answer.get("numbers", [])
    assert agree(clues, named or shown) == (not named)
    for spared in named:
        assert agree(clues, [number for number in named if number != spared])


def large_position_with_a_slip():
    rng = Random(1)
    mined = {(row, col) for row in range(60) for col in range(60) if rng.random() < 0.2}
    shown = {cell: n for cell, n in numbers_of(60, 60, mined).items() if rng.random() < 0.8}
    slip = min(cell for cell in shown if cell >= (40, 30) and shown[cell] == 1)
    shown[slip] = 2
    return shown, slip, len(mined)


def test_one_slip_on_a_large_board_is_found_among_few_numbers():
    shown, slip, mines = large_position_with_a_slip()
    given = {"text": as_text(60, 60, shown), "mines": mines}
    named = tool("mines-odds", given)["numbers"]
    assert slip in named
    assert len(named) <= 5


def test_a_long_search_for_a_contradiction_can_be_cancelled():
    rows = ["1?" * 150 + "1", "?" * 301] * 50
    search = run_tool("mines-odds", {"text": "\n".join([*rows, "?" * 300 + "8"]), "mines": 9})
    assert len(list(search)) > 10


def test_with_no_budget_the_numbers_named_still_disagree(monkeypatch):
    monkeypatch.setattr(contradictions, "_BUDGET", 0)
    shown, _, mines = large_position_with_a_slip()
    named = odds(as_text(60, 60, shown), mines)["numbers"]
    assert not agree(clues_of(60, 60, shown), named)


def test_any_covered_cell_has_its_proof_or_its_chances():
    def proof(*cell):
        return tool("mines-proof", {"text": "1??1??", "mines": 2, "cell": list(cell)})

    assert proof(0, 1)["steps"][-1]["mines"] == [(0, 1)]
    assert proof(0, 5)["safe"] == [(0, 5)]
    assert "50%" in proof(0, 2)["steps"][-1]["text"]["text"]
    for name in ("mines-proof", "mines-guesses"):
        for cell, cause in [([0, 0], "covered cell"), ([1, 0], "not on the board")]:
            with pytest.raises(TilenookError, match=cause):
                tool(name, {"text": "1?", "mines": 1, "cell": cell})


def guesses(text, mines):
    position = {"text": text, "mines": mines}
    return tool("mines-guesses", position | {"cell": list(tool("mines-hint", position)["guess"])})


@pytest.mark.parametrize(("text", "mines"), [("1???\n????", 2), ("???\n?2?\n???\n???", 3)])
def test_guesses_are_compared_as_playing_out_every_layout_would(text, mines):
    rows = text.split()
    size = len(rows[0]), len(rows)
    marks = {(r, c): mark for r, row in enumerate(rows) for c, mark in enumerate(row)}
    covered = [cell for cell, mark in marks.items() if mark == "?"]
    boards = [numbers_of(*size, set(laid)) for laid in combinations(covered, mines)]
    shown = {cell: int(mark) for cell, mark in marks.items() if mark != "?"}
    boards = [board for board in boards if shown.items() <= board.items()]

    def outcomes(some, cell):
        return [
            [board for board in some if board.get(cell) == number]
            for number in {board[cell] for board in some if cell in board}
        ]

    def wins(some, cell):
        return sum(map(most_wins, outcomes(some, cell)))

    def most_wins(some):
        telling = [cell for cell in covered if len({board.get(cell) for board in some}) > 1]
        return max((wins(some, cell) for cell in telling), default=1)

    found = guesses(text, mines)
    best = sorted((wins(boards, cell) / len(boards) for cell in covered), reverse=True)
    assert [guess["win"] for guess in found] == pytest.approx(best[:3])
    for guess in found:
        cell = guess["cell"]
        assert guess["win"] == pytest.approx(wins(boards, cell) / len(boards))
        assert guess["risk"] == pytest.approx(sum(cell not in b for b in boards) / len(boards))
        onward = sum(
            len(some)
            for some in outcomes(boards, cell)
            if any(all(other in board for board in some) for other in covered if other != cell)
        )
        assert guess["progress"] == pytest.approx(onward / len(boards))


def test_an_opening_compares_three_guesses_without_playing_them_out():
    found = guesses("\n".join(["1" + "?" * 8, *["?" * 9] * 8]), 10)
    assert len({guess["cell"] for guess in found}) == 3
    for guess in found:
        assert guess["risk"] == pytest.approx(9 / 77)
        assert 0 < guess["progress"] < 1 - guess["risk"]
        assert "win" not in guess
