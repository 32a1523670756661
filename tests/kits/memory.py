from functools import cache

from hypothesis import strategies as st

_person = st.just({"kind": "person", "seat": 0})
_computer = st.sampled_from(["forgetful", "attentive", "perfect"]).map(
    lambda strength: {"kind": "computer", "strength": strength}
)
# So few texts that rows often share a face.
_face = st.sampled_from("abcde").map(lambda text: {"text": text})
decks = st.lists(st.lists(_face, min_size=2, max_size=2), min_size=4, max_size=6)

setups = st.fixed_dictionaries(
    {"pairs": st.integers(2, 4)},
    optional={
        "theme": st.sampled_from(["animals", "shapes", "letters"]),
        "deck": decks,
        "players": st.lists(_person | _computer, min_size=1, max_size=3),
        "look_ms": st.sampled_from([None, 1000, 3000]),
        "face_up": st.booleans(),
        "match": st.booleans(),
        "sided": st.booleans(),
    },
)
_DECK = [[{"text": text}, {"text": text.upper()}] for text in "abc"]
_PERSON, _PERFECT = {"kind": "person", "seat": 0}, {"kind": "computer", "strength": "perfect"}
levels = {
    "animals+6": {"pairs": 6, "players": [_PERSON]},
    "food+6": {"pairs": 6, "theme": "food"},
    "animals+8+face-up": {"pairs": 8, "face_up": True},
    "animals+8+match": {"pairs": 8, "match": True, "face_up": True},
    "animals+6+players:person,person": {"pairs": 6, "players": [_PERSON, _PERSON]},
    "animals+6+players:perfect": {"pairs": 6, "players": [_PERFECT]},
    "deck:shared+2": {"pairs": 2, "deck": _DECK},
    "deck:ab12+3+players:perfect,person+sided": {
        "pairs": 3,
        "deck": _DECK,
        "deck_id": "ab12",
        "players": [_PERSON, _PERFECT],
        "sided": True,
    },
}
dailies = {
    "2026-12-25": "7a1b94d60954",
    "2027-02-28": "b1d440fe0464",
    "2030-07-04": "6e3dfcdc0b15",
}


def moves(view):
    return _moves(len(view["cards"]))


@cache
def _moves(cards):
    flips = st.integers(-1, cards).map(lambda card: {"kind": "flip", "card": card})
    deselections = flips.map(lambda move: {**move, "kind": "deselect"})
    own = st.sampled_from([{"kind": "hide"}, {"kind": "think"}])
    return st.one_of(flips, flips, flips, deselections, own)


def winning_move(state):
    first = state.first_card
    cards = [card for card in state.on_table if first is None or state.go_together(card, first)]
    return {"kind": "flip", "card": cards[0]}


def unfold(view):
    return {**view, "cards": {card["place"]: card for card in view["cards"]}}


def patched(view, patch):
    return {
        **view,
        "standing": patch["standing"],
        "cards": view["cards"] | unfold(patch)["cards"],
        "found": view["found"] + patch["found"],
    }


def shuffle_cards(state, places, rng):
    """Swap the cards at these places about, as far as their backs allow."""
    order = list(state.deal["order"])
    for side in (None, 0, 1):
        alike = [place for place in places if state.side(place) == side]
        for place, source in zip(alike, rng.sample(alike, len(alike)), strict=True):
            order[place] = state.deal["order"][source]
    state.deal = {**state.deal, "order": order}


def disguise(state, rng):
    if not state.shows_every_face:
        shuffle_cards(state, [card for card in state.on_table if card not in state.showing], rng)
