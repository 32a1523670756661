"""Write on the core contract."""

from random import Random

from tilenook.core.contract import Outcome
from tilenook.core.errors import IllegalMoveError, MalformedError
from tilenook.core.figures import figure
from tilenook.core.search import Search
from tilenook.core.self_dealing import SelfDealingRules
from tilenook.core.wire import Summary
from tilenook.core.words import Message
from tilenook.write.homework_play import WriteAsHomework
from tilenook.write.questions import is_answer, mark_answer, option_rows, step_of
from tilenook.write.room_play import WriteInRooms
from tilenook.write.setups import WriteFromDecks, first_state, level_key
from tilenook.write.state import State
from tilenook.write.views import first_try_percent, may_overrule, status_of, view_of
from tilenook.write.wire import LONGEST_ANSWER, AnswerFact, Attempt, Deal, Fact, Move, Setup, View

# The step at which each of these moves is offered.
_STEP_OF_MOVE = {"answer": "type", "reveal": "recall", "claim": "recall"}


class Write(SelfDealingRules[Setup, State, Deal, Move, Fact, View]):
    """One learner is asked one face of each pair, and types the other."""

    id = "write/1"
    player_move_type = Move
    player_fact_type = Fact
    setup_type = Setup
    view_type = View
    facts_are_public = False
    figures = (
        figure("words", "count", None, Message("Words"), Message("Words in a sitting")),
        figure("first_try", "percent", None, Message("First try"), Message("Right at first try")),
        figure("misses", "count", None, Message("Misses"), Message("Misses in a sitting")),
    )
    cost_figure = "misses"
    room_play = WriteInRooms()
    deck_play = WriteFromDecks()
    homework_play = WriteAsHomework()

    def level(self, setup: Setup) -> str:
        return level_key(setup)

    def size(self, setup: Setup) -> int:
        return 2 * len(setup["deck"])

    def new_state(self, setup: Setup) -> State:
        return first_state(setup)

    def make_deal(self, state: State, chance: Random) -> Deal:
        return {"order": chance.sample(range(state.pairs), state.pairs)}

    def times_from_deal(self, deal: Deal) -> bool:
        return True

    def take_deal(self, state: State, deal: Deal) -> None:
        if sorted(deal["order"]) != list(range(state.pairs)):
            raise MalformedError(
                Message("The deal does not hold {pairs} whole pairs.", pairs=state.pairs)
            )
        state.lay_out(deal["order"])

    def check_move(self, state: State, move: Move | Fact) -> None:
        if move["turn"] != state.turn or move["kind"] not in _open_moves(state):
            raise _not_now()
        if move["kind"] == "answer" and not move["typed"].strip():
            raise IllegalMoveError(Message("Type an answer first."), "no-answer")
        if move["kind"] == "answer" and len(move["typed"]) > LONGEST_ANSWER:
            message = Message("An answer has at most {most} characters.", most=LONGEST_ANSWER)
            raise IllegalMoveError(message, "too-long")

    def decide_move(self, state: State, move: Move, chance: Random) -> Fact:
        # Only a move is held to the step. A better marker may think otherwise of what can be typed.
        if _STEP_OF_MOVE.get(move["kind"]) not in (None, step_of(state)):
            raise _not_now()
        if move["kind"] == "answer":
            marking = mark_answer(state, move["typed"])
            return {
                "kind": "answer",
                "turn": state.turn,
                "typed": move["typed"],
                "marking": marking,
            }
        if move["kind"] == "choose":
            rows = option_rows(state)
            if not 0 <= move["option"] < len(rows):
                raise _no_such_option()
            return {"kind": "choose", "turn": state.turn, "row": rows[move["option"]]}
        return move

    def apply_move(self, state: State, fact: Fact) -> None:
        if fact["kind"] == "answer":
            state.note_try(_typed(fact))
        elif fact["kind"] == "choose":
            if not 0 <= fact["row"] < len(state.rows):
                raise _no_such_option()
            state.chosen_row = fact["row"]
            state.attempt = _untyped(is_answer(state, state.task.row, state.answer(fact["row"])))
        elif fact["kind"] == "claim":
            state.note_try(_untyped(fact["knew"]))
        elif fact["kind"] == "pass":
            state.note_try(_untyped(False))
        elif fact["kind"] == "reveal":
            state.revealed = True
        elif fact["kind"] == "overrule":
            state.note_try({**state.tries[state.task.row].pop(), "right": True})
            state.assisted = True
        if state.test or fact["kind"] in ("next", "claim", "overrule"):
            state.go_on()

    def view(self, state: State, seat: int | None) -> View:
        return view_of(state)

    def judge(self, state: State) -> Outcome:
        status = status_of(state)
        # Other racers see the cost, so a test's stays at 0 until it is over.
        misses, _ = self.room_play.misses(state)
        # Those who lose rank by how much they have done, which at the end is what they knew.
        done = first_try_percent(state) / 100 if status == "lost" else state.done / state.pairs
        return Outcome(status != "playing", status == "won", done, misses)

    def measure(self, state: State) -> dict[str, float]:
        return {
            "words": state.pairs,
            "first_try": round(first_try_percent(state), 1),
            "misses": self.judge(state).cost,
        }

    def summary(self, state: State) -> Search[Summary]:
        summary = yield from super().summary(state)
        return {**summary, "to_repeat": [row for row in range(state.pairs) if state.misses(row)]}


def _open_moves(state: State) -> tuple[str, ...]:
    if state.task.kind == "show" or state.attempt is not None:
        return ("next", "overrule") if may_overrule(state) else ("next",)
    if state.task.kind == "choose":
        return ("choose",)
    if state.revealed:
        return ("claim",)
    # A test shows no answer, so there the learner says whether they know it without seeing it.
    return ("answer", "pass", "claim" if state.test else "reveal")


def _typed(fact: AnswerFact) -> Attempt:
    # A stored fact has lists where a fresh one has tuples.
    marking = fact["marking"].copy()
    marking["expected"] = [(text, differs) for text, differs in marking["expected"]]
    marking["typed"] = [(text, differs) for text, differs in marking["typed"]]
    return {"right": marking["verdict"] == "right", "typed": fact["typed"], "marking": marking}


def _untyped(right: bool) -> Attempt:
    return {"right": right, "typed": None, "marking": None}


def _not_now() -> IllegalMoveError:
    return IllegalMoveError(Message("That does not fit the question on screen."), "not-now")


def _no_such_option() -> IllegalMoveError:
    return IllegalMoveError(Message("That is not one of the choices."), "off-board")
