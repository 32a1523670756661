"""The package without its event loop. Its other modules still come from the standard archive."""

import sys

# A memory snapshot expects Python to be holding this.
from pyodide_js._api import scheduleCallback  # noqa: F401

__path__.extend(f"{place}/pyodide" for place in sys.path)
