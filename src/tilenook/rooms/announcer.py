"""Tells the people in a room how it stands, no more often than the server can afford."""

import asyncio
import json
from collections.abc import Iterable
from time import monotonic
from weakref import WeakSet

from tilenook.rooms import limits
from tilenook.rooms.client import Client
from tilenook.rooms.lobby import Lobby
from tilenook.rooms.play import Play
from tilenook.rooms.presence import Presence
from tilenook.rooms.views import class_view, pupils_view, whole_view
from tilenook.rooms.wire import RoomView
from tilenook.rooms.work import epoch_ms, weakly

# A race's standings grow with its racers and go to each of them, so a large race sends fewer.
_QUICKEST_SECONDS = 0.2
_ROWS_A_SECOND = 500
# A busy server works them out less often, so that they never crowd out the moves.
_SECONDS_FOR_EACH_RACE = 0.03
# The announcers that have standings still to send.
_waiting: WeakSet["Announcer"] = WeakSet()


class Announcer:
    def __init__(self, lobby: Lobby, play: Play, presence: Presence) -> None:
        self._lobby = lobby
        self._play = play
        self._presence = presence
        self._whole: RoomView | None = None
        self._for_class: RoomView | None = None
        self._timer: asyncio.TimerHandle | None = None
        self._all_told_at = 0.0

    @property
    def host_away(self) -> bool:
        return self._presence.away_for(self._lobby.host) > limits.HOST_AWAY_SECONDS

    def tell_all(self) -> None:
        self._all_told_at = monotonic()
        self.tell(self._presence.clients)

    def tell(self, clients: Iterable[Client]) -> None:
        """Send the room to those of the clients for whom it has changed."""
        lobby = self._lobby
        if not (clients := list(clients)):
            return
        whole = whole_view(lobby, self._play, self._presence.present(), self.host_away)
        # While nothing changes it stays one object, which is quick to compare.
        self._whole = whole = self._whole if whole == self._whole else whole
        if lobby.is_lesson and (for_class := class_view(whole)) != self._for_class:
            self._for_class = for_class
        text = ""
        for client in clients:
            if self._for_class and client.seat != lobby.host:
                self._tell_pupil(client, self._for_class)
            elif client.last_told is not whole:
                client.last_told = whole
                client.send_text(text := text or json.dumps({**whole, "now": epoch_ms()}))

    def tell_soon(self) -> None:
        """Those who watch are told first, and the racers as often as their number allows."""
        if self._timer is None:
            wait = max(_QUICKEST_SECONDS, _SECONDS_FOR_EACH_RACE * len(_waiting))
            _waiting.add(self)
            self._timer = asyncio.get_running_loop().call_later(wait, weakly(self._tell_standings))

    def _tell_pupil(self, client: Client, for_class: RoomView) -> None:
        if client.last_told is not for_class:
            view = pupils_view(for_class, self._play, client.seat)
            if view != client.own_view:
                client.send({**view, "now": epoch_ms()})
            client.last_told, client.own_view = for_class, view

    def _tell_standings(self) -> None:
        self._timer = None
        _waiting.discard(self)
        clients, seats = self._presence.clients, self._lobby.seats
        if monotonic() - self._all_told_at >= len(self._play.matches) ** 2 / _ROWS_A_SECOND:
            self.tell_all()
        else:
            self.tell(client for client in clients if seats[client.seat].watching)
            self.tell_soon()
