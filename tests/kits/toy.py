from hypothesis import strategies as st

setups = st.fixed_dictionaries({"lamps": st.integers(2, 4)})
levels = {"2": {"lamps": 2}, "6": {"lamps": 6}}
dailies = {"2026-12-25": "6ac348da8523"}


def moves(view):
    return st.integers(-1, view["lamps"]).map(lambda lamp: {"kind": "press", "lamp": lamp})


def winning_move(state):
    return {"kind": "press", "lamp": state.unlit[0]}


def disguise(state, rng):
    rng.shuffle(state.unlit)
    state.deal = {"order": state.lit + state.unlit}
