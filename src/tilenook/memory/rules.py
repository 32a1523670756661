"""Memory on the core contract."""

from random import Random
from typing import cast

from tilenook.core.contract import Due, Outcome, Rules
from tilenook.core.errors import IllegalMoveError, MalformedError
from tilenook.core.offers import Daily
from tilenook.core.search import Search, at_once
from tilenook.core.wire import Summary
from tilenook.core.words import Message
from tilenook.memory.deck_play import MemoryFromDecks
from tilenook.memory.effects import deselect, flip, hide, skip
from tilenook.memory.homework_play import MemoryAsHomework
from tilenook.memory.opponent import choose_card
from tilenook.memory.outlines import outlines
from tilenook.memory.room_play import MemoryInRooms
from tilenook.memory.setups import first_state, level_key, take_deal
from tilenook.memory.state import Change, State
from tilenook.memory.themes import theme_faces
from tilenook.memory.views import (
    FIGURES,
    card_view,
    heard_languages,
    penalty_ms,
    standing,
    summarise,
)
from tilenook.memory.wire import Deal, Fact, Move, Patch, Setup, View

_THINKING_MS = 900
# With no time limit on looking at a miss, the computer waits this long before it moves.
_PATIENCE_MS = 4000


class Memory(Rules[Setup, State, Move, Fact, Change, View, Patch]):
    """The players take turns, and all see the same table."""

    id = "memory/1"
    move_type = Move
    fact_type = Fact
    setup_type = Setup
    view_type = View
    patch_type = Patch
    figures = FIGURES
    daily = Daily({"pairs": 10, "theme": "animals"})
    room_play = MemoryInRooms()
    deck_play = MemoryFromDecks()
    homework_play = MemoryAsHomework()

    def start(self, setup: Setup) -> State:
        return first_state(setup)

    def decide(self, state: State, seat: int | None, move: Move, chance: Random, now: int) -> Fact:
        player = state.players[state.turn]
        thinks = move["kind"] == "think" and seat is None and state.status != "over"
        if thinks and player["kind"] == "computer":
            move = {"kind": "flip", "card": choose_card(state, player["strength"], chance)}
        _check_move(state, seat, move)
        return {"move": move} if state.deal else {"move": move, "deal": _shuffle(state, chance)}

    def apply(self, state: State, seat: int | None, fact: Fact, now: int) -> Change:
        move = fact["move"]
        _check_move(state, seat, move)
        if (state.deal is None) != ("deal" in fact):
            raise MalformedError(Message("The cards must be dealt once, by the first move."))
        change = Change("deal", state.turn, [], [])
        if "deal" in fact:
            take_deal(state, fact["deal"], now)
        if move["kind"] == "flip":
            change = flip(state, move["card"], now)
        elif move["kind"] == "deselect":
            change = deselect(state)
        elif move["kind"] == "hide":
            change = hide(state)
        elif move["kind"] == "skip":
            change = skip(state, now)
        return change._replace(touched=state.on_table) if "deal" in fact else change

    def view(self, state: State, seat: int | None) -> View:
        view: View = {
            "match": state.match,
            "options": state.options.copy(),
            "standing": standing(state),
            "outlines": outlines(state),
            "cards": [card_view(state, place) for place in range(2 * state.pairs)],
            "found": list(state.found),
        }
        if languages := heard_languages(state):
            view["heard"] = languages
        return view

    def patch(self, state: State, change: Change, seat: int | None) -> Patch:
        return {
            "event": change.event,
            "by": change.by,
            "flipped": change.flipped,
            "standing": standing(state),
            "cards": [card_view(state, place) for place in change.touched],
            "found": state.found[-1:] if change.event == "match" else [],
        }

    def same_deal(self, state: State) -> Setup:
        if state.deal is None:
            raise IllegalMoveError(Message("The cards have not been dealt yet."), "no-deal")
        setup: Setup = {
            "pairs": state.pairs,
            "theme": state.theme,
            "players": state.players,
            "deal": state.deal,
            "practice": True,
        }
        setup.update(cast(Setup, state.options))
        if state.match:
            setup["match"] = True
        if state.deck:
            setup["deck"] = state.deck
        if state.deck_id is not None:
            setup["deck_id"] = state.deck_id
        return setup

    def deal(self, setup: Setup, chance: Random) -> Search[Setup]:
        return at_once({**setup, "deal": _shuffle(self.start(setup), chance)})

    def outcome(self, state: State) -> Outcome:
        over = state.status == "over"
        done = len(state.gone) / (2 * state.pairs)
        return Outcome(over, over, done, penalty_ms=penalty_ms(state))

    def summary(self, state: State) -> Search[Summary]:
        return at_once(summarise(state))

    def started_at(self, state: State) -> int | None:
        return state.started_at

    def level(self, setup: Setup) -> str:
        return level_key(setup)

    def size(self, setup: Setup) -> int:
        return 2 * len(setup.get("deck", ()))

    def due(self, state: State) -> Due[Move] | None:
        if state.deal is None:
            return Due(0, {"kind": "deal"})
        thinking = state.status != "over" and state.players[state.turn]["kind"] == "computer"
        if len(state.showing) < 2:
            return Due(state.flipped_at + _THINKING_MS, {"kind": "think"}) if thinking else None
        look_ms = state.options["look_ms"]
        if thinking:
            return Due(state.flipped_at + (look_ms or _PATIENCE_MS), {"kind": "think"})
        return None if look_ms is None else Due(state.flipped_at + look_ms, {"kind": "hide"})


def _check_move(state: State, seat: int | None, move: Move) -> None:
    if state.status == "over":
        raise IllegalMoveError(Message("The game is over."), "game-over")
    if move["kind"] != "flip" and move["kind"] != "deselect":
        timely = {"deal": state.deal is None, "hide": len(state.showing) == 2, "think": False}
        if seat is not None or not timely.get(move["kind"], True):
            raise IllegalMoveError(
                Message("The game makes that move by itself, in its time."), "not-due"
            )
        return
    player, card = state.players[state.turn], move["card"]
    # A room's game is continued as practice at one screen, which then moves for every person.
    plays_for_all = state.practice and seat is not None and player["kind"] == "person"
    if not plays_for_all and seat != (player["seat"] if player["kind"] == "person" else None):
        raise IllegalMoveError(Message("It is not your turn."), "not-your-turn")
    if not 0 <= card < 2 * state.pairs:
        raise IllegalMoveError(Message("That card is not on the table."), "off-board")
    if card in state.gone:
        raise IllegalMoveError(Message("That card has left the table."), "already-matched")
    if move["kind"] == "deselect":
        if not state.match or card != state.first_card:
            raise IllegalMoveError(Message("That card is not selected."), "not-selected")
    # In Match, a card of the miss that still shows may begin the next move.
    elif card == state.first_card or (card in state.showing and not state.match):
        raise IllegalMoveError(Message("That card is already up."), "already-open")


def _shuffle(state: State, chance: Random) -> Deal:
    if state.deck:
        pairs = state.deck[: state.pairs]
    else:
        pairs = [(face, face) for face in theme_faces(state.theme, state.pairs, chance)]
    order = list(range(2 * state.pairs))
    chance.shuffle(order)
    return {"pairs": pairs, "order": order}
