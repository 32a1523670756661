"""Which moves are allowed. New moves and stored facts pass the same checks."""

from tilenook.core.errors import IllegalMoveError, MalformedError
from tilenook.core.words import Message
from tilenook.mines.state import State
from tilenook.mines.wire import MOST_IDLE_CLICKS, Look, Move


def check_move(state: State, move: Move) -> None:
    """Raise IllegalMoveError unless the move can be made now. Looks at nothing secret."""
    if state.over:
        raise IllegalMoveError(Message("The game is over."), "game-over")
    if move["kind"] == "assist":
        if move["aid"] in state.aids:
            raise IllegalMoveError(
                Message("The game is already marked for that help."), "no-change"
            )
        return
    if move["kind"] == "superman":
        if move["on"] == state.superman:
            raise IllegalMoveError(Message("Superman is already set that way."), "no-change")
        return
    if not 0 <= move.get("idle", 0) <= MOST_IDLE_CLICKS:
        raise MalformedError(
            Message("Idle clicks run from 0 to {most, number}.", most=MOST_IDLE_CLICKS)
        )
    if not state.grid.holds(move["cell"]):
        raise IllegalMoveError(Message("That cell is not on the board."), "off-board")
    index = state.grid.index_of(move["cell"])
    look = state.shown[index]
    if move["kind"] == "chord":
        _check_chord(state, index)
    elif look < Look.COVERED or look == Look.EXPLODED:
        raise IllegalMoveError(Message("That cell is already open."), "already-open")
    elif move["kind"] == "flag":
        _check_flag(state, move["on"], look == Look.FLAGGED)
    elif look == Look.FLAGGED:
        raise IllegalMoveError(
            Message("That cell is flagged. Remove the flag to open it."), "flagged"
        )


def _check_flag(state: State, on: bool, flagged: bool) -> None:
    if on == flagged:
        raise IllegalMoveError(Message("That flag is already set that way."), "no-change")
    if on and state.flag_limit and state.flags >= state.mines:
        raise IllegalMoveError(
            Message("No flags left. Remove one to place another."), "no-flags-left"
        )


def _check_chord(state: State, index: int) -> None:
    count = state.shown[index]
    if count >= Look.COVERED:
        raise IllegalMoveError(
            Message("Only an opened number can open its neighbours."), "not-open"
        )
    looks = [state.shown[near] for near in state.grid.around(index)]
    if Look.COVERED not in looks:
        raise IllegalMoveError(
            Message("There is nothing left to open around that cell."), "no-change"
        )
    # A mine that cost a life is as good as flagged.
    flags = looks.count(Look.FLAGGED) + looks.count(Look.EXPLODED)
    if flags != count:
        raise IllegalMoveError(
            Message(
                "That {count} has {flags, plural, one {# flag} other {# flags}} around it.",
                count=count,
                flags=flags,
            ),
            "flags-differ",
        )
