"""Checks a setup, and makes one from a deck."""

from tilenook.core.errors import SetupError
from tilenook.core.offers import DeckPlay
from tilenook.core.words import Message
from tilenook.deck.pairs import check_faces
from tilenook.deck.wire import Pair
from tilenook.write.questions import OPTIONS, asked_first, reading
from tilenook.write.state import State
from tilenook.write.wire import MAX_PAIRS, Column, RoomOptions, Setup


def check_pairs(count: int) -> None:
    if not 1 <= count <= MAX_PAIRS:
        raise SetupError(
            Message("Pairs must be a whole number from {least} to {most}.", least=1, most=MAX_PAIRS)
        )


def first_state(setup: Setup) -> State:
    count, new = setup["pairs"], set(setup.get("new", ()))
    check_pairs(count)
    if len(setup["deck"]) < count:
        raise SetupError(Message("The deck has fewer than {count} pairs.", count=count))
    if not new <= set(range(count)):
        raise SetupError(Message("A new word must be one of the pairs that are asked."))
    if setup.get("test") and (new or setup.get("heard")):
        raise SetupError(Message("A test neither teaches nor speaks its answers."))
    check_faces(setup["deck"])
    return State(
        rows=asked_first(setup, setup["deck"]),
        pairs=count,
        new=new,
        test=setup.get("test", False),
        sealed=setup.get("sealed", False),
        heard=setup.get("heard", False),
        race=setup.get("race", False),
        column=_column(setup, setup["deck"]),
        tries=[[] for _ in range(count)],
    )


def level_key(setup: Setup) -> str:
    """Give a key such as "deck:ab12+test". It holds no length, which differs from day to day."""
    parts = [f"deck:{setup.get('deck_id', 'shared')}"]
    parts += ["front"] * (setup.get("side") == 0)
    return "+".join(parts + [way for way in ("heard", "test") if setup.get(way)])


def _answers(rows: list[Pair]) -> list[str]:
    return [answer["text"] for _, answer in rows]


def _column(setup: Setup, deck: list[Pair]) -> Column:
    """A setup that has a column got it from more of the deck than it still holds."""
    # Every game starts through here, so no later move waits for the marker.
    from tilenook.write.marking import accented_letters, find_traits

    if "column" in setup:
        return setup["column"]
    rows = asked_first(setup, deck)
    texts = _answers(rows)
    traits = find_traits(texts, rows[0][1].get("lang", ""))
    traits["every_part"] = setup.get("every_part", traits["every_part"])
    return {"traits": traits, "letters": accented_letters(texts, traits["minds_case"])}


class WriteFromDecks(DeckPlay[Setup]):
    def round_size(self, setup: Setup, options: RoomOptions) -> int:
        return options.get("pairs", setup["pairs"])

    def with_pairs(self, setup: Setup, dealt: list[Pair], deck: list[Pair]) -> Setup:
        """Of the rest it keeps other right answers, words that a slip could spell, and decoys."""
        from tilenook.write.marking import look_alikes

        ours, rows = asked_first(setup, dealt), asked_first(setup, deck)
        questions = {reading(asked) for asked, _ in ours}
        alike = look_alikes(_answers(ours), _answers(rows), ours[0][1].get("lang", ""))
        held = {(reading(asked), reading(answer)) for asked, answer in ours}
        kept = list(dealt)
        for pair, (asked, answer) in zip(deck, rows, strict=True):
            key = reading(asked), reading(answer)
            is_needed = key[0] in questions or answer["text"] in alike or len(kept) < OPTIONS
            if is_needed and key not in held:
                held.add(key)
                kept.append(pair)
        return {**setup, "pairs": len(dealt), "deck": kept, "column": _column(setup, deck or dealt)}

    def without_pairs(self, setup: Setup) -> Setup:
        return {**setup, "deck": []}
