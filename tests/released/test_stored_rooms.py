"""A rooms database that the first release wrote must open whole in every later version."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tests.rooms.players import OPEN_SOCKETS, Player
from tools.serving import server_process

DUMP = Path(__file__).parents[1] / "fixtures/version-1/rooms-varied.sql"

TOGETHER, TURNS = "8jgv4dwsvw2tssy8", "tcm5nqbveczcyqbh"
NOT_STARTED, ALONE = "ejadz8td7vunawwx", "caqsvhvtzzcx5ymz"
MINES_RACE, MEMORY_RACE, REFLOW_RACE = "79q43p74rw6wd6bb", "apemrsxj78fswemq", "wtdq5f9n4byjsnhc"


@pytest.fixture(scope="module")
def enter(tmp_path_factory):
    """Come back to a seat in a stored room. Each seat's token is its number, repeated."""
    path = tmp_path_factory.mktemp("stored") / "rooms.db"
    with closing(sqlite3.connect(path)) as database:
        database.executescript(DUMP.read_text("utf-8"))
        # The server deletes rooms that have been idle for a month.
        database.execute("UPDATE rooms SET touched = strftime('%s')")
        database.commit()

    def come_back(code, seat=0):
        player = Player(address, code, str(seat) * 32)
        if player.refused:
            return player
        assert player.seat == seat
        return player.until(lambda: player.room and (player.view or not player.room["round"]))

    with server_process("--database", f"sqlite:///{path}") as (_, address), OPEN_SOCKETS:
        yield come_back


def picked(whole, *keys):
    return tuple(whole[key] for key in keys)


@pytest.mark.parametrize(
    ("code", "game", "way", "options"),
    [
        (TOGETHER, "mines", "together", {"helps": True, "lives": 3}),
        (TURNS, "memory", "turns", {"helps": False, "computers": ["forgetful", "perfect"]}),
        (NOT_STARTED, "memory", "turns", {"helps": False, "computers": ["attentive"]}),
        (ALONE, "mines", "alone", {"helps": True, "lives": 1}),
        (MINES_RACE, "mines", "race", {"helps": False, "lives": 2}),
        (MEMORY_RACE, "memory", "race", {"helps": False, "computers": []}),
        (REFLOW_RACE, "reflow", "race", {"helps": True}),
    ],
)
def test_a_room_keeps_its_game_way_and_options(enter, code, game, way, options):
    room = enter(code).room
    assert picked(room, "game", "way", "host") == (game, way, 0)
    assert {name: room["options"][name] for name in options} == options


def test_every_kind_of_lobby_fact_still_holds(enter):
    room = enter(TOGETHER).room
    members = [picked(member, "seat", "name", "watching") for member in room["members"]]
    assert members == [(0, "Ada", False), (1, "Bob", False), (2, "Cy", True)]
    assert picked(room, "locked", "round", "over") == (True, 2, False)
    assert (enter(TOGETHER, 3).refused, enter(TOGETHER, 4).refused) == ("removed", "locked")


def test_a_shared_minefield_plays_on(enter):
    guest = enter(TOGETHER, 1)
    assert picked(guest.view["standing"], "lives", "flags_left", "aids") == (2, 1, ["hint"])
    assert guest.move("open", cell=[0, 2]) is None
    assert guest.view["standing"]["safe_left"] == 15


def test_a_turn_that_was_half_taken_plays_on(enter):
    host = enter(TURNS)
    assert [tally["pairs"] for tally in host.view["standing"]["tallies"]] == [1, 0, 0, 0]
    assert enter(TURNS, 1).move("flip", card=4) == "not-your-turn"
    assert host.move("flip", card=4) is None
    assert host.view["standing"]["tallies"][0]["pairs"] == 2


def test_a_room_that_never_started_starts_with_its_computer(enter):
    host = enter(NOT_STARTED)
    host.start()
    players = [tally["player"] for tally in host.view["standing"]["tallies"]]
    assert players == [{"kind": "person", "seat": 0}, {"kind": "computer", "strength": "attentive"}]


def test_a_game_alone_plays_on(enter):
    player = enter(ALONE)
    assert player.move("open", cell=[0, 2]) is None
    assert player.view["standing"]["safe_left"] == 15


@pytest.mark.parametrize(
    ("code", "ranking"),
    [
        (MINES_RACE, [("Ada", True, False, 0, 725), ("Bo", False, False, 0, None)]),
        (MEMORY_RACE, [("Ada", True, True, 0, 708), ("Bo", True, True, 0, 761)]),
        (REFLOW_RACE, [("Ada", True, True, 3, 740), ("Bo", False, False, 1, None)]),
    ],
)
def test_a_race_keeps_its_ranking(enter, code, ranking):
    racers = enter(code).room["ranking"]
    assert [picked(racer, "name", "over", "won", "cost", "time_ms") for racer in racers] == ranking


def test_a_finished_race_gives_its_results_and_records(enter):
    host = enter(MEMORY_RACE)
    assert host.room["hardest"] == [["a – x", 1], ["b – y", 1]]
    assert len(host.request("results")["result"].splitlines()) == 3
    assert json.dumps(host.request("record", 1)["result"]).count('"flip"') == 8
