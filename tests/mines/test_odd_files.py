"""Files that are rare, old, untrue or hostile: each is read rightly, or refused by its cause."""

from struct import pack

import ms_toollib
import pytest

from tests.mines.files import METASWEEPER, rawvf, small_files
from tests.mines.test_formats import SAMPLES, facts, needs_samples
from tilenook.core import TilenookError
from tilenook.mines import read_game
from tilenook.mines.formats import mvf

_, EVF, RMV, OLD_MVF, _ = small_files()
WON = ([(0, 0)], 1500, True)
CLICK_THE_NUMBER = "1.5 lc (24 24)\n1.5 lr (24 24)\n"
OPEN_A_MINE = "2 rc (8 8)\n2 rr (8 8)\n2 lc (8 8)\n2 lr (8 8)\n"
GAME_ID = "9x9:2,7,m010e9bb68cf03e3b1cfd0"
PAGE = "https://example.org/puzzles/js/mines.html#"
LONG = 300_000


def evf_set(*replays):
    return b"\0\0\2" + b"".join(b"a\0" + pack(">I", len(one)) + one + b"cs" for one in replays)


def mvf_097(header, mode=1, clicks=2):
    data = header + pack(">BBH3xBBHB5H", 6, 1, 2005, 4, mode, 1, 50, 2, 2, 2, 0, 0)
    data += bytes([0, 3, 2, 0, 1, 1, 1, 0, 0, 9, 0, 0, 2 * clicks])
    for ms, x, y in [(0, 40, 8), (1500, 8, 24)][:clicks]:
        for down in (4, 0):
            value = ms // 1000 << 28 | ms % 1000 // 10 << 21 | x << 12 | y << 3 | down
            places = enumerate(mvf._shuffled_places(9, 5))
            data += sum((value >> bit & 1) << place for bit, place in places).to_bytes(5, "little")
    return data


def mvf_header(year):
    return (b"\x11\x4d".ljust(27) + year).ljust(74)


@needs_samples
def test_the_odd_samples():
    odd = {path.stem: path.read_bytes() for path in (SAMPLES / "odd").iterdir()}
    assert facts(odd["superclick"]) == ([(0, 0), (2, 2)], 1500, True)
    assert facts(odd["no-mines-line"]) == ([(0, 0), (2, 2)], 500, True)
    for name, cause in [("claims-a-win", "a win"), ("position", "position"), ("scattered", "posi")]:
        with pytest.raises(TilenookError, match=cause):
            read_game(odd[name])


@pytest.mark.parametrize(("switch", "won"), [("On", True), ("Off", False)])
def test_superclick_makes_a_left_click_a_chord(switch, won):
    assert facts(rawvf(f"SuperClick: {switch}\nSuperFlag: Off", CLICK_THE_NUMBER))[2] == won


def test_true_claims_and_remarks_pass():
    remarks = "1.9 sx 30\nnumber2 2 2\n1.9 Solved 3BV: 0 of 2\n"
    assert facts(rawvf("Status: Lost", f"{remarks}{OPEN_A_MINE}2 boom"))[1:] == (2000, False)
    assert facts(rawvf("Status: Won\nSuperClick: On", f"{CLICK_THE_NUMBER}won"))[2]


@pytest.mark.parametrize("version", [0, 1, 2])
def test_early_evf_is_read_as_ms_toollib_reads_it(version, tmp_path):
    texts = b"\0\0\0\x001\x002\0CN\0" + b"\0" * (version == 2)
    data = bytes([version, 0x80]) + EVF[3:15] + texts + EVF[23:]
    assert facts(data) == WON
    (tmp_path / "game.evf").write_bytes(data)
    video = ms_toollib.EvfVideo(str(tmp_path / "game.evf"))
    video.parse()
    assert video.board == [[-1, 1, 0], [1, 1, 0]]


@pytest.mark.parametrize(
    "data",
    [
        pytest.param(evf_set(EVF), id="a set of one"),
        pytest.param(OLD_MVF[:-122] + b"Name".ljust(100) + b"0123456789", id="0.76"),
        pytest.param(OLD_MVF[:-122] + b"0123456789", id="0.75"),
        pytest.param(mvf_097(mvf_header(b"5")), id="0.97"),
        pytest.param(mvf_097(mvf_header(b"8")), id="0.97 of 2008"),
        pytest.param(mvf_097(bytes(7)), id="0.97 with no header"),
    ],
)
def test_rarer_kinds_are_read(data):
    assert facts(data) == WON


def test_metasweepers_board_in_letters_and_in_emoji():
    emoji = METASWEEPER.replace("*10\n110", "💣1️⃣0️⃣\n1️⃣1️⃣0️⃣")
    assert read_game(METASWEEPER.encode()) == read_game(emoji.encode()) == read_game(b"*..\n...")


@pytest.mark.parametrize("text", [GAME_ID, GAME_ID.replace(":", "%3A").replace(",", "%2C")])
def test_a_link_to_tathams_mines(text):
    assert read_game(f"{PAGE}{text}\n".encode()) == read_game(GAME_ID.encode())


REFUSED = [
    (rawvf("SuperFlag: On"), "SuperFlag"),
    (rawvf("ElmarTechnique: On"), "ElmarTechnique"),
    (rawvf("NonoMouse: On"), "NonoMouse"),
    (rawvf("Mines: 3"), "mines that it states"),
    (rawvf("Status: Won"), "claims a win"),
    (rawvf("Status: Won", OPEN_A_MINE), "claims a win"),
    (rawvf("", "1.5 won"), "claims a win"),
    (rawvf("Status: Lost\nSuperClick: On", CLICK_THE_NUMBER), "claims a loss"),
    (rawvf("", "1.5 boom"), "claims a loss"),
    (rawvf("", "1.5 dc (8 24)"), "unknown event, dc"),
    (rawvf("", "1.5 doubleclick 1 2\n" + OPEN_A_MINE), "unknown event, doubleclick"),
    (rawvf("", "1.5 lr 1 2\n" + OPEN_A_MINE), "lacks a time or a place"),
    (rawvf("", "lr (8 24)"), "lacks a time or a place"),
    (rawvf("", "1.5 lr (8"), "stop before"),
    (RMV[:-1] + b"\x0f", "claims a loss"),
    (EVF[:9] + b"\2" + EVF[10:], "cheat"),
    (b"\5" + EVF[1:], "version 5"),
    (evf_set(EVF, EVF), "set of 2 Metasweeper replays"),
    (mvf_097(mvf_header(b"5"), mode=4), "cheat"),
    (mvf_097(mvf_header(b"5"), clicks=1), "claims a win"),
    (mvf_097(mvf_header(b"9")), "unknown version"),
    (METASWEEPER.replace("[real]\n*10\n110", "").encode(), "view of a position"),
    (METASWEEPER.replace("mines: 1", "mines: 2").encode(), "mines that it states"),
    (f"{PAGE}9x9n10%2312345".encode(), "seed"),
    (b"5x1x2\r\n1H1HF", "This is a position"),
    (b"", "empty"),
    (b"1?\n??", "This is a position"),
    # At this length, a pattern that takes quadratic time does not end.
    (b"1x" + b"1" * LONG, "no Minesweeper board"),
    (rawvf("", "1 " + "a" * LONG + "("), "stop before"),
    (rawvf("Status: Won", "a" * LONG + "("), "claims a win"),
    (rawvf("", "1 lr" + " " * LONG + "("), "stop before"),
    (b"?" * LONG + b"x", "no Minesweeper board"),
]


@pytest.mark.parametrize(("data", "cause"), REFUSED, ids=[cause for _, cause in REFUSED])
def test_refusals_name_the_cause(data, cause):
    with pytest.raises(TilenookError, match=cause):
        read_game(data)
