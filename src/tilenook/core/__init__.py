"""What every game shares: the contract, the session that drives it, and the errors."""

from tilenook.core.contract import Rules
from tilenook.core.errors import (
    IllegalMoveError,
    MalformedError,
    RecordError,
    SetupError,
    TilenookError,
)
from tilenook.core.session import Session

__all__ = [
    "IllegalMoveError",
    "MalformedError",
    "RecordError",
    "Rules",
    "Session",
    "SetupError",
    "TilenookError",
]
