"""Why a list is refused."""

from tilenook.core.errors import TilenookError


class ListError(TilenookError):
    """No pairs can be read from this file or text."""

    code = "bad-list"
