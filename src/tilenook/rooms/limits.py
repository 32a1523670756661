"""What a server allows. docs/hosting.md states these."""

from time import monotonic

MESSAGE_BYTES = 16_000
NEW_ROOM_BYTES = 2_000_000
WAITING_REQUESTS = 100
UNSENT_BYTES = 8_000_000
ROOMS = 10_000
HEAVY_ROOMS_IN_MEMORY = 40
SOCKETS = 5000
SOCKETS_IN_A_ROOM = 200
SEATS_IN_A_ROOM = 100
FACTS_IN_A_LOG = 200_000
LOBBY_FACTS = 20_000
CHANGES_OF_A_GUEST = 50
SOLVER_SECONDS = 10
HOST_AWAY_SECONDS = 30
IDLE_SECONDS = 60
KEPT_DAYS = 30
POLL_SECONDS = 10


class Allowance:
    """So many at once, and so many more each second."""

    def __init__(self, burst: int, per_second: float) -> None:
        self._burst = self._left = float(burst)
        self._per_second = per_second
        self._at = monotonic()

    def take(self) -> bool:
        now = monotonic()
        self._left = min(self._burst, self._left + (now - self._at) * self._per_second)
        self._at = now
        if self._left < 1:
            return False
        self._left -= 1
        return True


def requests_of_a_socket() -> Allowance:
    return Allowance(100, 40)


def cursors_of_a_socket() -> Allowance:
    return Allowance(20, 12)


def new_rooms_of_an_address() -> Allowance:
    return Allowance(300, 0.2)
