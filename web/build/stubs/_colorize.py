"""Tracebacks without colour. The real module's themes are slow to build as Python starts."""


class _PlainTheme:
    """Every colour in it is the empty string."""

    def __getattr__(self, name: str) -> object:
        return self if name == "traceback" else ""


def can_colorize(**options: object) -> bool:
    return False


def get_theme(**options: object) -> _PlainTheme:
    return _PlainTheme()
