"""Checks JSON values against their Python types.

The engine starts with the standard library alone, which rules out pydantic and its kin. A check
takes a whole column of values, such as one field of every entry of a long save, so that C does the
loops.
"""

from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import cache
from itertools import chain
from operator import itemgetter
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

from tilenook.core.errors import MalformedError
from tilenook.core.words import Message

_Check = Callable[[Sequence[Any]], None]


class _MismatchError(Exception):
    """`message_at` takes the path of the faulty part, which is known only where this is caught."""

    def __init__(self, message_at: Callable[[str], Message]) -> None:
        self.message_at = message_at
        self.path = ""


def conform(value: object, shape: object, name: str) -> Any:
    """Return `value` if it has this shape, or raise MalformedError naming the part that is off.

    A tuple stands for a JSON array of fixed length. TypedDicts in a union should differ by "kind",
    which is quicker to check and names a fault better.
    """
    try:
        _checker(shape)([value])
    except _MismatchError as mismatch:
        raise MalformedError(mismatch.message_at(name + mismatch.path)) from None
    return value


def all_conform(values: Sequence[object], shape: object) -> bool:
    """Say whether each value has this shape, much faster than `conform` would one by one."""
    try:
        _checker(shape)(values)
    except _MismatchError:
        return False
    return True


@cache
def limits_nesting(shape: Any, enclosing: tuple[Any, ...] = ()) -> bool:
    """Say whether a shape has no Any and no recursion, so that its values cannot nest deeply."""
    if shape is Any or shape in enclosing:
        return False
    parts = get_type_hints(shape).values() if is_typeddict(shape) else get_args(shape)
    return all(limits_nesting(part, (*enclosing, shape)) for part in parts)


@cache
def _checker(shape: Any) -> _Check:
    origin, arguments = get_origin(shape), get_args(shape)
    if shape is Any:
        return lambda values: None
    if shape in (int, float, str, bool, NoneType):
        return _plain_checker(shape)
    if origin is Literal:
        return _choice_checker(arguments)
    if origin is list:
        return _list_checker(_checker(arguments[0]))
    if origin is dict:
        return _mapping_checker(*map(_checker, arguments))
    if origin is tuple:
        return _tuple_checker([_checker(hint) for hint in arguments])
    if origin in (Union, UnionType):
        return _union_checker(arguments)
    if is_typeddict(shape):
        return _object_checker(shape)
    raise TypeError(f"cannot check values of {shape!r}")


def _one_of(choices: Any) -> str:
    first, *rest = choices
    return Message('"{first}" or {rest}', first=first, rest=_one_of(rest)) if rest else f'"{first}"'


def _are_all(values: Sequence[Any], *kinds: type) -> bool:
    return all(issubclass(kind, kinds) for kind in set(map(type, values)))


def _plain_checker(shape: type) -> _Check:
    kinds = {int, float} if shape is float else {shape}

    def check(values: Sequence[Any]) -> None:
        if not kinds.issuperset(map(type, values)):
            raise _MismatchError(
                lambda path: Message(
                    "{kind, select, "
                    "int {The {path} must be a whole number.} "
                    "float {The {path} must be a number.} "
                    "str {The {path} must be text.} "
                    "bool {The {path} must be true or false.} "
                    "other {The {path} must be null.}}",
                    path=path,
                    kind=shape.__name__,
                )
            )

    return check


def _choice_checker(choices: tuple[Any, ...]) -> _Check:
    kind, allowed = {type(choices[0])}, set(choices)

    def check(values: Sequence[Any]) -> None:
        if not (kind.issuperset(map(type, values)) and allowed.issuperset(values)):
            raise _MismatchError(
                lambda path: Message(
                    "The {path} must be {choices}.", path=path, choices=_one_of(choices)
                )
            )

    return check


def _check_part(check: _Check, parts: Sequence[Any], key: int | str) -> None:
    try:
        check(parts)
    except _MismatchError as mismatch:
        mismatch.path = (f"[{key}]" if isinstance(key, int) else f".{key}") + mismatch.path
        raise


def _list_checker(item: _Check) -> _Check:
    def check(values: Sequence[Any]) -> None:
        if not _are_all(values, list):
            raise _MismatchError(lambda path: Message("The {path} must be a list.", path=path))
        try:
            item(list(chain.from_iterable(values)))
        except _MismatchError:
            # Once more, one by one, to name the first that is off.
            for index, part in chain.from_iterable(map(enumerate, values)):
                _check_part(item, [part], index)
            raise

    return check


def _tuple_checker(items: list[_Check]) -> _Check:
    def check(values: Sequence[Any]) -> None:
        if not (_are_all(values, list, tuple) and {len(items)}.issuperset(map(len, values))):
            raise _MismatchError(
                lambda path: Message(
                    "The {path} must be a list of {length}.", path=path, length=len(items)
                )
            )
        for index, item in enumerate(items):
            _check_part(item, list(map(itemgetter(index), values)), index)

    return check


def _union_checker(members: tuple[Any, ...]) -> _Check:
    if len(members) == 2 and members[1] is NoneType:
        present = _checker(members[0])
        return lambda values: present([value for value in values if value is not None])
    if not all(is_typeddict(member) and "kind" in member.__annotations__ for member in members):
        return _any_member_checker(members)
    by_kind = {
        kind: _checker(member)
        for member in members
        for kind in get_args(get_type_hints(member)["kind"])
    }

    def check(values: Sequence[Any]) -> None:
        groups = defaultdict(list)
        for value in values:
            kind = value.get("kind") if isinstance(value, dict) else None
            if not isinstance(kind, str) or kind not in by_kind:
                raise _MismatchError(
                    lambda path: Message(
                        "The {path} must be an object whose kind is {choices}.",
                        path=path,
                        choices=_one_of(by_kind),
                    )
                )
            groups[kind].append(value)
        for kind, group in groups.items():
            by_kind[kind](group)

    return check


def _any_member_checker(members: tuple[Any, ...]) -> _Check:
    def check(values: Sequence[Any]) -> None:
        if not all(any(all_conform([value], member) for member in members) for value in values):
            raise _MismatchError(
                lambda path: Message("The {path} has none of the allowed forms.", path=path)
            )

    return check


def _mapping_checker(keys: _Check, items: _Check) -> _Check:
    def check(values: Sequence[Any]) -> None:
        _check_objects(values)
        keys(list(chain.from_iterable(values)))
        for value in values:
            for key, item in value.items():
                _check_part(items, [item], str(key)[:40])

    return check


def _check_objects(values: Sequence[Any]) -> None:
    if not _are_all(values, dict):
        raise _MismatchError(lambda path: Message("The {path} must be an object.", path=path))


def _missing_field(key: str) -> _MismatchError:
    return _MismatchError(lambda path: Message('The {path} has no "{key}".', path=path, key=key))


def _unknown_field(key: str) -> _MismatchError:
    return _MismatchError(
        lambda path: Message('The {path} has an unknown field, "{key}".', path=path, key=key)
    )


@cache
def _fields_of(shape: Any) -> tuple[dict[str, _Check], list[str]]:
    """Give each field's check, and the required keys. Called late, so a type may hold itself."""
    fields = {key: _checker(hint) for key, hint in get_type_hints(shape).items()}
    return fields, [key for key in fields if key in shape.__required_keys__]


def _object_checker(shape: Any) -> _Check:
    def check(values: Sequence[Any]) -> None:
        if not values:
            return
        _check_objects(values)
        fields, required = _fields_of(shape)
        try:
            columns = {key: list(map(itemgetter(key), values)) for key in required}
        except KeyError as missing:
            raise _missing_field(missing.args[0]) from None
        if sum(map(len, values)) > len(required) * len(values):
            for key in dict.fromkeys(chain.from_iterable(values)):
                if key not in fields:
                    raise _unknown_field(str(key)[:40])
                if key not in columns:
                    columns[key] = [value[key] for value in values if key in value]
        for key, parts in columns.items():
            _check_part(fields[key], parts, key)

    return check
