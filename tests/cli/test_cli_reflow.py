import json

import pytest

from tests.cli.commands import complaint, tilenook


@pytest.mark.parametrize(
    ("ribbon", "widths"), [("CAABCACBCACABBBACABBCCBA", [8, 7, 3]), ("abc", None)]
)
def test_solve_prints_a_shortest_solution(ribbon, widths):
    assert json.loads(tilenook("reflow", "solve", ribbon, "--json").stdout) == {"widths": widths}


def test_solve_reads_standard_input():
    result = tilenook("reflow", "solve", "-", input="\ufeffAAAB\r\n")
    assert result.stdout == "Par 1\nWidth 3 leaves nothing\n"


@pytest.mark.parametrize(("ribbon", "cause"), [("A7", "'7'"), ("A" * 201, "at most 200")])
def test_a_bad_ribbon_is_named(ribbon, cause):
    assert cause in complaint("reflow", "solve", ribbon)
