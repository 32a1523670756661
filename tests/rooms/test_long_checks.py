"""A search that checks a setup or a record takes turns, and can be stopped."""

from concurrent.futures import ThreadPoolExecutor
from threading import Event

import pytest

from tests.rooms.local_server import local_server
from tests.rooms.players import post_room
from tests.rooms.test_stand_in import PATIENCE, page  # noqa: F401
from tilenook.core import Session
from tilenook.core.errors import MalformedError, RecordError
from tilenook.core.record import new_record
from tilenook.core.search import finish
from tilenook.referee import Referee
from tilenook.reflow import Reflow
from tilenook.rooms import limits

HARD = {"ribbon": "GHGHGHDDACAAADDDBCDBCAABDCDBBDDACAADAADBAAACADBDDBABACAADBCBBADD", "par": 5}
EASY = {"ribbon": "BABBCACCDADD", "par": 2}
START = {"kind": "start", "game": "reflow", "setup": {"deal": HARD}}


def record_of(setup, *facts):
    entries = [{"seat": 0, "id": f"{at}", "at": 0, "fact": fact} for at, fact in enumerate(facts)]
    return {**new_record(Reflow.id, setup), "entries": entries}


@pytest.mark.parametrize(
    "record", [record_of({"deal": HARD}), record_of({}, {"kind": "deal", "deal": HARD})]
)
def test_every_request_that_checks_a_deal_yields(record):
    for request in (
        START,
        {"kind": "resume", "game": "reflow", "record": record},
        {"kind": "watch", "game": "reflow", "record": record},
        {"kind": "tool", "name": "practice", "input": {"record": record, "to": 0}},
    ):
        assert 0 < next(Referee().answer(request)) < 1


def test_false_claims_are_still_refused():
    false_par = {"deal": {**EASY, "par": 3}}
    with pytest.raises(MalformedError, match="its par"):
        Session(Reflow(), false_par)
    assert "its par" in finish(Referee().answer({**START, "setup": false_par}))["message"]
    with pytest.raises(RecordError, match="its par"):
        Session.replay(Reflow(), record_of({}, {"kind": "deal", **false_par}))
    pop = {"kind": "pop", "width": 4, "dead_end": True}
    with pytest.raises(RecordError, match="can be cleared"):
        Session.replay(Reflow(), record_of({"deal": EASY}, pop))


def test_the_stand_in_answers_others_during_a_check_and_then_declines_it(page, monkeypatch):  # noqa: F811
    began = Event()

    def endless(rules, setup):
        while True:
            began.set()
            yield 0.5

    monkeypatch.setattr(Reflow, "verify_setup", endless)
    monkeypatch.setattr(limits, "STAND_IN_SEARCH_SECONDS", 1)
    with ThreadPoolExecutor() as threads:
        slow = threads.submit(page.post, START)
        assert began.wait(PATIENCE)
        assert page.answer({**START, "game": "memory", "setup": {"pairs": 6}})["kind"] == "view"
        assert slow.result().status_code == 204


def test_a_new_room_is_checked_within_the_solver_time(tmp_path, monkeypatch):
    with local_server(tmp_path) as address:

        def code_for(deal):
            return post_room(address, game="reflow", way="race", setup={"deal": deal}).json()[
                "code"
            ]

        assert code_for({**EASY, "par": 3}) == "malformed"
        monkeypatch.setattr(limits, "SOLVER_SECONDS", 0)
        assert code_for(HARD) == "solver-time"
