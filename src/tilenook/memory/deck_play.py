"""Memory from a deck: a round's setup holds its pairs first, and then other right answers."""

from tilenook.core.offers import DeckPlay
from tilenook.deck.pairs import with_answers
from tilenook.deck.wire import Pair
from tilenook.memory.wire import RoomOptions, Setup


class MemoryFromDecks(DeckPlay[Setup]):
    def round_size(self, setup: Setup, options: RoomOptions) -> int:
        return options.get("pairs", setup["pairs"])

    def with_pairs(self, setup: Setup, dealt: list[Pair], deck: list[Pair]) -> Setup:
        played: Setup = {**setup, "pairs": len(dealt), "deck": with_answers(dealt, deck)}
        if "deal" in setup and not setup["deal"]["pairs"]:
            played["deal"] = {"pairs": dealt, "order": setup["deal"]["order"]}
        return played

    def without_pairs(self, setup: Setup) -> Setup:
        bare = setup.copy()
        dealt = list(map(tuple, bare.pop("deck")[: setup["pairs"]]))
        if "deal" in setup and list(map(tuple, setup["deal"]["pairs"])) == dealt:
            bare["deal"] = {"pairs": [], "order": setup["deal"]["order"]}
        return bare
