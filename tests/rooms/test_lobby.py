"""The lobby's logic, with no server and no database."""

import asyncio
import json
from copy import deepcopy

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.mines.boards import setup_for
from tilenook.core.errors import TilenookError
from tilenook.core.shapes import conform
from tilenook.games import GAMES
from tilenook.rooms import limits
from tilenook.rooms.founding import founding_fact
from tilenook.rooms.kinds import KINDS
from tilenook.rooms.lobby.dealing import deal_round
from tilenook.rooms.lobby.facts import read_lobby_fact
from tilenook.rooms.lobby.lobby import Lobby, key_of
from tilenook.rooms.results.sheets import results_file
from tilenook.rooms.results.standings import ranking, totals
from tilenook.rooms.wire import LONGEST_NAME, Command

TOKEN = "t" * 32


def new_room(game="mines", way="together", **fields):
    asked = {"protocol": 3, "game": game, "way": way, "token": TOKEN, "name": ""}
    return founding_fact({**asked, "setup": GAMES[game].daily.setup, **fields})[0]


def stored(fact):
    return read_lobby_fact(json.loads(json.dumps(fact)))


def lobby_of(game="mines", way="together", guests=0):
    lobby = Lobby(stored(new_room(game, way)))
    for number in range(1, guests + 1):
        join(lobby, f"guest {number}")
    return lobby


def kind_of(lobby):
    return KINDS[lobby.use](lobby)


def join(lobby, key, name=""):
    if fact := kind_of(lobby).admit(key, name):
        kind_of(lobby).apply(stored(fact))
    return lobby.seat_of(key)


def send(lobby, sender, kind, host_away=False, **fields):
    """Take a command the way that a room does, and say whether it made a fact."""
    command, judge = conform({"kind": kind, **fields}, Command, "command"), kind_of(lobby)
    before = deepcopy(vars(lobby), {id(lobby.rules): lobby.rules})
    decided = judge.decide(sender, command, host_away)
    assert vars(lobby) == before
    if decided and kind == "start":
        decided = asyncio.run(deal_round(lobby, decided["rows"], False))
    elif decided and kind == "end":
        decided = {"kind": "ended", "at": 0, "results": []}
    if decided:
        judge.apply(stored(decided))
    return decided is not None


def refusal(action, *arguments, **fields):
    with pytest.raises(TilenookError) as raised:
        action(*arguments, **fields)
    return raised.value.code


def test_a_token_keeps_its_seat_and_only_its_hash_is_stored():
    lobby = lobby_of(guests=2)
    assert (kind_of(lobby).admit("guest 1", "Bo"), join(lobby, key_of(TOKEN))) == (None, 0)
    assert TOKEN not in json.dumps(new_room())
    assert refusal(key_of, "short") == refusal(key_of, "é" * 32) == "malformed"


def test_names_are_tidied_and_a_default_name_can_be_translated():
    lobby = lobby_of(guests=2)
    send(lobby, 1, "rename", name="  <b>Bo\n" + "o" * 99)
    assert lobby.named(1) == {"seat": 1, "name": "<b>Bo ".ljust(LONGEST_NAME, "o")}
    default = lobby.named(2)
    assert (default["name"], default["name_words"]["values"]) == ("Player 3", {"number": 3})


@pytest.mark.parametrize(
    ("kind", "fields"),
    [
        ("lock", {"on": True}),
        ("remove", {"seat": 0}),
        ("options", {"options": {}}),
        ("start", {"round": 1}),
        ("end", {"round": 1}),
    ],
)
def test_some_commands_are_only_the_hosts(kind, fields):
    assert refusal(send, lobby_of(guests=1), 1, kind, **fields) == "not-host"


def test_a_locked_room_admits_only_those_who_have_a_seat_and_its_maker():
    lobby = lobby_of(guests=2)
    send(lobby, 0, "lock", on=True)
    send(lobby, 2, "leave")
    send(lobby, 0, "leave")
    assert refusal(join, lobby, "new") == refusal(join, lobby, "guest 2") == "locked"
    assert (join(lobby, "guest 1"), join(lobby, key_of(TOKEN)), lobby.players) == (1, 0, [0, 1])
    assert refusal(join, lobby_of(way="alone"), "new") == "locked"


def test_who_left_may_return_and_who_was_removed_may_not():
    lobby = lobby_of(guests=2)
    send(lobby, 1, "leave")
    send(lobby, 0, "remove", seat=2)
    assert (join(lobby, "guest 1"), refusal(join, lobby, "guest 2")) == (1, "removed")
    for seat in (0, -1, 3):
        assert refusal(send, lobby, 0, "remove", seat=seat) == "no-seat"


def test_the_host_is_succeeded_on_leaving_or_when_away_and_the_maker_can_take_over():
    lobby = lobby_of(guests=3)
    assert refusal(send, lobby, 2, "claim") == "host-present"
    send(lobby, 2, "claim", host_away=True)
    assert lobby.host == 2
    send(lobby, 0, "claim")
    assert lobby.host == 0
    send(lobby, 0, "leave")
    assert lobby.host == 1


def test_who_joins_a_full_game_watches_until_a_place_is_free():
    lobby = lobby_of("memory", "turns", guests=6)
    assert lobby.players == [0, 1, 2, 3, 4, 5]
    assert refusal(send, lobby, 6, "watch", on=False) == "room-full"
    assert [send(lobby, 0, "watch", on=True) for _ in range(2)] == [True, False]
    send(lobby, 6, "watch", on=False)
    assert lobby.players == [1, 2, 3, 4, 5, 6]


def test_the_limits_on_seats_and_on_a_guests_changes():
    lobby = lobby_of(guests=limits.SEATS_IN_A_ROOM - 1)
    assert refusal(join, lobby, "new") == "room-full"
    lobby = lobby_of(guests=1)
    for _ in range(limits.CHANGES_OF_A_GUEST):
        send(lobby, 0, "rename", name="Al")
        send(lobby, 1, "rename", name="Bo")
    assert refusal(send, lobby, 1, "rename", name="Cy") == "too-fast"
    assert send(lobby, 0, "rename", name="Cy")


def test_starting_and_ending_a_round_count_once():
    lobby = lobby_of()
    assert not send(lobby, 0, "end", round=0)
    assert [send(lobby, 0, "start", round=number) for number in (2, 1, 1)] == [False, True, False]
    assert [send(lobby, 0, "end", round=number) for number in (2, 1, 1)] == [False, True, False]
    send(lobby, 0, "watch", on=True)
    assert refusal(send, lobby, 0, "start", round=2) == "no-players"


def test_a_race_takes_late_joiners_until_it_ends():
    lobby = lobby_of(way="race", guests=1)
    send(lobby, 0, "start", round=1)
    send(lobby, 1, "leave")
    join(lobby, "late")
    send(lobby, 0, "end", round=1)
    join(lobby, "too late")
    assert lobby.round.racers == {0, 1, 2}
    send(lobby, 0, "start", round=2)
    assert lobby.round.racers == {0, 2, 3}


def test_options_change_one_at_a_time_and_reach_the_next_round():
    lobby = lobby_of()
    send(lobby, 0, "options", options={"lives": 3})
    send(lobby, 0, "options", options={"helps": True})
    send(lobby, 0, "start", round=1)
    assert lobby.options == {"helps": True, "lives": 3}
    assert lobby.round.stored_setup["lives"] == 3


@pytest.mark.parametrize(
    ("game", "options"),
    [
        ("mines", {"lives": 0}),
        ("mines", {"lives": "3"}),
        ("mines", {"helps": 1}),
        ("mines", ["lives"]),
        ("memory", {"computers": ["psychic"]}),
        ("reflow", {"colour": "red"}),
    ],
)
def test_options_are_checked_by_the_games_declaration(game, options):
    code = refusal(send, lobby_of(game, "race"), 0, "options", options=options)
    assert code in ("bad-setup", "malformed")


def test_redeal_forgets_the_deal_that_the_rooms_maker_has_seen():
    seen = json.loads(json.dumps({**setup_for(".*", ".."), "practice": True}))
    assert new_room(setup=seen)["setup"] == seen
    setup = new_room(setup=seen, redeal=True)["setup"]
    assert (setup["width"], "deal" in setup, bool(setup.get("practice"))) == (2, False, False)
    assert refusal(new_room, setup=None, redeal=True) == "malformed"
    assert refusal(new_room, "reflow", "turns") == "bad-setup"


def test_a_released_room_with_options_that_were_never_checked_opens_and_can_be_mended():
    lobby = lobby_of("memory", "turns")
    options = {"helps": True, "computers": ["psychic"]}
    lobby.apply(stored({"kind": "options", "options": options}))
    assert refusal(send, lobby, 0, "start", round=1) == "malformed"
    send(lobby, 0, "options", options={"computers": ["perfect"]})
    send(lobby, 0, "start", round=1)
    assert lobby.round.stored_setup["players"][1] == {"kind": "computer", "strength": "perfect"}


def test_stored_facts_are_checked_when_read():
    for fact in ({"kind": "locked"}, {"kind": "hosted", "seat": "1"}, {"kind": "danced"}, []):
        assert refusal(read_lobby_fact, fact) == "bad-record"
    for change in ({"version": 4, "more": 1}, {"game": "chess"}):
        assert refusal(read_lobby_fact, {**new_room(), **change}) == "newer-version"


def result(seat, done, over=True, **fields):
    plain = {"facts": 1, "moved": True, "cost": 0, "time_ms": None, "misses": 0}
    plain |= {"missed": [], "missed_rows": [], "won": done == 1}
    return {"seat": seat, "done": done, "over": over, **plain, **fields}


def standings(game, *costs):
    """Return a race's seats with their ranks, and its CSV's lines."""
    lobby = lobby_of(game, "race", guests=3)
    results = [
        result(0, 0.25, over=False),
        result(1, 1, cost=costs[0], time_ms=1000),
        result(2, 1, cost=costs[1], time_ms=2000),
        result(3, 0.5, time_ms=500),
    ]
    send(lobby, 0, "start", round=1)
    lobby.apply(stored({"kind": "ended", "at": 0, "results": results}))
    sheet = results_file(lobby, totals(lobby, range(4)), 1, {})
    lines = [line.split(",", 3)[3] for line in sheet.replace('"', "").splitlines()]
    return [racer["seat"] for racer in ranking(lobby, results)], lines


def test_winners_rank_by_time_and_the_rest_by_how_far_they_came():
    order, lines = standings("mines", 0, 0)
    assert order == [1, 2, 3, 0]
    assert lines[:2] == [
        "Rank,Name,Result,Done (%),Seconds,Misses,Missed",
        "1,Player 2,won,100,1.0,0,",
    ]


def test_a_declared_cost_ranks_before_time_and_gets_the_last_column():
    order, lines = standings("reflow", 9, 7)
    assert order == [2, 1, 3, 0]
    assert lines[0] == "Rank,Name,Result,Done (%),Seconds,Misses,Missed,Moves"
    assert lines[1] == "1,Player 3,won,100,2.0,0,,7"


def test_equal_results_share_a_rank():
    results = [result(0, 0.5), result(1, 1, time_ms=9), result(2, 1, time_ms=9), result(3, 0.5)]
    racers = ranking(lobby_of(way="race", guests=3), results)
    assert [(racer["seat"], racer["rank"]) for racer in racers] == [(1, 1), (2, 1), (0, 3), (3, 3)]


def test_the_maker_cannot_be_removed_and_anyone_can_leave():
    lobby = lobby_of(guests=2)
    send(lobby, 1, "claim", host_away=True)
    assert refusal(send, lobby, 1, "remove", seat=0) == "is-maker"
    for _ in range(limits.CHANGES_OF_A_GUEST):
        send(lobby, 2, "rename", name="Bo")
    assert send(lobby, 2, "leave")


def test_computers_take_places_at_a_table():
    lobby = lobby_of("memory", "turns", guests=2)
    send(lobby, 0, "options", options={"computers": ["perfect"] * 3})
    four = {"computers": ["perfect"] * 4}
    assert refusal(send, lobby, 0, "options", options=four) == "room-full"
    assert lobby.seats[join(lobby, "late")].watching


def class_of(rows, pupils=2, size=6):
    deck = [[{"text": f"q{row}"}, {"text": f"a{row}"}] for row in range(rows)]
    setup = {"pairs": min(size, rows), "deck": deck}
    lobby = Lobby(stored(new_room("memory", "race", setup=setup, use="class")))
    for number in range(pupils):
        join(lobby, f"pupil {number}", "Ana")
    return lobby


def test_a_class_has_one_host_and_pupils_with_names_of_their_own():
    lobby = class_of(6)
    assert [seat.name for seat in lobby.seats[1:]] == ["Ana", "Ana 2"]
    assert refusal(join, lobby, "nameless") == "no-name"
    assert refusal(send, lobby, 1, "claim", host_away=True) == "not-offered"
    assert refusal(send, lobby, 1, "rename", name="Bo", seat=2) == "not-host"
    send(lobby, 0, "rename", name="Bo", seat=2)
    assert refusal(send, lobby, 2, "rename", name="Rude") == "named-by-host"
    send(lobby, 2, "leave")
    send(lobby, 0, "leave")
    assert (lobby.host, lobby.named(join(lobby, "pupil 1", "Rude"))["name"]) == (0, "Bo")


@given(st.integers(2, 40), st.integers(2, 12))
def test_next_rounds_go_through_the_whole_deck_and_then_begin_again(rows, size):
    lobby = class_of(rows, size=size)
    for number in range(1, lobby.parts + 2):
        send(lobby, 0, "start", round=number)
    *dealt, again = [played.rows for played in lobby.rounds.played]
    assert {row for part in dealt for row in part} == set(range(rows))
    assert all(2 <= len(set(part)) == len(part) <= size for part in dealt)
    assert again == dealt[0]


def test_the_missed_rows_come_back_until_they_are_known():
    lobby = class_of(14)

    def play(selection, *missed_rows):
        send(lobby, 0, "start", round=lobby.round_number + 1, rows=selection)
        results = [result(1, 1, missed_rows=list(missed_rows))]
        lobby.apply(stored({"kind": "ended", "at": 0, "results": results}))
        return lobby.round.rows

    assert play("next", 1, 4) == play("same", 1, 4) == [0, 1, 2, 3, 4, 5]
    assert play("next", 0, 5) == [6, 7, 8, 9, 10, 11]
    assert play("missed", 3) == [1, 4, 6, 11]
    assert play("missed") == [11, 1, 4]
    assert refusal(play, "missed") == "none-missed"
    assert play("next") == [12, 13, 11]
