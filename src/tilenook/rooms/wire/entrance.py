"""Making a room, finding it, and greeting it."""

from typing import Any, Literal, NotRequired, TypedDict

from tilenook.core.wire import Way

PROTOCOL = 3
LONGEST_NAME = 30
SHORT_CODE_RENEWAL_MS = 30_000
LONGEST_TITLE = 100

Use = Literal["friends", "class", "homework"]
Selection = Literal["next", "missed", "same"]


class Upload(TypedDict):
    """`token` is a secret that the caller makes up, and that holds its seat.

    `pictures` has a data URL for each name in the setup. A face may hold a data URL itself.
    """

    protocol: int
    token: str
    setup: Any
    pictures: NotRequired[dict[str, str]]


class NewRoom(Upload):
    """With `redeal`, the room forgets any deal in the setup, because its maker has seen that deal.

    A lesson is a race whose setup holds a whole deck, and `title` is its name. With `class_code`
    it is given to that class, and `token` is a teacher's key to the class.
    """

    game: str
    way: Way
    name: str
    redeal: NotRequired[bool]
    use: NotRequired[Use]
    title: NotRequired[str]
    class_code: NotRequired[str]


class NewDeck(Upload):
    """What is posted to `rooms/<code>/deck`. The host's lesson plays it from the next round.

    With `game`, the setup is that game's, and the lesson's options return to its defaults.
    """

    game: NotRequired[str]
    title: str


class About(TypedDict):
    """The answer from `rooms/<code>/about`, which takes no seat. A class's room names the class."""

    game: str
    use: Use
    title: str
    class_code: NotRequired[str]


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
