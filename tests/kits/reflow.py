from hypothesis import strategies as st

setups = st.sampled_from([{"level": "first"}, {}, {"ribbon": "aaab bbab"}, {"ribbon": "ABC"}])


def moves(view):
    pops = st.integers(2, 9).map(lambda width: {"kind": "pop", "width": width})
    undos = st.integers(-1, 2).map(lambda to: {"kind": "undo", "to": to})
    return st.one_of(pops, undos, st.sampled_from([{"kind": "hint"}, {"kind": "deal"}]))


def unfold(view):
    return view


def patched(view, patch):
    return patch["view"]


def disguise(state, rng):
    """The whole ribbon is in sight."""
