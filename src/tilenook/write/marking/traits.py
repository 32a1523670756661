"""Finds how a deck wants to be marked."""

from collections.abc import Sequence

from tilenook.write.marking.wire import Traits


def find_traits(texts: Sequence[str], language: str = "") -> Traits:
    return {"every_part": False, "minds_case": len(set(texts)) > len({t.lower() for t in texts})}
