"""`POST play`: the same answers as the page's own engine gives, within the server's caps."""

import json
import threading
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection
from random import Random, SystemRandom
from urllib.parse import urlsplit

import httpx
import pytest

from tests.mines.boards import setup_for
from tests.rooms.local_server import bug, local_server
from tests.rooms.players import host_room
from tilenook.core import Session
from tilenook.core.search import finish
from tilenook.games import GAMES
from tilenook.mines import Minesweeper
from tilenook.mines.wire import Look
from tilenook.referee import Referee
from tilenook.rooms import limits
from tilenook.server import rate_limiter
from tilenook.server.rate_limiter import RateLimiter
from tilenook.site.pages import BUILT

BUILD = next(BUILT.glob("engine/python-*.zip")).relative_to(BUILT).as_posix()
BOARD = setup_for(".*...", ".....", "...*.", "*....")
EXPERT = {"width": 30, "height": 16, "mines": 99}
LARGE = {"width": 300, "height": 300, "mines": 9000}
DECK = [[{"text": front}, {"text": back}] for front, back in ["ax", "by"]]
ASK = {"kind": "ask", "game": "mines", "question": {"kind": "hint"}}
PATIENCE = 20


class Page:
    def __init__(self, client):
        self.client = client
        self.address = str(client.base_url)

    def post(self, request, record=None, build=BUILD, **options):
        body = json.dumps({"build": build, "record": record, "request": request})
        return self.client.post("play", content=body, **options)

    def answer(self, request, record=None):
        response = self.post(request, record)
        assert response.status_code == 200, response.text
        return response.json()

    def begin(self, request, record):
        """Send a request on a connection of its own, without waiting for the answer."""
        connection = HTTPConnection(urlsplit(self.address).netloc, timeout=PATIENCE)
        body = json.dumps({"build": BUILD, "record": record, "request": request})
        connection.request("POST", "/play", body)
        return connection


@pytest.fixture
def page(tmp_path):
    with (
        local_server(tmp_path) as address,
        httpx.Client(base_url=address, trust_env=False, timeout=PATIENCE) as client,
    ):
        yield Page(client)


class EndlessSearch:
    """Takes the place of the coach, and notes where it runs and when it is dropped."""

    def __init__(self):
        self.threads = set()
        self.started, self.dropped = threading.Semaphore(0), threading.Event()

    def __call__(self, *arguments):
        self.started.release()
        try:
            while True:
                self.threads.add(threading.current_thread())
                threading.Event().wait(0.002)
                yield 0.0
        finally:
            self.dropped.set()


@pytest.fixture
def endless(monkeypatch):
    monkeypatch.setattr(limits, "STAND_IN_SEARCH_SECONDS", 3 * PATIENCE)
    monkeypatch.setattr(Minesweeper, "advise", search := EndlessSearch())
    return search


def start(game, setup):
    return {"kind": "start", "game": game, "setup": setup}


def move(game, number, **fields):
    return {"kind": "move", "game": game, "id": str(number), "move": fields, "now": 100 * number}


def flag(number):
    return move("mines", number, kind="flag", cell=[0, 0], on=number % 2 == 0)


def record_of(setup, flags=0):
    session = Session(GAMES["mines"], setup)
    for number in range(flags):
        session.play(flag(number)["move"])
    return session.record()


def test_a_whole_game_gets_the_answers_of_a_referee_that_keeps_its_state(page):
    referee, record, kinds = Referee(), None, []
    for request in [
        start("mines", BOARD),
        move("mines", 1, kind="open", cell=[0, 0]),
        move("mines", 1, kind="open", cell=[0, 0]),
        move("mines", 2, kind="assist", aid="hint"),
        ASK,
        move("mines", 3, kind="open", cell=[0, 1]),
        *({"kind": kind, "game": "mines"} for kind in ("summary", "board", "again")),
        {"kind": "resume", "game": "mines", "record": record_of(BOARD, flags=3)},
        {"kind": "tool", "name": "daily", "input": {"game": "reflow", "date": "2027-01-31"}},
    ]:
        answer = page.answer(request, record)
        assert answer == json.loads(json.dumps(finish(referee.answer(request))))
        record = answer.get("record") or record
        record["entries"] += [answer["entry"]] if "entry" in answer else []
        kinds.append(answer["kind"])
    assert set(kinds) == {"view", "patch", "result"}


@pytest.mark.parametrize(("game", "setup"), [("memory", {"pairs": 6}), ("reflow", {})])
def test_a_game_deals_by_a_tick(page, game, setup):
    record = page.answer(start(game, setup))["record"]
    assert "deal" in page.answer({"kind": "tick", "game": game, "now": 0}, record)["entry"]["fact"]


def test_deals_come_from_the_systems_randomness(page, monkeypatch):
    used = []

    def decide(rules, state, seat, move, chance, now):
        used.append(type(chance))
        return {"move": move}

    monkeypatch.setattr(Minesweeper, "decide", decide)
    page.answer(flag(0), record_of(EXPERT))
    assert used == [SystemRandom]


def test_a_refusal_by_the_rules_is_an_answer(page):
    too_wide = page.answer(start("mines", {**EXPERT, "width": 5000}))
    assert "1 to 1000" in too_wide["words"]["text"]
    assert page.answer(flag(1), record_of(BOARD))["code"] == "no-change"
    assert page.answer({"kind": "resume", "game": "mines", "record": 7})["code"] == "bad-record"
    assert page.answer(flag(0), record=None)["code"] == "bad-record"


def test_what_is_not_for_the_server_is_left_to_the_engine(page):
    record = record_of(BOARD)
    deck = Session(GAMES["memory"], {"pairs": 2, "deck": DECK}).record()
    for request, sent in [
        (start("memory", deck["setup"]), None),
        ({"kind": "resume", "game": "memory", "record": deck}, None),
        ({"kind": "tick", "game": "memory", "now": 0}, deck),
        ({"kind": "seek", "game": "mines", "to": 0}, record),
        ({"kind": "watch", "game": "mines", "record": record}, record),
        ({"kind": "tool", "name": "to-fragment", "input": "{}"}, None),
        (start("chess", {}), None),
    ]:
        assert page.post(request, sent).status_code == 204, request


def test_other_builds_other_origins_and_damaged_requests_get_no_answer(page):
    request = start("mines", BOARD)
    assert page.post({"kind": "new"}, build="engine/python-0.zip").status_code == 409
    assert page.post(request, headers={"Origin": "http://localhost:1"}).status_code == 403
    assert page.post(request, headers={"Origin": page.address[:-1]}).status_code == 200
    assert page.client.post("play", content="{").status_code == 400
    assert page.client.post("play", content="[" * 20_000).status_code == 400
    assert page.post({**request, "\ud800": 1}).status_code == 400


@pytest.mark.parametrize(("step", "status"), [("start", 500), ("decide", 200), ("apply", 200)])
def test_a_bug_is_answered_and_logged(page, monkeypatch, caplog, step, status):
    record = record_of(BOARD, flags=2)
    monkeypatch.setattr(Minesweeper, step, bug)
    response = page.post(flag(2), record)
    assert (response.status_code, response.json()["code"]) == (status, "internal-error")
    assert "a private detail" in caplog.text
    assert "a private detail" not in response.text


def test_the_cap_on_a_body(page):
    assert page.post(start("mines", "x" * limits.STAND_IN_BYTES)).status_code == 204


def test_the_cap_on_the_time_that_a_body_takes(page, monkeypatch):
    monkeypatch.setattr(limits, "STAND_IN_UPLOAD_SECONDS", 0.01)
    connection = HTTPConnection(urlsplit(page.address).netloc, timeout=PATIENCE)
    connection.request("POST", "/play", "{", {"Content-Length": "2"})
    assert connection.getresponse().status == 204
    connection.close()


def test_the_cap_on_a_board(page):
    opening = move("mines", 0, kind="open", cell=[150, 150])
    assert page.answer(opening, page.answer(start("mines", LARGE))["record"])["patch"]["opened"]
    huge = {**LARGE, "width": 400}
    assert page.post(start("mines", huge)).status_code == 204
    assert page.post(opening, record_of(huge)).status_code == 204


@pytest.mark.parametrize(
    ("setup", "most"), [(EXPERT, limits.STAND_IN_FACTS), (LARGE, limits.STAND_IN_HEAVY_FACTS)]
)
def test_the_cap_on_a_record(page, setup, most):
    assert page.answer(flag(most), record_of(setup, flags=most))["kind"] == "patch"
    longer = record_of(setup, flags=most + 1)
    assert page.post(flag(most + 1), longer).status_code == 204
    assert page.post({"kind": "resume", "game": "mines", "record": longer}).status_code == 204


def test_an_expert_game_with_every_cell_flagged_unflagged_and_opened_fits_the_caps(page):
    session = Session(GAMES["mines"], {**EXPERT, "flag_limit": False}, Random(1))
    cells = [(row, col) for row in range(16) for col in range(30)]
    for on in (True, False):
        for cell in cells:
            session.play({"kind": "flag", "cell": cell, "on": on})
    for index, cell in enumerate(cells):
        state = session.state
        if state.shown[index] == Look.COVERED and not (state.layout and state.layout.mines[index]):
            session.play({"kind": "open", "cell": cell})
    record = session.record()
    for entry in record["entries"]:
        entry["id"] = entry["id"].ljust(40, "x")
    assert page.answer({"kind": "summary", "game": "mines"}, record)["result"]["won"]


def test_the_cap_on_a_search(page, endless, monkeypatch):
    monkeypatch.setattr(limits, "STAND_IN_SEARCH_SECONDS", 0.2)
    assert page.post(ASK, record_of(BOARD)).status_code == 204
    assert endless.dropped.wait(PATIENCE)


def test_the_cap_on_an_address(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "STAND_IN_RATE", (3, 0))
    with (
        local_server(tmp_path) as address,
        httpx.Client(base_url=address, trust_env=False) as client,
    ):
        page, request = Page(client), start("mines", BOARD)
        assert [page.post(request).status_code for _ in range(4)] == [200, 200, 200, 429]
        assert page.post(request, headers={"X-Forwarded-For": "192.0.2.1"}).status_code == 200


def test_the_rate_has_room_for_a_class_and_then_for_its_players_without_an_engine(monkeypatch):
    now = 0
    monkeypatch.setattr(rate_limiter, "monotonic", lambda: now)
    limiter = RateLimiter(*limits.STAND_IN_RATE)
    for tenth in range(6000):
        now = tenth / 10
        assert all(limiter.allow() for _ in range(40 if now < 15 else 8))
    assert not all(limiter.allow() for _ in range(limits.STAND_IN_RATE[0]))


def test_many_new_addresses_do_not_make_the_limiter_forget_a_busy_one():
    limiter = RateLimiter(1, 0)
    assert limiter.allow("quiet")
    assert limiter.allow("busy")
    for number in range(20_000):
        assert limiter.allow(str(number))
        assert not limiter.allow("busy")
    assert limiter.allow("quiet")


@pytest.mark.parametrize(
    ("cap", "status"), [("STAND_IN_WAITING_FROM_AN_ADDRESS", 429), ("STAND_IN_WAITING", 503)]
)
def test_the_caps_on_waiting_requests_and_a_client_that_has_gone(
    page, endless, monkeypatch, cap, status
):
    monkeypatch.setattr(limits, cap, 1)
    searching = page.begin(ASK, record_of(BOARD))
    assert endless.started.acquire(timeout=PATIENCE)
    assert page.post(start("mines", BOARD)).status_code == status
    searching.close()
    assert endless.dropped.wait(PATIENCE)
    assert page.post(start("mines", BOARD)).status_code == 200


def test_a_class_of_forty_clicks_at_once(page):
    record = record_of(EXPERT)
    with ThreadPoolExecutor(40) as pupils:
        opening = move("mines", 0, kind="open", cell=[8, 8])
        answers = list(pupils.map(lambda _: page.answer(opening, record), range(40)))
    assert len({answer["entry"]["fact"]["deal"]["mines"] for answer in answers}) == 40


def test_searches_hold_up_no_click_and_no_room_and_share_one_thread(page, endless, monkeypatch):
    searching = [page.begin(ASK, record_of(BOARD)) for _ in range(10)]
    assert all(endless.started.acquire(timeout=PATIENCE) for _ in searching)
    assert page.answer(flag(0), record_of(BOARD))["kind"] == "patch"

    def advise(*arguments):
        yield from ()
        return threading.current_thread().name

    monkeypatch.setattr(Minesweeper, "advise", advise)
    host = host_room(page.address, "mines", "together", BOARD)
    host.options(helps=True)
    host.start()
    assert host.move("flag", cell=[0, 0], on=True) is None
    assert [host.request("ask")["result"]] == [thread.name for thread in endless.threads]
    for connection in searching:
        connection.close()
