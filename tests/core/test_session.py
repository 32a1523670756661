import pytest

from tests.core.countdown import Countdown, take
from tests.core.lamps import Lamps
from tilenook.core import IllegalMoveError, MalformedError, RecordError, Session
from tilenook.core.packing import pack, unpack
from tilenook.core.search import finish


@pytest.fixture
def session():
    return Session(Countdown(), 10)


def test_a_repeated_move_counts_once(session):
    first = finish(session.decide(0, "a", take(2), 0))
    assert session.commit(first) == 2
    repeat = finish(session.decide(0, "a", take(5), 50))
    assert repeat == first
    assert session.commit(repeat) is None
    assert session.view() == 8


def test_ids_belong_to_their_seat(session):
    for seat in (0, 1):
        session.commit(finish(session.decide(seat, "a", take(2), 0)))
    assert session.view() == 6


def test_a_repeated_refusal_gets_the_first_answer(session):
    for move in (take(11), take(1)):
        with pytest.raises(IllegalMoveError, match="Too many"):
            finish(session.decide(0, "a", move, 0))


def test_a_due_move_waits_for_its_time_and_counts_once(session):
    session.play(take(1), now=500)
    with pytest.raises(IllegalMoveError, match="due yet"):
        finish(session.decide_due(1499))
    for entry in [finish(session.decide_due(now)) for now in (1500, 1600)]:
        session.commit(entry)
    assert (session.view(), session.due_at()) == (8, None)


def test_time_never_runs_backwards(session):
    session.play(take(1), now=500)
    session.play(take(1), now=200)
    assert [entry["at"] for entry in session.record()["entries"]] == [500, 500]


@pytest.mark.parametrize(
    ("move", "message"),
    [
        ([], "The move must be an object."),
        ({"kind": "take"}, 'The move has no "count".'),
        ({"kind": "take", "count": True}, "The move.count must be a whole number."),
        ({"kind": "give", "count": 1}, 'The move.kind must be "take".'),
        ({**take(1), "extra": 1}, 'The move has an unknown field, "extra".'),
    ],
)
def test_a_malformed_move_is_named(session, move, message):
    with pytest.raises(MalformedError) as refusal:
        session.play(move)
    assert str(refusal.value) == message


def entry(move_id, at):
    return {"seat": 0, "id": move_id, "at": at, "fact": take(1)}


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"format": "other"}, "not a tilenook record"),
        ({"version": 3}, "newer version"),
        ({"version": 0}, "no known format version"),
        ({"rules": "mines/1"}, "record of mines/1"),
        ({"entries": [entry("a", 5), entry("b", 4)]}, "Move 2 .* backwards"),
        ({"entries": [entry("a", 5), entry("a", 6)]}, "Move 2 .* repeats"),
        ({"entries": [{**entry("a", 5), "fact": 3}]}, "Move 1 .* must be an object"),
    ],
)
def test_each_fault_of_a_record_has_its_message(session, change, message):
    with pytest.raises(RecordError, match=message):
        Session.replay(Countdown(), session.record() | change)


@pytest.mark.parametrize(
    "text",
    ["", "é", "AAAA", pack(bytes(9)), pack(bytes(10**7)), pack(bytes(10))[:-4]],
    ids=range(6),
)
def test_packed_data_of_the_wrong_length_is_refused(text):
    with pytest.raises(MalformedError):
        unpack(text, 10)


def test_a_fresh_id_never_overwrites_a_fact():
    referees = [Session(Countdown(), 10) for _ in range(2)]
    for referee in referees:
        referee.commit(finish(referee.decide(None, "due-3", take(1), 0)))
        referee.commit(finish(referee.decide(0, "move-2", take(1), 0)))
        referee.play(take(1))
        referee.play_due(1000)
    assert referees[0].record() == referees[1].record()
    assert len(referees[0].entries) == 4
    assert Session.replay(Countdown(), referees[0].record()).view() == referees[0].view() == 6


def test_a_secret_deal_is_stored_but_not_shown():
    session = Session(Lamps(), {"lamps": 3})
    assert session.play_due(0)["fact"] == {"kind": "deal"}
    assert sorted(session.record()["entries"][0]["fact"]["deal"]["order"]) == [0, 1, 2]
