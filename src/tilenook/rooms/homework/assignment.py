"""A piece of work as its teachers have made it: the words, and what they accepted or allowed."""

from typing import Any

from tilenook.core.errors import SetupError
from tilenook.core.offers import HomeworkPlay
from tilenook.core.setups import pairs_in, undealt
from tilenook.core.words import Message
from tilenook.deck.pictures import Picture
from tilenook.deck.wire import Pair
from tilenook.games import GAMES
from tilenook.rooms import limits
from tilenook.rooms.founding import read_setup
from tilenook.rooms.homework.facts import Accepted, Allowed, Assigned
from tilenook.rooms.lobby.facts import VERSION
from tilenook.rooms.lobby.rounds import Deck
from tilenook.rooms.wire import NewHomework


def assigned_fact(asked: NewHomework, class_code: str) -> tuple[Assigned, dict[str, Picture]]:
    """Raises TilenookError."""
    rules = GAMES.get(asked["game"])
    if rules is None or rules.homework_play is None:
        raise SetupError(Message("That game cannot be played that way."))
    setup, pictures = read_setup(rules, asked, _kept_setup)
    mode, setup, words = rules.homework_play.assign(setup)
    fact: Assigned = {
        "kind": "assigned",
        "version": VERSION,
        "game": asked["game"],
        "class_code": class_code,
        "mode": mode,
        "words": words,
        "setup": setup,
    }
    return fact, pictures


def _kept_setup(setup: Any) -> Any:
    if not pairs_in(setup):
        raise SetupError(Message("A class or homework needs a deck."))
    if len(pairs_in(setup)) > (most := limits.ROWS_OF_HOMEWORK):
        message = Message("This room’s deck may have at most {most, number} pairs.", most=most)
        raise SetupError(message)
    return undealt(setup)


class Assignment:
    """`pairs` are those that are set, each with the asked face first."""

    def __init__(self, fact: Assigned) -> None:
        self.game, self.class_code = fact["game"], fact["class_code"]
        self.mode, self.words = fact["mode"], fact["words"]
        self.rules = GAMES[self.game]
        assert self.rules.homework_play
        assert self.rules.deck_play
        self.offer: HomeworkPlay[Any, Any] = self.rules.homework_play
        self.deck_play = self.rules.deck_play
        setup = fact["setup"]
        self.deck = Deck(setup, "", self.game)
        self.round_size = self.deck_play.round_size(setup, {})
        self.pairs: list[Pair] = [
            self.offer.as_asked(setup, pair) for pair in pairs_in(setup)[: self.words]
        ]
        # Each is a row with a spelling, or a seat with the number of an attempt.
        self.accepted: set[tuple[int, str]] = set()
        self.allowed: set[tuple[int, int]] = set()
        self.changes = 0

    @property
    def is_test(self) -> bool:
        return self.mode == "test"

    def spelling(self, typed: str | None) -> str:
        return "" if typed is None else self.offer.spelling(self.deck.setup, typed)

    def accepts(self, row: int, typed: str | None) -> bool:
        return bool(self.accepted) and (row, self.spelling(typed)) in self.accepted

    def holds(self, fact: Accepted | Allowed) -> bool:
        """Say whether things are already as this fact would leave them."""
        members, member = self._place_of(fact)
        return (member in members) == fact["on"]

    def apply(self, fact: Accepted | Allowed) -> None:
        members, member = self._place_of(fact)
        if fact["on"]:
            members.add(member)
        else:
            members.discard(member)
        self.changes += 1

    def _place_of(self, fact: Accepted | Allowed) -> tuple[set[Any], tuple[int, object]]:
        if fact["kind"] == "accepted":
            return self.accepted, (fact["row"], fact["spelling"])
        return self.allowed, (fact["seat"], fact["attempt"])
