"""A lesson on a deck in which "q3" goes with "a3"."""

from tests.rooms.players import host_room


def deck_of(rows, pairs=3, first=0):
    deck = [[{"text": f"q{row}"}, {"text": f"a{row}"}] for row in range(first, first + rows)]
    return {"pairs": pairs, "match": True, "deck": deck}


def host_lesson(address, use, rows=6, **fields):
    teacher = host_room(address, "memory", "race", deck_of(rows, **fields), use=use, title="Pets")
    return teacher.until(lambda: teacher.room)


def places(pupil):
    cards = [card for card in pupil.view["cards"].values() if card["state"] != "matched"]
    return {card["face"]["text"]: card["place"] for card in cards}


def pick(pupil, *texts):
    for place in [places(pupil)[text] for text in texts]:
        assert pupil.move("flip", card=place) is None


def clear(pupil):
    """Match what is left, and return its fronts."""
    fronts = sorted(text for text in places(pupil) if text.startswith("q"))
    for front in fronts:
        pick(pupil, front, f"a{front[1:]}")
    return fronts
