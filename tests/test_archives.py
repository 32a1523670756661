import ast
import json
import sys
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from zipfile import ZipFile

import pytest

from tilenook.browser import NEEDS_ARCHIVE, Referee
from tilenook.referee import tools
from tilenook.site.pages import BUILT


def packed_modules():
    for path in BUILT.glob("engine/*.zip"):
        with ZipFile(path) as archive:
            for name in archive.namelist():
                if name.endswith(".pyc"):
                    yield name.removesuffix(".pyc").removesuffix("/__init__").replace("/", ".")


def imported_in_functions(module):
    tree = ast.parse(Path(find_spec(module).origin).read_bytes())
    for function in ast.walk(tree):
        if isinstance(function, ast.FunctionDef):
            for node in ast.walk(function):
                if isinstance(node, ast.Import):
                    yield from (alias.name for alias in node.names)
                elif isinstance(node, ast.ImportFrom):
                    yield node.module


def test_whatever_our_functions_import_is_packed_once():
    """The archives are made by importing, which does not run an import inside a function."""
    packed = list(packed_modules())
    assert len(packed) == len(set(packed))
    ours = [name for name in packed if name.startswith("tilenook.")]
    wanted = {name for module in ours for name in imported_in_functions(module)}
    assert {"chardet", "tilenook.decks.containers.xlsx"} <= wanted
    assert wanted - set(packed) == set(), "Import these at the top of a file."


def use_late(kind: str) -> str:
    return import_module("late_module").WORD if kind == "module" else b"ok".decode("late_codec")


@pytest.mark.parametrize(("kind", "answer"), [("module", "ok"), ("codec", "ok"), ("module", None)])
def test_a_tool_waits_for_each_next_archive(tmp_path, monkeypatch, kind, answer):
    monkeypatch.setattr(sys, "meta_path", list(sys.meta_path))
    monkeypatch.delitem(sys.modules, "late_module", raising=False)
    monkeypatch.setitem(tools.TOOLS, "late", use_late)
    bugs = []
    referee = Referee(report_bug=bugs.append)
    referee.begin(1, json.dumps({"kind": "tool", "name": "late", "input": kind}))
    for place in range(3):
        with ZipFile(tmp_path / f"{place}.zip", "w") as archive:
            if place == 2 and answer:
                archive.writestr("late_module.py", "WORD = 'ok'")
                archive.writestr("encodings/late_codec.py", "from .ascii import getregentry")
        referee.add_archive(archive.filename, expects_more=place < 2)
        step = referee.step(1)
        assert (step == NEEDS_ARCHIVE) == (place < 2)
    assert json.loads(step).get("result") == answer
    assert [type(bug) for bug in bugs] == ([] if answer else [ModuleNotFoundError])
