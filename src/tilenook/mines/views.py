"""What a player sees. The layout is read only once the game is over, or for Superman."""

from tilenook.core.packing import pack
from tilenook.mines.bitboards import byte_table
from tilenook.mines.grid import Box
from tilenook.mines.state import Change, State
from tilenook.mines.wire import Look, Region, Standing

_MINED = 16


def _revealing(on_mine: dict[int, int], on_safe: dict[int, int]) -> bytes:
    """Make a table from a shown byte, plus _MINED on a mine, to its look."""
    return byte_table(
        lambda byte: (on_mine if byte & _MINED else on_safe).get(byte % _MINED, byte % _MINED)
    )


_SUPERMAN = _revealing({Look.COVERED: Look.COVERED_MINE, Look.FLAGGED: Look.FLAGGED_MINE}, {})
_ENDINGS = {
    "lost": _revealing({Look.COVERED: Look.MINE}, {Look.FLAGGED: Look.WRONG_FLAG}),
    "won": _revealing({Look.COVERED: Look.FLAGGED}, {}),
}


def _flags_left(state: State) -> int:
    left = 0 if state.status == "won" else state.mines - state.flags
    # A mine that costs a life counts as flagged, even if every flag was down already.
    return max(left, 0) if state.flag_limit else left


def standing(state: State) -> Standing:
    return {
        "status": state.status,
        "flags_left": _flags_left(state),
        "safe_left": state.safe_left,
        "lives": state.lives,
        "penalty_ms": state.time_added,
        "shares": [share.copy() for share in state.shares.values()],
        "superman": state.superman,
        "aids": list(state.aids),
        "start": state.deal["start"] if state.deal and state.start_marked else None,
        "started_at": state.started_at,
        "ended_at": state.ended_at,
    }


def changed_box(state: State, change: Change) -> Box:
    """Return a rectangle that holds every cell whose look the latest move has changed."""
    move = change.move
    if state.over or move["kind"] == "superman":
        return state.grid.whole
    if move["kind"] == "assist":
        return Box(0, 0, 0, 0)
    near = state.grid.box_around(state.grid.index_of(move["cell"]))
    tops, lefts, bottoms, rights = zip(near, *change.floods, strict=True)
    return Box(min(tops), min(lefts), max(bottoms), max(rights))


def hides_mines(state: State) -> bool:
    """Say whether a lost game must keep its mines hidden, because others are still racing on it."""
    return state.race and state.status == "lost" and "practice" not in state.aids


def region(state: State, box: Box) -> Region:
    looks = state.grid.crop(state.shown, box)
    reveal = _ENDINGS.get(state.status, _SUPERMAN if state.superman else None)
    if hides_mines(state):
        reveal = None
    if reveal is not None and state.layout is not None:
        mined = int.from_bytes(state.grid.crop(state.layout.mines, box)) * _MINED
        looks = (int.from_bytes(looks) | mined).to_bytes(len(looks)).translate(reveal)
    cut: Region = {
        "row": box.top,
        "col": box.left,
        "width": box.right - box.left,
        "height": box.bottom - box.top,
        # A board with nothing open shrinks to almost nothing, and at little cost.
        "looks": pack(looks, fleeting=state.status == "playing"),
    }
    if state.owners is not None:
        cut["owners"] = pack(state.grid.crop(state.owners, box))
    return cut
