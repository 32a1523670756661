"""Token buckets."""

from time import monotonic

_MOST_BUCKETS = 10_000


class RateLimiter:
    """Allows each sender `burst` requests at once, and `per_second` more each second."""

    def __init__(self, burst: int, per_second: float) -> None:
        self._burst, self._per_second = burst, per_second
        self._buckets: dict[str, tuple[float, float]] = {}

    def has_room(self, sender: str) -> bool:
        """Say what `allow` would, without counting a request."""
        return self._left(sender, monotonic()) >= 1

    def allow(self, sender: str = "") -> bool:
        now = monotonic()
        left = self._left(sender, now)
        self._buckets.pop(sender, None)
        self._buckets[sender] = left - 1 if left >= 1 else left, now
        if len(self._buckets) > _MOST_BUCKETS:
            # To bound memory, the longest silent is forgotten.
            del self._buckets[next(iter(self._buckets))]
        return left >= 1

    def _left(self, sender: str, now: float) -> float:
        left, at = self._buckets.get(sender, (self._burst, now))
        return min(self._burst, left + (now - at) * self._per_second)
