"""What a program can ask about a recorded game."""

from typing import Any

from tilenook.core.record import read_record
from tilenook.core.search import finish
from tilenook.core.session import Session
from tilenook.mines import metrics
from tilenook.mines.coach.review import review as judge
from tilenook.mines.coach.risks import RiskyClick, risky_clicks
from tilenook.mines.formats.playing import performance_of
from tilenook.mines.layout import Layout
from tilenook.mines.rules import Minesweeper


def measure(record: object) -> dict[str, Any]:
    """Give a board's measures and, if it was played, the result and the speed.

    Raises a TilenookError if the record is damaged, or its mines are not laid yet.
    """
    played = performance_of(record, whole=True)
    board = played.board
    layout = Layout(board.grid, board.marks)
    found: dict[str, Any] = {"width": board.width, "height": board.height, "mines": board.mines}
    found |= metrics.measure(layout)._asdict()
    if played.events:
        state = Session.replay(Minesweeper(), record).state
        done = played.bbbv - metrics.unsolved_bbbv(layout, state.shown)
        found |= {
            "time_s": played.time_ms / 1000,
            "won": played.won or played.won_by_flags,
            "assisted": played.assisted,
            "clicks": state.clicks,
            "bbbv_done": done,
            **metrics.speed(done, state.clicks, played.time_ms),
        }
    return {**found, "mine_positions": board.mine_positions}


def review(record: object) -> list[dict[str, Any]]:
    """Judge each click that could have lost, from what was seen before it.

    Raises RecordError if the record is damaged.
    """
    Session.replay(Minesweeper(), record)
    return [
        {
            "move": click.move,
            "cell": click.cell,
            "risk": click.risk,
            "verdict": finish(judge(click.position, [click.cell]))["verdict"],
        }
        for click in risky_clicks(read_record(record))
        if isinstance(click, RiskyClick)
    ]
