import base64
import json
import subprocess
import sys
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.core.countdown import Countdown, take
from tests.core.strategies import damaged, json_values
from tests.kits import kit
from tests.mines.boards import setup_for
from tests.mines.test_odd_files import EVF, evf_set
from tests.referee.test_game_files import RAWVF
from tilenook import browser
from tilenook.core import Session
from tilenook.core.links import to_fragment
from tilenook.core.search import finish
from tilenook.core.shapes import conform
from tilenook.core.wire import Answer
from tilenook.games import GAMES
from tilenook.mines.tutorials.drills import make_drill
from tilenook.referee import Referee
from tilenook.referee.tools import TOOLS, types_of_tool


@pytest.fixture
def bugs():
    return []


@pytest.fixture
def referee(monkeypatch, bugs):
    monkeypatch.setitem(GAMES, "countdown", Countdown())
    referee = browser.Referee(Random(1), bugs.append)
    ask(referee, kind="start", game="countdown", setup=10)
    return referee


def run(referee, job):
    while isinstance(reply := referee.step(job), float):
        pass
    return conform(json.loads(reply), Answer, "answer")


def ask(referee, **request):
    referee.begin(1, json.dumps(request))
    return run(referee, 1)


def move(count, move_id="a", now=0):
    return {"kind": "move", "game": "countdown", "id": move_id, "move": take(count), "now": now}


def test_a_round_keeps_only_the_rows_of_its_deck_that_are_right_answers(referee):
    deck = [[{"text": front}, {"text": back}] for front, back in ("ax", "by", "ay", "az", "ay")]
    setup = {"pairs": 2, "deck": deck[:2]}
    answer = ask(referee, kind="start", game="memory", setup=setup, deck=deck)
    assert answer["record"]["setup"] == {"pairs": 2, "deck": deck[:3]}
    # The stand-in takes a game that deals no pairs, and must not look into a deck beside it.
    answer = ask(referee, kind="start", game="memory", setup={"pairs": 2}, deck=[None])
    assert answer["record"]["setup"] == {"pairs": 2}


def test_a_move_is_answered_with_a_patch_and_the_next_due_time(referee):
    entry = {"seat": 0, "id": "a", "at": 5, "fact": take(3)}
    rest = {"due_at": 1005, "over": False, "started_at": None}
    assert ask(referee, **move(3, now=5)) == {"kind": "patch", "patch": -3, "entry": entry, **rest}
    repeat = ask(referee, **move(3, now=5))
    assert repeat == {"kind": "view", "view": 7, "record": None, "level": "standard", **rest}
    assert ask(referee, kind="tick", game="countdown", now=1005)["patch"] == -1


def test_a_search_reports_progress_and_can_be_dropped(referee):
    referee.begin(7, json.dumps(move(4)))
    assert [referee.step(7), referee.step(7)] == [0, 0.25]
    referee.cancel(7)
    assert run(referee, 7)["code"] == "cancelled"
    assert ask(referee, kind="again", game="countdown")["view"] == 10


def test_a_move_that_is_overtaken_during_its_search_is_judged_again(referee):
    referee.begin(7, json.dumps(move(6, "slow")))
    referee.step(7)
    ask(referee, **move(5))
    assert run(referee, 7)["code"] == "too-many"


def test_a_move_never_lands_on_the_game_that_replaced_its_own(referee):
    referee.begin(7, json.dumps(move(6)))
    referee.step(7)
    ask(referee, kind="start", game="countdown", setup=20)
    assert run(referee, 7)["code"] == "cancelled"
    assert ask(referee, kind="again", game="countdown")["view"] == 20


def test_a_refused_setup_leaves_the_game(referee):
    started = ask(referee, kind="start", game="mines", setup={"width": 2, "height": 1, "mines": 1})
    assert (started["level"], started["started_at"]) == ("2x1x1", None)
    assert ask(referee, kind="start", game="mines", setup={"width": 0})["code"] == "bad-setup"
    click = {"kind": "open", "cell": [0, 0]}
    answer = ask(referee, kind="move", game="mines", id="1", move=click, now=40)
    assert (answer["patch"]["standing"]["status"], answer["started_at"]) == ("won", 40)


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("{", "malformed"),
        ('{"kind": "dance"}', "malformed"),
        ('{"kind": "again", "game": "chess"}', "unknown-game"),
        ('{"kind": "again", "game": "mines"}', "no-game"),
        ('{"kind": "summary", "game": "countdown"}', "not-over"),
        ('{"kind": "seek", "game": "countdown", "to": 1}', "no-replay"),
        ('{"kind": "tool", "name": "hammer", "input": 1}', "unknown-tool"),
        ('{"kind": "tool", "name": "daily", "input": 1}', "malformed"),
        ('{"kind": "tool", "name": "read-game", "input": "é"}', "malformed"),
    ],
)
def test_a_bad_request_is_refused_in_words(referee, text, code):
    referee.begin(1, text)
    refusal = run(referee, 1)
    assert (refusal["code"], refusal["words"]["text"]) == (code, refusal["message"])


@pytest.mark.parametrize("step", ["decide", "apply", "patch", "outcome", "due"])
def test_a_bug_is_answered_and_the_game_resumes_from_its_record(referee, bugs, monkeypatch, step):
    record = ask(referee, kind="start", game="countdown", setup=10)["record"]
    with monkeypatch.context() as broken:
        broken.setattr(Countdown, step, lambda *_: 1 / 0)
        assert ask(referee, **move(3))["code"] == "internal-error"
    assert [type(bug) for bug in bugs] == [ZeroDivisionError]
    if step != "decide":
        # The state may be half changed, so nothing more is played on it.
        assert ask(referee, **move(1, "b"))["code"] == "no-game"
    assert ask(referee, kind="resume", game="countdown", record=record)["view"] == 10
    assert ask(referee, **move(3))["patch"] == -3


def test_a_bug_is_answered_without_json_too(referee, monkeypatch):
    monkeypatch.setattr(Countdown, "same_deal", lambda *_: 1 / 0)
    assert (
        finish(referee.answer({"kind": "board", "game": "countdown"}))["code"] == "internal-error"
    )


def test_an_answer_that_is_not_json_is_a_bug(referee, monkeypatch):
    monkeypatch.setattr(Countdown, "view", lambda *_: float("nan"))
    assert ask(referee, kind="again", game="countdown")["code"] == "internal-error"


def record_of(game, setup, *moves):
    session = Session(GAMES[game], setup, Random(1))
    if session.due_at() == 0:
        session.play_due(0)
    for one in moves:
        session.play(one, now=100 * len(session.entries))
    return json.loads(json.dumps(session.record()))


def pop(width):
    return {"kind": "pop", "width": width}


RECORDS = {
    "reflow": record_of("reflow", {"level": "first"}, pop(4), pop(3)),
    "memory": record_of("memory", {"pairs": 2}, {"kind": "flip", "card": 0}),
    "mines": record_of(
        "mines",
        {"width": 9, "height": 9, "mines": 20},
        {"kind": "flag", "cell": [8, 8], "on": True},
        {"kind": "open", "cell": [0, 0]},
        {"kind": "flag", "cell": [8, 8], "on": False},
    ),
}


def test_a_watched_record_is_summed_up_as_played_and_shown_as_practice(referee):
    watched = ask(referee, kind="watch", game="reflow/replay", record=RECORDS["reflow"])["result"]
    assert watched["first_step"] == 1
    assert (watched["summary"]["assisted"], watched["summary"]["figures"]["moves"]) == (False, 2)
    answers = [ask(referee, kind="seek", game="reflow/replay", to=to) for to in (1, 2, 9, 1)]
    assert [answer["kind"] for answer in answers] == ["view", "patch", "view", "view"]
    assert [answer["over"] for answer in answers] == [False, False, True, False]
    assert answers[0] == answers[3]
    assert answers[0]["view"]["standing"]["assisted"]


def test_a_game_that_a_player_dealt_is_watched_from_its_start(referee):
    watched = ask(referee, kind="watch", game="mines", record=RECORDS["mines"])["result"]
    assert watched == {"first_step": 0, "summary": None}


def test_seeking_ends_once_the_game_departs_from_the_record(referee):
    ask(referee, kind="resume", game="reflow", record=RECORDS["reflow"])
    ask(referee, kind="seek", game="reflow", to=1)
    ask(referee, kind="move", game="reflow", id="a", move={"kind": "hint"}, now=0)
    assert ask(referee, kind="seek", game="reflow", to=3)["code"] == "no-replay"


@pytest.mark.parametrize(
    ("game", "to", "kept"),
    [("mines", None, 3), ("mines", 0, 2), ("mines", 9, 3), ("reflow", -1, 1), ("reflow", 2, 2)],
)
def test_practice_is_never_cut_before_the_deal(referee, game, to, kept):
    record = RECORDS[game]
    result = ask(referee, kind="tool", name="practice", input={"record": record, "to": to})[
        "result"
    ]
    assert result["entries"] == record["entries"][:kept]
    assert result["setup"] == {**record["setup"], "practice": True}


DECK = {
    "format": "tilenook-deck",
    "version": 1,
    "name": "Pets",
    "languages": ["en", "de"],
    "sided": False,
    "pairs": [[{"text": "dog"}, {"text": "Hund"}]],
}
DRILL_CHOICE = {"tutorial": "1-1", "round": 0, "seed": 1}
POSITION = {"text": "1?\n??", "mines": 1}
# The numbers beside the start prove the mine that is opened last.
LOST = record_of(
    "mines",
    setup_for("..*..*.", "..*...."),
    {"kind": "open", "cell": [0, 0]},
    {"kind": "open", "cell": [0, 4]},
    {"kind": "open", "cell": [1, 4]},
    {"kind": "open", "cell": [1, 3]},
    {"kind": "open", "cell": [0, 2]},
)
TOOL_INPUTS = {
    "forecasts": [[80_000, 80_009]],
    "read-finished-replay": base64.b64encode(RAWVF.format("").encode()).decode(),
    "split-replays": base64.b64encode(evf_set(EVF, EVF)).decode(),
    "mines-drill": DRILL_CHOICE,
    "mines-judge-drill": {"drill": finish(make_drill(DRILL_CHOICE)), "cell": None},
    "mines-mistakes": LOST,
    "mines-mistake-drill": {"record": LOST, "step": 5, "seed": 1, "narrow": False},
    "mines-position": POSITION["text"],
    "mines-position-file": base64.b64encode(POSITION["text"].encode()).decode(),
    "mines-odds": POSITION,
    "mines-hint": POSITION,
    "mines-proof": {**POSITION, "cell": [0, 1]},
    "mines-guesses": {**POSITION, "cell": [0, 1]},
    "read-list": {"text": "Front;Back\ndog;Hund\ncat;", "settings": {"columns": [1, 2]}},
    "text-of-paste": "<p>x<sup>2</sup></p>",
    "deck-to-csv": {"deck": DECK, "headings": ["Front", "Back"]},
    "to-fragment": DECK,
    "deck-from-fragment": to_fragment(DECK),
    "record-from-fragment": to_fragment(RECORDS["reflow"]),
    "read-game": base64.b64encode(b"*..\n...").decode(),
    "write-game": {"record": RECORDS["mines"], "extension": "mbf"},
    "mines-timeline": RECORDS["mines"],
    "daily": {"game": "memory", "date": "2027-01-31"},
    "practice": {"record": RECORDS["memory"], "to": 1},
}


@pytest.mark.parametrize("name", TOOLS)
def test_a_tool_gives_what_it_declares(referee, name):
    answer = ask(referee, kind="tool", name=name, input=TOOL_INPUTS[name])
    assert conform(answer["result"], types_of_tool(name)[1], "result")


def test_the_notes_of_a_reading_come_ready_to_translate(referee):
    answer = ask(referee, kind="tool", name="read-list", input=TOOL_INPUTS["read-list"])
    notes = answer["result"]["reading"]["notes"]
    assert [(note["values"]["reason"], note["values"]["line"]) for note in notes] == [
        ("header", 1),
        ("empty", 3),
    ]


def requests(game, view):
    def of(kind, **fields):
        return st.fixed_dictionaries({"kind": st.just(kind), "game": st.just(game), **fields})

    now, records = st.integers(-1, 5000), st.sampled_from([RECORDS.get(game), *RECORDS.values()])
    moves = kit(game).moves(view) if view else json_values
    return st.one_of(
        of("start", setup=kit(game).setups),
        of("resume", record=records),
        of("watch", record=records),
        of("move", id=st.sampled_from(["a", "b", "c", "d", "move-1"]), move=moves, now=now),
        of("tick", now=now),
        of("seek", to=st.integers(-1, 4)),
        of("ask", question=st.sampled_from([*kit(game).questions, {"kind": "review"}])),
        *map(of, ("again", "board", "summary")),
        st.sampled_from([{"kind": "tool", "name": n, "input": TOOL_INPUTS[n]} for n in TOOLS]),
    )


@pytest.mark.parametrize("game", GAMES)
@settings(max_examples=60)
@given(data=st.data())
def test_any_overlapping_requests_each_get_one_answer_and_meet_no_bug(game, data):
    bugs, waiting = [], []
    referee = Referee(Random(1), bugs.append)
    setup = data.draw(kit(game).setups)
    view = ask(referee, kind="start", game=game, setup=setup)["view"]
    some_request = requests(game, view)
    for job in range(2, 14):
        request = data.draw(some_request)
        if data.draw(st.integers(0, 3)) == 3:
            request = damaged(data, request)
        referee.begin(job, json.dumps(request))
        waiting.append(job)
        if data.draw(st.booleans()) and isinstance(referee.step(job), str):
            waiting.pop()
        elif data.draw(st.booleans()):
            answer = run(referee, waiting.pop())
            assert answer["kind"] != "refusal" or answer["words"]["text"] == answer["message"]
    for job in waiting:
        run(referee, job)
        assert run(referee, job)["code"] == "cancelled"
    assert bugs == []


def test_a_first_move_imports_neither_the_coach_nor_the_solver():
    """Whatever the engine and the games import goes in the archive that a first move waits for."""
    code = "import sys, tilenook.browser; [*tilenook.games.GAMES.values()]; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "tilenook.mines.rules" in loaded
    late = ("tilenook.mines.coach", "tilenook.mines.solver")
    assert [name for name in loaded if name.startswith(late)] == []


def test_a_game_is_imported_without_the_others():
    code = "import sys, tilenook.browser; tilenook.games.rules_of('mines'); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert [game for game in ("mines", "memory") if f"tilenook.{game}" in loaded] == ["mines"]
