"""What the hub and a socket need of any room in memory, be it a game or a piece of work."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Any

from tilenook.core.errors import TilenookError
from tilenook.core.words import Message
from tilenook.deck.pictures import Picture
from tilenook.rooms import limits
from tilenook.rooms.homework.classes import Classes
from tilenook.rooms.kinds.kind import not_offered
from tilenook.rooms.people.client import Client
from tilenook.rooms.people.presence import Presence
from tilenook.rooms.play.table import Table
from tilenook.rooms.storage.log import Log, room_deleted
from tilenook.rooms.storage.store import LOBBY, Store
from tilenook.rooms.wire import About, Cursor, Hello, LobbyRequest, NewDeck, PlayRequest
from tilenook.rooms.work import weakly


def no_such_room() -> TilenookError:
    return TilenookError(Message("There is no such room. It may have been deleted."), "no-room")


class OpenRoom(ABC):
    """`drop` takes this copy out of memory, as when a fact could not be applied."""

    def __init__(
        self, store: Store, code: str, drop: Callable[["OpenRoom"], None], classes: Classes
    ) -> None:
        self.code = code
        self.store = store
        self.presence = Presence()
        self.clients = self.presence.clients
        self.log = Log(store, code, LOBBY, self._apply, weakly(self._give_up))
        self._drop = drop
        self._classes = classes
        self._dropped = False

    @abstractmethod
    def about(self) -> About: ...

    @abstractmethod
    async def catch_up(self) -> None:
        """Read what other servers and the class have changed, and store whatever is owed."""

    @abstractmethod
    async def enter(self, client: Client, hello: Hello) -> None: ...

    @abstractmethod
    def leave(self, client: Client) -> None: ...

    @abstractmethod
    async def answer(self, client: Client, request: LobbyRequest | PlayRequest) -> object: ...

    async def picture(self, token: str, name: str) -> Picture:
        """Raises a TilenookError, unless the token holds a seat and the picture is this room's."""
        await self._require_seat(token)
        if found := await self.store.picture(self.code, name):
            return found
        raise TilenookError(Message("The room has no such picture."), "no-picture")

    def close(self) -> None:
        self._dropped = True

    # The rest of the public methods matter only where people play at the same time.

    async def change_deck(self, asked: NewDeck, is_large: bool) -> None:
        raise not_offered()

    def allow_short_code(self, seat: int) -> None:
        raise not_offered()

    def shared_table(self, log: str) -> Table | None:
        """Return the table that takes this log's moves straight from other servers."""
        return None

    def show_cursor(self, client: Client, cursor: Cursor) -> None:
        return None

    def take_news(self, news: dict[str, Any]) -> None:
        """Hear from another server who is there, or where they point."""
        return

    def presence_changed(self) -> None:
        return None

    @abstractmethod
    async def _apply(self, stored: list[object]) -> None: ...

    @abstractmethod
    async def _require_seat(self, token: str) -> object: ...

    async def _read_lobby(self, others: list[str]) -> dict[str, int] | None:
        """Return the lengths of these other logs, or None if the room has been deleted."""
        lengths = await self.store.lengths(self.code, [LOBBY, *others])
        if LOBBY not in lengths:
            self._send_everyone_away(room_deleted())
            return None
        if lengths[LOBBY] > self.log.count:
            await self.log.catch_up()
        return lengths

    def _require_socket_free(self) -> None:
        if len(self.clients) >= limits.SOCKETS_IN_A_ROOM:
            raise TilenookError(Message("This room has too many connections."), "room-full")

    def _welcome(self, client: Client, seat: int) -> bool:
        """Seat a client, and say whether it is still there."""
        if self._dropped:
            # This copy was dropped while the client was entering, so it must reconnect.
            client.close()
        if client.closing:
            return False
        client.seat = seat
        client.send({"kind": "welcome", "seat": seat})
        self.clients.add(client)
        return True

    def _send_everyone_away(self, reason: TilenookError) -> None:
        for client in self.clients:
            client.dismiss(reason)
        self._give_up()

    def _give_up(self) -> None:
        self._drop(self)
