import json
from base64 import b64encode

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.mines.test_formats import SAMPLES, needs_samples, played_at_random
from tilenook.core import Session, TilenookError
from tilenook.core.search import finish
from tilenook.memory import Memory
from tilenook.mines.formats.dates import date_of
from tilenook.mines.formats.exchange import write_game
from tilenook.referee.game_files import read_finished_replay

RAWVF = (
    "Width: 3\nHeight: 2\nMines: 1\n{}\nBoard:\n*00\n000\nEvents:\n"
    "0.000 lc (40 8)\n0.000 lr (40 8)\n1.500 lc (8 24)\n1.500 lr (8 24)\n"
)


def read(data):
    return finish(read_finished_replay(b64encode(data).decode()))


def test_a_game_has_one_id_in_every_format_and_no_other_game_has_it():
    ids = [
        {
            read(write_game(played_at_random(seed), kind)[0])["id"]
            for kind in ("json", "evf", "rawvf")
        }
        for seed in range(20)
    ]
    assert [len(one) for one in ids] == [1] * 20
    assert len(set().union(*ids)) == 20


@pytest.mark.parametrize("kind", ["json", "evf", "rawvf"])
@pytest.mark.parametrize("assisted", [False, True])
def test_a_game_stays_assisted_in_every_format(kind, assisted):
    record = played_at_random(1)
    record["setup"]["practice"] = assisted
    assert read(write_game(record, kind)[0])["summary"]["assisted"] == assisted


def test_ids_never_change_and_tell_a_slower_game_on_the_same_board_apart():
    assert read(RAWVF.encode())["id"] == "0dc0086f057434431496"
    assert read(RAWVF.replace("1.500", "1.600").encode())["id"] != "0dc0086f057434431496"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("*..\n...", "no moves"),
        (RAWVF[: RAWVF.index("1.500")], "unfinished"),
        (json.dumps(Session(Memory(), {"pairs": 2}).record()), "no files of this game"),
    ],
)
def test_what_is_no_finished_game_is_refused_by_name(text, cause):
    with pytest.raises(TilenookError, match=cause):
        read(text.encode())


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
@pytest.mark.parametrize(
    ("stamp", "date"),
    [
        ("5.6.2021.11:10:39:6659", "2021-06-05T11:10:39"),
        ("2021-05-23 7:55:44", "2021-05-23T07:55:44"),
        ("2021-05-23T17:55:44.120+02:00", "2021-05-23T17:55:44+02:00"),
        ("1334961836", 1334961836000),
        ("1334961836000123", 1334961836000),
        ("last week", None),
        ("", None),
    ],
)
def test_a_stated_date_is_read(stamp, date, encoding):
    assert read(RAWVF.format(f"Timestamp: {stamp}").encode(encoding))["date"] == date


@needs_samples
@pytest.mark.parametrize(
    ("name", "date"),
    [
        ("avf-expert-1.avf", "2012-07-17T12:08:03"),
        ("avf-custom-1.avf", "2021-06-05T11:10:39"),
        ("evf3-beginner-1.evf", 1723313188971),
        ("evf4-beginner-1.evf", 1739898818358),
        ("mvf096-expert-1.mvf", None),
        ("mvf097-expert-1.mvf", "2013-05-22T15:12:19"),
        ("mvf2007-expert-1.mvf", "2010-07-03T19:58:48"),
        ("rmv1-intermediate-1.rmv", 1334961836000),
        ("rmv2-beginner-1.rmv", 1767459213000),
    ],
)
def test_the_dates_of_real_replays(name, date):
    assert read((SAMPLES / "replays" / name).read_bytes())["date"] == date


@needs_samples
def test_a_real_replay_and_another_program_s_copy_are_one_game():
    names = "avf-custom-1.avf", "rawvf-custom-1.rawvf"
    assert len({read((SAMPLES / "replays" / name).read_bytes())["id"] for name in names}) == 1


@given(st.sampled_from([b"*rmv\0\1", b"\x11\x4d" + b"5" * 26, b"\3", b"\4"]), st.binary())
def test_a_damaged_date_fails_no_file(start, rest):
    assert isinstance(date_of(start + rest), int | str | None)
