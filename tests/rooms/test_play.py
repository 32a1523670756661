"""The ways to play, and who may do and see what. Every server here is a real process."""

import csv
import json
import time

import pytest
from websockets.exceptions import InvalidStatus

from tests.mines.boards import setup_for
from tests.rooms.players import host_room, open_socket, post_room
from tilenook.core import Session
from tilenook.games import GAMES
from tilenook.mines.wire import Look

BOARD = setup_for(".*...", ".....", "...*.", "*....")
DECK = [[{"text": front}, {"text": back}] for front, back in ["ax", "by", "cz"]]


def cards(order):
    return {"pairs": 3, "deck": DECK, "deal": {"pairs": DECK, "order": order}}


def test_together_with_lives_flags_counts_and_cursors(address):
    host = host_room(address, "mines", "together", BOARD)
    host.options(lives=2)
    host.start()
    late = host.friend(name="  <b>Bo\n")
    late.until(lambda: late.view)
    assert late.room["members"][1]["name"] == "<b>Bo"
    assert (late.move("flag", cell=[2, 3], on=True), host.move("open", cell=[0, 1])) == (None, None)
    assert host.move("open", cell=[0, 0]) is None
    assert host.view["standing"]["shares"] == [
        {"seat": 1, "opened": 0, "flags": 1},
        {"seat": 0, "opened": 1, "flags": 0},
    ]
    assert (host.view["standing"]["lives"], host.view["standing"]["flags_left"]) == (1, 1)
    late.send(kind="cursor", cell=[1, 2])
    assert host.hears("cursor") == {"kind": "cursor", "seat": 1, "cell": [1, 2]}
    assert late.request("record")["code"] == "not-over"
    late.move("open", cell=[3, 0])
    replayed = Session.replay(GAMES["mines"], late.request("record")["result"])
    assert replayed.state.status == "lost"
    host.start(late, number=2)
    assert late.view["standing"]["status"] == "ready"


def test_turns_spectators_a_skip_and_the_computer(address):
    host = host_room(address, "memory", "turns", cards([0, 2, 4, 1, 3, 5]))
    guest, onlooker = host.friend(), host.friend()
    onlooker.command("watch", on=True)
    host.options(computers=["perfect"])
    host.start(guest, onlooker)
    assert (guest.move("flip", card=0), onlooker.move("flip", card=0)) == (
        "not-your-turn",
        "watching",
    )
    assert (host.move("flip", card=0), host.move("flip", card=1)) == (None, None)
    assert (guest.request("skip", 1)["code"], guest.move("skip")) == ("not-host", "not-due")
    assert host.request("skip")["code"] == "malformed"
    assert "code" not in host.request("skip", 1)
    onlooker.until(lambda: onlooker.view["standing"]["moves"] == 2)


def test_two_moves_at_once_are_each_answered_and_views_agree(address):
    host = host_room(address, "mines", "together", {"width": 20, "height": 20, "mines": 99})
    players = [host, host.friend(), host.friend()]
    host.start(*players)
    for col in range(20):
        for player in players:
            player.send(
                kind="move",
                id=str(col),
                round=1,
                body={"kind": "flag", "cell": [0, col], "on": True},
            )
        codes = [player.reply_to(str(col)).get("code") for player in players]
        assert sorted(codes, key=str) == [None, "no-change", "no-change"]
    assert [player.view for player in players] == [host.fresh_view()] * 3


def test_a_return_gets_the_same_seat_and_a_resent_move_counts_once(address):
    host = host_room(address, "memory", "turns", cards([0, 2, 4, 1, 3, 5]))
    guest = host.friend()
    host.start()
    assert "code" not in host.request("move", {"kind": "flip", "card": 0}, "first")
    host.move("flip", card=1)
    # The old socket is still open.
    back = host.again()
    back.until(lambda: back.view)
    assert (back.seat, guest.again().seat, len(back.room["members"])) == (0, 1, 2)
    assert "code" not in back.request("move", {"kind": "flip", "card": 0}, "first")
    assert back.view["standing"]["moves"] == 1
    assert host.friend(protocol=2).refused == "outdated"


def game_data(player):
    def timeless(part):
        return {key: value for key, value in part.items() if key not in ("now", "started_at")}

    heard = [message for message in player.heard if message["kind"] in ("view", "patch")]
    return json.loads(json.dumps(heard), object_hook=timeless)


@pytest.mark.parametrize(
    ("game", "way", "twins", "moves"),
    [
        (
            "mines",
            "together",
            [setup_for("..*..*", "..*..."), setup_for("..*...", "..**..")],
            [("open", {"cell": [0, 0]}), ("flag", {"cell": [0, 5], "on": True})],
        ),
        (
            "memory",
            "turns",
            [cards([0, 1, 2, 3, 4, 5]), cards([0, 1, 2, 5, 3, 4])],
            [("flip", {"card": n}) for n in range(3)],
        ),
    ],
)
def test_rooms_that_differ_only_in_secrets_send_the_same(address, game, way, twins, moves):
    sent = []
    for setup in twins:
        host = host_room(address, game, way, setup)
        onlooker = host.friend()
        onlooker.command("watch", on=True)
        host.start(onlooker)
        assert [host.move(kind, **fields) for kind, fields in moves] == [None] * len(moves)
        onlooker.until(lambda onlooker=onlooker, host=host: onlooker.view == host.view)
        sent.append([game_data(host), game_data(onlooker), host.fresh_view()["standing"].keys()])
    assert sent[0] == sent[1]


def test_a_race_shares_its_deal_and_hides_it_until_the_end(address):
    teacher = host_room(address, "mines", "race", {"width": 16, "height": 16, "mines": 100})
    teacher.command("watch", on=True)
    pupils = [teacher.friend(name=name) for name in ("=1+1", "Bo")]
    teacher.command("start", round=1)
    first, second = (pupil.until(lambda pupil=pupil: pupil.view) for pupil in pupils)
    assert first.move("open", cell=[0, 0]) == "not-under-way"
    for pupil in pupils:
        pupil.until(lambda pupil=pupil: pupil.view["standing"]["status"] == "playing")
    assert first.view["region"] == second.view["region"]
    assert (
        first.move("superman", on=True)
        == first.request("ask", {"kind": "hint"})["code"]
        == "no-help"
    )
    before = second.view
    for cell in first.view["region"]:
        if first.view["standing"]["status"] == "playing":
            first.move("open", cell=cell)
    assert Look.MINE not in first.view["region"].values()
    assert first.request("record")["code"] == "not-over"
    assert (
        second.until(lambda: any(racer["over"] for racer in second.room["ranking"])).view == before
    )
    late = teacher.friend()
    late.until(lambda: late.view and late.view["region"] == before["region"])
    teacher.command("end", round=1)
    assert (teacher.view, second.move("open", cell=[0, 0])) == (None, "not-under-way")
    assert first.request("record", second.seat)["result"]["setup"]["deal"]
    rows = list(csv.reader(teacher.request("results")["result"][1:].splitlines()))
    assert (len(rows), rows[1][4:6]) == (7, ["'=1+1", "lost"])


def test_a_class_of_forty_races_and_the_teacher_sees_what_was_missed(address):
    teacher = host_room(address, "memory", "race", {"pairs": 3, "deck": DECK, "face_up": True})
    teacher.command("watch", on=True)
    pupils = [teacher.friend() for _ in range(40)]
    teacher.command("start", round=1)
    time.sleep(3)
    for number, pupil in enumerate(pupils):
        pupil.until(lambda pupil=pupil: pupil.view)
        places = {card["face"]["text"]: place for place, card in pupil.view["cards"].items()}
        for text in "ay" * (number < 7) + "czaxby":
            assert pupil.move("flip", card=places[text]) is None
    teacher.until(lambda: teacher.room["over"])
    assert [racer["seat"] for racer in teacher.room["ranking"]] == [pupil.seat for pupil in pupils]
    hardest = [(one["text"], one["count"]) for one in teacher.room["hardest"]]
    assert hardest == [("a – x", 7), ("b – y", 7)]


def test_help_comes_when_the_host_allows_it(address):
    host = host_room(address, "mines", "together", BOARD)
    host.start()
    assert host.move("assist", aid="hint") == "no-help"
    host.options(helps=True)
    assert host.move("assist", aid="hint") is None
    assert host.request("ask", {"kind": "hint"})["result"]["safe"] == [[0, 0]]


def test_a_reflow_racer_gets_no_hint_unless_the_host_allows_it(address):
    host = host_room(address, "reflow", "race", {})
    host.start()
    assert host.move("hint") == "no-help"


def test_the_host_locks_removes_and_leaves(address):
    host = host_room(address, "reflow", "race", {})
    guest, pest = host.friend(), host.friend()
    assert guest.command("lock", on=True) == "not-host"
    host.command("remove", seat=pest.seat)
    host.command("lock", on=True)
    assert pest.hears("goodbye")["code"] == pest.again().refused == "removed"
    assert (host.friend().refused, guest.again().seat) == ("locked", 1)
    host.send(kind="command", id="x", command={"kind": "leave"})
    guest.until(lambda: guest.room["host"] == guest.seat).start()


def test_other_origins_and_unknown_rooms_are_refused(address):
    host = host_room(address, "mines", "together", BOARD)
    with pytest.raises(InvalidStatus, match="403"):
        open_socket(address, host.code, origin="http://localhost:1")
    assert host.friend(origin=address[:-1]).seat == 1
    asked = {"game": "mines", "way": "race", "setup": BOARD}
    assert post_room(address, {"Origin": "null"}, **asked).status_code == 403
    host.code = host.code[::-1]
    assert host.friend().refused == "no-room"


def test_limits_refuse_clearly(address):
    big = {"pairs": 2, "deck": [[{"text": "a" * 2_600_000}] * 2] * 2}
    assert "10 MB" in post_room(address, game="memory", way="race", setup=big).json()["message"]
    assert "1 to 1000" in post_room(address, game="mines", way="race", setup={}).json()["message"]
    host = host_room(address, "mines", "together", BOARD)
    host.start()
    for number in range(300):
        host.send(kind="move", id=str(number), round=1, body={"kind": "chord", "cell": [0, 0]})
    assert {host.hears("reply")["code"] for _ in range(300)} == {"not-open", "too-fast"}
    for text, code in [
        ("x" * 16_001, "too-large"),
        ("{", "malformed"),
        ('{"kind": 1}', "malformed"),
    ]:
        guest = host.friend()
        guest.socket.send(text)
        goodbye = guest.hears("goodbye")
        assert (goodbye["code"], goodbye["words"]["text"]) == (code, goodbye["message"])
