from hypothesis import strategies as st

from tilenook.core.search import finish
from tilenook.reflow.solver import shortest

setups = st.sampled_from(
    [{"level": "first"}, {}, {"ribbon": "aaab bbab"}, {"ribbon": "ABC"}, {"puzzle": 2}]
)
levels = {
    "easy": {},
    "hard": {"level": "hard"},
    "first": {"level": "first"},
    "path": {"puzzle": 3},
    "own": {"level": "hard", "ribbon": "AAA"},
}
disguise = None
dailies = {
    "2026-12-25": "6d7eee469927",
    "2027-01-14": "10a4719e5624",
    "2027-02-28": "28049675e048",
    "2030-07-04": "8e0fa867504a",
}
_moves = st.one_of(
    st.integers(2, 9).map(lambda width: {"kind": "pop", "width": width}),
    st.integers(-1, 2).map(lambda to: {"kind": "undo", "to": to}),
    st.sampled_from([{"kind": "hint"}, {"kind": "deal"}]),
)


def deal_of(record):
    return {key: record["setup"]["deal"][key] for key in ("ribbon", "par")}


def moves(view):
    return _moves


def winning_move(state):
    return {"kind": "pop", "width": finish(shortest(state.ribbon))[0]}
