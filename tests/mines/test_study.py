import subprocess
import sys

import pytest

from tests.mines.boards import game_on
from tests.mines.files import played_at_random
from tilenook.core import RecordError, Session
from tilenook.core.search import finish
from tilenook.mines import Minesweeper, Position, analyse, measure, read_game, review
from tilenook.mines.formats.exchange import write_game


@pytest.mark.parametrize("seed", range(12))
def test_a_review_lists_exactly_the_clicks_that_the_analyser_finds_risky(seed):
    record = played_at_random(seed)
    game, expected, opened = Session(Minesweeper(), record["setup"]), {}, False
    for number, entry in enumerate(record["entries"]):
        move = entry["fact"]["move"]
        if move["kind"] == "open" and opened:
            found = analyse(Position.from_view(game.view()))
            if risk := found.probability[move["cell"][0]][move["cell"][1]]:
                expected[number] = (tuple(move["cell"]), risk, bool(found.safe) or risk == 1)
        opened |= move["kind"] == "open"
        game.commit(entry)
    assert expected == {
        click["move"]: (click["cell"], click["risk"], click["verdict"] == "mistake")
        for click in review(record)
        if record["entries"][click["move"]]["fact"]["move"]["kind"] == "open"
    }


@pytest.mark.parametrize("seed", range(4))
def test_measures_agree_with_the_statistics(seed):
    record = played_at_random(seed)
    summary = finish(Minesweeper().summary(Session.replay(Minesweeper(), record).state))
    found = measure(record)
    assert {key: found[key] for key in summary["figures"]} == summary["figures"]
    assert (found["won"], found["time_s"]) == (summary["won"], summary["time_ms"] / 1000)


@pytest.mark.parametrize("function", [measure, review])
def test_a_damaged_record_is_refused(function):
    record = played_at_random(0)
    record["entries"][0]["fact"] = {}
    with pytest.raises(RecordError):
        function(record)


def test_the_readers_are_not_loaded_for_a_first_move():
    code = "import sys, tilenook.browser; sys.exit('tilenook.mines.formats' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


@pytest.mark.parametrize("options", [{"shared": True}, {"lives": 2}])
def test_a_team_or_a_spare_life_counts_as_assisted_outside_the_statistics_too(options):
    game = game_on("*.*.", **options)
    for col in (0, 1, 3) if "lives" in options else (1, 3):
        game.play({"kind": "open", "cell": (0, col)})
    assert finish(game.rules.summary(game.state))["assisted"]
    assert measure(game.record())["assisted"]
    assert read_game(write_game(game.record(), "rawvf")[0])["setup"]["practice"]


@pytest.mark.parametrize("extension", ["evf", "rawvf"])
def test_a_win_with_a_spare_life_is_written_as_a_loss_at_its_first_mine(extension):
    game = game_on("*.*.*.", lives=3)
    for second, col in enumerate((1, 0, 2, 3, 5)):
        game.play({"kind": "open", "cell": (0, col)}, now=1000 * second)
    assert measure(game.record())["won"]
    data, notes = write_game(game.record(), extension)
    written = measure(read_game(data))
    assert (written["won"], written["clicks"], written["time_s"]) == (False, 2, 1.0)
    assert "ends at its first mine" in str(*notes)
