"""Writes TypeScript's message types and constants from the Python ones.

Run `python -m tools.typescript_types`; with `--check` it only fails if they are stale.
"""

import json
import sys
from enum import IntEnum
from importlib import import_module
from pathlib import Path
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints, is_typeddict

from tilenook.core.record import Record
from tilenook.games import GAMES
from tilenook.site.pages import ROUTES

TARGET = Path(__file__).parents[1] / "web/src/engine/generated"
HEADER = "// Generated from the Python source by `make types`. Do not edit.\n"
_SIMPLE = {
    int: "number",
    float: "number",
    str: "string",
    bool: "boolean",
    NoneType: "null",
    Any: "unknown",
}


def _type_name(shape: type) -> str:
    # TypeScript has a Record of its own.
    return "GameRecord" if shape is Record else shape.__name__


def _spell(shape: Any, aliases: dict[Any, str]) -> str:
    if shape in aliases:
        return aliases[shape]
    if shape in _SIMPLE:
        return _SIMPLE[shape]
    if is_typeddict(shape):
        return _type_name(shape)
    origin, arguments = get_origin(shape), get_args(shape)
    if origin is Literal:
        return " | ".join(json.dumps(value) for value in arguments)
    parts = [_spell(argument, aliases) for argument in arguments]
    if origin in (Union, UnionType):
        return " | ".join(dict.fromkeys(parts))
    if origin is list:
        return f"({parts[0]})[]" if "|" in parts[0] else f"{parts[0]}[]"
    if origin is tuple:
        return f"[{', '.join(parts)}]"
    if origin is dict:
        return f"Record<{', '.join(parts)}>"
    raise TypeError(f"no TypeScript spelling for {shape!r}")


def _constant(name: str, value: object) -> str:
    return f"export const {name} = {json.dumps(value, indent=2, ensure_ascii=False)} as const;\n"


def _members(choices: type[IntEnum]) -> dict[str, int]:
    return {member.name: member.value for member in choices}


def _declarations(module: str) -> str:
    aliases: dict[Any, str] = {}
    parts = [HEADER]
    for name, value in vars(import_module(module)).items():
        if name.startswith("_"):
            continue
        if is_typeddict(value):
            fields = "".join(
                f"  {key}{'?' * (key in value.__optional_keys__)}: {_spell(hint, aliases)};\n"
                for key, hint in get_type_hints(value).items()
            )
            parts.append(f"export type {_type_name(value)} = {{\n{fields}}};\n")
        elif isinstance(value, type) and IntEnum in value.__bases__:
            parts.append(_constant(name, _members(value)))
        elif get_origin(value) is not None:
            parts.append(f"export type {name} = {_spell(value, aliases)};\n")
            aliases[value] = name
        elif name.isupper():
            parts.append(_constant(name, value))
    return "\n".join(parts)


def generate() -> dict[Path, str]:
    files = {
        name: _declarations(f"tilenook.{name}.messages")
        for name in ("core", "decks", "rooms", *GAMES)
    }
    ways = {name: rules.ways for name, rules in GAMES.items()}
    helped = [name for name, rules in GAMES.items() if rules.helps]
    registry = {"ROUTES": ROUTES, "WAYS": ways, "GAMES_WITH_HELP": helped}
    files["routes"] = "\n".join([HEADER, *(_constant(*entry) for entry in registry.items())])
    return {TARGET / f"{name}.ts": text for name, text in files.items()}


def main() -> None:
    for path, text in generate().items():
        if path.exists() and path.read_text(encoding="utf-8") == text:
            continue
        if "--check" in sys.argv:
            sys.exit(f"{path.name} is stale; run `make types`.")
        path.parent.mkdir(exist_ok=True)
        path.write_text(text, encoding="utf-8")


if __name__ == "__main__":
    main()
