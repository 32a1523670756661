"""Token buckets."""

from time import monotonic

_MOST_ADDRESSES = 10_000


class RateLimiter:
    """Allows `burst` requests at once, and `per_second` more each second."""

    def __init__(self, burst: int, per_second: float) -> None:
        self._burst = self._left = float(burst)
        self._per_second = per_second
        self._at = monotonic()

    def allow(self) -> bool:
        now = monotonic()
        self._left = min(self._burst, self._left + (now - self._at) * self._per_second)
        self._at = now
        if self._left < 1:
            return False
        self._left -= 1
        return True


class RateLimiterByAddress:
    """Keeps a RateLimiter for each address. To bound memory, it forgets the longest silent."""

    def __init__(self, burst: int, per_second: float) -> None:
        self._rate = burst, per_second
        self._limiters: dict[str, RateLimiter] = {}

    def allow(self, address: str) -> bool:
        limiter = self._limiters.pop(address, None) or RateLimiter(*self._rate)
        self._limiters[address] = limiter
        if len(self._limiters) > _MOST_ADDRESSES:
            del self._limiters[next(iter(self._limiters))]
        return limiter.allow()
