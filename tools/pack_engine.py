"""Packs the Python that the browser needs, compiled, into archives.

The web build runs this inside Pyodide, so the interpreter that compiles the modules is the one
that will load them. What goes in is what importing has loaded, which keeps no list to maintain.
The first archive starts the engine, and the coach's is fetched while Python starts. The rest are
fetched when an import asks for them: one holds the tools, and an import inside a function of the
tools starts another.
"""

# Other imports are made inside functions, after the lists are taken, so that they add nothing.
import sys
from collections.abc import Container, Iterator
from importlib import import_module
from types import ModuleType

Modules = dict[str, ModuleType]
Files = dict[str, bytes]

# Where each archive's imports begin. Modules that C code or the standard library loads only on
# demand are named too, since importing ours would not load them.
FIRST = ("tilenook.browser", "_pylong", "encodings.ascii", "encodings.latin_1")
FIRST_CODECS = ("unicode_escape",)
COACH = ("tilenook.mines.coach.advice",)
TOOLS = ("tilenook.referee.tools", "heapq")
TOOLS_CODECS = ("cp437", "cp1252", "utf_8_sig", "utf_16", "utf_16_be", "utf_16_le")
# Where the libraries are mounted.
LIBRARIES = "/packages"
NOT_DATA = (".py", ".pyc", ".pyi", ".so", ".pyd", ".pxd", ".typed", ".md", ".yaml")


def pack_engine(source: str, folder: str) -> None:
    sys.path += [source, LIBRARIES]
    first = _import_all(FIRST, FIRST_CODECS)
    with_coach = _import_all(COACH)
    with_tools = _import_all(TOOLS, TOOLS_CODECS)
    tools = _without(with_tools, with_coach)
    groups = {frozenset[str](): tools, **_group(_late_imports(tools, with_tools))}

    import json

    names = {users: _write_late(folder, modules) for users, modules in groups.items()}
    # What a module imports is loaded by each of its users, so it lies in one of these archives.
    # Those are the groups whose users include all of its own. The tools need no other.
    index = [
        {
            "modules": sorted(name for name, module in modules.items() if _is_packed(name, module)),
            "archives": [
                names[other] for other in groups if other == users or other > users > set()
            ],
        }
        for users, modules in groups.items()
    ]
    listed = {"tilenook/browser/index.json": json.dumps(index, separators=(",", ":")).encode()}
    _write(f"{folder}/python.zip", _files(first) | listed)
    _write(f"{folder}/coach.zip", _files(_without(with_coach, first)))


def _without(modules: Modules, packed: Container[str]) -> Modules:
    return {name: module for name, module in modules.items() if name not in packed}


def _import_all(names: tuple[str, ...], codecs: tuple[str, ...] = ()) -> Modules:
    for name in (*names, *(f"encodings.{codec}" for codec in codecs)):
        import_module(name)
    return dict(sys.modules)


def _late_imports(tools: Modules, loaded: Modules) -> dict[str, Modules]:
    """Return what each import in a function would add to `loaded`, by its statement."""
    found: dict[str, Modules] = {}
    waiting = [(_every_codec(), False), ("import _strptime", False), *_imports_in_functions(tools)]
    while waiting:
        statement, is_optional = waiting.pop()
        if statement in found:
            continue
        _unload_all_but(loaded)
        try:
            exec(statement, {})
        except ModuleNotFoundError as error:
            if is_optional:
                continue
            error.add_note("A library for the browser must be named in web/build/python.ts.")
            raise
        if any(_data_of(module) for module in _without(sys.modules, loaded).values()):
            # With these, importlib.resources reads a package's data out of an archive.
            import_module("importlib.resources._adapters")
            import_module("importlib.readers")
        found[statement] = _without(sys.modules, loaded)
        waiting += _imports_in_functions(found[statement])
    return found


def _unload_all_but(kept: Modules) -> None:
    for name in _without(sys.modules, kept):
        module = sys.modules.pop(name)
        parent, _, child = name.rpartition(".")
        if parent in kept and vars(kept[parent]).get(child) is module:
            delattr(kept[parent], child)


def _imports_in_functions(modules: Modules) -> Iterator[tuple[str, bool]]:
    """Give each such statement of our own modules, and whether it stands in a `try`."""
    import ast

    def search(node: ast.AST, in_function: bool, in_try: bool) -> Iterator[tuple[str, bool]]:
        if in_function and isinstance(node, ast.Import | ast.ImportFrom):
            yield ast.unparse(node), in_try
        in_function |= isinstance(node, ast.FunctionDef)
        for child in ast.iter_child_nodes(node):
            yield from search(child, in_function, in_try or isinstance(node, ast.Try))

    for name, module in modules.items():
        if name.startswith("tilenook."):
            yield from search(ast.parse(_source(module)), False, False)


def _every_codec() -> str:
    import encodings
    from pkgutil import iter_modules

    names = [one.name for one in iter_modules(encodings.__path__, "encodings.")]
    return "import " + ", ".join(
        name for name in names if not name.endswith(("mbcs", "oem", "_codec", "pages"))
    )


def _group(imports: dict[str, Modules]) -> dict[frozenset[str], Modules]:
    """Put together the modules that the same statements load, so that none is packed twice."""
    groups: dict[frozenset[str], Modules] = {}
    every = {name: module for modules in imports.values() for name, module in modules.items()}
    for name, module in sorted(every.items()):
        if _is_packed(name, module):
            users = frozenset(statement for statement in imports if name in imports[statement])
            groups.setdefault(users, {})[name] = module
    return groups


def _is_packed(name: str, module: ModuleType) -> bool:
    """Built-in and frozen modules are part of the interpreter."""
    spec = getattr(module, "__spec__", None)
    return spec is not None and spec.name == name and (spec.origin or "").endswith(".py")


def _source(module: ModuleType) -> str:
    spec = vars(module)["__spec__"]
    return str(spec.loader.get_source(spec.name))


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


def _files(modules: Modules) -> Files:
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
        # Pyodide reads its own docstrings as it starts.
        optimize = 0 if "pyodide" in name else 2
        code = compile(_source(module), f"{path}.py", "exec", optimize=optimize)
        files[f"{path}.pyc"] = header + marshal.dumps(code)
        for data in _data_of(module):
            files[data.removeprefix(f"{LIBRARIES}/")] = Path(data).read_bytes()
    return files


def _write_late(folder: str, modules: Modules) -> str:
    """Write an archive that is named for its largest part and its content. Returns that name."""
    from collections import Counter
    from hashlib import sha256

    files, sizes, digest = _files(modules), Counter[str](), sha256()
    for path, data in sorted(files.items()):
        parts = path.removesuffix(".pyc").removesuffix("/__init__").split("/")
        sizes[parts[-1] if parts[0] == "tilenook" else parts[0]] += len(data)
        digest.update(path.encode() + data)
    label = "tools" if TOOLS[0] in modules else max(sizes, key=sizes.__getitem__).strip("_")
    name = f"{label}-{digest.hexdigest()[:12]}.zip"
    _write(f"{folder}/late/{name}", files)
    return name


def _write(target: str, files: Files) -> None:
    from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

    with ZipFile(target, "w") as archive:
        for path, data in sorted(files.items()):
            # A bare ZipInfo has a fixed date, so the same source gives the same archive.
            archive.writestr(ZipInfo(path), data, ZIP_DEFLATED, 9)
