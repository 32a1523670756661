"""A room on this server: its logs as far as they have been read, and the people connected here."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from tilenook.core.errors import IllegalMoveError, TilenookError
from tilenook.core.words import Message
from tilenook.rooms import limits
from tilenook.rooms.announcer import Announcer
from tilenook.rooms.client import Client
from tilenook.rooms.dealing import deal_round
from tilenook.rooms.founding import deck_fact, key_of
from tilenook.rooms.homework import Homework
from tilenook.rooms.lobby import MAKER, End, Lobby, Start
from tilenook.rooms.lobby_facts import Founded, LobbyFact, read_lobby_fact
from tilenook.rooms.log import Log
from tilenook.rooms.match import Venue
from tilenook.rooms.play import Play, Race, SharedGame
from tilenook.rooms.presence import Presence
from tilenook.rooms.store import LOBBY, Store, StoreError
from tilenook.rooms.wire import Command, Hello, NewDeck
from tilenook.rooms.work import compute, in_background, weakly


def no_such_room() -> TilenookError:
    return TilenookError(Message("There is no such room. It may have been deleted."), "no-room")


class Room:
    """`drop` takes this copy out of memory, as when a fact could not be applied."""

    lobby: Lobby
    play: Play
    _announcer: Announcer

    def __init__(self, store: Store, code: str, drop: Callable[["Room"], None]) -> None:
        self.code = code
        self.store = store
        self.presence = Presence()
        self.clients = self.presence.clients
        self.log = Log(store, code, LOBBY, self._apply, weakly(self._give_up))
        self._drop = drop
        self._founded = False
        self._dropped = False

    async def catch_up(self) -> None:
        """Read what other servers have added, and store any result that is owed."""
        if not self._founded:
            await self.log.catch_up()
            if not self._founded:
                return
        lengths = await self.store.lengths(self.code, [LOBBY, *self.play.log_names])
        if LOBBY not in lengths:
            self._send_everyone_away()
            return
        if lengths[LOBBY] > self.log.count:
            await self.log.catch_up()
        await self.play.catch_up(lengths)
        in_background(self._store_results())

    async def enter(self, client: Client, hello: Hello) -> None:
        key = key_of(hello["token"])
        if len(self.clients) >= limits.SOCKETS_IN_A_ROOM:
            raise TilenookError(Message("This room has too many connections."), "room-full")

        async def decide() -> LobbyFact | None:
            return None if self._dropped else self.lobby.admit(key, hello["name"])

        await self.catch_up()
        await self.log.append(decide, limits.LOBBY_FACTS)
        # The key has no seat only if this copy was dropped, which is dealt with below.
        seat = self.lobby.seat_of(key) or MAKER
        if self.lobby.use == "homework":
            await self._deal_homework(seat)
        async with self.log.lock:
            if self._dropped:
                # This copy was dropped while the client was entering, so it must reconnect.
                client.close()
            if client.closing:
                return
            client.seat = seat
            client.send({"kind": "welcome", "seat": seat})
            self.clients.add(client)
            self.presence_changed()
            await self._show_game([client])
            for match in self.play.matches.values():
                match.schedule_due_move()
        if self.lobby.way == "alone":
            await self.command(seat, {"kind": "start", "round": 1})

    def leave(self, client: Client) -> None:
        if client in self.clients:
            self.presence.remove(client)
            self.presence_changed()

    def presence_changed(self) -> None:
        self.announce()
        self.tell_other_servers({"seats": self.presence.here})

    def announce(self) -> None:
        self._announcer.tell_all()
        self.play.check_players()

    def tell_other_servers(self, news: dict[str, Any]) -> None:
        if self.store.shared:
            in_background(self.store.tell_others({"room": self.code, **news}))

    async def command(self, seat: int, command: Command) -> None:
        if command["kind"] == "delete" and seat == MAKER:
            async with self.log.lock:
                await self.store.delete(self.code)
                self._send_everyone_away()
        elif command["kind"] == "start" and self.lobby.use == "homework":
            self.lobby.require_open()
            await self._deal_homework(seat)
            if command["round"] == self.play.round_of(seat):
                async with self.log.lock:
                    await self._show_game([one for one in self.clients if one.seat == seat])
        else:
            # A start first ends the race before it, so that its results are kept.
            for _ in range(2 if command["kind"] == "start" else 1):
                await self.log.append(lambda: self._decide(seat, command), limits.LOBBY_FACTS)

    async def change_deck(self, asked: NewDeck, is_large: bool) -> None:
        lobby = self.lobby
        if lobby.use != "class" or lobby.seat_of(key_of(asked["token"])) != lobby.host:
            raise IllegalMoveError(Message("Only the host can do that."), "not-host")
        fact = await compute(lambda: deck_fact(lobby.rules, asked), is_large)

        async def decide() -> LobbyFact | None:
            deck = lobby.rounds.deck
            if (deck.title, deck.setup) == (fact["title"], fact["setup"]):
                return None
            if lobby.rounds.decks >= limits.DECKS_IN_A_ROOM:
                message = Message("This room has had its {count} decks.", count=lobby.rounds.decks)
                raise IllegalMoveError(message, "too-many-decks")
            return fact

        await self.log.append(decide, limits.LOBBY_FACTS)

    def close(self) -> None:
        self._dropped = True
        if self._founded:
            self.play.stop()

    async def _decide(self, seat: int, command: Command) -> LobbyFact | None:
        played = self.lobby.round
        decided = self.lobby.decide(seat, command, self._announcer.host_away)
        if isinstance(decided, End):
            return None if self.play.over else await self.play.ending()
        if not isinstance(decided, Start):
            return decided
        if self.lobby.way == "race" and played and not played.settled:
            return await self.play.ending()
        return await deal_round(self.lobby, decided.selection)

    async def _deal_homework(self, seat: int) -> None:
        """Deal a pupil's next round, if they are the first to reach it."""

        async def decide() -> LobbyFact | None:
            is_new = self.play.round_of(seat) > self.lobby.round_number
            return await deal_round(self.lobby, "next") if is_new else None

        await self._store_results()
        await self.log.append(decide, limits.LOBBY_FACTS)

    async def _store_results(self) -> None:
        async def decide() -> LobbyFact | None:
            return self.play.fact_due()

        while not self._dropped and self.play.fact_due():
            await self.log.append(decide, limits.LOBBY_FACTS)

    async def _apply(self, stored: list[object]) -> None:
        facts = list(map(read_lobby_fact, stored))
        for fact in facts:
            if fact["kind"] == "founded":
                self._found(fact)
            elif self._founded:
                self.lobby.apply(fact)
            else:
                # This fact came as its room was being deleted.
                raise no_such_room()
        if any(fact["kind"] == "closing" for fact in facts):
            # Each reading of the room does this, which mends a write that a crash cut off.
            with suppress(StoreError):
                await self.store.note_closing(self.code, self.lobby.closes_at)
        for client in self.clients:
            if self.lobby.seats[client.seat].gone:
                client.dismiss(self.lobby.reason_gone(client.seat))
        await self.play.open_matches()
        self.announce()
        # A pupil asks for their next round of homework when they are ready.
        if self.lobby.use != "homework":
            await self._show_game(list(self.clients))
        in_background(self._store_results())

    def _found(self, fact: Founded) -> None:
        self.lobby = lobby = Lobby(fact)
        on_move, on_failure = weakly(self._on_move), weakly(self._give_up)
        venue = Venue(self.store, self.code, self.clients, on_move, on_failure)
        kind = Homework if lobby.use == "homework" else Race if lobby.way == "race" else SharedGame
        self.play = kind(venue, lobby, self.presence)
        self._announcer = Announcer(lobby, self.play, self.presence)
        self._founded = True

    async def _show_game(self, clients: list[Client]) -> None:
        for client in clients if not self.lobby.is_closed else []:
            await self.play.show_to(client)

    def _on_move(self, ended_game: bool) -> None:
        if self.lobby.way == "turns" or (ended_game and self.lobby.way != "race"):
            self.announce()
        elif self.lobby.way == "race":
            self._announcer.tell_soon()
            if ended_game:
                in_background(self._store_results())

    def _send_everyone_away(self) -> None:
        for client in self.clients:
            client.dismiss(TilenookError(Message("This room has been deleted."), "deleted"))
        self._give_up()

    def _give_up(self) -> None:
        self._drop(self)
