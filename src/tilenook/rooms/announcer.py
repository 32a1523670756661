"""Tells the people in a room how it stands, no more often than the server can afford."""

import asyncio
import json
from collections.abc import Iterable
from time import monotonic
from weakref import WeakSet

from tilenook.rooms.kinds.kind import Kind
from tilenook.rooms.people.client import Client
from tilenook.rooms.people.presence import Presence
from tilenook.rooms.play.play import Play
from tilenook.rooms.work import epoch_ms, weakly

# A race's standings grow with its racers and go to each of them, so a large race sends fewer.
_QUICKEST_SECONDS = 0.2
_ROWS_A_SECOND = 500
# A busy server works them out less often, so that they never crowd out the moves.
# The wait is this times the root of the number of races: 1.5 s for 25, and 3 s for 100.
_BUSY_SECONDS = 0.3
# The announcers that have standings still to send.
_waiting: WeakSet["Announcer"] = WeakSet()


class Announcer:
    def __init__(self, kind: Kind, play: Play, presence: Presence) -> None:
        self._kind = kind
        self._play = play
        self._presence = presence
        self._timer: asyncio.TimerHandle | None = None
        self._all_told_at = 0.0

    def tell_all(self) -> None:
        self._all_told_at = monotonic()
        self.tell(self._presence.clients)

    def tell(self, clients: Iterable[Client]) -> None:
        """Send the room to those of the clients for whom it has changed."""
        if not (clients := list(clients)):
            return
        view_of, written, text = self._kind.views(self._play, self._presence), None, ""
        for client in clients:
            if (view := view_of(client.seat)) != client.last_told:
                # Friends share one view, which is written once.
                if view is not written:
                    written, text = view, json.dumps({**view, "now": epoch_ms()})
                client.send_text(text)
            client.last_told = view

    def tell_soon(self) -> None:
        """Those who watch are told first, and the racers as often as their number allows."""
        if self._timer is None:
            wait = max(_QUICKEST_SECONDS, _BUSY_SECONDS * len(_waiting) ** 0.5)
            _waiting.add(self)
            self._timer = asyncio.get_running_loop().call_later(wait, weakly(self._tell_standings))

    def _tell_standings(self) -> None:
        self._timer = None
        _waiting.discard(self)
        clients, seats = self._presence.clients, self._kind.lobby.seats
        if monotonic() - self._all_told_at >= len(self._play.tables) ** 2 / _ROWS_A_SECOND:
            self.tell_all()
        else:
            self.tell(client for client in clients if seats[client.seat].watching)
            self.tell_soon()
