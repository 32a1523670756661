"""How a room stands, for each kind of person in it."""

from typing import Any, Literal, NotRequired, TypedDict

from tilenook.core.record import Record
from tilenook.core.wire import Summary, Way
from tilenook.core.words import Words
from tilenook.deck.wire import Face
from tilenook.rooms.wire.entrance import Use


class Named(TypedDict):
    """`name_words` is there when `name` is a default, such as "Player 3"."""

    seat: int
    name: str
    name_words: NotRequired[Words]


class Member(Named):
    watching: bool
    present: bool


class Gone(Named):
    """Someone who has left, or whom the host has `removed`."""

    removed: bool


class Missed(TypedDict):
    """Something that `count` players got wrong, and those of its faces that have pictures."""

    text: str
    count: int
    pictures: list[Face]


class Standing(TypedDict):
    """`cost` is the game's `cost_figure`. Someone who has not `moved` has no replay."""

    misses: int
    moved: bool
    done: float
    over: bool
    won: bool
    cost: int
    time_ms: int | None


class Racer(Named, Standing):
    rank: int


class Sums(TypedDict):
    """Sums over the `rounds` that have results. Time and cost count in those that were `won`."""

    rounds: int
    won: int
    cost: int
    time_ms: int
    misses: int
    last_at: int | None


class Total(Named, Sums):
    """The most wins rank first, then cost and time. Equal results share a `rank`."""

    rank: int


class DeckProgress(TypedDict):
    """Of the deck's `rows`, which make so many `parts`, some were `dealt`, and `missed` since.

    The next round plays `round_size` of them in `game`. `deck_id` is the deck's on its device.
    A lesson that is `for_class` takes its pupils' names from the class's register.
    """

    for_class: bool
    game: str
    deck_id: str
    round_size: int
    rows: int
    parts: int
    dealt: int
    missed: int


class RoundResults(TypedDict):
    round: int
    title: str
    game: str
    ranking: list[Racer]
    hardest: list[Missed]


class Report(TypedDict):
    """The rounds that are over, and each seat's misses by word."""

    rounds: list[RoundResults]
    totals: list[Total]
    hardest: list[Missed]
    missed: list[tuple[int, list[tuple[str, int]]]]


class OwnGame(TypedDict):
    """A player's finished game, in which they are `seat`, and which ended `at` that moment.

    Its `id` is always the same. `title` is the name of a lesson's or homework's deck, or empty.
    """

    id: str
    record: Record
    view: Any
    seat: int
    level: str
    summary: Summary
    title: str
    at: int


class AnyRoom(TypedDict):
    """What everyone is told. `options` has the room's own `helps`, and the game's options."""

    kind: Literal["room"]
    game: str
    way: Way
    use: Use
    title: str
    level: str
    options: dict[str, Any]
    host: int
    kept_days: int
    # When this was sent. Like every moment here, it is in milliseconds since 1970.
    now: int


class CommonRound(TypedDict):
    """A round that all play at once. `stopped_at` is the play time at which it was ended.

    `games` are those that the room's rounds have played.
    """

    round: int
    games: list[str]
    over: bool
    starts_at: int
    stopped_at: int | None


class Overview(TypedDict):
    """Everyone in the room, and the commonest mistakes of the latest round."""

    locked: bool
    members: list[Member]
    gone: list[Gone]
    totals: list[Total]
    hardest: list[Missed]


class FriendView(AnyRoom, CommonRound, Overview):
    role: Literal["friend"]
    ranking: list[Racer]
    host_away: bool
    free_places: int
    turn: int | None


class LessonHostView(AnyRoom, CommonRound, Overview):
    role: Literal["lesson-host"]
    ranking: list[Racer]
    lesson: DeckProgress


class LessonPupilView(AnyRoom, CommonRound):
    """The lists hold the pupil's own row, and the leaders' once the round is over."""

    role: Literal["lesson-pupil"]
    me: Named
    ranking: list[Racer]
    totals: list[Total]
