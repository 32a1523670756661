"""Small files of our own making, in every format that we read."""

from contextlib import suppress
from random import Random
from struct import pack

from tilenook.core import IllegalMoveError, Session
from tilenook.mines import Minesweeper, new_board
from tilenook.mines.formats import mvf
from tilenook.mines.formats.exchange import write_game

METASWEEPER = """# MINESWEEPER-BOARD v0.1
# Render: ascii

rows: 2
columns: 3
mines: 1
game_mode: classic

[real]
*10
110

[view]
#10
U10
"""


def played_at_random(seed, width=9, height=7):
    rng = Random(seed)
    board = new_board(width, height, 9, chance=rng)
    game, now = Session(Minesweeper(), {**board.setup(), "win_by_flags": False}), 0
    while not game.state.over:
        cell, now = (
            (rng.randrange(height), rng.randrange(width)),
            now + rng.choice([7, 300, 70_000]),
        )
        careful = cell in board.mine_positions and rng.random() < 0.97
        move = {"kind": "flag", "on": True} if careful else {"kind": rng.choice(["open", "chord"])}
        if game.state.safe_left < width * height - 9:
            move["idle"] = now % 3
        with suppress(IllegalMoveError):
            game.play({**move, "cell": cell}, now=now)
    return game.record()


def small_files() -> list[bytes]:
    """One game in each format that we only read: `*..` over `...`, won in 1.5 s by two clicks."""
    clicks = [(0, 40, 8), (1500, 8, 24)]
    steps = [(ms, down, x, y) for ms, x, y in clicks for down in (True, False)]
    avf = bytes([52, 0, 0, 0, 0, 6, 2, 1, 0, 1, 1, 1, 127, 0]) + b"[3|W3H2M1|B2T2.5]"
    for ms, down, x, y in steps:
        avf += bytes([3 if down else 5, 0, 1 + ms // 1000, x, ms % 1000 // 10, 0, 0, y])
    evf = pack(">5BHBHH3x8xB", 3, 0x80, 0, 2, 3, 1, 16, 0, 2, 0x80)
    evf += b"".join(pack(">BxHHH", 3 - down, ms, x, y) for ms, down, x, y in steps) + b"\xff"
    events = b"".join(pack(">BxHxhh", 3 - down, ms, x, y) for ms, down, x, y in steps) + b"\x10"
    board = bytes([3, 2, 0, 1, 0, 0])
    rmv = b"*rmv" + pack(">H6x6HIH", 2, 0, 0, 10, 0, 7, 0, len(events), 0)
    rmv += bytes(4) + board + bytes([0, 0, 0, 3, 2, 0, 16]) + events
    old = board + bytes(2)
    old += b"".join(
        pack(">3BHHx", ms // 1000, ms % 1000 // 10, down, x, y) for ms, down, x, y in steps
    )
    new = (
        b"\x11\x4d".ljust(27) + b"7".ljust(57, b"\0") + bytes([3, 2, 0, 1, 1, 1, 0, 0, 9, 0, 0, 4])
    )
    for ms, down, x, y in steps:
        value = ms << 25 | x + 32 << 14 | y + 32 << 3 | 4 * down
        places = enumerate(mvf._shuffled_places(9, 6))
        new += sum((value >> bit & 1) << place for bit, place in places).to_bytes(6, "little")
    return [avf + bytes(8), evf, rmv, old + pack(">HB122x", 1, 50), new]


OURS = [write_game(played_at_random(1, 5, 4), kind)[0] for kind in ("evf", "rawvf", "mbf", "json")]


def rawvf(header="", events="", board="*00\n000\n00*"):
    """A game that has opened the middle cell, a 2, and flagged both mines."""
    begun = (
        "0.000 lc (24 24)\n0.000 lr (24 24)\n0.5 rc (8 8)\n0.5 rr (8 8)\n1 rc (40 40)\n1 rr (40 40)"
    )
    return f"Width: 3\nHeight: 3\n{header}\nBoard:\n{board}\nEvents:\n{begun}\n{events}".encode()


def text_files() -> list[bytes]:
    return [
        rawvf("Time: 1.5\nSuperClick: On", "1.5 lc 2 2 (24 24)\n1.5 lr 2 2 (24 24)\nwon"),
        METASWEEPER.encode(),
        b"3x3:0,0,u1a0",
        b"https://example.org/puzzles/js/mines.html#9x9n10:2,7,m010e9bb68cf03e3b1cfd0",
        b"*..\n...",
        b"5x1x2\n1H1HF",
    ]
