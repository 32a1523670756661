"""The budgets count steps, so these tests count steps too. benchmarks/hostile.py has the times."""

from random import Random
from unittest.mock import patch

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.mines import hostile
from tests.mines.brute import as_text, positions
from tilenook.core import IllegalMoveError
from tilenook.core.search import finish
from tilenook.mines import ContradictionError, Position, analyse, new_board
from tilenook.mines.coach import chains
from tilenook.mines.coach.hints import explain
from tilenook.mines.fair import bits, repair
from tilenook.mines.solver import counting, odds
from tilenook.mines.solver.counting import count_layouts
from tilenook.mines.solver.estimating import check_total, simplify
from tilenook.mines.solver.parts import clues_by_spot, pair_deductions, split
from tilenook.mines.solver.survey import Survey


def parts_of(position):
    return split(finish(Survey(position).clues()))


def strip(numbers):
    covered = "?" * (2 * numbers + 1)
    return parts_of(Position.parse(f"{covered}\n{'?3' * numbers}?\n{covered}", 0))[0]


def test_long_integers_are_charged_for():
    short, long = finish(count_layouts(strip(10))), finish(count_layouts(strip(50)))
    assert short.arithmetic < short.cost
    assert long.arithmetic > 5 * long.cost
    assert not long.fits(long.cost)
    assert finish(count_layouts(strip(50), long.cost)) is None
    # Few edges, but counting these took minutes.
    assert finish(count_layouts(strip(499))) is None


@given(positions(7))
def test_a_small_part_is_counted_as_a_large_one_would_be(position):
    width, height, shown, mines = position
    for part in parts_of(Position.parse(as_text(width, height, shown), mines)):
        with patch.object(counting, "_SMALL_BITS", 0):
            as_large = finish(count_layouts(part))
        assert finish(count_layouts(part)) == as_large


def test_a_remembered_part_is_charged_as_a_new_one(monkeypatch):
    part = strip(50)
    assert finish(odds.weigh([part], 253, 95)).exact
    monkeypatch.setattr(odds, "MOST_EDGES", odds.memo[part].cost)
    assert not finish(odds.weigh([part], 253, 95)).exact


@pytest.mark.parametrize(("mines", "cause"), [(560, "fewer"), (110, "more"), (None, None)])
def test_a_tangle_that_cannot_hold_the_count_is_refused(monkeypatch, mines, cause):
    monkeypatch.setattr(odds, "MOST_EDGES", 2000)
    position = hostile.lattice(31)
    if cause is None:
        assert not analyse(position).exact
    else:
        with pytest.raises(ContradictionError, match=f"need {cause} mines"):
            analyse(Position(position.grid, position.cells, mines))


@given(positions(7), st.booleans())
def test_a_total_that_is_possible_is_never_refused(position, at_least):
    width, height, shown, mines = position
    for part in parts_of(Position.parse(as_text(width, height, shown), mines)):
        for piece in finish(simplify(part))[1]:
            totals = finish(count_layouts(piece)).mines
            finish(check_total([piece], totals[-1 if at_least else 0], at_least))
            index = clues_by_spot(piece)
            assert not any(any(pair_deductions(clue, index)) for clue in piece)


def test_a_hint_past_its_budget_is_still_right_and_says_that_it_has_no_chain(monkeypatch):
    position = Position.parse("1??????\n???????\n???1?21", 7)
    monkeypatch.setattr(chains, "_BUDGET", 0)
    found = finish(explain(position))
    assert found["safe"][0] in analyse(position).safe
    assert found["steps"][-1]["text"]["text"].startswith("No short chain shows it")


def test_filling_nearly_every_cell_takes_few_draws():
    class Counting(Random):
        draws = 0

        def getrandbits(self, bits):
            self.draws += 1
            return super().getrandbits(bits)

    chance, cells = Counting(1), bits.rectangle(0, 0, 60, 60, 61)
    mines = bits.scatter(3597, cells, chance)
    assert (mines.bit_count(), mines & cells) == (3597, mines)
    assert chance.draws < 1500


def test_slow_progress_on_a_no_guess_board_ends(monkeypatch):
    assert new_board(100, 100, 3500, no_guess=True, chance=Random(1)).mines == 3500
    monkeypatch.setattr(repair, "_MOST_REPAIRS", 100)
    monkeypatch.setattr(repair, "_REPAIRS_PER_WINDOW", 10)
    with pytest.raises(IllegalMoveError, match="fewer mines"):
        new_board(100, 100, 3500, no_guess=True, chance=Random(1))
