"""Drills are checked by the brute-force solver, which shares nothing with their maker."""

import json
from itertools import combinations, pairwise
from random import Random
from typing import get_args

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.mines import brute
from tests.mines.boards import game_on, neighbours, record_of
from tilenook.core.errors import TilenookError
from tilenook.core.search import finish
from tilenook.mines import Position, analyse
from tilenook.mines.tutorials.positions import SYMMETRIES
from tilenook.mines.tutorials.wire import TutorialId
from tilenook.referee.tools import run_tool

SEEDS = st.integers(0, 2**31)
FEW = settings(max_examples=15, deadline=None, derandomize=True)


def tool(name, given):
    return finish(run_tool(f"mines-{name}", as_json(given)))


def as_json(value):
    return json.loads(json.dumps(value))


def judged(drill, cell=None):
    return tool("judge-drill", {"drill": drill, "cell": cell, "flag": drill["goal"] == "mine"})


class Seen:
    """A drill as the brute-force solver sees it."""

    def __init__(self, tutorial, turn, seed):
        self.drill = drill = tool("drill", {"tutorial": tutorial, "round": turn, "seed": seed})
        self.size = len(drill["rows"][0]), len(drill["rows"])
        marks = {(r, c): m for r, row in enumerate(drill["rows"]) for c, m in enumerate(row)}
        self.shown = {cell: int(mark) for cell, mark in marks.items() if mark.isdigit()}
        self.flags = {cell for cell, mark in marks.items() if mark == "F"}
        self.chances = brute.chances(*self.size, self.shown, drill["mines"])
        clues = brute.clues_of(*self.size, self.shown)
        self.plain = {c for near, number in clues.values() if len(near) == number for c in near}
        self.left = drill["mines"] - len(self.plain)
        self.unknown = self.chances.keys() - self.plain
        self.clues = {
            cell: (near - self.plain, number - len(near & self.plain))
            for cell, (near, number) in clues.items()
            if near - self.plain
        }

    def safe_by(self, clues, counting):
        cells = sorted({cell for near, _ in clues for cell in near})
        free = self.unknown - set(cells)
        fitting = list(brute.layouts(clues, cells))
        if not counting:
            return set(cells).difference(*fitting)
        fitting = [laid for laid in fitting if 0 <= self.left - len(laid) <= len(free)]
        none_over = all(len(laid) == self.left for laid in fitting)
        return set(cells).difference(*fitting) | (free if none_over else set())


@pytest.mark.parametrize(
    ("tutorial", "turn", "needs"),
    [
        ("1-1", 0, [1, 1]),
        ("1-2", 0, [1, 2]),
        ("1-2-1", 0, [1, 1, 2]),
        ("1-2-1", 1, [1, 1, 2, 2]),
        ("reduced", 0, [1, 1]),
        ("reduced", 1, [1, 2]),
        ("hole", 0, None),
    ],
)
@FEW
@given(seed=SEEDS)
def test_a_drill_cannot_be_solved_without_its_pattern(tutorial, turn, needs, seed):
    seen = Seen(tutorial, turn, seed)
    assert not any(seen.safe_by([clue], counting=False) for clue in seen.clues.values())

    steps = judged(seen.drill)["proof"]["steps"]
    key = next(step for step in reversed(steps) if len(step["numbers"]) > 1)
    numbers = sorted(number["cell"] for number in key["numbers"])
    assert all(abs(a[0] - b[0]) + abs(a[1] - b[1]) == 1 for a, b in pairwise(numbers))
    said = [seen.clues[cell] for cell in numbers]
    if needs:
        assert sorted(mines for _, mines in said) == needs
    else:
        (mouth, mines), (inside, same) = sorted(said, key=lambda clue: len(clue[0]))
        assert mouth < inside
        assert mines == same
    assert (tutorial == "reduced") == any(seen.clues[c][1] != seen.shown[c] for c in numbers)

    assert seen.safe_by(list(seen.clues.values()), counting=False)
    assert not seen.safe_by([one for one in seen.clues.values() if one not in said], counting=True)


@FEW
@given(seed=SEEDS, turn=st.integers(0, 2))
def test_a_chain_drill_needs_three_numbers(seed, turn):
    seen = Seen("chain", turn, seed)
    assert not any(seen.safe_by(list(two), False) for two in combinations(seen.clues.values(), 2))
    proof = judged(seen.drill)["proof"]
    chain = [seen.clues[cell] for cell in proof["numbers"] if cell in seen.clues]
    assert len(chain) == 3
    assert proof["safe"][0] in seen.safe_by(chain, counting=False)


@pytest.mark.parametrize("tutorial", get_args(TutorialId))
def test_the_chosen_cell_is_explained_first(tutorial):
    seen = Seen(tutorial, 0, 3)
    for cell in seen.chances.keys() - seen.flags:
        judgement = judged(seen.drill, cell)
        steps = judgement["proof"]["steps"]
        if seen.chances[cell] not in (0, 1):
            guess = judgement["proof"].get("guess")
            assert cell == guess or cell in [one["cell"] for one in steps[1]["named"]]
            continue
        found = "mines" if seen.chances[cell] else "safe"
        own = next(at for at, step in enumerate(steps) if cell in step[found])
        if judgement["right"]:
            assert own == len(steps) - 1
        assert not any(step["text"]["text"].startswith("Now for") for step in steps[:own])


def test_a_mine_is_answered_by_a_flag_and_opening_it_is_wrong():
    seen = Seen("numbers", 0, 1)
    mine = min(seen.plain)
    assert judged(seen.drill, mine)["right"]
    opened = tool("judge-drill", {"drill": seen.drill, "cell": mine})
    assert not opened["right"]
    assert "Flag it instead" in opened["reason"]["text"]


def test_the_window_widens_to_show_the_proof_of_the_chosen_cell():
    window = {"row": 0, "col": 2, "width": 3, "height": 1}
    drill = {"rows": ["01??0"], "mines": 1, "goal": "safe", "window": window, "near": (0, 1)}
    assert "window" not in judged(drill, (0, 1))
    judgement = judged(drill, (0, 0))
    assert judgement["window"] == {"row": 0, "col": 0, "width": 5, "height": 1}
    assert judgement["cell"] == (0, 2)
    assert judgement["proof"]["steps"][1]["mines"] == [(0, 2)]
    assert judgement["proof"]["safe"] == [(0, 3)]


@FEW
@given(seed=SEEDS)
def test_a_counting_drill_needs_the_count(seed):
    seen = Seen("count", 0, seed)
    assert not seen.safe_by(list(seen.clues.values()), counting=False)
    assert 0 in seen.chances.values()


@FEW
@given(seed=SEEDS, turn=st.integers(0, 4))
def test_one_number_answers_the_first_tutorial(seed, turn):
    seen = Seen("numbers", turn, seed)
    last = judged(seen.drill)["proof"]["steps"][-1]
    assert len(last["numbers"]) == 1
    if seen.drill["goal"] == "mine":
        assert last["mines"]
        assert set(last["mines"]) <= seen.plain - seen.flags
    else:
        assert set(last["safe"]) == seen.safe_by([seen.clues[last["numbers"][0]["cell"]]], False)


@pytest.mark.parametrize("tutorial", get_args(TutorialId))
@settings(FEW, max_examples=6)
@given(seed=SEEDS, turn=st.integers(0, 9))
def test_every_answer_is_judged_by_the_true_chances(tutorial, seed, turn):
    seen = Seen(tutorial, turn, seed)
    chances, goal = seen.chances, seen.drill["goal"]
    assert all(chances[flag] == 1 for flag in seen.flags)
    assert (0 in chances.values()) == (tutorial != "guess")
    choices = chances.keys() - seen.flags
    right = {cell for cell in choices if judged(seen.drill, cell)["right"]}
    assert 0 < 2 * len(right) <= len(choices)
    if goal != "50/50":
        wanted = 1 if goal == "mine" else min(chances.values())
        assert right == {cell for cell in choices if chances[cell] == wanted}
        return

    def witnesses(cell):
        return {cell, *(near for near in neighbours(cell, *seen.size) if chances.get(near, 0) < 1)}

    for cell in right:
        assert chances[cell] == 0.5
        assert any(witnesses(cell) - {cell, b} == witnesses(b) - {cell, b} for b in right - {cell})


def test_drills_differ_but_a_seed_gives_the_same_one():
    drills = [tool("drill", {"tutorial": "1-1", "round": 0, "seed": n % 30}) for n in range(31)]
    assert len({str(drill["rows"]) for drill in drills}) > 25
    assert drills[0] == drills[30]


@pytest.mark.parametrize(
    ("change", "cell", "cause"),
    [
        ({}, (9, 0), "not on the board"),
        ({}, (1, 0), "covered cell"),
        ({"mines": 5}, (0, 0), "contradictory"),
        ({"window": {"row": 1, "col": 0, "width": 3, "height": 2}}, None, "not on the board"),
    ],
)
def test_an_impossible_attempt_is_refused(change, cell, cause):
    window = {"row": 0, "col": 0, "width": 3, "height": 2}
    drill = {"rows": ["???", "121"], "mines": 2, "goal": "safe", "window": window, "near": (0, 0)}
    with pytest.raises(TilenookError, match=cause):
        judged(drill | change, cell)


def mistakes(record):
    return [(one["step"], one["lesson"], one["lost"]) for one in tool("mistakes", record)]


WALL = ["*.*", "...", "..."]


def test_a_loss_is_put_down_to_the_pattern_that_was_missed():
    assert mistakes(record_of(WALL, (2, 0), (0, 0))) == [(2, "1-2-1", True)]
    assert mistakes(record_of(WALL, (2, 0), (0, 1))) == []


def test_a_forced_guess_is_no_mistake_and_a_needless_one_is_even_if_it_was_lucky():
    assert mistakes(record_of(["*.", "..", ".."], (2, 0), (0, 0))) == []
    rows = ["*.*", "...", "*.*", "...", "..."]
    assert mistakes(record_of(rows, (4, 0), (0, 1))) == [(2, "1-2-1", False)]


def test_a_poor_guess_counts_when_it_loses():
    rows = [".*...", "*....", "....*"]
    assert mistakes(record_of(rows, (0, 0), (0, 1))) == [(2, "guess", True)]


def test_losses_on_one_deal_name_the_same_board():
    games = [(WALL, (0, 0)), (WALL, (0, 2)), (["*.*", "...", "*.*", "...", "..."], (0, 0))]
    records = [record_of(rows, (len(rows) - 1, 0), fatal) for rows, fatal in games]
    first, undone, other = (tool("mistakes", record)[-1] for record in records)
    assert first["key"] != undone["key"]
    assert first["board"] == undone["board"] != other["board"]


def test_a_game_with_superman_has_no_mistakes():
    assert mistakes(record_of(WALL, (2, 0), {"kind": "superman", "on": True}, (0, 0))) == []


def careless_game(seed):
    """Play on an intermediate board, with a click at random now and then."""
    chance = Random(seed)
    mines = set(chance.sample(range(40, 256), 40))
    game = game_on(*("".join(".*"[16 * r + c in mines] for c in range(16)) for r in range(16)))
    game.play({"kind": "open", "cell": [0, 0]})
    before = {}
    while not game.state.over:
        position = Position.from_view(game.view())
        safe = sorted(analyse(position).safe)
        cells = safe if safe and chance.random() < 0.9 else position.grid.find(position.cells, 9)
        game.play({"kind": "open", "cell": list(chance.choice(cells))})
        before[len(game.record()["entries"])] = position
    return game.record(), before


@pytest.mark.parametrize("seed", range(12))
def test_a_mistake_comes_back_turned_with_its_whole_proof_in_sight(seed):
    record, before = careless_game(seed)
    for mistake in tool("mistakes", record):
        choice = {"record": record, "step": mistake["step"], "seed": seed, "narrow": True}
        drill = tool("mistake-drill", choice)
        position = Position.parse("\n".join(drill["rows"]), drill["mines"])
        assert position in [way.position(before[mistake["step"]]) for way in SYMMETRIES[1:]]
        proof, window = judged(drill)["proof"], drill["window"]
        for number in proof["numbers"]:
            row, col = number[0] + window["row"], number[1] + window["col"]
            assert drill["rows"][row][col].isdigit()
            for r, c in neighbours((row, col), 16, 16):
                assert 0 <= r - window["row"] < window["height"]
                assert 0 <= c - window["col"] < window["width"]
        assert judged(drill, proof.get("guess") or proof["safe"][0])["right"]
