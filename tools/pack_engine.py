"""Packs the Python that the browser needs, compiled, into three archives.

The web build runs this inside Pyodide, so the interpreter that compiles the modules is the one
that will load them. What goes in is what importing has loaded, which keeps no list to maintain.
The first archive starts the engine. The coach's is fetched while Python starts. The last, fetched
on first use, reads people's files.
"""

import sys
from collections.abc import Container, Iterable
from importlib import import_module
from types import ModuleType

# Imported late, some of them from C, where importing the rest does not show the need.
LATE_MODULES = ("_pylong", "encodings.ascii", "encodings.latin_1", "encodings.unicode_escape")
LATE_FOR_COACH = ("tilenook.mines.coach.advice",)
LATE_FOR_FILES = ("tilenook.decks.containers.xlsx", "charset_normalizer", "_strptime")


def pack_engine(roots: list[str], folder: str) -> None:
    sys.path += roots
    first = _import_all(["tilenook.browser", *LATE_MODULES])
    with_coach = _import_all(LATE_FOR_COACH)
    everything = _import_all(["tilenook.browser.tools", *LATE_FOR_FILES, *_codecs()])
    _write(f"{folder}/python.zip", first)
    _write(f"{folder}/coach.zip", _without(with_coach, first))
    _write(f"{folder}/files.zip", _without(everything, with_coach))


def _without(modules: dict[str, ModuleType], packed: Container[str]) -> dict[str, ModuleType]:
    return {name: module for name, module in modules.items() if name not in packed}


def _import_all(names: Iterable[str]) -> dict[str, ModuleType]:
    for name in names:
        import_module(name)
    return dict(sys.modules)


def _codecs() -> list[str]:
    from importlib.util import find_spec
    from pkgutil import iter_modules

    spec = find_spec("encodings")
    assert spec is not None
    modules = iter_modules(spec.submodule_search_locations, "encodings.")
    return [
        one.name for one in modules if not one.name.endswith(("mbcs", "oem", "_codec", "pages"))
    ]


def _write(target: str, modules: dict[str, ModuleType]) -> None:
    # Imported after the lists are taken, so that packing adds nothing to them.
    import marshal
    from importlib.util import MAGIC_NUMBER
    from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

    # Flag 1 marks a .pyc that is never checked against its source.
    header = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
    with ZipFile(target, "w") as archive:
        for name, module in sorted(modules.items()):
            spec = getattr(module, "__spec__", None)
            if spec is None or spec.name != name or not (spec.origin or "").endswith(".py"):
                continue
            path = name.replace(".", "/") + ("/__init__" if hasattr(module, "__path__") else "")
            # Pyodide and openpyxl read their own docstrings as they start.
            optimize = 0 if "pyodide" in name or "openpyxl" in name else 2
            code = compile(spec.loader.get_source(name), f"{path}.py", "exec", optimize=optimize)
            # A bare ZipInfo has a fixed date, so the same source gives the same archive.
            archive.writestr(ZipInfo(f"{path}.pyc"), header + marshal.dumps(code), ZIP_DEFLATED, 9)
