"""What a page and a room say to each other. Each request with an id gets one answer."""

from typing import Any, Literal, NotRequired, TypedDict

from tilenook.core.contract import RoomOptions, Way

PROTOCOL = 1
LONGEST_NAME = 30


class NewRoom(TypedDict):
    """`token` is a secret of the caller's own making, which from now on holds its seat."""

    protocol: int
    game: str
    way: Way
    setup: Any
    token: str
    name: str


class Hello(TypedDict):
    kind: Literal["hello"]
    protocol: int
    token: str
    name: str


class Command(TypedDict):
    """Each kind reads the fields that it needs. `round` is the one that it starts or ends."""

    kind: Literal["rename", "watch", "leave", "claim", "lock", "remove", "options", "start", "end"]
    name: NotRequired[str]
    on: NotRequired[bool]
    seat: NotRequired[int]
    options: NotRequired[RoomOptions]
    round: NotRequired[int]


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


class Pointing(TypedDict):
    kind: Literal["cursor"]
    cell: tuple[int, int]


class Ping(TypedDict):
    kind: Literal["ping"]


ToRoom = LobbyRequest | PlayRequest | Pointing | Ping


class Member(TypedDict):
    seat: int
    name: str
    watching: bool
    present: bool


class Racer(TypedDict):
    seat: int
    name: str
    done: float
    over: bool
    won: bool
    cost: int
    time_ms: int | None


class RoomView(TypedDict):
    """`ranking` is a race's, best first. `hardest` is what most got wrong, once it is over."""

    kind: Literal["room"]
    game: str
    way: Way
    options: RoomOptions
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


class Reply(TypedDict):
    """It has a `code` and a `message` if it is a refusal."""

    kind: Literal["reply"]
    id: str
    result: NotRequired[Any]
    code: NotRequired[str]
    message: NotRequired[str]


class Cursor(TypedDict):
    kind: Literal["cursor"]
    seat: int
    cell: tuple[int, int]


class Notice(TypedDict):
    """After a goodbye the socket closes, and there is no use in coming back."""

    kind: Literal["trouble", "goodbye"]
    code: str
    message: str


FromRoom = RoomView | Welcome | GameView | GamePatch | Reply | Cursor | Notice | Ping
