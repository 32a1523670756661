"""A lesson that was given to a class, whose pupils sit under the names of its register."""

from collections.abc import Iterable

from tilenook.core.errors import IllegalMoveError
from tilenook.rooms.homework.classes import TEACHER, Classes, Roll
from tilenook.rooms.kinds.kind import Decision, not_offered
from tilenook.rooms.kinds.lesson import Lesson
from tilenook.rooms.lobby.facts import LobbyFact
from tilenook.rooms.lobby.lobby import MAKER, Lobby, key_of_pupil
from tilenook.rooms.people.client import Client
from tilenook.rooms.wire import Command


class ClassLesson(Lesson):
    """The room stores only a pupil's id. Their name is the class's, and is only borrowed here."""

    def __init__(self, lobby: Lobby, classes: Classes, class_code: str, room: str) -> None:
        super().__init__(lobby)
        self._classes, self._class_code, self._room = classes, class_code, room
        self._roll = Roll({}, set())

    async def key_for(self, token: str) -> str:
        """Every teacher of the class has the host's seat."""
        pupil = (await self._classes.person(self._class_code, self._room, token))["seat"]
        return self.lobby.seats[MAKER].key if pupil == TEACHER else key_of_pupil(pupil)

    async def follow_class(self, clients: Iterable[Client]) -> bool:
        for client in list(clients):
            try:
                await self.key_for(client.token)
            except IllegalMoveError as reason:
                client.dismiss(reason)
        pupils = [seat.pupil for seat in self.lobby.seats if seat.pupil]
        before, self._roll = self._roll, await self._classes.roll(self._class_code, pupils)
        self._take_names()
        return before != self._roll

    def fact_due(self) -> LobbyFact | None:
        for at, seat in enumerate(self.lobby.seats):
            if seat.pupil in self._roll.gone and not seat.removed:
                return {"kind": "left", "seat": at, "removed": True}
        return None

    def apply(self, fact: LobbyFact) -> None:
        super().apply(fact)
        self._take_names()

    def decide(self, seat: int, command: Command, host_away: bool) -> Decision:
        if command["kind"] == "rename":
            raise not_offered()
        return super().decide(seat, command, host_away)

    def _fit_name(self, typed: str, seat: int | None) -> str:
        return ""

    def _take_names(self) -> None:
        for seat in self.lobby.seats:
            seat.name = self._roll.names.get(seat.pupil, "")
            seat.erased = seat.pupil in self._roll.gone and not seat.name
