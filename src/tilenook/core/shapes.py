"""Checks JSON values against their Python types.

The engine starts with the standard library alone, which rules out pydantic and its kin.
"""

from collections.abc import Callable
from functools import cache
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

from tilenook.core.errors import MalformedError

_Check = Callable[[Any], None]
_NOUNS = {int: "a whole number", str: "text", bool: "true or false", NoneType: "null"}


class _MismatchError(Exception):
    def __init__(self, complaint: str) -> None:
        self.complaint = complaint
        self.path = ""


def conform(value: object, shape: object, name: str) -> Any:
    """Return `value` if it has this shape, or raise MalformedError naming the part that is off.

    A tuple stands for a JSON array of fixed length. TypedDicts in a union differ by "kind".
    """
    try:
        _checker(shape)(value)
    except _MismatchError as mismatch:
        raise MalformedError(f"The {name}{mismatch.path} {mismatch.complaint}.") from None
    return value


@cache
def _checker(shape: Any) -> _Check:
    origin, arguments = get_origin(shape), get_args(shape)
    if shape is Any:
        return lambda value: None
    if shape in _NOUNS:
        return _plain_checker(shape)
    if origin is Literal:
        return _choice_checker(arguments)
    if origin is list:
        return _list_checker(_checker(arguments[0]))
    if origin is tuple:
        return _tuple_checker(arguments)
    if origin in (Union, UnionType):
        return _union_checker(arguments)
    if is_typeddict(shape):
        return _object_checker(shape)
    raise TypeError(f"cannot check values of {shape!r}")


def _one_of(choices: Any) -> str:
    return " or ".join(f'"{choice}"' for choice in choices)


def _plain_checker(shape: type) -> _Check:
    def check(value: Any) -> None:
        if type(value) is not shape:
            raise _MismatchError(f"must be {_NOUNS[shape]}")

    return check


def _choice_checker(choices: tuple[Any, ...]) -> _Check:
    def check(value: Any) -> None:
        if type(value) is not type(choices[0]) or value not in choices:
            raise _MismatchError(f"must be {_one_of(choices)}")

    return check


def _check_part(check: _Check, part: Any, key: int | str) -> None:
    try:
        check(part)
    except _MismatchError as mismatch:
        mismatch.path = (f"[{key}]" if isinstance(key, int) else f".{key}") + mismatch.path
        raise


def _list_checker(item: _Check) -> _Check:
    def check(value: Any) -> None:
        if not isinstance(value, list):
            raise _MismatchError("must be a list")
        for index, part in enumerate(value):
            _check_part(item, part, index)

    return check


def _tuple_checker(hints: tuple[Any, ...]) -> _Check:
    items = [_checker(hint) for hint in hints]

    def check(value: Any) -> None:
        if not isinstance(value, list | tuple) or len(value) != len(items):
            raise _MismatchError(f"must be a list of {len(items)}")
        if tuple(map(type, value)) != hints:
            for index, item in enumerate(items):
                _check_part(item, value[index], index)

    return check


def _union_checker(members: tuple[Any, ...]) -> _Check:
    if len(members) == 2 and members[1] is NoneType:
        present = _checker(members[0])
        return lambda value: None if value is None else present(value)
    by_kind = {
        kind: _checker(member)
        for member in members
        for kind in get_args(get_type_hints(member)["kind"])
    }

    def check(value: Any) -> None:
        kind = value.get("kind") if isinstance(value, dict) else None
        if not isinstance(kind, str) or kind not in by_kind:
            raise _MismatchError(f"must be an object whose kind is {_one_of(by_kind)}")
        by_kind[kind](value)

    return check


def _object_checker(shape: Any) -> _Check:
    hints = get_type_hints(shape)
    fields = {key: _checker(hint) for key, hint in hints.items()}
    required = [key for key in fields if key in shape.__required_keys__]

    def check(value: Any) -> None:
        if not isinstance(value, dict):
            raise _MismatchError("must be an object")
        for key in required:
            if key not in value:
                raise _MismatchError(f'has no "{key}"')
        for key, part in value.items():
            # A long save has a hundred thousand plain fields, and each call counts.
            if (hint := hints.get(key)) is type(part) or hint is Any:
                continue
            if key not in fields:
                raise _MismatchError(f'has an unknown field, "{str(key)[:40]}"')
            _check_part(fields[key], part, key)

    return check
