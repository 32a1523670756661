"""What a legal move does. Stored games depend on this: it is the meaning of "memory/1"."""

from collections import Counter

from tilenook.deck.pairs import face_key
from tilenook.memory.state import Change, State


def hide(state: State) -> Change:
    hidden, state.showing = state.showing, []
    return Change("hide", state.turn, [], hidden)


def deselect(state: State) -> Change:
    state.flips -= 1
    return hide(state)._replace(event="deselect")


def skip(state: State, now: int) -> Change:
    # A lone first flip is not counted, so that the moves stay half the number of flips.
    state.flips -= state.flips % 2
    state.turn = (state.turn + 1) % len(state.players)
    state.flipped_at = now
    return hide(state)


def flip(state: State, card: int, now: int) -> Change:
    first, player = state.first_card, state.turn
    touched = list(dict.fromkeys([*state.showing, card]))
    if state.started_at is None:
        state.started_at = now
    if first is None:
        state.showing = [card]
        change = Change("flip", player, [card], touched)
    elif state.go_together(first, card):
        change = Change("match", player, [first, card], touched + _match(state, first, card, now))
    else:
        _miss(state, first, card)
        change = Change("miss", player, [first, card], touched)
    state.flips += 1
    state.last_shown[card] = state.flips
    state.flipped_at = now
    return change


def _match(state: State, first: int, second: int, now: int) -> list[int]:
    """Take a pair off the table, and return any cards that this leaves without a partner."""
    assert state.deal is not None
    order = state.deal["order"]
    front, back = sorted((first, second), key=lambda card: order[card] % 2)
    _credit(state, first, second)
    state.found.append((state.face(front), state.face(back)))
    state.gone[first] = state.gone[second] = "matched"
    state.showing = []
    state.scores[state.turn] += 1
    # Where rows share faces, a right answer can use up another card's last partner.
    left = state.on_table
    keys = {card: face_key(state.face(card)) for card in left}
    copies = Counter(keys.values())
    partnered = {face for face, other in state.answers if copies[other] > (face == other)}
    spare = [card for card in left if keys[card] not in partnered]
    for card in spare:
        state.gone[card] = "spare"
    if len(spare) == len(left):
        state.ended_at = now
    return spare


def _credit(state: State, first: int, second: int) -> None:
    """Count a match as knowledge, unless it was blind or no card would have been wrong."""
    assert state.deal is not None
    others = (card for card in state.on_table if card != first)
    if second not in state.last_shown or all(state.go_together(first, card) for card in others):
        return
    # Where rows share faces, the two cards may have been dealt for other rows than they make.
    faces = {face_key(state.face(first)), face_key(state.face(second))}
    state.known[state.turn].update(
        row for row, pair in enumerate(state.deal["pairs"]) if set(map(face_key, pair)) == faces
    )


def _miss(state: State, first: int, second: int) -> None:
    # A miss is avoidable if the cards shown before were enough to know that it would miss.
    known = [card for card in state.last_shown if card not in state.gone]
    if second in known or any(state.go_together(first, card) for card in known):
        state.avoidable[state.turn] += 1
        rows = {state.row(card) for card in (first, second) if card == first or card in known}
        state.misses[state.turn].update(rows)
    state.showing = [first, second]
    state.turn = (state.turn + 1) % len(state.players)
