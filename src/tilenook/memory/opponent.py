"""The computer player. It reads the faces of cards that have been shown, and no others."""

from itertools import combinations
from random import Random

from tilenook.memory.expectation import should_hold_back
from tilenook.memory.state import State
from tilenook.memory.wire import Strength

# The chance that a card is still remembered after each further flip.
_RETENTION: dict[Strength, float] = {"forgetful": 0.7, "attentive": 0.95, "perfect": 1.0}


def choose_card(state: State, strength: Strength, chance: Random) -> int:
    """Pick the next flip. It never flips two known cards that miss, so the game always advances."""
    table, first = state.on_table, state.first_card
    known = [card for card in table if card != first and _recalls(state, card, strength, chance)]
    unknown = [card for card in table if card not in known and card not in state.showing]
    if first is None:
        for pair in combinations(known, 2):
            # The cards of a miss that still shows cannot be flipped, but their partners can.
            free = [card for card in pair if card not in state.showing]
            if free and state.go_together(*pair):
                return free[0]
        return chance.choice(unknown or [card for card in table if card not in state.showing])
    for card in known:
        if state.go_together(first, card):
            return card
    if strength == "perfect" and should_hold_back(len(state.players), len(table) // 2, len(known)):
        return chance.choice(known)
    other_side = [card for card in unknown if state.side(card) != state.side(first)]
    return chance.choice(other_side or unknown or known)


def _recalls(state: State, card: int, strength: Strength, chance: Random) -> bool:
    if card not in state.last_shown:
        return False
    return chance.random() < _RETENTION[strength] ** (state.flips - state.last_shown[card])
