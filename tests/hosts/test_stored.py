"""What people have stored must open in every later version. Never edit these fixtures; add more."""

import json
from hashlib import sha256
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.core.strategies import damaged
from tests.hosts.commands import tilenook
from tilenook.core import Session, TilenookError
from tilenook.core.contract import finish
from tilenook.games import GAMES
from tilenook.host.backup import read_backup
from tilenook.host.tools import TOOLS, daily
from tilenook.mines.formats.playing import performance_of

FIXTURES = Path(__file__).parents[1] / "fixtures"
BACKUP = json.loads((FIXTURES / "backup-1.json").read_bytes())
LINKS = json.loads((FIXTURES / "links-1.json").read_bytes())


def fingerprint(game, record):
    deal = str(performance_of(record).board) if game == "mines" else record["setup"]["deal"]
    return sha256(json.dumps(deal, sort_keys=True).encode()).hexdigest()[:12]


DAILIES = {
    ("mines", "2026-12-25"): "df76ce53ecb4",
    ("mines", "2027-02-28"): "88f8e3d8fb40",
    ("mines", "2030-07-04"): "f53698ac7219",
    ("memory", "2026-12-25"): "7a1b94d60954",
    ("memory", "2027-02-28"): "b1d440fe0464",
    ("memory", "2030-07-04"): "6e3dfcdc0b15",
    ("reflow", "2026-12-25"): "6d7eee469927",
    ("reflow", "2027-02-28"): "5c8cda273d63",
    ("reflow", "2030-07-04"): "8e0fa867504a",
}


@pytest.mark.parametrize(("game", "date"), DAILIES)
def test_the_daily_puzzles_are_pinned(game, date):
    assert fingerprint(game, finish(daily({"game": game, "date": date}))) == DAILIES[game, date]


def test_every_game_in_the_backup_replays_to_its_stored_summary():
    finished = [game for game in finish(read_backup(BACKUP))["games"] if game["save"]["over"]]
    assert {game["save"]["game"] for game in finished} == {"mines", "memory", "reflow"}
    for game in finished:
        session = Session.replay(GAMES[game["save"]["game"]], game["record"])
        assert finish(session.rules.summary(session.state)) == game["save"]["summary"]


def test_links_open():
    assert TOOLS["deck-from-fragment"](LINKS["deck"]) == BACKUP["decks"][0]["deck"]
    assert TOOLS["record-from-fragment"](LINKS["replay"]) in [g["record"] for g in BACKUP["games"]]


@given(st.data())
def test_a_damaged_backup_is_read_or_refused_clearly(data):
    backup = damaged(data, BACKUP)
    try:
        assert finish(read_backup(backup)) == backup
    except TilenookError as error:
        message = str(error)
        assert message.endswith(".")


def test_inspect_and_convert(tmp_path):
    record = next(
        g["record"] for g in BACKUP["games"] if g["save"]["game"] == "mines" and g["save"]["over"]
    )
    assert (
        tilenook("mines", "convert", "-", tmp_path / "a.evf", input=json.dumps(record)).returncode
        == 0
    )
    assert (
        "none of the moves"
        in tilenook("mines", "convert", tmp_path / "a.evf", tmp_path / "a.mbf").stderr
    )
    replay, board = (
        json.loads(tilenook("mines", "inspect", tmp_path / name, "--json").stdout)
        for name in ("a.evf", "a.mbf")
    )
    assert set(board) == {
        "width",
        "height",
        "mines",
        "mine_positions",
        "bbbv",
        "openings",
        "islands",
    }
    assert replay == {**board, "won": True, "time_s": performance_of(record).time_ms / 1000}
