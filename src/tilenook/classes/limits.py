"""What a class allows, beyond the sizes in wire.py. docs/limits.md states these limits."""

from tilenook.classes.wire import LONGEST_PASTE

# Removed pupils take no place, but are kept until they are deleted for good.
PUPILS_WITH_REMOVED = 500
TEACHERS = 20
WORK = 500
# As JSON, a character of a paste may take six bytes.
PASTE_BYTES = 6 * LONGEST_PASTE + 2000
FACTS = 20_000
SOCKETS_OF_A_PERSON = 20
HARD_WORDS = 50
# Marks that change within this time reach a page together.
FEED_SECONDS = 0.25

# Each rate is how many may come from an address at once, and how many more each second.
# Wrong codes are counted for each class apart, so a guesser elsewhere shuts nobody out.
WRONG_CODE_RATE = (200, 0.2)
JOIN_RATE = (3000, 50.0)
PASTE_RATE = (300, 5.0)
