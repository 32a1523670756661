"""Long work, written as a generator so that it can show progress and be dropped."""

from collections.abc import Generator
from typing import TypeAlias, TypeVar

Result = TypeVar("Result")

Search: TypeAlias = Generator[float, None, Result]
"""It yields its progress (0 to 1) about every 10 ms, and its caller drives or drops it."""


def at_once(result: Result) -> Search[Result]:
    """Wrap a ready result as a search that takes no steps."""
    yield from ()
    return result


def finish(search: Search[Result]) -> Result:
    """Drive a search to its end."""
    while True:
        try:
            next(search)
        except StopIteration as end:
            result: Result = end.value
            return result
