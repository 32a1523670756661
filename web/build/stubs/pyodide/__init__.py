"""The package without its event loop. Its other modules still come from the standard archive."""

import sys

__path__.extend(f"{place}/pyodide" for place in sys.path)
