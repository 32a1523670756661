"""The tables of rooms."""

from tilenook.database.transactions import table_of

# A `lasting` room is kept longer, from when it was `touched` or `closes`, whichever is later.
rooms = table_of("rooms", "code", "touched", "lasting", "closes")
facts = table_of("facts", "room", "log", "seq", "body")
pictures = table_of("pictures", "name", "media_type", "data")
room_pictures = table_of("room_pictures", "room", "name")
# A code `lapses` unless its host goes on showing it, and `ends` in any case.
short_codes = table_of("short_codes", "digits", "room", "shown_from", "lapses", "ends")
# `forgiven` is the time by which all the wrong guesses of `who` have stopped counting.
wrong_guesses = table_of("wrong_guesses", "who", "forgiven")
