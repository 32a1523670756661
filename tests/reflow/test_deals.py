"""Chosen deals, the path, and what a record may claim."""

from copy import deepcopy
from itertools import product
from random import Random

import pytest

from tilenook.core import RecordError, Session
from tilenook.core.search import finish
from tilenook.reflow import Reflow, solve
from tilenook.reflow.ribbon import RUN, WIDTHS, after_move, pop_runs
from tilenook.reflow.wire import PARS, PATH


def lines_to_par(ribbon, par):
    """Try every line, and give each that clears the ribbon as the ribbons along it."""
    lines = set()
    for widths in product(WIDTHS, repeat=par):
        line = [ribbon.encode()]
        for width in widths:
            line.append(line[-1] and after_move(line[-1], width))
        if line[-1] == b"":
            lines.add(tuple(line))
    return lines


@pytest.mark.parametrize(("level", "seed"), list(product(PARS, range(5))))
def test_a_deal_has_its_levels_par_few_lines_to_it_and_defeats_greed(level, seed):
    deal = finish(Reflow().deal({"level": level}, Random(seed)))["deal"]
    assert len(solve(deal["ribbon"])) == deal["par"] == PARS[level]
    assert len(lines_to_par(deal["ribbon"], deal["par"])) in (1, 2)
    left = deal["ribbon"].encode()
    for _ in range(deal["par"]):
        options = [one for width in WIDTHS if (one := after_move(left, width)) is not None]
        left = min(options, key=len, default=left)
    assert left


def places_in_runs(ribbon, width, step):
    """Give the places in runs along a row, with a step of 1, or else down a column."""
    lines = (range(at, at + RUN * step, step) for at in range(len(ribbon) - (RUN - 1) * step))
    return {
        at
        for line in lines
        if len({ribbon[at] for at in line}) == 1 and (step > 1 or line[0] % width <= width - RUN)
        for at in line
    }


def ideas_of_move(ribbon, width):
    across, down = places_in_runs(ribbon, width, 1), places_in_runs(ribbon, width, width)
    popped, left = len(across | down), after_move(ribbon, width) or b""
    found = {
        "row": across,
        "column": down,
        "cross": across & down,
        "crumble": len(left) < len(ribbon) - popped,
        "setup": left and popped <= RUN + 1 < max(pop_runs(ribbon, one).count(0) for one in WIDTHS),
    }
    return {idea for idea, shown in found.items() if shown}


def ideas_of(ribbon, widths):
    ideas = set()
    for at, width in enumerate(widths):
        ideas.update(ideas_of_move(ribbon, width))
        if at and width == widths[at - 1]:
            ideas.add("again")
        ribbon = after_move(ribbon, width) or b""
    return ideas


@pytest.mark.parametrize("puzzle", PATH)
def test_one_line_alone_solves_a_puzzle_of_the_path_and_it_uses_its_ideas(puzzle):
    widths = solve(puzzle["ribbon"])
    assert len(lines_to_par(puzzle["ribbon"], len(widths))) == 1
    assert set(puzzle["ideas"]) <= ideas_of(puzzle["ribbon"].encode(), widths)


@pytest.fixture
def game():
    game = Session(Reflow(), {"ribbon": "CAABCACBCACABBBACABBCCBA"})
    game.play_due(1000)
    for width in (8, 7, 3):
        game.play({"kind": "pop", "width": width}, now=9000)
    return game


def test_the_thinking_before_the_first_move_is_timed(game):
    assert finish(game.rules.summary(game.state))["time_ms"] == 8000


def test_a_record_cannot_misstate_its_par_or_a_dead_end(game):
    records = [deepcopy(game.record()) for _ in range(3)]
    records[0]["entries"][0]["fact"]["deal"]["par"] = 4
    records[1]["entries"][0]["fact"]["deal"]["par"] = 2
    records[2]["entries"][1]["fact"]["dead_end"] = True
    for record in records:
        with pytest.raises(RecordError, match=r"its par|can be cleared"):
            Session.replay(Reflow(), record)
