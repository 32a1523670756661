"""The figures of a finished game."""

from tilenook.core.figures import figure, verdict
from tilenook.core.search import Search
from tilenook.core.wire import Summary
from tilenook.core.words import Message
from tilenook.mines.metrics import click_counts, measure, speed, unsolved_bbbv
from tilenook.mines.state import State

FIGURES = (
    figure("bbbv", "count", None, Message("3BV"), Message("Mean 3BV of wins")),
    figure("bbbv_done", "count", None, Message("3BV done"), Message("Mean 3BV done")),
    figure("bbbv_per_s", "per-second", "higher", Message("3BV/s"), Message("Best 3BV/s")),
    figure("efficiency", "percent", "higher", Message("Efficiency"), Message("Best efficiency")),
    figure("flagless_ms", "time", "lower", Message("No flags"), Message("Best without flags")),
    figure("left_clicks", "count", None, Message("Left clicks"), None),
    figure("right_clicks", "count", None, Message("Right clicks"), None),
    figure("chords", "count", None, Message("Chords"), None),
    figure("wasted_clicks", "count", None, Message("Wasted clicks"), None),
)
VERDICTS = (
    verdict("forced", Message("a forced guess"), Message("Lost to forced guesses")),
    verdict("worse", Message("a worse guess"), Message("Lost to worse guesses")),
    verdict("mistake", Message("a mistake"), Message("Lost to mistakes")),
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
    figures |= click_counts(state.moves_made, state.clicks)
    if state.status == "lost":
        figures["bbbv_done"] = solved
    elif not figures["right_clicks"]:
        figures["flagless_ms"] = time_ms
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
