"""Makes a round's setup from some rows of a large deck."""

from tilenook.memory.state import face_key
from tilenook.memory.wire import Pair, Setup


def with_rows(setup: Setup, deck: list[Pair], rows: list[int]) -> Setup:
    """The round's deck is those rows, and then the others that their cards could make."""
    dealt = [deck[row] for row in rows]
    faces = {face_key(face) for pair in dealt for face in pair}
    others = {
        (face_key(pair[0]), face_key(pair[1])): pair
        for pair in deck
        if face_key(pair[0]) in faces and face_key(pair[1]) in faces
    }
    for front, back in dealt:
        others.pop((face_key(front), face_key(back)), None)
    played: Setup = {**setup, "pairs": len(rows), "deck": [*dealt, *others.values()]}
    if "deal" in setup and not setup["deal"]["pairs"]:
        played["deal"] = {"pairs": dealt, "order": setup["deal"]["order"]}
    return played


def without_rows(setup: Setup) -> Setup:
    """Drop the deck, and the deal's pairs too if they are only the deck's first rows."""
    bare = setup.copy()
    dealt = bare.pop("deck")[: setup["pairs"]]
    if "deal" in setup and list(map(tuple, setup["deal"]["pairs"])) == list(map(tuple, dealt)):
        bare["deal"] = {"pairs": [], "order": setup["deal"]["order"]}
    return bare
