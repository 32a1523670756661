"""Token buckets."""

from time import monotonic

_MOST_BUCKETS = 10_000


class RateLimiter:
    """Allows each sender `burst` requests at once, and `per_second` more each second."""

    def __init__(self, burst: int, per_second: float) -> None:
        self._burst, self._per_second = burst, per_second
        self._buckets: dict[str, tuple[float, float]] = {}

    def allow(self, sender: str = "") -> bool:
        now = monotonic()
        left, at = self._buckets.pop(sender, (self._burst, now))
        left = min(self._burst, left + (now - at) * self._per_second)
        self._buckets[sender] = left - 1 if left >= 1 else left, now
        if len(self._buckets) > _MOST_BUCKETS:
            # To bound memory, the longest silent is forgotten.
            del self._buckets[next(iter(self._buckets))]
        return left >= 1
