"""One pupil's way through a piece of work: the rounds behind them, and the table they are at."""

from tilenook.core.contract import is_heavy
from tilenook.rooms import limits
from tilenook.rooms.homework.assignment import Assignment
from tilenook.rooms.homework.facts import Dealt, Played, PupilsFact
from tilenook.rooms.homework.logs import rounds_log
from tilenook.rooms.homework.table import OwnPaceTable
from tilenook.rooms.homework.tally import Tally
from tilenook.rooms.lobby.dealing import chance
from tilenook.rooms.lobby.facts import read_fact
from tilenook.rooms.lobby.rounds import Round
from tilenook.rooms.play.opening import Opening
from tilenook.rooms.play.table import Venue
from tilenook.rooms.storage.log import Log
from tilenook.rooms.work import compute, epoch_ms, run_search


class Course:
    """In a test each round is an attempt at all the words, and the `tally` is not kept."""

    def __init__(self, venue: Venue, assignment: Assignment, seat: int) -> None:
        self.seat = seat
        self.log = Log(venue.store, venue.code, rounds_log(seat), self._apply, venue.on_failure)
        self.dealt: list[Round] = []
        self.played: list[Played] = []
        self.tally = Tally(assignment.words)
        self.table: OwnPaceTable | None = None
        # A crash came between its last move and its result, which must not make the work late.
        self._was_found_over = False
        self._moves = 0
        self._venue = venue
        self._assignment = assignment
        self._heavy = is_heavy(assignment.rules, assignment.deck.setup)

    @property
    def logs(self) -> list[Log]:
        return [self.log, self.table.log] if self.table else [self.log]

    @property
    def facts(self) -> int:
        """Count the facts in all the pupil's logs, as far as they have been applied."""
        live = self.table.played["moves"] if self.table else 0
        return len(self.dealt) + len(self.played) + self._moves + live

    def under_way(self) -> Played | None:
        """Give the unfinished round as it stands, if the pupil has moved in it."""
        return self.table.played if self.table and self.table.moved else None

    def next_round(self, is_closed: bool) -> int | None:
        """Give the number of the round that the pupil may play now."""
        number, assignment = len(self.played) + 1, self._assignment
        if not assignment.is_test:
            is_left = self.table or self.tally.rounds_left(assignment.round_size)
            return number if is_left and not is_closed else None
        if (number == 1 and not is_closed) or (self.seat, number) in assignment.allowed:
            return number
        is_replaced = self.table and (self.seat, number + 1) in assignment.allowed
        return number + 1 if is_replaced else None

    async def catch_up(self, lengths: dict[str, int]) -> None:
        if lengths.get(self.log.name, 0) > self.log.count:
            await self.log.catch_up()
        if (table := self.table) and lengths.get(table.log.name, 0) > table.log.count:
            await table.log.catch_up()

    async def store_result(self) -> None:
        async def decide() -> Played | None:
            if not (self.table and self.table.played["over"]):
                return None
            played = self.table.played
            return played if self._was_found_over else {**played, "at": epoch_ms()}

        await self.log.append(decide, limits.LOBBY_FACTS)

    async def deal(self, number: int) -> None:
        """Deal this round unless it has been, first ending an attempt that it replaces."""

        async def decide() -> PupilsFact | None:
            if len(self.dealt) != number - 1:
                return None
            if self.table is None:
                return await self._new_deal()
            await self.table.log.catch_up()
            return self.table.played

        for _ in range(2):
            await self.log.append(decide, limits.LOBBY_FACTS)

    def stop(self) -> None:
        if self.table:
            self.table.stop()

    async def _new_deal(self) -> Dealt:
        assignment = self._assignment
        rules, deck = assignment.rules, assignment.deck
        rows = list(range(assignment.words))
        if not assignment.is_test:
            rows = self.tally.next_rows(assignment.round_size, assignment.offer.least_rows, chance)
        filled = await compute(lambda: deck.fill(rules, deck.setup, rows), self._heavy)
        fitted = rules.room_play.fit(filled, "race", [self.seat], rules.room_play.defaults)
        setup = await run_search(rules.deal(fitted, chance), self._heavy)
        bare = assignment.deck_play.without_pairs(setup)
        return {"kind": "dealt", "at": epoch_ms(), "rows": rows, "setup": bare}

    async def _apply(self, stored: list[object]) -> None:
        assignment = self._assignment
        for one in stored:
            fact: PupilsFact = read_fact(one, PupilsFact)
            if fact["kind"] == "dealt":
                number, deck = len(self.dealt) + 1, assignment.deck
                self.dealt.append(
                    Round(number, fact["at"], deck, fact["rows"], fact["setup"], {self.seat})
                )
                continue
            self.stop()
            self.table = None
            self.played.append(fact)
            self._moves += fact["moves"]
            if not assignment.is_test:
                self.tally.add(fact)
        if self.table is None and len(self.dealt) > len(self.played):
            latest = self.dealt[-1]
            opening = await compute(lambda: Opening(assignment.rules, latest, True), self._heavy)
            table = OwnPaceTable(self._venue, opening, self.seat, assignment.offer)
            (await table.log.memory()).take(opening.bytes)
            await table.log.catch_up()
            self.table, self._was_found_over = table, table.outcome.over
