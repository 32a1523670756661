"""The built-in decks."""

from random import Random
from string import ascii_uppercase

from tilenook.deck.wire import Face
from tilenook.memory import stock
from tilenook.memory.wire import Theme


def theme_faces(theme: Theme, count: int, chance: Random) -> list[Face]:
    """Return `count` different faces."""
    if theme == "numbers":
        return [{"text": str(number + 1)} for number in range(count)]
    if theme == "letters":
        letters = [*ascii_uppercase, *(f"A{letter}" for letter in ascii_uppercase)]
        return [{"text": text} for text in letters[:count]]
    if theme == "shapes":
        return _shapes(count, chance)
    if theme == "words":
        return [{"text": word} for word in chance.sample(stock.names(stock.WORDS), count)]
    names = stock.names(stock.ANIMALS if theme == "animals" else stock.FOOD)
    return [{"text": name, "picture": f"art:{name}"} for name in chance.sample(names, count)]


def _shapes(count: int, chance: Random) -> list[Face]:
    # No shape comes twice until all have come once, so small games differ in more than the fill.
    shapes, fills = stock.names(stock.SHAPES), stock.names(stock.FILLS)
    chance.shuffle(shapes)
    faces: list[Face] = []
    for number in range(count):
        lap, shape = divmod(number, len(shapes))
        name = f"{fills[(lap + shape) % len(fills)]} {shapes[shape]}"
        faces.append({"text": name, "picture": f"shape:{name}"})
    return faces
