"""What the Web Worker imports, under Pyodide."""

import sys
from importlib.machinery import ModuleSpec, PathFinder
from zipimport import zipimporter

from tilenook import host


class _LateArchives:
    """Finds the modules that the first archive lacks. A package may be spread over several."""

    def __init__(self) -> None:
        self.paths: list[str] = []

    def find_spec(self, name: str, path: object, target: object = None) -> ModuleSpec | None:
        package = name.split(".")[:-1]
        return PathFinder.find_spec(name, ["/".join([one, *package]) for one in self.paths])


_late_archives = _LateArchives()


class Host(host.Host):
    """The host, in an engine whose modules come in several archives."""

    def add_archive(self, path: str) -> None:
        """Make a further archive importable, including its additions to the others' packages."""
        # This raises now for a damaged download, while the page can still fetch it again.
        zipimporter(path)
        if not _late_archives.paths:
            sys.meta_path.append(_late_archives)
        _late_archives.paths.append(path)
