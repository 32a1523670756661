"""What a page and a room say to each other. Each request with an id gets one answer."""

from typing import Any, Literal, NotRequired, TypedDict

from tilenook.core.contract import Way
from tilenook.core.words import Words

PROTOCOL = 1
LONGEST_NAME = 30
SHORT_CODE_RENEWAL_MS = 30_000


class NewRoom(TypedDict):
    """`token` is a secret that the caller makes up, and that holds its seat from now on.

    With `redeal`, the room forgets any deal in the setup, because its maker has seen that deal.
    """

    protocol: int
    game: str
    way: Way
    setup: Any
    token: str
    name: str
    redeal: NotRequired[bool]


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
    kind: Literal["rename"]
    name: str


class SwitchCommand(TypedDict):
    """Watch instead of playing, or lock the room."""

    kind: Literal["watch", "lock"]
    on: bool


class PlainCommand(TypedDict):
    """Give up one's seat, or become the host."""

    kind: Literal["leave", "claim"]


class RemoveCommand(TypedDict):
    kind: Literal["remove"]
    seat: int


class OptionsCommand(TypedDict):
    """Set the options that are named: the room's own `helps`, or any that the game declares."""

    kind: Literal["options"]
    options: Any


class RoundCommand(TypedDict):
    """It names the round that it starts or ends, so that a repeat counts once."""

    kind: Literal["start", "end"]
    round: int


Command = (
    RenameCommand | SwitchCommand | PlainCommand | RemoveCommand | OptionsCommand | RoundCommand
)


class LobbyRequest(TypedDict):
    kind: Literal["command"]
    id: str
    command: Command


class PlayRequest(TypedDict):
    """A move, a question or the host's skip of a turn; afterwards, a record or the CSV."""

    kind: Literal["move", "ask", "skip", "record", "results"]
    id: str
    round: int
    body: Any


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
    """`cost` is the value of the figure that the game declares as its `cost_figure`."""

    done: float
    over: bool
    won: bool
    cost: int
    time_ms: int | None


class RoomView(TypedDict):
    """The lobby, and in a race the standings.

    `options` holds the room's own `helps` and the game's options. `ranking` has the best first.
    `hardest` lists the commonest mistakes, once the race is over.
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
