"""A room on this server: its logs as far as they have been read, and the people connected here."""

from typing import Any

from tilenook.core.errors import IllegalMoveError
from tilenook.core.words import Message
from tilenook.rooms import limits, requests
from tilenook.rooms.announcer import Announcer
from tilenook.rooms.founding import deck_fact
from tilenook.rooms.kinds import KINDS
from tilenook.rooms.kinds.class_lesson import ClassLesson
from tilenook.rooms.kinds.kind import Kind
from tilenook.rooms.lobby.dealing import deal_round
from tilenook.rooms.lobby.facts import Founded, LobbyFact, read_lobby_fact
from tilenook.rooms.lobby.lobby import MAKER, Lobby
from tilenook.rooms.open_room import OpenRoom, no_such_room
from tilenook.rooms.people.client import Client, broadcast
from tilenook.rooms.play.play import Play
from tilenook.rooms.play.table import Table, Venue
from tilenook.rooms.storage.log import room_deleted
from tilenook.rooms.storage.store import add_pictures
from tilenook.rooms.wire import About, Command, Cursor, Hello, LobbyRequest, NewDeck, PlayRequest
from tilenook.rooms.work import compute, in_background, weakly


class Room(OpenRoom):
    """Friends or a lesson: people who play one round at the same time."""

    lobby: Lobby
    kind: Kind
    play: Play
    _announcer: Announcer
    _founded = False

    async def catch_up(self) -> None:
        if not self._founded:
            await self.log.catch_up()
            if not self._founded:
                return
        if (lengths := await self._read_lobby(list(self.play.log_names))) is None:
            return
        await self.play.catch_up(lengths)
        if await self.kind.follow_class(self.clients):
            self.announce()
        in_background(self._store_results())

    def about(self) -> About:
        lobby = self.lobby
        about = About(game=lobby.game, use=lobby.use, title=lobby.rounds.deck.title)
        return {**about, "class_code": lobby.class_code} if lobby.class_code else about

    async def enter(self, client: Client, hello: Hello) -> None:
        key, client.token = await self.kind.key_for(hello["token"]), hello["token"]
        self._require_socket_free()

        async def decide() -> LobbyFact | None:
            return None if self._dropped else self.kind.admit(key, hello["name"])

        await self.catch_up()
        await self.log.append(decide, limits.LOBBY_FACTS)
        # The key has no seat only if this copy was dropped, which is dealt with below.
        seat = self.lobby.seat_of(key) or MAKER
        await self._store_results()
        if not self._dropped and (command := self.kind.first_command(seat)):
            await self._carry_out(seat, command)
        async with self.log.lock:
            if not self._welcome(client, seat):
                return
            self.presence_changed()
            await self._show_game([client])
            for table in self.play.tables.values():
                table.schedule_due_move()

    def leave(self, client: Client) -> None:
        if client in self.clients:
            self.presence.remove(client)
            self.presence_changed()

    def presence_changed(self) -> None:
        self.announce()
        self._tell_other_servers({"seats": self.presence.here})

    def announce(self) -> None:
        self._announcer.tell_all()
        self.play.check_players()

    def allow_short_code(self, seat: int) -> None:
        self.lobby.require_host(seat)

    def shared_table(self, log: str) -> Table | None:
        return self.play.table_named(log)

    def show_cursor(self, client: Client, cursor: Cursor) -> None:
        if self.lobby.way == "together":
            broadcast(self.clients - {client}, cursor)
            self._tell_other_servers({"cursor": cursor})

    def take_news(self, news: dict[str, Any]) -> None:
        if "cursor" in news:
            broadcast(self.clients, news["cursor"])
        elif self.presence.take_report(news["from"], news["seats"]):
            self.presence_changed()
        else:
            self.announce()

    async def answer(self, client: Client, request: LobbyRequest | PlayRequest) -> object:
        if request["kind"] != "command":
            return await requests.answer(self, client.seat, request)
        await self.command(client.seat, request["command"])
        return None

    async def command(self, seat: int, command: Command) -> None:
        if command["kind"] == "delete" and seat == MAKER:
            async with self.log.lock:
                await self.store.delete(self.code)
                self._send_everyone_away(room_deleted())
        elif command["kind"] == "start":
            await self._store_results()
            # A start first ends the race before it, so that its results are kept.
            for _ in range(2):
                await self._carry_out(seat, command)
        else:
            await self._carry_out(seat, command)

    async def change_deck(self, asked: NewDeck, is_large: bool) -> None:
        lobby = self.lobby
        self.kind.allow_new_deck(lobby.seat_of(await self.kind.key_for(asked["token"])))
        fact, pictures = await compute(lambda: deck_fact(self.kind, asked), is_large)

        async def decide() -> LobbyFact | None:
            deck = lobby.rounds.deck
            if (deck.game, deck.title, deck.setup) == (fact["game"], fact["title"], fact["setup"]):
                return None
            if lobby.rounds.decks >= limits.DECKS_IN_A_ROOM:
                message = Message("This room has had its {count} decks.", count=lobby.rounds.decks)
                raise IllegalMoveError(message, "too-many-decks")
            await self.store.space.take_pictures(self.code, pictures)
            await self.store.transact(lambda one: add_pictures(one, self.code, pictures))
            return fact

        await self.log.append(decide, limits.LOBBY_FACTS)

    def close(self) -> None:
        super().close()
        if self._founded:
            self.play.stop()

    async def _require_seat(self, token: str) -> None:
        key = await self.kind.key_for(token)
        if not self.lobby.is_seated(key):
            # Another server may have just given the seat.
            await self.catch_up()
        if not self.lobby.is_seated(key):
            message = Message("Only someone in the room gets its pictures.")
            raise IllegalMoveError(message, "not-seated")

    def _tell_other_servers(self, news: dict[str, Any]) -> None:
        if self.store.shared:
            in_background(self.store.tell_others({"room": self.code, **news}))

    async def _carry_out(self, seat: int, command: Command) -> None:
        async def decide() -> LobbyFact | None:
            decided = self.kind.decide(seat, command, self.presence.is_long_away(self.lobby.host))
            if decided is None or (decided["kind"] != "start" and decided["kind"] != "end"):
                return decided
            if decided["kind"] == "end" or self.play.owes_results:
                is_done = self.play.over and not self.play.owes_results
                return None if is_done else await self.play.ending()
            return await deal_round(self.lobby, decided["rows"], self.play.counts_down)

        await self.log.append(decide, limits.LOBBY_FACTS)

    async def _store_results(self) -> None:
        async def decide() -> LobbyFact | None:
            return self.kind.fact_due() or self.play.fact_due()

        while not self._dropped and await decide():
            await self.log.append(decide, limits.LOBBY_FACTS)

    async def _apply(self, stored: list[object]) -> None:
        facts = list(map(read_lobby_fact, stored))
        for fact in facts:
            if fact["kind"] == "founded":
                self._found(fact)
            elif self._founded:
                self.kind.apply(fact)
            else:
                # This fact came as its room was being deleted.
                raise no_such_room()
        for client in self.clients:
            if self.lobby.seats[client.seat].gone:
                client.dismiss(self.lobby.reason_gone(client.seat))
        await self.play.open_tables()
        self.announce()
        await self._show_game(list(self.clients))
        in_background(self._store_results())

    def _found(self, fact: Founded) -> None:
        self.lobby = Lobby(fact)
        if "class_code" in fact:
            self.kind = ClassLesson(self.lobby, self._classes, fact["class_code"], self.code)
        else:
            self.kind = KINDS[fact["use"]](self.lobby)
        on_move, on_failure = weakly(self._on_move), weakly(self._give_up)
        venue = Venue(self.store, self.code, self.clients, on_move, on_failure)
        self.play = self.kind.play_type(venue, self.lobby, self.presence)
        self._announcer = Announcer(self.kind, self.play, self.presence)
        self._founded = True

    async def _show_game(self, clients: list[Client]) -> None:
        for client in clients:
            await self.play.show_to(client)

    def _on_move(self, ended_game: bool) -> None:
        if self.lobby.way == "turns" or (ended_game and self.lobby.way != "race"):
            self.announce()
        elif self.lobby.way == "race":
            self._announcer.tell_soon()
            if ended_game:
                in_background(self._store_results())
