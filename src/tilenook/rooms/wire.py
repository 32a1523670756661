"""What a page and a room say to each other. Each request with an id gets one answer."""

from typing import Any, Literal, NotRequired, TypedDict

from tilenook.core.record import Record
from tilenook.core.wire import Summary, Way
from tilenook.core.words import Words

PROTOCOL = 1
LONGEST_NAME = 30
SHORT_CODE_RENEWAL_MS = 30_000
LONGEST_TITLE = 100

Use = Literal["friends", "class", "homework"]
Selection = Literal["next", "missed", "same"]


class NewRoom(TypedDict):
    """`token` is a secret that the caller makes up, and that holds its seat from now on.

    With `redeal`, the room forgets any deal in the setup, because its maker has seen that deal.
    A class and homework are races whose setup holds a whole deck, and `title` is its name.
    """

    protocol: int
    game: str
    way: Way
    setup: Any
    token: str
    name: str
    redeal: NotRequired[bool]
    use: NotRequired[Use]
    title: NotRequired[str]


class NewDeck(TypedDict):
    """What is posted to `rooms/<code>/deck`. The host's class plays it from the next round."""

    protocol: int
    token: str
    setup: Any
    title: str


class About(TypedDict):
    """The answer from `rooms/<code>/about`, which takes no seat."""

    game: str
    use: Use
    title: str


class FindRoom(TypedDict):
    """What is posted to `codes`: a six-digit code, as it was typed."""

    digits: str


class RoomAddress(TypedDict):
    """The answer from `rooms` and from `codes`: the long code that is in the room's link."""

    code: str


class Hello(TypedDict):
    kind: Literal["hello"]
    protocol: int
    token: str
    name: str


class RenameCommand(TypedDict):
    """The host may name any `seat`. Its owner cannot change a name that the host gave."""

    kind: Literal["rename"]
    name: str
    seat: NotRequired[int]


class SwitchCommand(TypedDict):
    """Watch instead of playing, or lock the room."""

    kind: Literal["watch", "lock"]
    on: bool


class PlainCommand(TypedDict):
    """Give up one's seat, become the host, or as the room's maker delete it."""

    kind: Literal["leave", "claim", "delete"]


class RemoveCommand(TypedDict):
    kind: Literal["remove"]
    seat: int


class OptionsCommand(TypedDict):
    """Set the options that are named: the room's own `helps`, or any that the game declares."""

    kind: Literal["options"]
    options: Any


class RoundCommand(TypedDict):
    """It names the round that it starts or ends, so that a repeat counts once.

    In a class, `rows` chooses the deck's next rows (the default), those that were missed, or the
    same again. In homework each pupil starts their own next round.
    """

    kind: Literal["start", "end"]
    round: int
    rows: NotRequired[Selection]


class ClosingCommand(TypedDict):
    """Set when homework closes, in milliseconds since 1970. With None it stays open."""

    kind: Literal["closing"]
    at: int | None


Command = (
    RenameCommand
    | SwitchCommand
    | PlainCommand
    | RemoveCommand
    | OptionsCommand
    | RoundCommand
    | ClosingCommand
)


class LobbyRequest(TypedDict):
    kind: Literal["command"]
    id: str
    command: Command


class PlayRequest(TypedDict):
    """A request about the round that it names. The last four may name an earlier round.

    - "move" and "ask" carry a move or a question.
    - "skip" is the host's. Its body is the seat whose turn it means, so that a repeat counts once.
    - "record" gives the record of the seat in its body, once the round is over.
    - "own-game" gives an OwnGame, or null for someone who did not finish that round.
    - "results" gives the host a CSV: of every round if the body is a SheetChoice, or else of one.
    - "report" gives a Report. In a class or homework it is for the host alone.
    """

    kind: Literal["move", "ask", "skip", "record", "own-game", "results", "report"]
    id: str
    round: int
    body: Any


class SheetWords(TypedDict, total=False):
    """The fixed words of a sheet of results. `cost` heads the figure that the game ranks by."""

    deck: str
    date: str
    round: str
    rank: str
    name: str
    result: str
    done: str
    seconds: str
    misses: str
    missed: str
    cost: str
    total: str
    won: str
    lost: str
    finished: str
    unfinished: str


class SheetChoice(TypedDict):
    """Dates are written for a clock that is so many minutes ahead of UTC.

    Any word that is not given is English.
    """

    minutes_ahead: int
    words: NotRequired[SheetWords]


class ShortCodeRequest(TypedDict):
    """The host shows the six-digit code, or hides it. The result is the digits, or null.

    A page that shows the code repeats this every SHORT_CODE_RENEWAL_MS, and draws what it gets.
    """

    kind: Literal["code"]
    id: str
    show: bool


class Pointing(TypedDict):
    kind: Literal["cursor"]
    cell: tuple[int, int]


class Ping(TypedDict):
    kind: Literal["ping"]


ToRoom = LobbyRequest | PlayRequest | ShortCodeRequest | Pointing | Ping


class Named(TypedDict):
    """`name_words` is there when `name` is a default, such as "Player 3"."""

    seat: int
    name: str
    name_words: NotRequired[Words]


class Member(Named):
    watching: bool
    present: bool


class Racer(Named):
    """`cost` is the value of the figure that the game declares as its `cost_figure`.

    Equal results share a `rank`. Someone who has not `moved` has no replay.
    """

    rank: int
    misses: int
    moved: bool
    done: float
    over: bool
    won: bool
    cost: int
    time_ms: int | None


class Total(Named):
    """Sums over the `rounds` that have results. The most wins rank first, then cost and time.

    `last_at` is when the latest of them was played, in milliseconds since 1970.
    """

    rank: int
    rounds: int
    won: int
    cost: int
    time_ms: int
    misses: int
    last_at: int | None


class Lesson(TypedDict):
    """A class's or homework's deck. Of its `rows`, so many have been `dealt`, and `missed` since.

    Homework is played in so many `parts`, and is `closed` once `closes_at` has passed.
    """

    rows: int
    dealt: int
    missed: int
    parts: int
    closes_at: int | None
    closed: bool


class RoundResults(TypedDict):
    round: int
    title: str
    ranking: list[Racer]
    hardest: list[tuple[str, int]]


class Report(TypedDict):
    """The rounds that are over, though not homework's, and each seat's misses by word."""

    rounds: list[RoundResults]
    hardest: list[tuple[str, int]]
    missed: list[tuple[int, list[tuple[str, int]]]]


class OwnGame(TypedDict):
    """A player's finished game, in which they are `seat`, and which ended `at` that moment.

    Its `id` is always the same. `title` is the name of a class's or homework's deck, or empty.
    """

    id: str
    record: Record
    view: Any
    seat: int
    level: str
    summary: Summary
    title: str
    at: int


class RoomView(TypedDict):
    """The lobby, and in a race the standings.

    `options` holds the room's own `helps` and the game's options. `ranking` has the best first.
    `hardest` lists the commonest mistakes, once the race is over.

    `starts_at` is when the round's play begins, and `now` when this was sent, both by the server's
    clock. `stopped_at` is the play time at which the round was ended. `turn` is the seat to move.

    In a class or homework only the host is sent everyone. A pupil gets the host and themselves, and
    in a class the leaders too, once the round is over. In homework `round` is the pupil's own, and
    `hardest` covers all rounds.
    """

    kind: Literal["room"]
    game: str
    way: Way
    options: dict[str, Any]
    host: int
    host_away: bool
    locked: bool
    members: list[Member]
    round: int
    over: bool
    ranking: list[Racer]
    hardest: list[tuple[str, int]]
    use: Use
    title: str
    level: str
    free_places: int
    lesson: Lesson | None
    totals: list[Total]
    starts_at: int
    now: int
    stopped_at: int | None
    turn: int | None
    kept_days: int


class Welcome(TypedDict):
    kind: Literal["welcome"]
    seat: int


class GameView(TypedDict):
    """`now` is the play time, which is negative during a countdown."""

    kind: Literal["view"]
    round: int
    view: Any
    now: int


class GamePatch(TypedDict):
    kind: Literal["patch"]
    patch: Any


class Problem(TypedDict):
    """`message` is the English of `words`."""

    code: str
    message: str
    words: Words


class Reply(TypedDict):
    """A refusal has the fields of a Problem in place of `result`."""

    kind: Literal["reply"]
    id: str
    result: NotRequired[Any]
    code: NotRequired[str]
    message: NotRequired[str]
    words: NotRequired[Words]


class Cursor(TypedDict):
    kind: Literal["cursor"]
    seat: int
    cell: tuple[int, int]


class Notice(Problem):
    """After a goodbye the socket closes, and the page does not reconnect."""

    kind: Literal["trouble", "goodbye"]


FromRoom = RoomView | Welcome | GameView | GamePatch | Reply | Cursor | Notice | Ping
