"""A rooms database that a release wrote must open whole in every later version."""

import csv
import json
import re
import sqlite3
import time
from base64 import b64decode
from contextlib import ExitStack, closing
from hashlib import sha256

import httpx
import pytest
from alembic.command import upgrade
from alembic.config import Config
from sqlalchemy import create_engine, select, text

from tests.classes.people import Member
from tests.released.files import released_browser, released_file
from tests.rooms.players import OPEN_SOCKETS, Player
from tilenook.core import Session
from tilenook.games import GAMES
from tilenook.rooms.storage import schema
from tools.services import find_program, postgres
from tools.serving import server_process

DUMP = released_file(1, "rooms-varied.sql")

TOGETHER, TURNS = "8jgv4dwsvw2tssy8", "tcm5nqbveczcyqbh"
NOT_STARTED, ALONE = "ejadz8td7vunawwx", "caqsvhvtzzcx5ymz"
MINES_RACE, MEMORY_RACE, REFLOW_RACE = "79q43p74rw6wd6bb", "apemrsxj78fswemq", "wtdq5f9n4byjsnhc"
HOMEWORK, LESSON = "u7msvhtkkwmb269s", "9csy65q2s5yyvk9z"
CLOSES = 1802649599
FRIENDS_RACE, FRIENDS_TOGETHER = "msg7y94wcrp7shte", "85754nbzrbjqwht7"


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
    assert room["options"] == options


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
    hardest = [(one["text"], one["count"]) for one in host.room["hardest"]]
    assert hardest == [("a – x", 1), ("b – y", 1)]
    assert len(host.request("results")["result"].splitlines()) == 5
    assert json.dumps(host.request("record", 1)["result"]).count('"flip"') == 8


@pytest.fixture(scope="module", params=["sqlite", "postgresql"])
def return_to(request, tmp_path_factory):
    """Come back to a database of version 2, whose lesson and homework were left 100 days ago."""
    with ExitStack() as stack:
        url = f"sqlite:///{tmp_path_factory.mktemp('stored')}/rooms.db"
        if request.param == "postgresql":
            if not find_program("initdb"):
                pytest.skip("PostgreSQL could not be installed")
            url = stack.enter_context(postgres()).url
        engine = create_engine(url.replace("postgresql:", "postgresql+psycopg:"))
        stack.callback(engine.dispose)
        with engine.begin() as connection:
            load_version_2(connection)
        _, address = stack.enter_context(server_process("--database", url))
        stack.enter_context(OPEN_SOCKETS)

        def come_back(code, person):
            token = released_browser(2, person)["localStorage"][f"tilenook-seat-1:{code}"]
            player = Player(address, code, token)
            return player.until(lambda: player.room)

        come_back.engine = engine
        yield come_back


def load_version_2(connection):
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", "tilenook.database:upgrades")
    upgrade(config, "0002")
    with closing(sqlite3.connect(":memory:")) as dump:
        dump.executescript(released_file(2, "rooms.sql").read_text("utf-8"))
        for fact in dump.execute("SELECT * FROM facts"):
            connection.execute(schema.facts.insert().values(fact))
    for code, days in [(HOMEWORK, 100), (LESSON, 100), (FRIENDS_RACE, 1), (FRIENDS_TOGETHER, 1)]:
        row = {"code": code, "touched": int(time.time()) - days * 86_400}
        connection.execute(text("INSERT INTO rooms VALUES (:code, :touched)"), row)


def test_version_2_knows_its_lasting_rooms_and_holds_each_picture_once(return_to):
    with return_to.engine.connect() as connection:
        lasting = connection.execute(text("SELECT code, closes FROM rooms WHERE lasting")).all()
        bodies = connection.scalars(text("SELECT body FROM facts")).all()
        pictures = connection.execute(text("SELECT name, data FROM pictures")).all()
    assert sorted(lasting) == [(LESSON, 0), (f"class:{HOMEWORK}", CLOSES), (HOMEWORK, CLOSES)]
    assert "data:image" not in str(bodies)
    released = re.findall(r'base64,([^"]+)', released_file(2, "rooms.sql").read_text("utf-8"))
    assert sorted(bytes(data) for _, data in pictures) == sorted(map(b64decode, set(released)))


def test_version_2_gives_the_results_that_it_gave(return_to):
    released = released_file(2, "lesson-results.csv").read_bytes().decode()
    assert return_to(LESSON, "teacher").request("results")["result"] == released


def class_of(player):
    return Member(player.address, player.room["work"]["class_code"], player.token)


def test_version_2_homework_is_a_class_with_its_names_times_and_marks(return_to):
    teacher = class_of(return_to(HOMEWORK, "teacher"))
    sheet = csv.DictReader(released_file(2, "homework-results.csv").read_text("utf-8").splitlines())
    totals = {row["Name"]: row for row in sheet if row["Round"] == "Total"}
    assert teacher.names() == list(totals)
    for name, right in [("Bo", 7), ("Ana", 4)]:
        mark = teacher.marks[HOMEWORK, teacher.row(name)["id"]]
        assert (mark["right"], mark["out_of"]) == (right, 8)
        assert mark["done"] == (totals[name]["Result"] == "finished")
        assert mark["time_ms"] / 1000 == float(totals[name]["Seconds"])
    (work,) = teacher.view["work"]
    assert (work["title"], work["closes_at"]) == ("Colours", 1000 * CLOSES)
    assert teacher.command("change-work", room=HOMEWORK, closes_at=None) is None
    ana = return_to(HOMEWORK, "pupil")
    assert (ana.room["rounds_done"], ana.room["rounds"]) == (1, 2)
    assert ana.request("own-game", number=1)["result"]["summary"]["time_ms"] == 6903


def test_version_2_homework_plays_on_with_its_pictures(return_to):
    teacher = class_of(return_to(HOMEWORK, "teacher"))
    assert teacher.command("change-work", room=HOMEWORK, closes_at=None) is None
    ana = return_to(HOMEWORK, "pupil")
    ana.until(lambda: ana.view)
    assert (ana.round, bool(ana.pictures)) == (2, True)
    assert [f"sha256:{sha256(ana.fetch(one).content).hexdigest()}" for one in ana.pictures] == (
        ana.pictures
    )
    with return_to.engine.connect() as connection:
        first = select(schema.facts.c.body).filter_by(room=HOMEWORK, log="lobby", seq=0)
        founded = connection.scalar(first)
    cards = ana.view["cards"].values()
    places = {card["face"]["text"]: card["place"] for card in cards if card["state"] != "matched"}
    for pair in json.loads(founded)["setup"]["deck"]:
        for face in pair if pair[0]["text"] in places else ():
            assert ana.move("flip", card=places[face["text"]]) is None
    assert ana.view["standing"]["status"] == "over"
    assert (ana.room["done"], ana.room["right"], ana.room["answered"]) == (True, 6, 8)


def test_version_2_lessons_and_friends_play_on(return_to):
    teacher, ana = return_to(LESSON, "teacher"), return_to(LESSON, "pupil")
    assert Session.replay(GAMES["memory"], ana.request("record", number=1)["result"]).is_over
    assert teacher.command("start", round=3) is None
    ana.until(lambda: ana.round == 3)
    assert [racer["won"] for racer in return_to(FRIENDS_RACE, "pupil").room["ranking"]] == [
        True
    ] * 2
    assert return_to(FRIENDS_TOGETHER, "pupil").move("flag", cell=[0, 0], on=False) is None


def test_version_2_rooms_are_found_by_digits_and_deleted_with_their_pictures(return_to):
    """It comes last, since it deletes the rooms."""
    class_of(return_to(HOMEWORK, "teacher")).command("delete")
    teacher = return_to(LESSON, "teacher")
    with return_to.engine.connect() as connection:
        assert connection.scalar(select(schema.pictures.c.name))
    teacher.send(kind="code", id="code", show=True)
    digits, url = teacher.reply_to("code")["result"], f"{teacher.address}codes"
    found = [httpx.post(url, json={"digits": one}, trust_env=False) for one in ("000000", digits)]
    assert [one.json()["code"] for one in found] == ["no-such-code", LESSON]
    teacher.send(kind="command", id="", command={"kind": "delete"})
    teacher.hears("goodbye")
    with return_to.engine.connect() as connection:
        assert connection.scalar(select(schema.pictures.c.name)) is None
