"""Prints every Message template in the Python source as JSON, for the page's catalogue.

Run `python -m tools.extract_messages`. Each use gives one {id, message, file, line}.
"""

import ast
import json
from collections.abc import Iterator
from pathlib import Path
from typing import TypedDict

from tilenook.core.words import message_id

ROOT = Path(__file__).parents[1]
SOURCE = ROOT / "src/tilenook"


class Extracted(TypedDict):
    id: str
    message: str
    file: str
    line: int


def message_calls(tree: ast.AST) -> Iterator[ast.Call]:
    for node in ast.walk(tree):
        if isinstance(node, ast.Call) and ast.unparse(node.func).split(".")[-1] == "Message":
            yield node


def templates_in(source: str, file: str) -> Iterator[Extracted]:
    """Raise ValueError for a template that is not a string literal."""
    for call in sorted(message_calls(ast.parse(source)), key=lambda call: call.lineno):
        match call.args:
            case [ast.Constant(value=str(text))]:
                yield {"id": message_id(text), "message": text, "file": file, "line": call.lineno}
            case _:
                raise ValueError(f"{file}:{call.lineno}: a template must be a string literal.")


def extract() -> list[Extracted]:
    return [
        found
        for path in sorted(SOURCE.rglob("*.py"))
        for found in templates_in(path.read_text("utf-8"), path.relative_to(ROOT).as_posix())
    ]


if __name__ == "__main__":
    print(json.dumps(extract(), indent=2))
