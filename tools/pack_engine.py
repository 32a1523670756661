"""Packs the Python that the browser needs, compiled, into one archive.

The web build runs this inside Pyodide, so the interpreter that compiles the modules is the one
that will load them. What goes in is what starting up has imported, which keeps no list to maintain.
"""

import sys
from importlib import import_module

# Imported late and from C, where starting up does not show the need.
LATE_MODULES = ("_pylong", "encodings.ascii", "encodings.latin_1", "encodings.unicode_escape")


def pack_engine(source_root: str, target: str) -> None:
    sys.dont_write_bytecode = True
    sys.path.insert(0, source_root)
    for name in ("tilenook.browser", *LATE_MODULES):
        import_module(name)
    needed = sorted(sys.modules.items())

    # Imported after the list is taken, so that packing adds nothing to it.
    import marshal
    from importlib.util import MAGIC_NUMBER
    from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

    # Flag 1 marks a .pyc that is never checked against its source.
    header = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
    with ZipFile(target, "w") as archive:
        for name, module in needed:
            spec = getattr(module, "__spec__", None)
            if spec is None or spec.name != name or not (spec.origin or "").endswith(".py"):
                continue
            path = name.replace(".", "/") + ("/__init__" if hasattr(module, "__path__") else "")
            # Pyodide reads its own docstrings as it starts.
            optimize = 0 if "pyodide" in name else 2
            code = compile(spec.loader.get_source(name), f"{path}.py", "exec", optimize=optimize)
            # A bare ZipInfo has a fixed date, so the same source gives the same archive.
            archive.writestr(ZipInfo(f"{path}.pyc"), header + marshal.dumps(code), ZIP_DEFLATED, 9)
