"""What the Web Worker imports, under Pyodide."""

import json
import sys
from zipimport import zipimporter

from tilenook import referee
from tilenook.browser.archives import ArchivesMissing, LateArchives
from tilenook.core.search import Search


class Referee(referee.Referee):
    """The referee, in an engine whose modules come in several archives.

    A request that imports from an archive that is not here pauses, and is then made afresh. Only
    tools do that, and they change nothing.
    """

    _archives: LateArchives | None = None
    _wanted = ""

    def add_archive(self, path: str) -> None:
        """Make a further archive importable, including its additions to the others' packages."""
        if self._archives is None:
            # The packer puts the index beside this module.
            index = zipimporter(__path__[0]).get_data("tilenook/browser/index.json")
            self._archives = LateArchives(json.loads(index))
            # It goes last, so that the first archive's modules cost no more to find.
            sys.meta_path.append(self._archives)
        self._archives.add(path)

    def take_wanted(self) -> str:
        """Name the archives, between spaces, to add before the last job is stepped again."""
        wanted, self._wanted = self._wanted, ""
        return wanted

    def _answer_text(self, text: str) -> Search[str]:
        while True:
            try:
                return (yield from super()._answer_text(text))
            except ArchivesMissing as missing:
                self._wanted = " ".join(missing.names)
            yield 0.0
