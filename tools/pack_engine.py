"""Packs the Python that the browser needs, compiled, into archives.

The web build runs this inside Pyodide, so the interpreter that compiles the modules is the one
that will load them. Each archive holds what its imports load beyond the archives before it.
"""

# Other imports are made inside functions, after the lists are taken, so that they add nothing.
import sys
from collections.abc import Iterator
from importlib import import_module
from types import ModuleType

# In the order in which they are fetched. A name that ends in ".*" stands for all that is left of a
# package. Modules that C code or a library loads only on demand must be named too.
ARCHIVES = {
    "python": [
        "tilenook.browser",
        "_pylong",
        *(f"encodings.{name}" for name in ("ascii", "latin_1", "unicode_escape")),
    ],
    "coach": ["tilenook.mines.coach.advice", "tilenook.write.marking"],
    "tools": [
        "tilenook.referee.tools",
        "tilenook.revision.schedule",
        # A paste from a spreadsheet or a web page is HTML.
        "tilenook.decks.containers.html",
        *(f"encodings.{name}" for name in ("gb2312", "utf_8_sig", "utf_16")),
    ],
    "readers": ["tilenook.*", "encodings.*"],
    # With the last two, importlib.resources reads chardet's models out of the archive.
    "chardet": ["chardet", "importlib.resources._adapters", "importlib.readers"],
}
# Codecs that work only on Windows, or that turn bytes into bytes.
NOT_PACKED = ("mbcs", "oem", "_win_cp_codecs", "_codec")
# Where the libraries are mounted.
LIBRARIES = "/packages"
NOT_DATA = (".py", ".pyc", ".pyi", ".so", ".pyd", ".pxd", ".typed", ".md", ".yaml")


def pack_engine(source: str, folder: str) -> None:
    """Write `<place>-<name>.zip` for each archive."""
    sys.path += [source, LIBRARIES]
    packed: set[str] = set()
    archives = []
    # The engine imports a game when it is first played, which must need no further archive.
    list(import_module("tilenook.games").GAMES.values())
    for names in ARCHIVES.values():
        for name in names:
            for one in _rest_of(name[:-2]) if name.endswith(".*") else [name]:
                import_module(one)
        archives.append({name: one for name, one in sys.modules.items() if name not in packed})
        packed.update(sys.modules)
    for place, (name, modules) in enumerate(zip(ARCHIVES, archives, strict=True)):
        _write(f"{folder}/{place}-{name}.zip", _files(modules))


def _rest_of(package: str) -> Iterator[str]:
    """Name its modules at every depth. Our subjects that no import has reached are left out."""
    from pkgutil import iter_modules

    for _, name, is_package in iter_modules(sys.modules[package].__path__, f"{package}."):
        if not name.endswith(NOT_PACKED) and (package != "tilenook" or name in sys.modules):
            yield name
            if is_package:
                yield from _rest_of(name)


def _is_packed(name: str, module: ModuleType) -> bool:
    """Built-in and frozen modules are part of the interpreter."""
    spec = getattr(module, "__spec__", None)
    return spec is not None and spec.name == name and (spec.origin or "").endswith(".py")


def _data_of(module: ModuleType) -> list[str]:
    """Return the paths of a library package's data files."""
    import os

    return [
        entry.path
        for folder in getattr(module, "__path__", ())
        if folder.startswith(LIBRARIES)
        for entry in os.scandir(folder)
        if entry.is_file() and not entry.name.endswith(NOT_DATA)
    ]


def _files(modules: dict[str, ModuleType]) -> dict[str, bytes]:
    import marshal
    from importlib.util import MAGIC_NUMBER
    from pathlib import Path

    # Flag 1 marks a .pyc that is never checked against its source.
    header = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
    files = {}
    for name, module in modules.items():
        if not _is_packed(name, module):
            continue
        path = name.replace(".", "/") + ("/__init__" if hasattr(module, "__path__") else "")
        # Pyodide reads these docstrings as it starts.
        optimize = 0 if name == "_pyodide._core_docs" else 2
        source = vars(module)["__spec__"].loader.get_source(name)
        code = compile(source, f"{path}.py", "exec", optimize=optimize)
        files[f"{path}.pyc"] = header + marshal.dumps(code)
        for data in _data_of(module):
            files[data.removeprefix(f"{LIBRARIES}/")] = Path(data).read_bytes()
    return files


def _write(target: str, files: dict[str, bytes]) -> None:
    from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

    with ZipFile(target, "w") as archive:
        for path, data in sorted(files.items()):
            # A bare ZipInfo has a fixed date, so the same source gives the same archive.
            archive.writestr(ZipInfo(path), data, ZIP_DEFLATED, 9)
