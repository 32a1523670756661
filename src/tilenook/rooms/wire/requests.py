"""What a page asks of a room."""

from typing import Any, Literal, NotRequired, TypedDict

from tilenook.rooms.wire.entrance import Selection
from tilenook.rooms.wire.homework import AcceptCommand, RetakeCommand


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
    """The host shuts a seat out, or lets it back in."""

    kind: Literal["remove", "restore"]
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


Command = (
    RenameCommand
    | SwitchCommand
    | PlainCommand
    | RemoveCommand
    | OptionsCommand
    | RoundCommand
    | AcceptCommand
    | RetakeCommand
)


class LobbyRequest(TypedDict):
    kind: Literal["command"]
    id: str
    command: Command


class PlayRequest(TypedDict):
    """A request about the round that it names. The last five may name an earlier round.

    - "move" and "ask" carry a move or a question. A move may say `at` what play time it was made.
    - "ready" says that the round's pictures have only now come. Homework's clock then starts again.
    - "skip" is the host's. Its body is the seat whose turn it means, so that a repeat counts once.
    - "record" gives the record of the seat in its body, once the round is over.
    - "own-game" gives an OwnGame, or null for someone who did not finish that round.
    - "results" gives the host a sheet of every round. Its body is a SheetChoice, or null.
    - "report" gives a Report. In a lesson it is for the host alone.
    - "answers" gives a teacher a test's TestAnswers.
    """

    kind: Literal[
        "move", "ask", "ready", "skip", "record", "own-game", "results", "report", "answers"
    ]
    id: str
    round: int
    body: Any
    at: NotRequired[int]


class ShortCodeRequest(TypedDict):
    """The host shows the six-digit code, or ends it. The result is the digits, or null.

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
