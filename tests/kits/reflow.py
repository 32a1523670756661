from hypothesis import strategies as st

from tilenook.core.contract import finish
from tilenook.reflow.solver import shortest

setups = st.sampled_from([{"level": "first"}, {}, {"ribbon": "aaab bbab"}, {"ribbon": "ABC"}])
_moves = st.one_of(
    st.integers(2, 9).map(lambda width: {"kind": "pop", "width": width}),
    st.integers(-1, 2).map(lambda to: {"kind": "undo", "to": to}),
    st.sampled_from([{"kind": "hint"}, {"kind": "deal"}]),
)


def moves(view):
    return _moves


def winning_move(state):
    return {"kind": "pop", "width": finish(shortest(state.ribbon))[0]}


def patched(view, patch):
    return patch["view"]
