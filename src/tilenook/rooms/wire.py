"""What a page and a room say to each other. Each request with an id gets one answer."""

from typing import Any, Literal, NotRequired, TypedDict

from tilenook.core.record import Record
from tilenook.core.wire import Summary, Way
from tilenook.core.words import Words

PROTOCOL = 2
LONGEST_NAME = 30
SHORT_CODE_RENEWAL_MS = 30_000
LONGEST_TITLE = 100

Use = Literal["friends", "class", "homework"]
Selection = Literal["next", "missed", "same"]


class _Upload(TypedDict):
    """`token` is a secret that the caller makes up, and that holds its seat.

    `pictures` has a data URL for each name in the setup. A face may hold a data URL itself.
    """

    protocol: int
    token: str
    setup: Any
    pictures: NotRequired[dict[str, str]]


class NewRoom(_Upload):
    """With `redeal`, the room forgets any deal in the setup, because its maker has seen that deal.

    A lesson and homework are races whose setup holds a whole deck, and `title` is its name.
    """

    game: str
    way: Way
    name: str
    redeal: NotRequired[bool]
    use: NotRequired[Use]
    title: NotRequired[str]


class NewDeck(_Upload):
    """What is posted to `rooms/<code>/deck`. The host's lesson plays it from the next round."""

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

    In a lesson, `rows` chooses the deck's next rows (the default), those that were missed, or the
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
    - "ready" says that the round's pictures have only now come. Homework's clock then starts again.
    - "skip" is the host's. Its body is the seat whose turn it means, so that a repeat counts once.
    - "record" gives the record of the seat in its body, once the round is over.
    - "own-game" gives an OwnGame, or null for someone who did not finish that round.
    - "results" gives the host a CSV of every round. Its body is a SheetChoice, or null.
    - "report" gives a Report. In a lesson or homework it is for the host alone.
    """

    kind: Literal["move", "ask", "ready", "skip", "record", "own-game", "results", "report"]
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
    """Of the deck's `rows`, which make so many `parts`, some were `dealt`, and `missed` since."""

    rows: int
    parts: int
    dealt: int
    missed: int


class Assignment(TypedDict):
    """The deck's `rows` are played in so many `parts`, until `closes_at`."""

    rows: int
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
    """A round that all play at once. `stopped_at` is the play time at which it was ended."""

    round: int
    over: bool
    starts_at: int
    stopped_at: int | None


class Overview(TypedDict):
    """Everyone in the room, and the commonest mistakes of the latest round or of all homework."""

    locked: bool
    members: list[Member]
    totals: list[Total]
    hardest: list[tuple[str, int]]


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


class HomeworkHostView(AnyRoom, Overview):
    role: Literal["homework-host"]
    homework: Assignment


class HomeworkPupilView(AnyRoom):
    role: Literal["homework-pupil"]
    me: Named
    round: int
    total: Sums
    homework: Assignment


RoomView = FriendView | LessonHostView | LessonPupilView | HomeworkHostView | HomeworkPupilView


class Welcome(TypedDict):
    kind: Literal["welcome"]
    seat: int


class GameView(TypedDict):
    """`now` is the play time, which is negative during a countdown.

    `pictures` are the names of the round's pictures, sorted, so that their order tells nothing.
    """

    kind: Literal["view"]
    round: int
    view: Any
    now: int
    pictures: list[str]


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
