"""Memory's setups, moves, facts and views, as they travel and are stored."""

from typing import Literal, NotRequired, TypedDict

from tilenook.deck.wire import Face, Pair
from tilenook.memory import stock

Theme = Literal["animals", "food", "numbers", "letters", "shapes", "words"]
Strength = Literal["forgetful", "attentive", "perfect"]
Status = Literal["ready", "playing", "over"]
Recall = Literal["knew", "missed"]

MIN_PAIRS = 2
MAX_PAIRS = 50
MAX_PLAYERS = 6
LEVELS = {"easy": 6, "medium": 8, "hard": 10}
LOOK_MS = 1000
# What a miss adds to the time in Match. Stored games depend on it.
PENALTY_MS = 5000
ART = stock.names(stock.ANIMALS) + stock.names(stock.FOOD)
# The widest text of each theme that has no pictures.
THEME_OUTLINES = {"numbers": ["00"], "letters": ["AW"], "words": ["window"]}


class Person(TypedDict):
    """People who share a screen share a seat."""

    kind: Literal["person"]
    seat: int


class Computer(TypedDict):
    kind: Literal["computer"]
    strength: Strength


Player = Person | Computer


class Deal(TypedDict):
    """The pairs, and for each place on the table its card: twice the pair, plus the side."""

    pairs: list[Pair]
    order: list[int]


class Options(TypedDict):
    timed: bool
    look_ms: int | None
    face_up: bool
    labels: bool
    sided: bool


class Setup(TypedDict):
    """A `deck` replaces the theme: its first rows are dealt, and all are right answers.

    `deck_id` names the deck in the level's key, so that its statistics outlive a new name.
    `match` plays Match: all cards are face up, the clock starts at the deal, and a miss adds time.
    In a `race`, too, the clock starts at the deal.
    """

    pairs: int
    theme: NotRequired[Theme]
    deck: NotRequired[list[Pair]]
    deck_id: NotRequired[str]
    match: NotRequired[bool]
    players: NotRequired[list[Player]]
    timed: NotRequired[bool]
    look_ms: NotRequired[int | None]
    face_up: NotRequired[bool]
    labels: NotRequired[bool]
    sided: NotRequired[bool]
    # Two settings of the deck, which only pass through to the one that a pupil gathers.
    learnt: NotRequired[Literal[0, 1]]
    every_part: NotRequired[bool]
    deal: NotRequired[Deal]
    practice: NotRequired[bool]
    race: NotRequired[bool]


class RoomOptions(TypedDict):
    """The computer players that join a game in turns. `match` and `pairs` overrule the setup's."""

    computers: list[Strength]
    match: NotRequired[bool]
    pairs: NotRequired[int]


class FlipMove(TypedDict):
    kind: Literal["flip"]
    card: int


class DeselectMove(TypedDict):
    """In Match, puts back the first card of a move."""

    kind: Literal["deselect"]
    card: int


class OwnMove(TypedDict):
    """The game's own moves: shuffling, turning a miss back, the computer's flip, a lost turn."""

    kind: Literal["deal", "hide", "think", "skip"]


Move = FlipMove | DeselectMove | OwnMove


class Fact(TypedDict):
    """A move that was made, with the deal if it was the first. A thought is stored as its flip."""

    move: Move
    deal: NotRequired[Deal]


class Card(TypedDict):
    """A card is "spare" when its partners have all been matched with other cards."""

    place: int
    state: Literal["down", "up", "matched", "spare"]
    face: Face | None
    side: int | None


class Tally(TypedDict):
    """`recall` is empty until the end, and then has an entry for each dealt row.

    It says what the game showed of the player's knowledge of that row. None is no evidence, as for
    a computer or in an assisted game.
    """

    player: Player
    pairs: int
    avoidable: int
    recall: list[Recall | None]


class Standing(TypedDict):
    """All that a player sees but the cards. The score falls by `drain` each second of play."""

    status: Status
    moves: int
    turn: int
    tallies: list[Tally]
    winners: list[int]
    score: int
    drain: int
    # In Match: what the misses have added to the time.
    penalty_ms: int
    par: float
    ranked: bool
    started_at: int | None
    ended_at: int | None


class View(TypedDict):
    """`heard` lists the languages of any heard cards, so that a page can look for voices."""

    match: bool
    options: Options
    standing: Standing
    # Texts as wide as those on the table, in no order that tells where they lie.
    outlines: list[str]
    cards: list[Card]
    found: list[Pair]
    heard: NotRequired[list[str]]


class Patch(TypedDict):
    """`flipped` holds the cards of this move so far, and `by` the player who made it."""

    event: Literal["deal", "flip", "deselect", "match", "miss", "hide"]
    by: int
    flipped: list[int]
    standing: Standing
    cards: list[Card]
    found: list[Pair]
