"""What a player sees. An answer is read only once it is taught, tried or given up."""

from tilenook.deck.wire import Face
from tilenook.write.questions import option_rows, reading, step_of
from tilenook.write.state import State
from tilenook.write.wire import PASS_PERCENT, Question, Status, View, Word


def first_try_percent(state: State) -> float:
    return 100 * sum(state.result(row) == "recalled" for row in range(state.pairs)) / state.pairs


def status_of(state: State) -> Status:
    if state.deal is None or state.queue:
        return "playing"
    is_judged = state.test and not state.sealed
    return "lost" if is_judged and first_try_percent(state) < PASS_PERCENT else "won"


def may_overrule(state: State) -> bool:
    attempt = state.attempt
    return (
        not state.race and attempt is not None and not attempt["right"] and bool(attempt["typed"])
    )


def view_of(state: State) -> View:
    status, rows = status_of(state), range(state.pairs)
    return {
        "status": status,
        "test": state.test,
        "done": state.done,
        "results": ["unseen" if state.keeps_secrets else state.result(row) for row in rows],
        "letters": state.column["letters"],
        "question": _question(state) if state.queue else None,
        "words": []
        if status == "playing" or state.keeps_secrets
        else [_word(state, row) for row in rows],
    }


def _question(state: State) -> Question:
    row, step = state.task.row, step_of(state)
    options = option_rows(state) if step == "choose" else []
    is_open = step == "show" or state.revealed or state.attempt is not None
    return {
        "turn": state.turn,
        "row": row,
        "step": step,
        "asked": _asked(state, row),
        "language": state.answer(row).get("lang", ""),
        "spoken": state.answer(row) if state.heard and step == "type" else None,
        "options": [state.answer(option) for option in options],
        "chosen": options.index(state.chosen_row) if state.chosen_row in options else None,
        "answer": state.answer(row) if is_open else None,
        "attempt": state.attempt,
        "may_overrule": may_overrule(state),
    }


def _asked(state: State, row: int) -> Face:
    """A picture that is described by its answer goes without its description."""
    face = state.asked(row)
    gives_away = "picture" in face and reading(face)[0] == reading(state.answer(row))[0]
    return {**face, "text": ""} if gives_away else face


def _word(state: State, row: int) -> Word:
    return {"asked": state.asked(row), "answer": state.answer(row), "attempt": state.tries[row][0]}
