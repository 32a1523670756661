"""What the Web Worker imports, under Pyodide."""

import sys
from types import ModuleType

from tilenook import host


class Host(host.Host):
    """The host, in an engine whose modules come in two archives."""

    def add_archive(self, path: str) -> None:
        """Make a second archive importable, including its additions to packages already loaded."""
        sys.path.append(path)
        for name, module in list(sys.modules.items()):
            if isinstance(module, ModuleType) and "__path__" in vars(module):
                module.__path__.append(f"{path}/{name.replace('.', '/')}")
