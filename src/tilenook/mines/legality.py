"""Which moves are allowed. New moves and stored facts pass the same checks."""

from tilenook.core.errors import IllegalMoveError
from tilenook.mines.messages import Look, Move
from tilenook.mines.state import State


def check_move(state: State, move: Move) -> None:
    """Raise IllegalMoveError unless the move can be made now. Looks at nothing secret."""
    if state.over:
        raise IllegalMoveError("The game is over.", "game-over")
    if move["kind"] == "assist":
        if move["aid"] in state.aids:
            raise IllegalMoveError("The game is already marked for that help.", "no-change")
        return
    if move["kind"] == "superman":
        if move["on"] == state.superman:
            raise IllegalMoveError("Superman is already set that way.", "no-change")
        return
    if not state.grid.holds(move["cell"]):
        raise IllegalMoveError("That cell is not on the board.", "off-board")
    index = state.grid.index_of(move["cell"])
    look = state.shown[index]
    if move["kind"] == "chord":
        _check_chord(state, index)
    elif look < Look.COVERED or look == Look.EXPLODED:
        raise IllegalMoveError("That cell is already open.", "already-open")
    elif move["kind"] == "flag":
        _check_flag(state, move["on"], look == Look.FLAGGED)
    elif look == Look.FLAGGED:
        raise IllegalMoveError("That cell is flagged. Remove the flag to open it.", "flagged")


def _check_flag(state: State, on: bool, flagged: bool) -> None:
    if on == flagged:
        raise IllegalMoveError("That flag is already set that way.", "no-change")
    if on and state.flag_limit and state.flags >= state.mines:
        raise IllegalMoveError("No flags left. Remove one to place another.", "no-flags-left")


def _check_chord(state: State, index: int) -> None:
    count = state.shown[index]
    if count >= Look.COVERED:
        raise IllegalMoveError("Only an opened number can open its neighbours.", "not-open")
    looks = [state.shown[near] for near in state.grid.around(index)]
    if Look.COVERED not in looks:
        raise IllegalMoveError("There is nothing left to open around that cell.", "no-change")
    # A mine that cost a life is as good as flagged.
    flags = looks.count(Look.FLAGGED) + looks.count(Look.EXPLODED)
    if flags != count:
        noun = "flag" if flags == 1 else "flags"
        raise IllegalMoveError(f"That {count} has {flags} {noun} around it.", "flags-differ")
