"""Refusals. Each has a stable code for programs and a sentence for people."""


class TilenookError(ValueError):
    """Input was refused, and nothing has changed.

    `message` is the sentence as it was given: a Message wherever a page may show it.
    """

    code = "refused"

    def __init__(self, message: str, code: str | None = None) -> None:
        super().__init__(str(message))
        self.message = message
        if code is not None:
            self.code = code


class MalformedError(TilenookError):
    """A value does not have the shape that its type describes."""

    code = "malformed"


class SetupError(TilenookError):
    """No game can be made from this setup."""

    code = "bad-setup"


class IllegalMoveError(TilenookError):
    """The move is well formed, but the rules do not allow it now."""

    code = "illegal-move"


class RecordError(TilenookError):
    """A record is damaged, or comes from another game or a newer version."""

    code = "bad-record"
