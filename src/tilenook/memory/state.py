"""The state of a Memory game, and what one fact changes in it."""

from collections import Counter
from copy import deepcopy
from dataclasses import dataclass, field, replace
from typing import Any, Literal, NamedTuple, Self, TypeAlias

from tilenook.deck.pairs import FaceKey, face_key
from tilenook.deck.wire import Face, Pair
from tilenook.memory.wire import Deal, Options, Player, Status, Theme

Answers: TypeAlias = frozenset[tuple[FaceKey, FaceKey]]


def answers_in(pairs: list[Pair]) -> Answers:
    """List which faces go together, both ways round."""
    keys = [(face_key(front), face_key(back)) for front, back in pairs]
    return frozenset(keys + [(back, front) for front, back in keys])


@dataclass(slots=True)
class State:
    pairs: int
    theme: Theme
    deck: list[Pair] | None
    deck_id: str | None
    match: bool
    options: Options
    players: list[Player]
    practice: bool
    # Secret. For each player, the rows that they matched knowingly, and their misses by row.
    known: list[set[int]]
    misses: list[Counter[int]]
    # Public.
    scores: list[int]
    avoidable: list[int]
    turn: int = 0
    flips: int = 0
    showing: list[int] = field(default_factory=list)
    gone: dict[int, Literal["matched", "spare"]] = field(default_factory=dict)
    found: list[Pair] = field(default_factory=list)
    # For each card that has been shown, the count of flips when it last was.
    last_shown: dict[int, int] = field(default_factory=dict)
    flipped_at: int = 0
    started_at: int | None = None
    ended_at: int | None = None
    # Secret.
    deal: Deal | None = None
    answers: Answers = frozenset()

    def __deepcopy__(self, memo: dict[int, Any]) -> Self:
        """Share the parts that no fact changes, which spares each racer a copy of a large deck."""
        changing = ("known", "misses", "scores", "avoidable", "showing", "gone")
        copies = {name: deepcopy(getattr(self, name)) for name in changing}
        return replace(self, found=list(self.found), last_shown=dict(self.last_shown), **copies)

    @property
    def status(self) -> Status:
        if self.ended_at is not None:
            return "over"
        return "ready" if self.started_at is None else "playing"

    @property
    def shows_every_face(self) -> bool:
        return self.match or self.options["face_up"]

    @property
    def on_table(self) -> list[int]:
        return [card for card in range(2 * self.pairs) if card not in self.gone]

    @property
    def first_card(self) -> int | None:
        """The card that awaits its second. A miss that still shows is as good as turned back."""
        return self.showing[0] if len(self.showing) == 1 else None

    def face(self, card: int) -> Face:
        assert self.deal is not None
        pair, side = divmod(self.deal["order"][card], 2)
        face = self.deal["pairs"][pair][side]
        return {**face, "stock": True} if self.theme == "words" and not self.deck else face

    def row(self, card: int) -> int:
        assert self.deal is not None
        return self.deal["order"][card] // 2

    def side(self, card: int) -> int | None:
        """Say whether a card is a front or a back, where their backs show it."""
        return self.deal["order"][card] % 2 if self.deal and self.options["sided"] else None

    def go_together(self, card: int, other: int) -> bool:
        keys = face_key(self.face(card)), face_key(self.face(other))
        return card != other and keys in self.answers


class Change(NamedTuple):
    event: Literal["deal", "flip", "deselect", "match", "miss", "hide"]
    by: int
    flipped: list[int]
    touched: list[int]
