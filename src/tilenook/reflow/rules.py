"""Reflow on the core contract."""

from random import Random
from typing import ClassVar

from tilenook.core.contract import Due, Outcome, Rules, Search, at_once
from tilenook.core.errors import IllegalMoveError, MalformedError, SetupError
from tilenook.core.messages import Figure, Summary
from tilenook.core.shapes import conform
from tilenook.core.words import Message
from tilenook.reflow.messages import LEVELS, Deal, Fact, Move, Patch, Setup, Status, View
from tilenook.reflow.ribbon import WIDTHS, after_move, read_ribbon
from tilenook.reflow.solver import can_be_cleared, deal_ribbon, shortest
from tilenook.reflow.state import State

_MOST_BLOCKS = 64
_MOST_COLOURS = 8
# A column pops at width 4, and then three rows at width 3.
_FIRST_PUZZLE = b"BABBCACCDADD"


class Reflow(Rules[Setup, State, Move, Fact, Fact, View, Patch]):
    """Every seat plays on, and sees, the same ribbon."""

    id = "reflow/1"
    move_type = Move
    fact_type = Fact
    setup_type = Setup
    view_type = View
    patch_type = Patch
    figures = (
        Figure(
            id="moves",
            unit="moves",
            better="lower",
            label=Message("Moves").words(),
            overall=Message("Best moves").words(),
            shared=True,
        ),
        Figure(
            id="over_par",
            unit="count",
            better="lower",
            label=Message("Over par").words(),
            overall=Message("Best over par").words(),
            shared=False,
        ),
    )
    cost_figure = "moves"
    helps = ("hint",)
    daily: ClassVar[Setup] = {"level": "hard"}

    def start(self, setup: Setup) -> State:
        conform(setup, Setup, "setup")
        level = setup.get("level", "easy")
        asked_for = _FIRST_PUZZLE if level == "first" else None
        if "ribbon" in setup:
            asked_for = _playable(setup["ribbon"])
        state = State(level, asked_for, assisted=setup.get("practice", False))
        if "deal" in setup:
            _take_deal(state, setup["deal"])
        return state

    def decide(
        self, state: State, seat: int | None, move: Move, chance: Random, now: int
    ) -> Search[Fact]:
        _check_move(state, move)
        if move["kind"] == "undo":
            return move
        if move["kind"] == "pop":
            left = after_move(state.ribbon, move["width"]) or b""
            solvable = yield from can_be_cleared(left)
            return {"kind": "pop", "width": move["width"], "dead_end": not solvable}
        if move["kind"] == "deal" and state.asked_for is None:
            return {"kind": "deal", "deal": (yield from deal_ribbon(LEVELS[state.level], chance))}
        ribbon = state.ribbon or state.asked_for or b""
        widths = yield from shortest(ribbon)
        if not widths:
            raise IllegalMoveError("That ribbon cannot be cleared.", "unsolvable")
        if move["kind"] == "hint":
            return {"kind": "hint", "width": widths[0], "moves": len(widths)}
        return {"kind": "deal", "deal": {"ribbon": ribbon.decode(), "par": len(widths)}}

    def apply(self, state: State, seat: int | None, fact: Fact, now: int) -> Fact:
        _check_move(state, fact)
        if fact["kind"] == "deal":
            _take_deal(state, fact["deal"])
            return fact
        if fact["kind"] != "undo":
            _check_width(state, fact["width"])
        state.hint = None
        if fact["kind"] == "hint":
            state.hint, state.assisted = fact, True
        elif fact["kind"] == "undo":
            del state.line[fact["to"] + 1 :]
            if state.dead_from is not None and state.dead_from > state.moves:
                state.dead_from = None
        else:
            preview = state.preview(fact["width"])
            removed = preview["popping"] + preview["crumbling"]
            state.line.append([block for block in state.line[-1] if block not in removed])
            if fact["dead_end"] and state.dead_from is None:
                state.dead_from = state.moves
        if state.started_at is None:
            state.started_at = now
        if not state.line[-1]:
            state.ended_at = now
        return fact

    def view(self, state: State, seat: int | None) -> View:
        letters = state.deal["ribbon"] if state.deal else ""
        colours = sorted(set(letters))
        under_way: Status = "ready" if state.started_at is None else "playing"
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
                {"id": block, "colour": colours.index(letters[block])} for block in state.line[-1]
            ],
            "previews": [state.preview(width) for width in WIDTHS],
        }

    def patch(self, state: State, change: Fact, seat: int | None) -> Patch:
        return {"fact": change, "view": self.view(state, seat)}

    def same_deal(self, state: State) -> Setup:
        if state.deal is None:
            raise IllegalMoveError("The ribbon has not been dealt yet.", "no-deal")
        return {"level": state.level, "deal": state.deal, "practice": True}

    def deal(self, setup: Setup, chance: Random) -> Search[Setup]:
        undealt = setup.copy()
        undealt.pop("deal", None)
        fact = yield from self.decide(self.start(undealt), None, {"kind": "deal"}, chance, 0)
        assert fact["kind"] == "deal"
        return {**setup, "deal": fact["deal"]}

    def outcome(self, state: State) -> Outcome:
        won = state.ended_at is not None
        return Outcome(
            won, won, 1 - len(state.line[-1]) / len(state.line[0]) if state.deal else 0, state.moves
        )

    def summary(self, state: State) -> Search[Summary]:
        par = state.deal["par"] if state.deal else 0
        return at_once(
            {
                "won": True,
                "time_ms": (state.ended_at or 0) - (state.started_at or 0),
                "assisted": state.assisted,
                "figures": {"moves": state.moves, "over_par": state.moves - par},
                "verdict": None,
            }
        )

    def started_at(self, state: State) -> int | None:
        return state.started_at

    def level(self, setup: Setup) -> str:
        return "own" if "ribbon" in setup else setup.get("level", "easy")

    def due(self, state: State) -> Due[Move] | None:
        return Due(0, {"kind": "deal"}) if state.deal is None else None


def _playable(text: str) -> bytes:
    ribbon = read_ribbon(text, _MOST_BLOCKS)
    if not 1 <= len(set(ribbon)) <= _MOST_COLOURS:
        raise SetupError(f"A ribbon to play has 1 to {_MOST_COLOURS} colours.")
    return ribbon


def _take_deal(state: State, deal: Deal) -> None:
    if _playable(deal["ribbon"]).decode() != deal["ribbon"] or not 0 < deal["par"] < _MOST_BLOCKS:
        raise MalformedError("The deal is not a ribbon of capitals with its par.")
    state.deal = deal.copy()
    state.line = [list(range(len(deal["ribbon"])))]


def _check_move(state: State, move: Move | Fact) -> None:
    if state.ended_at is not None:
        raise IllegalMoveError("The game is over.", "game-over")
    if (move["kind"] == "deal") != (state.deal is None):
        raise IllegalMoveError("The ribbon is dealt once, before any other move.", "no-deal")
    if move["kind"] == "pop":
        _check_width(state, move["width"])
    elif move["kind"] == "undo" and not 0 <= move["to"] < state.moves:
        raise IllegalMoveError("There is no move to undo.", "no-change")
    elif move["kind"] == "hint" and state.dead_from is not None:
        raise IllegalMoveError("This ribbon cannot be cleared. Undo a move.", "dead-end")


def _check_width(state: State, width: int) -> None:
    if width not in WIDTHS:
        raise IllegalMoveError(f"Widths run from {WIDTHS[0]} to {WIDTHS[-1]}.", "off-board")
    if after_move(state.ribbon, width) is None:
        raise IllegalMoveError(f"Nothing pops at width {width}.", "no-change")
