"""Reflow on the core contract."""

from random import Random
from typing import Any

from tilenook.core.contract import Outcome
from tilenook.core.errors import IllegalMoveError, MalformedError, SetupError
from tilenook.core.figures import MOVES, figure
from tilenook.core.offers import Daily
from tilenook.core.search import Search
from tilenook.core.self_dealing import SelfDealingRules
from tilenook.core.words import Message
from tilenook.reflow.choosing import choose_deal
from tilenook.reflow.ribbon import WIDTHS, after_move, read_ribbon
from tilenook.reflow.solver import can_be_cleared, deal_ribbon, is_clearable, par_of, shortest
from tilenook.reflow.state import State
from tilenook.reflow.wire import LEVELS, PARS, PATH, Deal, Fact, Move, Setup, Status, View

_MOST_BLOCKS = 64
_MOST_COLOURS = 8
# A column pops at width 4, and then three rows at width 3.
_FIRST_PUZZLE = b"BABBCACCDADD"
# The daily puzzles before this date were drawn at random, and stay so.
_CHOSEN_DAILIES_FROM = "2027-01-15"


_DAILY: Setup = {"level": "hard"}


def _deal_daily(date: str, chance: Random) -> Search[Setup]:
    if date >= _CHOSEN_DAILIES_FROM:
        return (yield from Reflow().deal(_DAILY, chance))
    deal = yield from deal_ribbon(LEVELS["hard"], chance)
    return {**_DAILY, "deal": {**deal, "timed": True}}


class Reflow(SelfDealingRules[Setup, State, Deal, Move, Fact, View]):
    """Every seat plays on, and sees, the same ribbon."""

    id = "reflow/1"
    player_move_type = Move
    player_fact_type = Fact
    setup_type = Setup
    view_type = View
    deal_is_public = True
    figures = (
        MOVES,
        figure("over_par", "count", "lower", Message("Over par"), Message("Best over par")),
    )
    cost_figure = "moves"
    helps = ("hint",)
    daily = Daily(_DAILY, _deal_daily)
    not_dealt_message = Message("The ribbon has not been dealt yet.")
    dealt_once_message = Message("The ribbon is dealt once, before any other move.")

    def level(self, setup: Setup) -> str:
        if "puzzle" in setup:
            return "path"
        return "own" if "ribbon" in setup else setup.get("level", "easy")

    def new_state(self, setup: Setup) -> State:
        level = setup.get("level", "easy")
        if "puzzle" in setup:
            if not 1 <= setup["puzzle"] <= len(PATH):
                raise SetupError(Message("The path has puzzles 1 to {last}.", last=len(PATH)))
            return State(level, PATH[setup["puzzle"] - 1]["ribbon"].encode())
        if "ribbon" in setup:
            return State(level, _playable(setup["ribbon"]))
        return State(level, _FIRST_PUZZLE if level == "first" else None)

    def make_deal(self, state: State, chance: Random) -> Search[Deal]:
        return {**(yield from self._find_deal(state, chance)), "timed": True}

    def times_from_deal(self, deal: Deal) -> bool:
        return deal.get("timed", False)

    def _find_deal(self, state: State, chance: Random) -> Search[Deal]:
        if state.asked_for is None and state.level in PARS:
            return (yield from choose_deal(LEVELS[state.level], PARS[state.level], chance))
        if state.asked_for is None:
            return (yield from deal_ribbon(LEVELS[state.level], chance))
        widths = yield from _solution(state.asked_for)
        return {"ribbon": state.asked_for.decode(), "par": len(widths)}

    def take_deal(self, state: State, deal: Deal) -> None:
        ribbon = deal["ribbon"]
        if _playable(ribbon).decode() != ribbon:
            raise _wrong_deal()
        state.history = [list(range(len(ribbon)))]

    def verify_setup(self, setup: Setup) -> Search[None]:
        if "deal" in setup:
            yield from _verify_par(setup["deal"])

    def verify_fact(self, state: State, fact: Any) -> Search[None]:
        if fact["kind"] == "deal":
            yield from _verify_par(fact["deal"])
        elif fact["kind"] == "pop":
            was_dead = state.dead_from is not None and state.dead_from < state.moves
            if fact["dead_end"] != (was_dead or not (yield from is_clearable(state.ribbon))):
                message = Message("It is wrong about whether the ribbon can be cleared.")
                raise MalformedError(message)

    def check_move(self, state: State, move: Move | Fact) -> None:
        if move["kind"] == "pop":
            _check_width(state, move["width"])
        elif move["kind"] == "undo" and not 0 <= move["to"] < state.moves:
            raise IllegalMoveError(Message("There is no move to undo."), "no-change")
        elif move["kind"] == "hint" and state.dead_from is not None:
            raise IllegalMoveError(
                Message("This ribbon cannot be cleared. Undo a move."), "dead-end"
            )

    def decide_move(self, state: State, move: Move, chance: Random) -> Search[Fact]:
        if move["kind"] == "undo":
            return move
        if move["kind"] == "hint":
            widths = yield from _solution(state.ribbon)
            return {"kind": "hint", "width": widths[0], "moves": len(widths)}
        solvable = yield from can_be_cleared(after_move(state.ribbon, move["width"]) or b"")
        return {"kind": "pop", "width": move["width"], "dead_end": not solvable}

    def apply_move(self, state: State, fact: Fact) -> None:
        if fact["kind"] == "hint":
            _check_width(state, fact["width"])
            state.hint = fact
            return
        state.hint = None
        if fact["kind"] == "undo":
            del state.history[fact["to"] + 1 :]
            if state.dead_from is not None and state.dead_from > state.moves:
                state.dead_from = None
        else:
            preview = state.preview(fact["width"])
            removed = preview["popping"] + preview["crumbling"]
            state.history.append([block for block in state.history[-1] if block not in removed])
            if fact["dead_end"] and state.dead_from is None:
                state.dead_from = state.moves

    def view(self, state: State, seat: int | None) -> View:
        letters = state.deal["ribbon"] if state.deal else ""
        colours = sorted(set(letters))
        under_way: Status = "playing" if state.moved else "ready"
        return {
            "standing": {
                "status": under_way if state.ended_at is None else "won",
                "moves": state.moves,
                "par": state.deal["par"] if state.deal else None,
                "dead_end": state.dead_from is not None,
                "hint": state.hint,
                "assisted": state.assisted,
                "started_at": state.started_at,
                "ended_at": state.ended_at,
            },
            "blocks": [
                {"id": block, "colour": colours.index(letters[block])}
                for block in state.history[-1]
            ],
            "previews": [state.preview(width) for width in WIDTHS],
        }

    def judge(self, state: State) -> Outcome:
        left = len(state.history[-1]) / len(state.history[0])
        return Outcome(over=not left, won=not left, done=1 - left, cost=state.moves)

    def measure(self, state: State) -> dict[str, float]:
        par = state.deal["par"] if state.deal else 0
        return {"moves": state.moves, "over_par": state.moves - par}


def _wrong_deal() -> MalformedError:
    return MalformedError(Message("The deal is not a ribbon of capitals with its par."))


def _verify_par(deal: Deal) -> Search[None]:
    if (yield from par_of(deal["ribbon"].encode())) != deal["par"]:
        raise _wrong_deal()


def _playable(text: str) -> bytes:
    ribbon = read_ribbon(text, _MOST_BLOCKS)
    if not 1 <= len(set(ribbon)) <= _MOST_COLOURS:
        raise SetupError(Message("A ribbon to play has 1 to {most} colours.", most=_MOST_COLOURS))
    return ribbon


def _solution(ribbon: bytes) -> Search[list[int]]:
    widths = yield from shortest(ribbon)
    if not widths:
        raise IllegalMoveError(Message("That ribbon cannot be cleared."), "unsolvable")
    return widths


def _check_width(state: State, width: int) -> None:
    if width not in WIDTHS:
        raise IllegalMoveError(
            Message("Widths run from {least} to {most}.", least=WIDTHS[0], most=WIDTHS[-1]),
            "off-board",
        )
    if after_move(state.ribbon, width) is None:
        raise IllegalMoveError(Message("Nothing pops at width {width}.", width=width), "no-change")
