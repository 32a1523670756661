"""Imports from the archives that arrive after the engine has started."""

from collections.abc import Iterable
from importlib.machinery import ModuleSpec, PathFinder
from typing import TypedDict
from zipimport import zipimporter


class Group(TypedDict):
    """Modules, and the archives that hold them and all that they import."""

    modules: list[str]
    archives: list[str]


class ArchivesMissing(BaseException):
    """Stops a request until these are fetched. It passes code that catches any Exception."""

    def __init__(self, names: list[str]) -> None:
        self.names = names


class LateArchives:
    """Finds the modules that the first archive lacks. A package may be spread over several."""

    def __init__(self, index: Iterable[Group]) -> None:
        self._needs = {name: group["archives"] for group in index for name in group["modules"]}
        self._paths: dict[str, str] = {}

    def add(self, path: str) -> None:
        # This raises now for a damaged download, while the page can still fetch it again.
        zipimporter(path)
        self._paths[path.rpartition("/")[2]] = path

    def find_spec(self, name: str, path: object, target: object = None) -> ModuleSpec | None:
        if missing := [one for one in self._needs.get(name, ()) if one not in self._paths]:
            raise ArchivesMissing(missing)
        package = name.split(".")[:-1]
        folders = ["/".join([one, *package]) for one in self._paths.values()]
        return PathFinder.find_spec(name, folders)
