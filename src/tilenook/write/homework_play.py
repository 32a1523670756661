"""Write as homework, where a missed word returns within its round, or as a test."""

from unicodedata import normalize

from tilenook.core.errors import SetupError
from tilenook.core.offers import FirstTry, HomeworkPlay
from tilenook.core.wire import WorkMode
from tilenook.core.words import Message
from tilenook.deck.wire import Pair
from tilenook.write.questions import asked_first, is_typed
from tilenook.write.setups import first_state
from tilenook.write.state import State
from tilenook.write.wire import Setup


class WriteAsHomework(HomeworkPlay[Setup, State]):
    def assign(self, setup: Setup) -> tuple[WorkMode, Setup, int]:
        state, deck = first_state(setup), setup["deck"]
        kept: Setup = {**setup, "column": state.column}
        if not state.test:
            return "write", kept, len(deck)
        # A pupil would have to mark their own answer to any other row.
        typed = [deck[row] for row in range(state.pairs) if is_typed(state, row)]
        if not typed:
            raise SetupError(Message("A test needs answers that can be typed."))
        kept |= {"deck": typed + deck[state.pairs :], "pairs": len(typed), "sealed": True}
        return "test", kept, len(typed)

    def first_tries(self, state: State) -> dict[int, FirstTry]:
        return {
            row: FirstTry(tries[0]["right"], tries[0]["typed"], again=False)
            for row, tries in enumerate(state.tries)
            if tries
        }

    def as_asked(self, setup: Setup, pair: Pair) -> Pair:
        return asked_first(setup, [pair])[0]

    def spelling(self, setup: Setup, typed: str) -> str:
        """A phone adds a capital by itself, so case counts only in a deck that minds it."""
        tidy = " ".join(normalize("NFC", typed).split())
        return tidy if setup["column"]["traits"]["minds_case"] else tidy.lower()

    def unsealed(self, setup: Setup) -> Setup:
        opened = setup.copy()
        opened.pop("sealed", None)
        return opened
