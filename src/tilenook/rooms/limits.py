"""What a server allows. docs/limits.md states these limits."""

MESSAGE_BYTES = 16_000
NEW_ROOM_BYTES = 10_000_000
WAITING_REQUESTS = 100
UNSENT_BYTES = 8_000_000
# The budgets. Copies stop sooner on a full disk, so that homework can still be handed in.
DISK_GIGABYTES = 10
SPARE_DISK_BYTES = 100_000_000
MEMORY_GIGABYTES = 1
SOCKETS = 10_000
# Past this many sockets that have not yet said what they want, the oldest is closed.
SILENT_SOCKETS = 1000
UPLOAD_SECONDS = 300
# A room in memory is marked as visited once an hour, so this spares every open one.
UNUSED_SECONDS = 2 * 3600
SOCKETS_IN_A_ROOM = 200
SEATS_IN_A_ROOM = 100
FACTS_IN_A_LOG = 200_000
LOBBY_FACTS = 60_000
ROUNDS = 1000
DECKS_IN_A_ROOM = 20
ROWS_IN_A_DECK = 50_000
ROWS_OF_HOMEWORK = 1000
CHANGES_OF_A_GUEST = 50
# A ping waits behind whatever else is on its way, and a slow line is not a dead one.
SILENT_SECONDS = 60
# A page says something every 8 seconds. A racer's clock leaves out a longer silence than this.
DEAD_LINE_SECONDS = 10
SOLVER_SECONDS = 10
COUNTDOWN_MS = 3000
# How long someone may be away before a guest can become the host, or their turn is skipped.
HOST_AWAY_SECONDS = 30
TURN_AWAY_SECONDS = 10
# A longer pause between a pupil's moves counts as this long.
HOMEWORK_PAUSE_SECONDS = 60
# An empty room leaves memory after the first, and the database after one of the others.
IDLE_SECONDS = 60
KEPT_DAYS = 30
LASTING_KEPT_DAYS = 400
# How often a room's logs are read again, in case a notice was lost.
POLL_SECONDS = 10

# Each rate is how many may come at once, and how many more each second.
SOCKET_REQUEST_RATE = (100, 40.0)
SOCKET_CURSOR_RATE = (20, 12.0)
NEW_ROOM_RATE = (300, 0.2)
CODE_LOOKUP_RATE = (1000, 50.0)
# A class of 40 behind one address needs 4,000 for a round of 50 pairs.
PICTURE_RATE = (20_000, 500.0)

SHORT_CODE_LEASE_SECONDS = 3600
SHORT_CODE_SECONDS = 12 * 3600
# How many wrong codes may come at once, and the seconds until one more may.
WRONG_CODES_FROM_AN_ADDRESS = (100, 60)
WRONG_CODES_IN_ALL = (400, 30)

# A class of 40 behind one address, each making 10 requests a second for 15 seconds, needs 6,000.
STAND_IN_RATE = (8000, 100.0)
STAND_IN_BYTES = 500_000
STAND_IN_BOARD_SIZE = 100_000
STAND_IN_FACTS = 3000
STAND_IN_HEAVY_FACTS = 300
STAND_IN_UPLOAD_SECONDS = 20
STAND_IN_SEARCH_SECONDS = 5
STAND_IN_WAITING = 400
STAND_IN_WAITING_FROM_AN_ADDRESS = 100
