"""What the players see. A face is read only for a card that is showing or has left the table."""

from tilenook.core.figures import MOVES
from tilenook.core.messages import Figure, Summary
from tilenook.core.words import Message
from tilenook.memory.expectation import par
from tilenook.memory.messages import LOOK_MS, Card, Standing
from tilenook.memory.state import State

FIGURES = (
    MOVES,
    Figure(
        id="score",
        unit="points",
        better="higher",
        label=Message("Score").words(),
        overall=Message("Best score").words(),
        shared=False,
    ),
)


def card_view(state: State, place: int) -> Card:
    card: Card = {"place": place, "state": "down", "face": None, "side": state.side(place)}
    if place in state.gone:
        card["state"] = state.gone[place]
    elif place in state.showing:
        card["state"] = "up"
    if card["state"] != "down" or (state.options["face_up"] and state.deal):
        card["face"] = state.face(place)
    return card


def standing(state: State) -> Standing:
    moves = state.flips // 2
    drain = 2 if state.options["timed"] else 0
    score, winners = 1000 - 10 * moves, []
    if state.started_at is not None and state.ended_at is not None:
        score -= drain * ((state.ended_at - state.started_at) // 1000)
        drain = 0
        winners = [turn for turn, pairs in enumerate(state.scores) if pairs == max(state.scores)]
    return {
        "status": state.status,
        "moves": moves,
        "turn": state.turn,
        "tallies": [
            {"player": player, "pairs": pairs, "avoidable": avoidable}
            for player, pairs, avoidable in zip(
                state.players, state.scores, state.avoidable, strict=True
            )
        ],
        "winners": winners,
        "missed": sorted(state.missed) if winners else [],
        "score": max(0, score),
        "drain": drain,
        "par": round(par(state.pairs), 4),
        "ranked": _is_ranked(state),
        "started_at": state.started_at,
        "ended_at": state.ended_at,
    }


def summarise(state: State) -> Summary:
    final = standing(state)
    return {
        "won": any(state.players[turn]["kind"] == "person" for turn in final["winners"]),
        "time_ms": (state.ended_at or 0) - (state.started_at or 0),
        "assisted": _is_eased(state),
        "figures": {"moves": final["moves"], "score": final["score"]},
        "verdict": None,
    }


def _is_eased(state: State) -> bool:
    options = state.options
    eased = options["face_up"] or options["labels"] or options["look_ms"] != LOOK_MS
    return eased or not options["timed"] or state.practice


def _is_ranked(state: State) -> bool:
    """Say whether the game may set a best: one person, with nothing made easier."""
    return [player["kind"] for player in state.players] == ["person"] and not _is_eased(state)
