import json

import pytest

from tests.cli.commands import complaint, tilenook


def test_deck_prints_pairs_and_notes():
    options = ["--columns", "3,1", "--separator", "tab", "--row-separator", "/"]
    result = tilenook("deck", "-", *options, "--json", input="a\tb\tc/d\te/f\tg\th")
    read = json.loads(result.stdout)
    assert (read["pairs"], len(read["notes"])) == ([["c", "a"], ["h", "f"]], 1)
    assert tilenook("deck", "-", input="a = b").stdout == "a\tb\n"


@pytest.mark.parametrize(
    ("options", "cause"),
    [(["--columns", "x"], "--columns"), (["--encoding", "x"], "encoding"), ([], "No row")],
)
def test_bad_input_is_named(options, cause):
    assert cause in complaint("deck", "-", *options, "--header", input="a,b")
