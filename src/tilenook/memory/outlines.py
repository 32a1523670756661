"""What a page needs in order to shape the cards to words that it may not see yet."""

import re

from tilenook.memory.state import State
from tilenook.memory.wire import THEME_OUTLINES

_LETTERS = re.compile(r"\w+")


def outlines(state: State) -> list[str]:
    """List texts as wide as the table's. They follow from the setup, never from a card's place."""
    if not state.deck:
        return list(THEME_OUTLINES.get(state.theme, []))
    faces = (face for pair in state.deck[: state.pairs] for face in pair)
    texts = {face["text"] for face in faces if "picture" not in face}
    return sorted(texts if state.shows_every_face else set(map(_jumbled, texts)))


def _jumbled(text: str) -> str:
    """Sort each word's letters, which keeps its width."""
    return _LETTERS.sub(lambda word: "".join(sorted(word[0])), text)
