"""A base for small games for one player, whose deal is the game's own first move."""

from abc import abstractmethod
from collections.abc import Generator
from copy import deepcopy
from dataclasses import dataclass, field
from random import Random
from typing import Any, ClassVar, Generic, Literal, TypedDict, TypeVar, cast, get_type_hints

from tilenook.core.contract import Due, Fact, Move, Outcome, Rules, Setup, View
from tilenook.core.errors import IllegalMoveError
from tilenook.core.search import Search, at_once
from tilenook.core.setups import as_practice, undealt
from tilenook.core.shapes import conform
from tilenook.core.wire import Summary
from tilenook.core.words import Message

Deal = TypeVar("Deal")


class DealMove(TypedDict):
    kind: Literal["deal"]


@dataclass(slots=True, kw_only=True)
class BaseState(Generic[Deal]):
    """The part of a state that SelfDealingRules keeps up. A game's state adds its own fields."""

    setup: dict[str, Any] = field(default_factory=dict)
    deal: Deal | None = None
    assisted: bool = False
    moved: bool = False
    started_at: int | None = None
    ended_at: int | None = None


State = TypeVar("State", bound=BaseState[Any])


class SelfDealingRules(
    Rules[Setup, State, Any, Any, Any, View, Any], Generic[Setup, State, Deal, Move, Fact, View]
):
    """Deals once, keeps the times, marks help and practice, and sums a finished game up.

    A subclass sets `id`, `figures`, `setup_type`, `view_type` and `player_move_type`, and
    writes the abstract methods and `view`, which is also called before the deal. Its setup has the
    optional fields `deal` and `practice`, and each of its moves and facts has a `kind`.

    The deal is stored as the fact {"kind": "deal", "deal": …}, and a patch is {"fact", "view"}.
    The clock starts with the player's first move, or else as `times_from_deal` says.
    """

    player_move_type: ClassVar[Any]
    player_fact_type: ClassVar[Any] = None
    """Set only if `decide_move` makes facts that differ from the moves."""

    deal_is_public: ClassVar[bool] = False
    """Unless a game says that its deal holds no secret, the deal's patch shows only its kind."""

    facts_are_public: ClassVar[bool] = True
    """A game whose facts may hold secrets says so, and then every patch shows only their kind."""

    not_dealt_message: ClassVar[Message] = Message("The game has not been dealt yet.")
    dealt_once_message: ClassVar[Message] = Message(
        "The game is dealt once, before any other move."
    )

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        typed_dict: Any = TypedDict
        deal_type = get_type_hints(cls.setup_type)["deal"]
        deal_fact = typed_dict("DealFact", {"kind": Literal["deal"], "deal": deal_type})
        cls.move_type = cls.player_move_type | DealMove
        player_fact = cls.player_fact_type or cls.player_move_type
        cls.fact_type = deal_fact | player_fact
        shown_fact = cls.fact_type if cls.deal_is_public else DealMove | player_fact
        if not cls.facts_are_public:
            shown_fact = typed_dict("FactKind", {"kind": str})
        cls.patch_type = typed_dict("Patch", {"fact": shown_fact, "view": cls.view_type})

    @abstractmethod
    def new_state(self, setup: Setup) -> State:
        """Make the state before the deal, or raise SetupError. The setup's shape is checked."""

    @abstractmethod
    def make_deal(self, state: State, chance: Random) -> Deal | Search[Deal]:
        """Choose a deal. Changes nothing."""

    @abstractmethod
    def take_deal(self, state: State, deal: Deal) -> None:
        """Lay the deal out. It may come from a file, so raise MalformedError if it cannot be."""

    @abstractmethod
    def check_move(self, state: State, move: Move | Fact) -> None:
        """Raise IllegalMoveError unless a dealt, unfinished game allows this move or fact."""

    def decide_move(self, state: State, move: Move, chance: Random) -> Fact | Search[Fact]:
        """Turn a checked move into its fact, with any chance or search. Changes nothing."""
        return cast(Fact, move)

    @abstractmethod
    def apply_move(self, state: State, fact: Fact) -> None:
        """Advance the state by a checked fact."""

    @abstractmethod
    def judge(self, state: State) -> Outcome:
        """Say how a dealt game stands."""

    @abstractmethod
    def measure(self, state: State) -> dict[str, float]:
        """Give a finished game's figures, by their declared ids."""

    def times_from_deal(self, deal: Deal) -> bool:
        """Say whether the clock starts with this deal, as it should if all is there to be seen."""
        return False

    def start(self, setup: Setup) -> State:
        fields = deepcopy(conform(setup, self.setup_type, "setup"))
        state = self.new_state(setup)
        state.setup, state.assisted = fields, fields.get("practice", False)
        if "deal" in fields:
            self._keep_deal(state, fields["deal"], now=0)
        return state

    def decide(
        self, state: State, seat: int | None, move: Any, chance: Random, now: int
    ) -> Search[Any]:
        self._check(state, move)
        if move["kind"] == "deal":
            deal = yield from _as_search(self.make_deal(state, chance))
            return {"kind": "deal", "deal": deal}
        return (yield from _as_search(self.decide_move(state, move, chance)))

    def apply(self, state: State, seat: int | None, fact: Any, now: int) -> Any:
        self._check(state, fact)
        if fact["kind"] == "deal":
            self._keep_deal(state, fact["deal"], now)
            return fact
        self.apply_move(state, fact)
        state.assisted |= fact["kind"] in self.helps
        state.moved = True
        if state.started_at is None:
            state.started_at = now
        if self.judge(state).over:
            state.ended_at = now
        return fact

    def patch(self, state: State, change: Any, seat: int | None) -> Any:
        is_public = self.facts_are_public and (change["kind"] != "deal" or self.deal_is_public)
        fact = change if is_public else {"kind": change["kind"]}
        return {"fact": fact, "view": self.view(state, seat)}

    def due(self, state: State) -> Due[Any] | None:
        return Due(0, {"kind": "deal"}) if state.deal is None else None

    def deal(self, setup: Setup, chance: Random) -> Search[Setup]:
        deal = yield from _as_search(self.make_deal(self.start(undealt(setup)), chance))
        return cast(Setup, {**cast(dict[str, Any], setup), "deal": deal})

    def same_deal(self, state: State) -> Setup:
        if state.deal is None:
            raise IllegalMoveError(self.not_dealt_message, "no-deal")
        return as_practice(cast(Setup, {**state.setup, "deal": state.deal}))

    def outcome(self, state: State) -> Outcome:
        return Outcome(False, False, 0) if state.deal is None else self.judge(state)

    def started_at(self, state: State) -> int | None:
        return state.started_at

    def summary(self, state: State) -> Search[Summary]:
        return at_once(
            {
                "won": self.outcome(state).won,
                "time_ms": (state.ended_at or 0) - (state.started_at or 0),
                "assisted": state.assisted,
                "figures": self.measure(state),
                "verdict": None,
            }
        )

    def _keep_deal(self, state: State, deal: Deal, now: int) -> None:
        # The game gets a copy, so that playing on it in place cannot alter the stored fact.
        self.take_deal(state, deepcopy(deal))
        state.deal = deepcopy(deal)
        if self.times_from_deal(deal):
            state.started_at = now

    def _check(self, state: State, move: Any) -> None:
        if state.ended_at is not None:
            raise IllegalMoveError(Message("The game is over."), "game-over")
        if (move["kind"] == "deal") != (state.deal is None):
            raise IllegalMoveError(self.dealt_once_message, "no-deal")
        if move["kind"] != "deal":
            self.check_move(state, move)


def _as_search(found: Any) -> Search[Any]:
    return found if isinstance(found, Generator) else at_once(found)
