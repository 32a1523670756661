"""Who is in a room just now, on this server or another. None of it is stored."""

from time import monotonic

from tilenook.rooms import limits
from tilenook.rooms.people.client import Client

# Stands for the seat of a socket that has none yet.
_ENTERING = -1


class Presence:
    def __init__(self) -> None:
        self.clients: set[Client] = set()
        self._elsewhere: dict[str, tuple[float, list[int]]] = {}
        self._began = monotonic()
        self._last_seen: dict[int, float] = {}

    @property
    def here(self) -> list[int]:
        return sorted({client.seat for client in self.clients})

    def expect_someone(self) -> None:
        """Keep the room in memory while a socket is entering it."""
        self._last_seen[_ENTERING] = monotonic()

    def remove(self, client: Client) -> None:
        self._last_seen[client.seat] = monotonic()
        self.clients.remove(client)

    def take_report(self, server: str, seats: list[int]) -> bool:
        """Note who is on another server, and say whether this is its first report."""
        is_new = server not in self._elsewhere
        self._elsewhere[server] = monotonic(), seats
        return is_new

    def present(self) -> set[int]:
        """Return the seats that are here or on another server, and note them as seen now."""
        now, seats = monotonic(), set(self.here)
        for at, theirs in self._elsewhere.values():
            if now - at < 2.5 * limits.POLL_SECONDS:
                seats.update(theirs)
        self._last_seen |= dict.fromkeys(seats, now)
        return seats

    def away_for(self, seat: int) -> float:
        return 0 if seat in self.present() else monotonic() - self._last_seen.get(seat, self._began)

    def is_long_away(self, seat: int) -> bool:
        return self.away_for(seat) > limits.HOST_AWAY_SECONDS

    @property
    def empty_for(self) -> float:
        last = max(self._last_seen.values(), default=self._began)
        return 0 if self.clients else monotonic() - last
