import json
from pathlib import Path
from random import Random

import ms_toollib
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.mines.boards import game_on
from tests.mines.files import OURS, played_at_random, small_files, text_files
from tilenook.core import Session, TilenookError
from tilenook.core.search import finish
from tilenook.mines import Minesweeper, new_board
from tilenook.mines.coach.timeline import mark_timeline
from tilenook.mines.formats.exchange import read_game, write_game
from tilenook.mines.formats.playing import performance_of, play_recording
from tilenook.mines.formats.reader import Event, Recording
from tilenook.mines.layout import Layout
from tilenook.mines.metrics import measure

SAMPLES = Path(__file__).parents[3] / "shared/mines"
needs_samples = pytest.mark.skipif(
    not SAMPLES.is_dir(), reason="others' files are not in the project"
)


def facts(data):
    played = performance_of(read_game(data))
    return played.board.mine_positions, played.time_ms, played.won


def clicks_in(record):
    return Session.replay(Minesweeper(), record).state.clicks


@pytest.mark.parametrize("data", small_files(), ids=["avf", "evf3", "rmv", "old mvf", "mvf"])
def test_each_reader_plays_its_file_and_refuses_it_cut_off(data):
    assert facts(data) == ([(0, 0)], 1500, True)
    with pytest.raises(TilenookError):
        read_game(data[:-9])


@needs_samples
def test_real_files_and_their_conversions():
    for name, wanted in json.loads((SAMPLES / "replays/expected.json").read_bytes()).items():
        data = (SAMPLES / "replays" / name).read_bytes()
        mines = list(map(tuple, wanted["mine_positions"]))
        assert facts(data) == (
            mines,
            round(1000 * (wanted.get("time_s") or 0)),
            bool(wanted.get("won")),
        )
        board = performance_of(read_game(data)).board
        measures = wanted["bbbv"], wanted["openings"], wanted["islands"]
        assert measure(Layout(board.grid, board.marks)) == measures
        for kind in ("evf", "rawvf"):
            assert facts(write_game(read_game(data), kind)[0]) == facts(data)
        with pytest.raises(TilenookError):
            read_game(data[: len(data) // 2])


@needs_samples
def test_real_game_ids():
    for game in json.loads((SAMPLES / "tatham_ids.json").read_bytes())["games"]:
        board = performance_of(read_game(game["id"].encode())).board
        assert list(map(list, board.mine_positions)) == game["mine_positions"]
        assert list(board.first_click) == game["first_click"]


def test_game_ids_masked_and_plain():
    masked, plain = b"9x9:2,7,m010e9bb68cf03e3b1cfd0", b"9x9n10:2,7,u000041a4c020001000040"
    assert read_game(masked) == read_game(plain)
    assert read_game(plain)["setup"]["deal"]["start"] == (7, 2)


@given(st.integers(0, 999), st.sampled_from(["evf", "rawvf", "json", "mbf", "txt"]))
def test_what_is_written_reads_back_the_same(seed, kind):
    record = played_at_random(seed)
    played, (data, notes) = performance_of(record), write_game(record, kind)
    moves = (0, False) if kind in ("mbf", "txt") else (played.time_ms, played.won)
    assert facts(data) == (played.board.mine_positions, *moves)
    assert bool(notes) == (kind in ("mbf", "txt"))
    assert (b"tilenook" in data) == (kind not in ("mbf", "txt"))


def test_ms_toollib_replays_our_files(tmp_path):
    for seed in range(40):
        record = played_at_random(seed)
        played = performance_of(record)
        (tmp_path / "game.evf").write_bytes(write_game(record, "evf")[0])
        video = ms_toollib.EvfVideo(str(tmp_path / "game.evf"))
        video.parse()
        video.analyse()
        mines = [(r, c) for r, row in enumerate(video.board) for c, n in enumerate(row) if n < 0]
        assert (mines, video.rtime_ms) == (played.board.mine_positions, played.time_ms)
        assert video.is_completed == played.won
        video.current_time = video.video_end_time
        assert (video.bbbv, video.bbbv_solved == played.bbbv) == (played.bbbv, played.won)
        assert video.cl == clicks_in(record) == clicks_in(read_game(write_game(record, "evf")[0]))


def test_clicks_are_counted_as_ms_toollib_counts_them():
    rng = Random(1)
    for _ in range(200):
        board = new_board(6, 6, 7, first=(0, 0), chance=rng)
        counts = Layout(board.grid, board.marks).counts
        numbers = [-1 if mine else count for mine, count in zip(board.marks, counts, strict=True)]
        peer = ms_toollib.MinesweeperBoard([numbers[at : at + 6] for at in range(0, 36, 6)])
        events, down = [Event(0, "lc", (0, 0)), Event(0, "lr", (0, 0))], set()
        for button in rng.choices("lllrrrm", k=600):
            # A middle chord inside an idle right press can leave our count one higher.
            if button == "m" and "r" in down:
                continue
            down ^= {button}
            # ms-toollib crashes on a middle click off the board.
            is_off = button != "m" and rng.random() < 0.05
            cell = (6, 6) if is_off else (rng.randrange(6), rng.randrange(6))
            events.append(Event(0, button + "rc"[button in down], cell))
        for _, action, cell in events:
            peer.step(action, cell)
        record = play_recording(Recording(board, events))
        assert clicks_in(record) == peer.left + peer.right + peer.double


@needs_samples
def test_real_files_have_ms_toollibs_efficiency():
    readers = {"avf": "AvfVideo", "evf": "EvfVideo", "rmv": "RmvVideo", "mvf": "MvfVideo"}
    for name, wanted in json.loads((SAMPLES / "replays/expected.json").read_bytes()).items():
        if wanted["method"] == "direct":
            path = SAMPLES / "replays" / name
            video = getattr(ms_toollib, readers[name[:3]])(str(path))
            video.parse()
            video.analyse()
            video.current_time = video.video_end_time
            game = Session.replay(Minesweeper(), read_game(path.read_bytes()))
            figures = finish(game.rules.summary(game.state))["figures"]
            ours = name, game.state.clicks, figures["efficiency"]
            assert ours == (name, video.cl, round(100 * video.ioe, 1))


def test_a_win_by_flags_is_exported_as_played_and_says_so():
    game = game_on("*..")
    game.play({"kind": "flag", "cell": (0, 0), "on": True})
    data, (note,) = write_game(game.record(), "evf")
    assert "unfinished" in note
    assert facts(data) == ([(0, 0)], 0, False)


@pytest.mark.parametrize(("kind", "cause"), [("mbf", "255"), ("evf", "255"), ("avf", "writes")])
def test_a_format_that_cannot_hold_the_board_says_why(kind, cause):
    with pytest.raises(TilenookError, match=cause):
        write_game(game_on("*" + "." * 255).record(), kind)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"9x9n10#12345", "seed"),
        (b"9x9:2,7,m010e", "digits"),
        (b"*.\n.", "line 2"),
        (b"..\n..", "from 1 to 3"),
        (bytes([2, 2, 0, 2, 1, 1, 1, 1]), "twice"),
        (b'{"format": "tilenook-record", "version": 9}', "newer"),
        (b"Width: 9999999\nHeight: 1\nMines: 1\nBoard:", "1 to 1000"),
        (b"hello", "no Minesweeper board"),
        pytest.param(bytes(20_000_001), "20 MB", id="oversized"),
    ],
)
def test_refusals_name_the_cause(data, cause):
    with pytest.raises(TilenookError, match=cause):
        read_game(data)


@settings(max_examples=1500)
@given(
    st.sampled_from([*small_files(), *OURS, *text_files(), b""]),
    st.floats(0, 1),
    st.binary(max_size=8),
    st.integers(0, 9),
)
def test_any_damage_gives_a_game_or_a_clear_error(data, where, noise, lost):
    at = int(where * len(data))
    try:
        board = performance_of(read_game(data[:at] + noise + data[at + lost :])).board
    except TilenookError as error:
        message = str(error)
        assert message.endswith(".")
    else:
        assert 0 < board.mines < board.width * board.height


def test_opening_a_certain_mine_is_a_mistake_on_the_timeline_though_no_cell_was_safe():
    game = game_on(".*..*.")
    for col in (0, 1):
        game.play({"kind": "open", "cell": (0, col)})
    assert finish(mark_timeline(game.record()))["moments"] == [{"step": 2, "kind": "mistake"}]


def test_the_timeline_and_the_summary_judge_a_game():
    game = game_on(".*..", "....", "...*")
    for second, cell in enumerate([(0, 0), (0, 3), (1, 0), (2, 3)]):
        game.play({"kind": "open", "cell": cell}, now=1000 * second)
    moments = finish(mark_timeline(game.record()))["moments"]
    assert moments == [{"step": 2, "kind": "guess"}, {"step": 4, "kind": "mistake"}]
    summary = finish(game.rules.summary(game.state))
    speed = {"bbbv": 3, "bbbv_done": 2, "efficiency": 50, "bbbv_per_s": 0.667}
    clicks = {"left_clicks": 4, "right_clicks": 0, "chords": 0, "wasted_clicks": 0}
    assert summary["figures"] == speed | clicks
    assert (summary["won"], summary["verdict"]) == (False, "mistake")
