"""How a pair is asked: what counts as its answer, whether that is typed, and among what decoys."""

from itertools import chain

from tilenook.deck.pairs import FaceKey
from tilenook.deck.wire import Face, Pair
from tilenook.write.state import State
from tilenook.write.wire import Marking, Setup, Step

OPTIONS = 4


def asked_first(setup: Setup, pairs: list[Pair]) -> list[Pair]:
    side = setup.get("side", 1)
    return [(pair[1 - side], pair[side]) for pair in pairs]


def reading(face: Face) -> FaceKey:
    """Faces that read alike are one question. Case counts, since `Essen` is not `essen`."""
    return " ".join(face["text"].split()), face.get("picture", "")


def is_typed(state: State, row: int) -> bool:
    """A picture's text only describes it, unless the question shows that picture too."""
    from tilenook.write.marking import can_be_typed

    picture = state.answer(row).get("picture")
    is_word = picture in (None, state.asked(row).get("picture"))
    return is_word and can_be_typed(state.answer(row)["text"])


def step_of(state: State) -> Step:
    row, kind = state.task
    if kind != "ask":
        return kind
    return "type" if is_typed(state, row) else "recall"


def answers_to(state: State, row: int) -> list[Face]:
    """Give the row's own answer, and then those of the other rows that ask the same."""
    question = reading(state.asked(row))
    return [state.answer(row), *(back for front, back in state.rows if reading(front) == question)]


def is_answer(state: State, row: int, face: Face) -> bool:
    return reading(face) in map(reading, answers_to(state, row))


def mark_answer(state: State, typed: str) -> Marking:
    from tilenook.write.marking import judge

    row = state.task.row
    return judge(
        typed,
        list(dict.fromkeys(face["text"] for face in answers_to(state, row))),
        state.answer(row).get("lang", ""),
        [answer["text"] for _, answer in state.rows],
        state.column["traits"],
    )


def option_rows(state: State) -> list[int]:
    """Give the answer among decoys, in the alphabet's order, which tells nothing.

    The words that are being taught with it make the best decoys: all are equally unfamiliar.
    """
    row, order = state.task.row, state.deal["order"] if state.deal else []
    taken = set(map(reading, answers_to(state, row)))
    nearest = sorted(range(len(order)), key=lambda place: abs(place - order.index(row)))
    options = [row]
    for other in chain((order[place] for place in nearest), range(state.pairs, len(state.rows))):
        if len(options) < OPTIONS and reading(state.answer(other)) not in taken:
            taken.add(reading(state.answer(other)))
            options.append(other)
    return sorted(options, key=lambda one: state.answer(one)["text"].casefold())
