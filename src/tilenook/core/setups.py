"""The fields that mean the same in every game's setup: `deal`, `practice` and `deck`."""

from typing import Any, TypeVar, cast

Setup = TypeVar("Setup")


def as_practice(setup: Setup) -> Setup:
    """Mark a checked setup as practice, so that its games count as assisted."""
    return cast(Setup, {**setup, "practice": True}) if isinstance(setup, dict) else setup


def undealt(setup: Setup) -> Setup:
    """Give a checked setup without its deal and its practice mark."""
    if not isinstance(setup, dict):
        return setup
    return cast(Setup, {key: setup[key] for key in setup if key not in ("deal", "practice")})


def pairs_in(setup: object) -> list[Any]:
    """Give the pairs of a checked setup's deck. They are a person's own, and so are private."""
    return setup.get("deck", []) if isinstance(setup, dict) else []
