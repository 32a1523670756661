"""The kinds of room. A room is given its kind here, and no other code asks which it has."""

from tilenook.rooms.kinds.friends import Friends
from tilenook.rooms.kinds.kind import Kind
from tilenook.rooms.kinds.lesson import Lesson
from tilenook.rooms.wire import Use

KINDS: dict[Use, type[Kind]] = {"friends": Friends, "class": Lesson}
