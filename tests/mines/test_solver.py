from functools import cache
from itertools import combinations
from math import comb
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.mines.boards import neighbours
from tests.mines.brute import as_text, chances, numbers_of, positions
from tilenook.core import MalformedError, TilenookError
from tilenook.core.search import finish
from tilenook.mines import ContradictionError, Position, analyse
from tilenook.mines.bot import bot_wins
from tilenook.mines.grid import Grid
from tilenook.mines.solver import odds
from tilenook.mines.solver.coin_tosses import possible_tosses
from tilenook.mines.solver.survey import Survey


def analysed(width, height, shown, mines):
    return analyse(Position.parse(as_text(width, height, shown), mines))


def certain(truth, chance):
    return {cell for cell, value in truth.items() if value == chance}


@settings(max_examples=300)
@given(positions(), st.sampled_from([0, 0, 0, -2, -1, 1, 3]), st.booleans())
def test_the_odds_are_those_of_brute_force(position, miscount, misread):
    width, height, shown, mines = position
    if misread and shown:
        shown = {**shown, min(shown): (shown[min(shown)] + 1) % 9}
    position = width, height, shown, max(mines + miscount, 0)
    truth = chances(*position)
    if truth is None:
        with pytest.raises(ContradictionError, match="contradictory"):
            analysed(*position)
        return
    result = analysed(*position)
    rows = enumerate(result.probability)
    found = {(r, c): p for r, row in rows for c, p in enumerate(row) if p is not None}
    assert found == pytest.approx(truth, abs=1e-12)
    assert (result.safe, result.mines, result.exact) == (certain(truth, 0), certain(truth, 1), True)


@given(positions(7))
def test_past_the_budget_certainties_are_still_true(position):
    truth = analysed(*position)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(odds, "MOST_EDGES", 3)
        rough = analysed(*position)
        assert rough.safe <= truth.safe
        assert rough.mines <= truth.mines
        assert (rough.best in rough.safe) == bool(rough.safe)
    if rough.exact:
        assert rough.probability == [pytest.approx(row) for row in truth.probability]


def test_a_tangle_gets_marked_estimates():
    rng = Random(1)
    mined = {
        (r, c) for r in range(41) for c in range(41) if (r % 2 or c % 2) and rng.random() < 0.45
    }
    numbers = numbers_of(41, 41, mined)
    shown = {(r, c): numbers[r, c] for r in range(0, 41, 2) for c in range(0, 41, 2)}
    result = analysed(41, 41, shown, len(mined))
    assert not result.exact
    assert result.mines <= mined
    assert not result.safe & mined
    assert sum(p or 0 for row in result.probability for p in row) == pytest.approx(len(mined), 0.03)


@pytest.mark.parametrize("extra", [0, 1, 140, 335, 336])
def test_hundreds_of_parts_are_weighed_exactly(extra):
    # Each part holds one mine in its middle, or two at its ends. 170 cells are free.
    result = analyse(Position.parse("?1?1??" * 166 + "????", 166 + extra))
    ways = [comb(166, two) * comb(170, extra - two) for two in range(min(extra, 166) + 1)]
    expected = sum(two * count for two, count in enumerate(ways)) / sum(ways) / 166
    assert result.probability[0][600] == pytest.approx(expected, abs=1e-10)


def test_untouched_parts_are_not_counted_again(monkeypatch):
    analyse(Position.parse("?1???1?1??????", 4))
    counted, count = [], odds.count_layouts
    monkeypatch.setattr(odds, "count_layouts", lambda *given: counted.append(1) or count(*given))
    analyse(Position.parse("?1???1?1????1?", 4))
    assert len(counted) == 1


@settings(max_examples=60)
@given(positions(4))
def test_the_last_guesses_are_perfect(position):
    width, height, shown, mines = position
    covered = sorted({(r, c) for r in range(height) for c in range(width)} - shown.keys())

    def number(cell, laid):
        return sum(near in laid for near in neighbours(cell, width, height))

    def wins_after(cell, layouts, opened):
        parts = {}
        for laid in layouts:
            if cell not in laid:
                parts.setdefault(number(cell, laid), []).append(laid)
        return sum(wins(tuple(part), opened | {cell}) for part in parts.values())

    @cache
    def wins(layouts, opened):
        options = (wins_after(cell, layouts, opened) for cell in covered if cell not in opened)
        return 1 if len(layouts) == 1 else max(options)

    every = combinations(covered, mines)
    fitting = tuple(one for one in every if all(number(c, one) == n for c, n in shown.items()))
    if (best := analysed(*position).best) is None:
        assert len(covered) == mines
    else:
        assert wins_after(best, fitting, frozenset()) == wins(fitting, frozenset())


@settings(max_examples=60)
@given(positions(4))
def test_a_toss_leaves_another_layout_that_shows_the_same_numbers(position):
    width, height, shown, mines = position
    survey = Survey(Position.parse(as_text(*position[:3]), mines))
    found, unknown = finish(odds.find_odds(survey)), survey.as_bytes(survey.unknown)
    # The bot guesses only when no cell is safe.
    known = set(map(survey.cell_at, survey.spots(survey.mines | survey.safe)))
    tosses = {t for s in survey.spots(survey.unknown) for t in possible_tosses(found, unknown, s)}
    for toss in tosses:
        walls = known | set(map(survey.cell_at, toss[-1].spots))
        cells = sorted({survey.cell_at(spot) for clue in toss[:-1] for spot in clue.spots})
        first = {cells[0], cells[3]} if len(cells) == 4 else {cells[0]}
        one, other = (numbers_of(width, height, walls | m) for m in (first, set(cells) - first))
        assert shown.keys().isdisjoint(cells)
        assert all(one[cell] == other[cell] for cell in one.keys() & other.keys())


def test_a_corner_can_end_in_two_pairs_and_a_square():
    survey = Survey(Position.parse("?????\n" * 5, 5))
    found, unknown = finish(odds.find_odds(survey)), survey.as_bytes(survey.unknown)
    tosses = possible_tosses(found, unknown, survey.spot_of((0, 0)))
    walls = [list(map(survey.cell_at, toss[-1].spots)) for toss in tosses]
    assert walls == [[(0, 2), (1, 2)], [(2, 0), (2, 1)], [(2, 2)]]


def test_a_long_search_yields_often():
    text = "\n".join(["?1?1??" * 100, "?" * 600] * 3)
    assert len(list(odds.find_odds(Survey(Position.parse(text, 900))))) > 5
    assert finish(odds.find_odds(Survey(Position.parse(text, 900)))).mines == 900


def test_the_bot_wins_most_beginner_games():
    assert sum(bot_wins(Grid(9, 9), 10, "corner", f"test/{n}") for n in range(200)) >= 172


def test_a_flag_counts_as_covered_and_spacing_does_not_count():
    assert Position.parse("\ufeff1 F\r\n? ?\r\n\r\n", 1) == Position.parse("1?\n??", 1)


@pytest.mark.parametrize(
    ("text", "cause"),
    [("", "no board"), ("1?\n?", "Line 2 has 1"), ("1?\n9?", "'9'"), ("?" * 1001, "at most 1000")],
)
def test_bad_text_names_its_fault(text, cause):
    with pytest.raises(MalformedError, match=cause):
        Position.parse(text, 1)


@given(st.text("0123?F \n*é", max_size=30), st.integers(-1, 9))
def test_any_text_is_read_back_or_refused(text, mines):
    try:
        position = Position.parse(text, mines)
    except TilenookError:
        return
    assert Position.parse(str(position), mines) == position
