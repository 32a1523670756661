"""Writes TypeScript's message types and constants from the Python ones.

Run `python -m tools.typescript_types`; with `--check` it only fails if they are stale.
"""

import json
import sys
from collections import defaultdict
from enum import IntEnum
from importlib import import_module
from pathlib import Path
from types import NoneType, UnionType
from typing import Any, Literal, Never, Union, get_args, get_origin, get_type_hints, is_typeddict

from tilenook.core.contract import AnyRules
from tilenook.core.record import Record
from tilenook.core.wire import Declaration
from tilenook.games import GAMES
from tilenook.referee.tools import TOOLS, types_of_tool
from tilenook.site.pages import ROUTES

TARGET = Path(__file__).parents[1] / "web/src/engine/generated"
HEADER = "// Generated from the Python source by `make types`. Do not edit.\n"
# For each package whose wire.py is translated, the name of its TypeScript file.
_PACKAGES = ("classes", "core", "deck", "decks", "revision", "rooms", "sync", *GAMES)
FILES = {name: name for name in _PACKAGES} | {"referee": "tools"}
_SIMPLE = {
    int: "number",
    float: "number",
    str: "string",
    bool: "boolean",
    NoneType: "null",
    Any: "unknown",
    Never: "never",
}


def _wire_of(package: str) -> dict[str, Any]:
    return vars(import_module(f"tilenook.{package}.wire"))


def _constant(name: str, value: object) -> str:
    return f"export const {name} = {json.dumps(value, indent=2, ensure_ascii=False)} as const;\n"


def _object(fields: dict[str, str]) -> str:
    lines = "".join(f"  {key}: {spelling};\n" for key, spelling in fields.items())
    return f"{{\n{lines}}}" if fields else "Record<string, never>"


class _File:
    """The TypeScript for one package. A type is declared or imported when it is first needed."""

    def __init__(self, package: str) -> None:
        self._package = package
        self._names: dict[Any, str] = {}
        self._imports: dict[str, list[str]] = defaultdict(list)
        self._parts: list[str] = []
        for name, value in _wire_of(package).items():
            if not name.startswith("_"):
                self._add_member(name, value)

    def add_type(self, name: str, spelling: str) -> None:
        self._parts.append(f"export type {name} = {spelling};\n")

    def spell(self, shape: Any) -> str:
        if shape in self._names:
            return self._names[shape]
        if shape in _SIMPLE:
            return _SIMPLE[shape]
        if is_typeddict(shape):
            return self._declare(shape)
        origin, arguments = get_origin(shape), get_args(shape)
        if origin is Literal:
            return " | ".join(json.dumps(value) for value in arguments)
        parts = [self.spell(argument) for argument in arguments]
        if origin in (Union, UnionType):
            return " | ".join(dict.fromkeys(parts))
        if origin is list:
            return f"({parts[0]})[]" if "|" in parts[0] else f"{parts[0]}[]"
        if origin is tuple:
            return f"[{', '.join(parts)}]"
        if origin is dict:
            whole = f"Record<{', '.join(parts)}>"
            return whole if arguments[0] is str else f"Partial<{whole}>"
        raise TypeError(f"no TypeScript spelling for {shape!r}")

    def text(self) -> str:
        imports = "".join(
            f'import type {{ {", ".join(sorted(names))} }} from "./{file}.ts";\n'
            for file, names in sorted(self._imports.items())
        )
        return "\n".join([HEADER + imports, *self._parts])

    def _add_member(self, name: str, value: Any) -> None:
        if is_typeddict(value):
            if self._file_to_import(value) is None:
                self.spell(value)
        elif isinstance(value, type) and IntEnum in value.__bases__:
            members: Any = value
            self._parts.append(_constant(name, {one.name: one.value for one in members}))
        elif get_origin(value) is not None:
            self.add_type(name, self.spell(value))
            self._names[value] = name
        elif name.isupper():
            self._parts.append(_constant(name, value))

    def _file_to_import(self, shape: Any) -> str | None:
        home = shape.__module__.split(".")[1]
        if home == self._package or home not in FILES:
            return None
        return FILES[home] if _wire_of(home).get(shape.__name__) is shape else None

    def _declare(self, shape: Any) -> str:
        # TypeScript has a Record of its own.
        name = self._names[shape] = "GameRecord" if shape is Record else shape.__name__
        if file := self._file_to_import(shape):
            self._imports[file].append(name)
        else:
            fields = {
                f"{key}{'?' * (key in shape.__optional_keys__)}": self.spell(hint)
                for key, hint in get_type_hints(shape).items()
            }
            self.add_type(name, _object(fields))
        return name


def _game_types(rules: AnyRules) -> dict[str, object]:
    return {
        "setup": rules.setup_type,
        "move": rules.move_type,
        "fact": rules.fact_type,
        "view": rules.view_type,
        "patch": rules.patch_type,
        "question": rules.question_type,
        "advice": rules.advice_type,
        "roomOptions": rules.room_play.options_type,
    }


def declaration(rules: AnyRules) -> Declaration:
    return {
        "ways": rules.room_play.ways,
        "has_help": bool(rules.helps),
        "has_daily": rules.daily is not None,
        "files": files.kinds if (files := rules.toolbox().files) else None,
        "figures": list(rules.figures),
        "verdicts": list(rules.verdicts),
        "cost_figure": rules.cost_figure,
    }


def _registry() -> str:
    declared = {name: declaration(rules) for name, rules in GAMES.items()}
    value = json.dumps(declared, indent=2, ensure_ascii=False)
    return "\n".join(
        [
            HEADER + 'import type { Declaration } from "./core.ts";\n',
            f"export type GameName = {' | '.join(map(json.dumps, GAMES))};\n",
            _constant("ROUTES", ROUTES),
            f"export const DECLARED: Record<GameName, Declaration> = {value};\n",
        ]
    )


def generate() -> dict[Path, str]:
    files = {name: _File(package) for package, name in FILES.items()}
    for name, rules in GAMES.items():
        file = files[name]
        parts = {key: file.spell(shape) for key, shape in _game_types(rules).items()}
        file.add_type("Game", _object(parts))
    tools = {}
    for name in TOOLS:
        given, result = map(files["tools"].spell, types_of_tool(name))
        tools[json.dumps(name)] = f"{{ input: {given}; result: {result} }}"
    files["tools"].add_type("Tools", _object(tools))
    texts = {name: file.text() for name, file in files.items()} | {"registry": _registry()}
    return {TARGET / f"{name}.ts": text for name, text in texts.items()}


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
