"""How long this server keeps what nobody uses."""

from tilenook.rooms import limits as room_limits
from tilenook.sync import limits as sync_limits


def keep_for(days: int) -> None:
    """Set, before the server starts, the limits that its sweeps follow and its pages state."""
    room_limits.LASTING_KEPT_DAYS = sync_limits.KEPT_DAYS = days
    room_limits.KEPT_DAYS = min(days, room_limits.KEPT_DAYS)
