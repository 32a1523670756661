"""The figures of a finished game."""

from tilenook.core.contract import Search
from tilenook.core.messages import Summary
from tilenook.mines.coach.advice import review_loss
from tilenook.mines.metrics import measure, unsolved_bbbv
from tilenook.mines.state import State


def summarise(state: State) -> Search[Summary]:
    assert state.layout is not None
    time_ms = (state.ended_at or 0) - (state.started_at or 0)
    yield 0.0
    bbbv = measure(state.layout).bbbv
    yield 0.3
    # A win by flags leaves some of the board's 3BV undone.
    solved = bbbv - unsolved_bbbv(state.layout, state.shown)
    figures = {"3BV": bbbv, "Efficiency": round(100 * solved / state.clicks, 1)}
    if time_ms:
        figures["3BV/s"] = round(1000 * solved / time_ms, 3)
    return {
        "won": state.status == "won",
        "time_ms": time_ms,
        "assisted": bool(state.aids),
        "figures": figures,
        "verdict": (yield from review_loss(state))["verdict"] if state.status == "lost" else None,
    }
