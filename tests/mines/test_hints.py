import re
from itertools import product
from random import Random

import pytest
from hypothesis import given, settings

from tests.mines.brute import as_text, chances, clues_of, layouts, positions
from tilenook.core import Session
from tilenook.core.search import finish
from tilenook.mines import Minesweeper, Position, analyse
from tilenook.mines.coach.hints import explain, explain_cell


def hint(text, mines):
    return finish(explain(Position.parse(text, mines)))


def outcomes(width, height, shown, mines, step, given, counting):
    """Yield the mines of each layout that fits the step's own numbers and the `given` cells."""
    clues = clues_of(width, height, shown)
    own = [clues[number["cell"]] for number in step["numbers"]]
    own = [(near - {one for one in given if not given[one]}, number) for near, number in own]
    known = frozenset(cell for cell in given if given[cell])
    cells = list(dict.fromkeys(one for near, _ in own for one in sorted(near - known)))
    rest = set(product(range(height), range(width))).difference(shown, given, cells)
    for laid in layouts(own, cells, known):
        left = mines - len(laid)
        if not counting or 0 < left < len(rest):
            yield from (laid, laid | rest)
        elif left in (0, len(rest)):
            yield laid | rest if left else laid


def check_steps(found, width, height, shown, mines):
    """Hold each step to its own numbers, and to what earlier steps proved or supposed."""
    clues, proved, letters = clues_of(width, height, shown), {}, {}
    # For each open supposition: its cell, and all that was supposed before it.
    opened, supposed, failed = [], {}, False
    for step in found["steps"]:
        text = step["text"]["text"]
        assert len(text) <= 140
        assert not re.search(r"\. |column|No short chain", text)
        given = dict.fromkeys(step["known"], True) | dict.fromkeys(step.get("cleared", ()), False)
        assert given.items() <= proved.items()
        for number in step["numbers"]:
            if "label" in number:
                assert letters.setdefault(number["label"], number["cell"]) == number["cell"]
                row, col = number["cell"]
                assert f"row {row + 1}, column {col + 1}" in step["spoken"]["text"]
        marks = step.get("supposed", step)
        now = dict.fromkeys(marks["safe"], False) | dict.fromkeys(marks["mines"], True)
        if text.startswith("Suppose"):
            cell = step["named"][-1]["cell"]
            assert now == supposed | {cell: "a mine" in text}
            opened.append((cell, supposed))
        elif text.startswith("So "):
            cell, before = opened.pop()
            assert failed
            assert now == before | {cell: not supposed[cell]}
        elif "as many covered" in text or "has just" in text:
            full = [clues[number["cell"]] for number in step["numbers"]]
            assert all(len(near) == number for near, number in full)
            assert now == dict.fromkeys(set().union(*(near for near, _ in full)), True)
        elif now:
            counting = bool(re.search("in common|left to find|every mine|as cells|board has", text))
            fitting = list(outcomes(width, height, shown, mines, step, given | supposed, counting))
            assert not (text.startswith("But") and fitting)
            assert all((cell in laid) == now[cell] for laid in fitting for cell in now)
        failed = text.startswith("But")
        supposed = now if opened else {}
        proved |= {} if opened else now
    assert not opened


@settings(max_examples=400)
@given(positions(8))
def test_every_step_follows_from_the_board_and_the_steps_before_it(position):
    width, height, shown, mines = position
    text = as_text(width, height, shown)
    result, found = analyse(Position.parse(text, mines)), hint(text, mines)
    check_steps(found, *position)
    assert bool(found["safe"]) == bool(result.safe)
    assert (found["safe"] or [found.get("guess")])[0] == result.best


@settings(max_examples=60)
@given(positions(6))
def test_any_cell_is_proved_or_given_its_chances(position):
    width, height, shown, mines = position
    board = Position.parse(as_text(width, height, shown), mines)
    for cell, chance in chances(*position).items():
        found = finish(explain_cell(board, cell))
        check_steps(found, *position)
        last = found["steps"][-1]
        assert (cell in last["safe"], cell in last["mines"]) == (chance == 0, chance == 1)
        if 0 < chance < 1:
            assert f"X is the cell at row {cell[0] + 1}, column" in last["spoken"]["text"]
            said = re.search(r"([\d.]+)%", last["text"]["text"])[1]
            assert float(said) == pytest.approx(100 * chance, abs=0.101)


@pytest.mark.parametrize("seed", range(4))
def test_the_steps_hold_through_a_whole_no_guess_game(seed):
    setup = {"width": 16, "height": 16, "mines": 55, "no_guess": True}
    game = Session(Minesweeper(), setup, Random(seed))
    game.play({"kind": "open", "cell": (3, 3)})
    while game.view()["standing"]["status"] == "playing":
        position = Position.from_view(game.view())
        shown = {divmod(at, 16): look for at, look in enumerate(position.cells) if look < 9}
        found = finish(explain(position))
        check_steps(found, 16, 16, shown, 55)
        game.play({"kind": "open", "cell": found["safe"][0]})
    assert game.view()["standing"]["status"] == "won"


@pytest.mark.parametrize("seed", range(3))
def test_every_deep_step_of_a_hard_board_is_a_chain_that_holds(seed):
    game = Session(
        Minesweeper(), {"width": 9, "height": 9, "mines": 16, "hard": True}, Random(seed)
    )
    game.play({"kind": "open", "cell": (4, 4)})
    rules = set()
    while game.view()["standing"]["status"] == "playing":
        position = Position.from_view(game.view())
        shown = {divmod(at, 9): look for at, look in enumerate(position.cells) if look < 9}
        found = finish(explain(position))
        check_steps(found, 9, 9, shown, 16)
        rules.add(found["rule"])
        game.play({"kind": "open", "cell": found["safe"][0]})
    assert game.view()["standing"]["status"] == "won"
    assert finish(game.advise({"kind": "hardest"}))["hint"]["rule"] in rules & {"cases", "count"}


@pytest.mark.parametrize(
    ("text", "mines", "pattern", "reduced", "words"),
    [
        ("1?1??", 2, "number", False, "The 1 at A already touches one mine"),
        ("11?\n???", 2, "1-1", False, "The 1 at A still needs one mine in cells that B touches"),
        ("?11??\n1????\n?3??2", 5, "pair", False, "The 3 at A still needs three"),
        ("1???\n?211", 2, "1-2", False, "The 2 at A still needs two"),
        ("???21?\n?3????\n2?212?", 5, "1-1", True, "The 2 at A still needs one"),
        ("?????\n?????\n3?321", 8, "1-2-1", True, "A, B and C still need 1-2-1:"),
        ("121\n???", 2, "1-2-1", False, "A, B and C still need 1-2-1"),
        ("1221\n????", 2, "1-2-2-1", False, "A, B, C and D still need 1-2-2-1"),
        ("???\n?1?\n?1?", 2, "hole", False, "so B’s other neighbours are safe"),
        ("1??????\n???????\n???1?21", 7, "cases", False, "So X cannot be a mine: it is safe."),
        ("?1??", 1, "count", False, "need the one mine that is left"),
        ("1??", 1, "count", False, "That accounts for every mine"),
        ("?1?", 1, "50/50", False, "two equally likely cells"),
        ("1?\n??", 1, "guess", False, "with a risk of 33.3%"),
    ],
)
def test_the_pattern_is_named(text, mines, pattern, reduced, words):
    found = hint(text, mines)
    assert (found["pattern"], found["reduced"]) == (pattern, reduced)
    assert words in found["steps"][-1]["text"]["text"]


def test_the_reason_needs_no_board_beside_it():
    assert hint("1?1??", 2)["reason"]["text"] == (
        "B is the 1 at row 1, column 1. The 1 at B has just one covered neighbour, so that is a "
        "mine. Mined: row 1, column 2. A is the 1 at row 1, column 3. The 1 at A already touches "
        "one mine, so its other neighbour is safe. Safe: row 1, column 4."
    )


def test_a_position_with_only_mines_left_says_so():
    assert hint("1?", 1)["rule"] == "none"
