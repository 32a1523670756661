"""fsrs takes one name from this library, which the browser's Python already has."""

from typing import Self

__all__ = ["Self"]
