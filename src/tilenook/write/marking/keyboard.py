"""What a learner needs in order to type a deck."""

from collections import Counter
from collections.abc import Iterable
from unicodedata import category, name, normalize

LONGEST_TYPED = 200
MOST_BUTTONS = 24


def can_be_typed(text: str) -> bool:
    """False for an empty face, emoji, typeset mathematics, or more than anyone would type."""
    if len(text) > LONGEST_TYPED or "\\" in text:
        return False
    return any(category(sign)[0] in "LN" or "!" <= sign <= "~" for sign in text)


def accented_letters(texts: Iterable[str], minds_case: bool = False) -> list[str]:
    """The commonest Latin letters of a deck that are not in ASCII, in alphabetical order."""
    text = normalize("NFC", "".join(texts))
    counts = Counter(text if minds_case else text.lower())
    letters = [
        letter
        for letter, _ in counts.most_common()
        if not letter.isascii() and name(letter, "").startswith(("LATIN SMALL L", "LATIN CAPITAL"))
    ]
    return sorted(letters[:MOST_BUTTONS], key=lambda letter: normalize("NFD", letter))
