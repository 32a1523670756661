"""The tables of rooms."""

from tilenook.database.transactions import table_of

# A deleted room keeps its row until the next cleaning, and takes no more facts.
# This value of `touched` marks it.
DELETED = 0

# A `lasting` room is kept longer, from when it was `touched` or `closes`, whichever is later.
# A class has a row too. It is the `owner` of its rooms, which are kept as long as it is, and its
# `serial` counts the writes of their summaries.
# It has `stored` so many bytes. `maker` is an address's number. That and `made` follow its class.
rooms = table_of(
    "rooms", "code", "touched", "lasting", "closes", "owner", "serial", "maker", "made", "stored"
)
summaries = table_of("summaries", "room", "pupil", "owner", "serial", "version", "body", "missed")
facts = table_of("facts", "room", "log", "seq", "body")
pictures = table_of("pictures", "name", "media_type", "data")
room_pictures = table_of("room_pictures", "room", "name")
# A code `lapses` unless its host goes on showing it, and `ends` in any case.
short_codes = table_of("short_codes", "digits", "room", "shown_from", "lapses", "ends")
# `forgiven` is the time by which all the wrong guesses of `who` have stopped counting.
wrong_guesses = table_of("wrong_guesses", "who", "forgiven")


def row_of_class(code: str) -> str:
    """Give the code that a class is stored under, which no room can have."""
    return f"class:{code}"
