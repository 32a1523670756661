"""One game in progress. Every referee drives the rules through this class."""

from collections.abc import Generator, ValuesView
from copy import copy, deepcopy
from itertools import count
from random import Random
from typing import Any, Generic, Self

from tilenook.core.contract import Change, Fact, Move, Patch, Rules, Setup, State, View
from tilenook.core.errors import IllegalMoveError, RecordError, TilenookError
from tilenook.core.nesting import check_nesting
from tilenook.core.record import Entry, Record, new_record, read_record
from tilenook.core.search import Search, finish
from tilenook.core.shapes import all_conform, conform, limits_nesting
from tilenook.core.words import Message

_REFUSALS_KEPT = 256
_MoveKey = tuple[int | None, str]


class Session(Generic[Setup, State, Move, Fact, Change, View, Patch]):
    """A setup, the facts so far, and the state that they lead to.

    Programs call `play`. A referee that must store a fact before anyone sees it, or keep answering
    during a search, calls `decide` and then `commit`.
    """

    def __init__(
        self,
        rules: Rules[Setup, State, Move, Fact, Change, View, Patch],
        setup: Setup,
        chance: Random | None = None,
        *,
        verified: bool = False,
    ) -> None:
        """A setup that is `verified` already is spared the searches that would check it."""
        check_nesting(setup)
        self.rules = rules
        self.state = rules.start(setup)
        if not verified:
            finish(rules.verify_setup(setup))
        self._setup = deepcopy(setup)
        self._chance = chance or Random()
        self._entries: dict[_MoveKey, Entry] = {}
        self._refusals: dict[_MoveKey, IllegalMoveError] = {}
        self._now = 0

    @classmethod
    def replay(
        cls,
        rules: Rules[Setup, State, Move, Fact, Change, View, Patch],
        record: object,
        chance: Random | None = None,
        *,
        verified: bool = False,
    ) -> Self:
        """Rebuild a game from its record. Raises RecordError, naming the first fault."""
        return finish(cls.replaying(rules, record, chance, verified=verified))

    @classmethod
    def replaying(
        cls,
        rules: Rules[Setup, State, Move, Fact, Change, View, Patch],
        record: object,
        chance: Random | None = None,
        *,
        verified: bool = False,
    ) -> Search[Self]:
        """Do as `replay` does, for a referee that must keep answering meanwhile."""
        checked = read_record(record)
        if checked["rules"] != rules.id:
            raise RecordError(
                Message(
                    "This is a record of {found}, not of {wanted}.",
                    found=checked["rules"][:40],
                    wanted=rules.id,
                )
            )
        try:
            session = cls(rules, checked["setup"], chance, verified=True)
            if not verified:
                yield from rules.verify_setup(checked["setup"])
        except TilenookError as error:
            raise RecordError(
                Message("The record's setup is damaged. {cause}", cause=error.message)
            ) from None
        # Checking all the facts at once is much quicker, but cannot name the one that is damaged.
        facts = [entry["fact"] for entry in checked["entries"]]
        well_formed = limits_nesting(rules.fact_type) and all_conform(facts, rules.fact_type)
        for number, entry in enumerate(checked["entries"], 1):
            try:
                if not well_formed:
                    check_nesting(entry["fact"])
                    conform(entry["fact"], rules.fact_type, "fact")
                if entry["at"] < session._now:
                    raise RecordError(Message("Its time runs backwards."))
                if session.commit(entry) is None:
                    raise RecordError(Message("It repeats an earlier move's id."))
                if not verified:
                    yield from rules.verify_fact(session.state, entry["fact"])
            except TilenookError as error:
                raise RecordError(
                    Message(
                        "Move {number} of the record is damaged. {cause}",
                        number=number,
                        cause=error.message,
                    )
                ) from None
        return session

    @property
    def entries(self) -> ValuesView[Entry]:
        """The facts so far, not copied."""
        return self._entries.values()

    @property
    def level(self) -> str:
        """The key under which this game is compared with others."""
        return self.rules.level(self._setup)

    @property
    def is_over(self) -> bool:
        return self.rules.outcome(self.state).over

    def play(self, move: Move, seat: int = 0, now: int = 0) -> Patch:
        """Make a move and return what its player sees change.

        Raises MalformedError or IllegalMoveError, and then nothing has changed.
        """
        check_nesting(move)
        entry = finish(self._decide(seat, self._fresh_id(seat, "move"), deepcopy(move), now))
        return self.patch(self._apply(entry), seat)

    def play_due(self, now: int, seat: int | None = 0) -> Patch:
        """Make the game's own next move, and return what `seat` sees change.

        Raises IllegalMoveError if none is due by `now`.
        """
        return self.patch(self._apply(finish(self.decide_due(now))), seat)

    def decide(self, seat: int | None, move_id: str, move: object, now: int) -> Search[Entry]:
        """Judge a move without making it. A repeated id gets the same answer as the first time."""
        key = (seat, move_id)
        if key in self._entries:
            return self._entries[key]
        if key in self._refusals:
            raise copy(self._refusals[key])
        try:
            return (yield from self._decide(seat, move_id, move, now))
        except IllegalMoveError as refusal:
            # A copy has no traceback, which would keep this session in memory.
            self._refusals[key] = copy(refusal)
            if len(self._refusals) > _REFUSALS_KEPT:
                del self._refusals[next(iter(self._refusals))]
            raise

    def decide_due(self, now: int) -> Search[Entry]:
        """Judge the game's own next move. Raises IllegalMoveError if none is due by `now`."""
        due = self.rules.due(self.state)
        if due is None or due.at > now:
            raise IllegalMoveError(Message("No move is due yet."), "not-due")
        # Two referees that both make this move give it the same id, so it counts once.
        return (yield from self._decide(None, self._fresh_id(None, "due"), due.move, now))

    def has_made(self, seat: int | None, move_id: str) -> bool:
        return (seat, move_id) in self._entries

    def forget_refusal(self, seat: int | None, move_id: str) -> None:
        """Let a refused id be judged afresh."""
        self._refusals.pop((seat, move_id), None)

    def commit(self, entry: Entry) -> Change | None:
        """Apply a decided entry and say what changed; None if it was applied before."""
        if (entry["seat"], entry["id"]) in self._entries:
            return None
        return self._apply(entry)

    def view(self, seat: int | None = 0) -> View:
        """Return all that this seat may see."""
        return self.rules.view(self.state, seat)

    def patch(self, change: Change, seat: int | None = 0) -> Patch:
        """Return the latest change as this seat may see it."""
        return self.rules.patch(self.state, change, seat)

    def advise(self, question: object, seat: int | None = 0) -> Search[Any]:
        """Ask the game's coach. Moves may be made while it searches."""
        return self.rules.advise(self.state, seat, question)

    def due_at(self) -> int | None:
        """Return the play time of the game's own next move, if it has one."""
        due = self.rules.due(self.state)
        return None if due is None else due.at

    def again(self) -> Self:
        """Return a new session on the same deal."""
        return type(self)(self.rules, self.rules.same_deal(self.state), self._chance, verified=True)

    def fork(self) -> Self:
        """Return a copy that can be played on by itself. It is much quicker than a replay."""
        twin = copy(self)
        twin.state = deepcopy(self.state)
        twin._entries, twin._refusals = dict(self._entries), {}
        return twin

    def record(self) -> Record:
        """Return the game so far as a JSON value, secrets included."""
        record = new_record(self.rules.id, self._setup)
        record["entries"] += self.entries
        return deepcopy(record)

    def _decide(self, seat: int | None, move_id: str, move: object, now: int) -> Search[Entry]:
        if not limits_nesting(self.rules.move_type):
            check_nesting(move)
        checked = conform(move, self.rules.move_type, "move")
        now = max(conform(now, int, "time"), self._now)
        decided = self.rules.decide(self.state, seat, checked, self._chance, now)
        fact = (yield from decided) if isinstance(decided, Generator) else decided
        return {"seat": seat, "id": move_id, "at": now, "fact": fact}

    def _apply(self, entry: Entry) -> Change:
        change = self.rules.apply(self.state, entry["seat"], entry["fact"], entry["at"])
        self._entries[entry["seat"], entry["id"]] = entry
        self._now = entry["at"]
        return change

    def _fresh_id(self, seat: int | None, prefix: str) -> str:
        """Make an id that this seat has not used. It depends only on the facts so far."""
        ids = (f"{prefix}-{number}" for number in count(len(self._entries)))
        return next(move_id for move_id in ids if not self.has_made(seat, move_id))


AnySession = Session[Any, Any, Any, Any, Any, Any, Any]
