from hypothesis import strategies as st

from tilenook.write.questions import is_answer, option_rows, step_of

_WORDS = ["été", "ete", "hiver", "la porte", "🙂"]
# So few texts that rows often share a face.
_pair = st.tuples(st.sampled_from("abc"), st.sampled_from(_WORDS)).map(
    lambda texts: [{"text": text} for text in texts]
)
_any = {"pairs": st.integers(1, 3), "deck": st.lists(_pair, min_size=3, max_size=5)}
_side = {"side": st.sampled_from([0, 1])}
setups = st.fixed_dictionaries(
    _any, optional=_side | {"new": st.just([0]), "heard": st.booleans(), "race": st.booleans()}
) | st.fixed_dictionaries(_any | {"test": st.just(True)}, optional=_side)

usual = {
    "pairs": 4,
    "deck": [[{"text": "abcd"[row]}, {"text": word}] for row, word in enumerate(_WORDS[:4])],
}
levels = {
    "deck:shared": usual,
    "deck:ab12+front+heard": usual | {"deck_id": "ab12", "side": 0, "heard": True, "new": [1]},
    "deck:shared+test": usual | {"test": True},
}
deal_shows = True


def moves(view):
    turn = view["question"]["turn"] if view["question"] else 0
    move = st.one_of(
        st.sampled_from([*_WORDS, "a", " "]).map(lambda typed: {"kind": "answer", "typed": typed}),
        st.just({"kind": "next"}),
        st.integers(-1, 4).map(lambda option: {"kind": "choose", "option": option}),
        st.booleans().map(lambda knew: {"kind": "claim", "knew": knew}),
        st.sampled_from(["next", "pass", "reveal", "overrule"]).map(lambda kind: {"kind": kind}),
    )
    return st.builds(dict, move, turn=st.sampled_from([turn, turn, turn, turn - 1]))


def winning_move(state):
    row, step = state.task.row, step_of(state)
    if step == "show" or state.attempt:
        move = {"kind": "next"}
    elif step == "choose":
        right = [is_answer(state, row, state.answer(one)) for one in option_rows(state)]
        move = {"kind": "choose", "option": right.index(True)}
    elif step == "type":
        move = {"kind": "answer", "typed": state.answer(row)["text"]}
    else:
        move = {"kind": "claim", "knew": True} if state.revealed else {"kind": "reveal"}
    return move | {"turn": state.turn}


def disguise(state, rng):
    """Practice hides the questions to come. A test hides every answer and verdict too."""
    state.queue[1:] = reversed(state.queue[1:])
    if state.test and state.queue:
        # Whether an answer can be typed is plain from how it is asked for.
        state.rows = [
            (asked, answer if answer["text"] == "🙂" else {"text": f"secret {rng.random()}"})
            for asked, answer in state.rows
        ]
        state.tries = [
            [
                {"right": not attempt["right"], "typed": "other", "marking": None}
                for attempt in tries
            ]
            for tries in state.tries
        ]
