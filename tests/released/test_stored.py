"""What people have stored must open in every later version. Never edit these fixtures; add more."""

import json
from base64 import b64encode
from pathlib import Path

import pytest

from tests.cli.commands import tilenook
from tests.released.files import released_json
from tilenook.core import Session
from tilenook.core.search import finish
from tilenook.deck.files import read_deck
from tilenook.deck.pictures import take_pictures
from tilenook.games import GAMES, check_record
from tilenook.mines.formats.playing import performance_of
from tilenook.referee.tools import TOOLS

FIXTURES = Path(__file__).parents[1] / "fixtures/version-1"
BACKUP = json.loads((FIXTURES / "backup.json").read_bytes())
LINKS = json.loads((FIXTURES / "links.json").read_bytes())


# Version 1 of a save keyed a summary's figures by their English labels.
FIGURE_IDS = {
    "3BV": "bbbv",
    "3BV/s": "bbbv_per_s",
    "Efficiency": "efficiency",
    "Moves": "moves",
    "Score": "score",
    "Over par": "over_par",
}


@pytest.mark.parametrize("name", ["backup.json", "player-backup.json"])
def test_every_game_in_a_backup_replays_to_its_stored_summary(name):
    games = json.loads((FIXTURES / name).read_bytes())["games"]
    finished = [game for game in games if game["save"].get("summary")]
    assert {game["save"]["game"] for game in finished} == {"mines", "memory", "reflow"}
    for game in finished:
        session = Session.replay(GAMES[game["save"]["game"]], game["record"])
        stored = game["save"]["summary"]
        figures = {FIGURE_IDS[label]: value for label, value in stored["figures"].items()}
        summary = finish(session.rules.summary(session.state))
        # Version 1 did not give this figure of a lost game.
        summary["figures"].pop("bbbv_done", None)
        # Nor did it count clicks.
        for added in ("left_clicks", "right_clicks", "chords", "wasted_clicks", "flagless_ms"):
            summary["figures"].pop(added, None)
        # Nor did it say which pairs to repeat.
        summary.pop("to_repeat", None)
        assert summary == {**stored, "figures": figures}


@pytest.mark.parametrize("person", ["player", "teacher", "pupil"])
def test_the_engine_takes_every_game_and_deck_of_version_2(person):
    backup = released_json(2, f"{person}-backup")
    for game in backup["games"]:
        assert finish(check_record(game["record"])) == game["record"]
    for deck in backup["decks"]:
        assert read_deck(deck["deck"]) == deck["deck"]


def test_a_pupils_link_opens():
    fragment = released_json(2, "links")["deck-pupil-words"].partition("#deck=")[2]
    assert TOOLS["deck-from-fragment"](fragment)["origin"].startswith("class:")


def test_files_with_a_table_of_pictures_are_read():
    def with_table(value, version):
        taken = {}
        named = take_pictures(value, taken)
        urls = {
            name: f"data:{kind};base64,{b64encode(data).decode()}"
            for name, (kind, data) in taken.items()
        }
        assert urls
        return named | {"version": version, "pictures": urls}

    record = with_table(released_json(2, "record-pictures"), 2)
    assert finish(check_record(record)) == record
    deck = with_table(released_json(2, "deck-pictures"), 3)
    shown = json.loads(tilenook("deck", "-", "--json", input=json.dumps(deck)).stdout)
    assert shown["pairs"] == [[front["text"], back["text"]] for front, back in deck["pairs"]]


def test_links_open():
    assert TOOLS["deck-from-fragment"](LINKS["deck"]) == BACKUP["decks"][0]["deck"]
    replay = finish(TOOLS["record-from-fragment"](LINKS["replay"]))
    assert replay in [g["record"] for g in BACKUP["games"]]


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
        "file",
        "width",
        "height",
        "mines",
        "mine_positions",
        "bbbv",
        "openings",
        "islands",
    }
    ending = {"won": True, "time_s": performance_of(record).time_ms / 1000}
    expected = {**board, **ending, "file": str(tmp_path / "a.evf")}
    assert {key: replay[key] for key in expected} == expected


def test_inspect_names_each_bad_file_and_reads_the_rest(tmp_path):
    (tmp_path / "junk").write_text("hello")
    (tmp_path / "board").write_text("*..\n...")
    names = [str(tmp_path / name) for name in ("junk", "board", "absent", ".")]
    done = tilenook("mines", "inspect", *names, "-", "--json", input="**.\n...")
    lines = map(json.loads, done.stdout.splitlines())
    assert [(line["file"], line["mines"]) for line in lines] == [(names[1], 1), ("-", 2)]
    assert [line.split(": ")[0] for line in done.stderr.splitlines()] == [names[0], *names[2:]]
    assert done.returncode == 1
    plain = tilenook("mines", "inspect", names[1], names[1])
    assert (plain.returncode, len(plain.stdout.splitlines())) == (0, 2)
