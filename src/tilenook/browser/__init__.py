"""What the Web Worker imports, under Pyodide."""

import gc
import sys
from importlib.machinery import ModuleSpec, PathFinder
from zipimport import zipimporter

from tilenook import referee
from tilenook.core.search import Search
from tilenook.core.wire import Answer, Request

NEEDS_ARCHIVE = -1.0
"""Stands for a job's progress until the worker has added the next archive."""


class _CodecNotHereError(Exception):
    """Python would take an ImportError to mean that there is no such codec, and remember that."""


class Referee(referee.Referee):
    """The referee, in an engine whose modules come in a row of archives.

    A request that fails to import waits for the next archive, and is then made afresh. Only tools
    do that, and they change nothing.
    """

    _archives: tuple[str, ...] = ()
    _expects_more = False

    def add_archive(self, path: str, expects_more: bool) -> None:
        # This raises now for a damaged download, while the page can still fetch it again.
        zipimporter(path)
        if not self._archives:
            # It goes last, so that the first archive's modules cost no more to find.
            sys.meta_path.append(self)
            # Python has started, and what it has made by now lives for ever.
            gc.freeze()
            gc.enable()
        self._archives += (path,)
        self._expects_more = expects_more

    def find_spec(self, name: str, path: object, target: object = None) -> ModuleSpec | None:
        """Python looks for a package's modules in one place, but ours lie in several archives."""
        package = name.split(".")[:-1]
        spec = PathFinder.find_spec(name, ["/".join([one, *package]) for one in self._archives])
        if spec is None and package == ["encodings"] and self._expects_more:
            raise _CodecNotHereError
        return spec

    def _answer(self, request: Request) -> Search[Answer]:
        while True:
            try:
                return (yield from super()._answer(request))
            except (ImportError, _CodecNotHereError):
                if not self._expects_more:
                    raise
            yield NEEDS_ARCHIVE
