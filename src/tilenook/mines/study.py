"""What a program can ask about a recorded game."""

from typing import Any

from tilenook.core.record import read_record
from tilenook.core.search import finish
from tilenook.core.session import Session
from tilenook.mines import metrics
from tilenook.mines.coach.review import review as judge
from tilenook.mines.coach.risks import RiskyClick, risky_clicks
from tilenook.mines.formats.playing import board_of, timed_clicks
from tilenook.mines.layout import Layout
from tilenook.mines.rules import Minesweeper


def measure(record: object) -> dict[str, Any]:
    """Give a board's measures and, if it was played, the result and the speed.

    Raises a TilenookError if the record is damaged, or its mines are not laid yet.
    """
    game = Session.replay(Minesweeper(), record)
    state = game.state
    board = board_of(state)
    layout = Layout(board.grid, board.marks)
    measures = metrics.measure(layout)
    found: dict[str, Any] = {"width": board.width, "height": board.height, "mines": board.mines}
    found |= measures._asdict()
    if clicks := timed_clicks(game.entries):
        time_ms = clicks[-1][0]
        done = measures.bbbv - metrics.unsolved_bbbv(layout, state.shown)
        found |= {
            "time_s": time_ms / 1000,
            "won": state.status == "won",
            "assisted": state.assisted,
            "clicks": state.clicks,
            **metrics.click_counts(state.moves_made, state.clicks),
            "bbbv_done": done,
            **metrics.speed(done, state.clicks, time_ms),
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
