"""Homework of lobby version 3 keeps its seats and options, however they had been changed."""

import json
import sqlite3
import time
from contextlib import closing

from alembic.command import upgrade
from alembic.config import Config
from sqlalchemy import create_engine

from tests.classes.people import Member, new_token
from tests.rooms.lessons import deck_of
from tests.rooms.local_server import local_server
from tests.rooms.players import OPEN_SOCKETS
from tilenook.rooms.lobby.lobby import key_of

CODE = "abcdefghjkmnpqrs"
TEACHER, ANA, BO, CY = (new_token() for _ in range(4))


def joined(token, name):
    return {"kind": "joined", "key": key_of(token), "name": name, "watching": token == TEACHER}


FACTS = [
    {
        **joined(TEACHER, ""),
        "kind": "founded",
        "version": 3,
        "game": "memory",
        "way": "race",
        "use": "homework",
        "title": "Pets",
        "setup": deck_of(8),
    },
    {"kind": "options", "options": {"helps": False, "computers": [], "match": False, "pairs": 4}},
    joined(ANA, "Ana"),
    {"kind": "left", "seat": 0, "removed": False},
    joined(TEACHER, ""),
    {"kind": "left", "seat": 1, "removed": False},
    joined(BO, "xX"),
    joined(ANA, "Ana Roy"),
    {"kind": "renamed", "seat": 2, "name": "Bo", "by_host": True},
    joined(CY, "Cy"),
    {"kind": "left", "seat": 3, "removed": True},
    {"kind": "locked", "on": True},
]


def store_version_3(path):
    engine = create_engine(f"sqlite:///{path}")
    with engine.begin() as connection:
        config = Config(attributes={"connection": connection})
        config.set_main_option("script_location", "tilenook.database:upgrades")
        upgrade(config, "0005")
    engine.dispose()
    with closing(sqlite3.connect(path)) as base, base:
        base.execute("INSERT INTO rooms VALUES (?, ?, 1, 0)", (CODE, int(time.time())))
        rows = [(CODE, seq, json.dumps(fact)) for seq, fact in enumerate(FACTS)]
        base.executemany("INSERT INTO facts VALUES (?, 'lobby', ?, ?)", rows)


def test_names_removals_the_lock_and_the_way_to_play_carry_on(tmp_path):
    store_version_3(tmp_path / "rooms.db")
    with local_server(tmp_path) as address, OPEN_SOCKETS:
        teacher = Member(address, CODE, TEACHER)
        assert (teacher.names(), teacher.view["locked"]) == (["Ana Roy", "Bo"], True)
        assert teacher.again(token=CY).goodbye == "removed"
        bo = teacher.again(token=BO).enter(CODE)
        assert (bo.room["me"]["name"], bo.room["work"]["mode"]) == ("Bo", "memory")
        assert (bo.room["rounds"], len(bo.view["cards"])) == (2, 8)
