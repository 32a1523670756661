"""What a legal move does. Stored games depend on this: it is the meaning of "mines/1"."""

from tilenook.core.errors import MalformedError
from tilenook.core.words import Message
from tilenook.mines.bitboards import byte_table, to_bits
from tilenook.mines.flood import flood
from tilenook.mines.grid import Box
from tilenook.mines.layout import Layout
from tilenook.mines.state import Change, State
from tilenook.mines.wire import Aid, Deal, Look, Move, Status

_IS_FLAGGED = byte_table(lambda look: look == Look.FLAGGED)


def take_deal(state: State, deal: Deal) -> None:
    """Lay the mines. Raises MalformedError, changing nothing, if the deal does not fit."""
    grid = state.grid
    layout = Layout.from_packed(grid, deal["mines"])
    if layout.mines.count(1) != state.mines:
        raise MalformedError(Message("The deal does not have {mines} mines.", mines=state.mines))
    if not grid.holds(deal["start"]) or layout.mines[grid.index_of(deal["start"])]:
        raise MalformedError(Message("The deal's start is not a safe cell."))
    state.deal = {"mines": deal["mines"], "start": (deal["start"][0], deal["start"][1])}
    state.layout = layout
    state.start_marked = True
    if state.flags:
        flags = to_bits(state.shown.translate(_IS_FLAGGED))
        state.flagged_mines = (flags & to_bits(layout.mines)).bit_count()


def make_move(state: State, move: Move, now: int) -> Change:
    """Make a move that has passed `check_move`, the mines being laid if it needs them."""
    safe_before, floods = state.safe_left, []
    state.last_move = move
    state.moves_made[move["kind"]] += 1
    if move["kind"] == "superman":
        state.superman = move["on"]
        _note_aid(state, "superman")
    elif move["kind"] == "assist":
        _note_aid(state, move["aid"])
    elif move["kind"] == "flag":
        state.clicks += 1 + move.get("idle", 0)
        _set_flag(state, state.grid.index_of(move["cell"]), move["on"], now)
    else:
        state.clicks += 1 + move.get("idle", 0)
        index = state.grid.index_of(move["cell"])
        floods = _open(state, [index] if move["kind"] == "open" else state.grid.around(index), now)
    return Change(move, safe_before - state.safe_left, floods)


def credit(state: State, seat: int, change: Change) -> None:
    """On a shared board, add the move to its seat's share of opened cells and flags."""
    assert state.owners is not None
    change.by = seat
    share = state.shares.setdefault(seat, {"seat": seat, "opened": 0, "flags": 0})
    share["opened"] += change.opened
    if change.move["kind"] == "flag":
        index, on = state.grid.index_of(change.move["cell"]), change.move["on"]
        state.shares[seat if on else state.owners[index] - 1]["flags"] += 1 if on else -1
        state.owners[index] = seat + 1 if on else 0


def _set_flag(state: State, index: int, on: bool, now: int) -> None:
    step = 1 if on else -1
    state.shown[index] = Look.FLAGGED if on else Look.COVERED
    state.flags += step
    if state.layout is not None:
        _start_clock(state, now)
        state.flagged_mines += step * state.layout.mines[index]
        if state.win_by_flags and state.flags == state.mines:
            if _flags_are_right(state):
                _end(state, "won", now)
            else:
                # The game did not end, which tells the player that a flag is wrong. That is help.
                _note_aid(state, "all-flags")


def _flags_are_right(state: State) -> bool:
    return state.flags == state.flagged_mines == state.mines


def _open(state: State, indices: list[int], now: int) -> list[Box]:
    """Open those of the cells that are covered, and return a box round each flood."""
    layout, shown = state.layout, state.shown
    assert layout is not None
    _start_clock(state, now)
    state.start_marked = False
    if hit := [at for at in indices if layout.mines[at] and shown[at] == Look.COVERED]:
        _explode(state, hit)
    floods = []
    for index in indices:
        if shown[index] != Look.COVERED:
            continue
        if count := layout.counts[index]:
            shown[index] = count
            state.safe_left -= 1
        else:
            opened, box = flood(shown, layout, index)
            state.safe_left -= opened
            floods.append(box)
    if not (state.lives and state.safe_left):
        _end(state, "won" if state.lives else "lost", now)
    elif hit and state.win_by_explosion and state.win_by_flags and _flags_are_right(state):
        _end(state, "won", now)
    return floods


def _explode(state: State, mines: list[int]) -> None:
    state.mines_hit += len(mines)
    state.lives = max(state.lives - len(mines), 0)
    if state.lives:
        state.flags += len(mines)
        state.flagged_mines += len(mines)
    else:
        state.before_loss = bytes(state.shown)
    for index in mines:
        state.shown[index] = Look.EXPLODED


def _start_clock(state: State, now: int) -> None:
    if state.started_at is None:
        state.status = "playing"
        state.started_at = now


def _end(state: State, status: Status, now: int) -> None:
    state.status = status
    state.ended_at = now
    state.start_marked = False


def _note_aid(state: State, aid: Aid) -> None:
    if aid not in state.aids:
        state.aids.append(aid)
