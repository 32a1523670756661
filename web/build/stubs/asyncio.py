"""Pyodide's C code imports this, and looks inside only to await something."""
