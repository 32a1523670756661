"""What a lesson and homework share: a deck, a teacher who watches, and pupils who have names."""

from itertools import chain, count
from typing import Any

from tilenook.core.errors import IllegalMoveError, SetupError
from tilenook.core.setups import pairs_in
from tilenook.core.words import Message
from tilenook.rooms.kinds.kind import Kind
from tilenook.rooms.lobby.lobby import MAKER, Lobby
from tilenook.rooms.people.names import comparable, tidy_name
from tilenook.rooms.wire import LONGEST_NAME


class Taught(Kind):
    is_lasting = True
    only_ways = ("race",)
    _usual_rows = "next"

    def __init__(self, lobby: Lobby) -> None:
        super().__init__(lobby)
        lobby.seats[MAKER].watching = True

    @classmethod
    def kept_setup(cls, setup: Any, redeal: bool) -> Any:
        if not pairs_in(setup):
            raise SetupError(Message("A class or homework needs a deck."))
        return super().kept_setup(setup, redeal=True)

    def _must_watch(self, seat: int | None) -> bool:
        return seat == MAKER

    def _fit_name(self, typed: str, seat: int | None) -> str:
        """A teacher must be able to tell pupils apart, so each has a name of their own."""
        name = tidy_name(typed)
        if seat == MAKER:
            return name
        if not name:
            raise IllegalMoveError(Message("Give your name first."), "no-name")
        taken = {comparable(one.name) for at, one in enumerate(self.lobby.seats) if at != seat}
        numbered = (f"{name[: LONGEST_NAME - 4]} {number}" for number in count(2))
        return next(one for one in chain([name], numbered) if comparable(one) not in taken)
