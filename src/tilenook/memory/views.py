"""What the players see. A face is read only for a card that is showing or has left the table."""

from tilenook.core.figures import MOVES, figure
from tilenook.core.wire import Summary
from tilenook.core.words import Message
from tilenook.memory.expectation import par
from tilenook.memory.state import State
from tilenook.memory.wire import LOOK_MS, PENALTY_MS, Card, Recall, Standing, Tally

FIGURES = (
    MOVES,
    figure("score", "points", "higher", Message("Score"), Message("Best score")),
)


def card_view(state: State, place: int) -> Card:
    card: Card = {"place": place, "state": "down", "face": None, "side": state.side(place)}
    if place in state.gone:
        card["state"] = state.gone[place]
    elif place in state.showing:
        card["state"] = "up"
    if card["state"] != "down" or (state.shows_every_face and state.deal):
        card["face"] = state.face(place)
    return card


def heard_languages(state: State) -> list[str]:
    faces = (face for pair in state.deck or [] for face in pair)
    return sorted({face.get("lang", "") for face in faces if face.get("heard")})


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
        "tallies": [_tally(state, turn) for turn in range(len(state.players))],
        "winners": winners,
        "score": max(0, score),
        "drain": drain,
        "penalty_ms": penalty_ms(state),
        "par": round(par(state.pairs), 4),
        "ranked": _is_ranked(state),
        "started_at": state.started_at,
        "ended_at": state.ended_at,
    }


def penalty_ms(state: State) -> int:
    """Players in turns have none: a miss costs them the turn, and the most pairs win."""
    return PENALTY_MS * state.avoidable[0] if state.match and len(state.players) == 1 else 0


def summarise(state: State) -> Summary:
    final = standing(state)
    figures: dict[str, float] = {"moves": final["moves"]}
    if not state.match:
        figures["score"] = final["score"]
    leads = any(state.players[turn]["kind"] == "person" for turn in final["winners"])
    summary: Summary = {
        "won": leads and len(final["winners"]) == 1,
        "time_ms": (state.ended_at or 0) - (state.started_at or 0) + final["penalty_ms"],
        "assisted": _is_assisted(state),
        "figures": figures,
        "verdict": None,
    }
    if leads and not summary["won"]:
        summary["tied"] = True
    if state.deck:
        summary["to_repeat"] = _rows_to_repeat(state)
    return summary


def _rows_to_repeat(state: State) -> list[int]:
    """List what was left over, and what the first person missed: the deck is taken to be theirs."""
    people = [turn for turn, player in enumerate(state.players) if player["kind"] == "person"]
    spare = {state.row(card) for card, how in state.gone.items() if how == "spare"}
    return sorted(spare.union(*(state.misses[turn] for turn in people[:1])))


def _tally(state: State, turn: int) -> Tally:
    # Before the end, a row's number would tell which cards go together.
    rows = range(state.pairs if state.status == "over" else 0)
    return {
        "player": state.players[turn],
        "pairs": state.scores[turn],
        "avoidable": state.avoidable[turn],
        "recall": [_recall(state, turn, row) for row in rows],
    }


def _recall(state: State, turn: int, row: int) -> Recall | None:
    if state.players[turn]["kind"] != "person" or _is_assisted(state):
        return None
    if state.misses[turn][row]:
        return "missed"
    return "knew" if row in state.known[turn] else None


def _is_assisted(state: State) -> bool:
    options = state.options
    eased = options["face_up"] or options["labels"] or options["look_ms"] != LOOK_MS
    return eased or not options["timed"] or state.practice


def _is_ranked(state: State) -> bool:
    """Say whether the game may set a best: one person, with nothing made easier."""
    return [player["kind"] for player in state.players] == ["person"] and not _is_assisted(state)
