"""The figures of a finished game."""

from tilenook.core.search import Search
from tilenook.core.wire import Figure, Summary, Verdict
from tilenook.core.words import Message
from tilenook.mines.metrics import measure, speed, unsolved_bbbv
from tilenook.mines.state import State

FIGURES = (
    Figure(
        id="bbbv",
        unit="count",
        better=None,
        label=Message("3BV").words(),
        overall=Message("Mean 3BV").words(),
        shared=False,
    ),
    Figure(
        id="bbbv_done",
        unit="count",
        better=None,
        label=Message("3BV done").words(),
        overall=Message("Mean 3BV done").words(),
        shared=False,
    ),
    Figure(
        id="bbbv_per_s",
        unit="per-second",
        better="higher",
        label=Message("3BV/s").words(),
        overall=Message("Best 3BV/s").words(),
        shared=False,
    ),
    Figure(
        id="efficiency",
        unit="percent",
        better="higher",
        label=Message("Efficiency").words(),
        overall=Message("Best efficiency").words(),
        shared=False,
    ),
)
VERDICTS = (
    Verdict(
        id="forced",
        label=Message("a forced guess").words(),
        overall=Message("Lost to forced guesses").words(),
    ),
    Verdict(
        id="worse",
        label=Message("a worse guess").words(),
        overall=Message("Lost to worse guesses").words(),
    ),
    Verdict(
        id="mistake",
        label=Message("a mistake").words(),
        overall=Message("Lost to mistakes").words(),
    ),
)


def summarise(state: State) -> Search[Summary]:
    assert state.layout is not None
    time_ms = (state.ended_at or 0) - (state.started_at or 0) + state.time_added
    yield 0.0
    bbbv = measure(state.layout).bbbv
    yield 0.3
    # A win by flags leaves some of the board's 3BV undone.
    solved = bbbv - unsolved_bbbv(state.layout, state.shown) if state.safe_left else bbbv
    figures = {"bbbv": bbbv, **speed(solved, state.clicks, time_ms)}
    if state.status == "lost":
        figures["bbbv_done"] = solved
    return {
        "won": state.status == "won",
        "time_ms": time_ms,
        "assisted": state.assisted,
        "figures": figures,
        "verdict": (yield from _verdict(state)) if state.status == "lost" else None,
    }


def _verdict(state: State) -> Search[str]:
    # Imported on first use, so that a first move does not wait for the coach.
    from tilenook.mines.coach.advice import review_loss

    return (yield from review_loss(state))["verdict"]
