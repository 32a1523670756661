"""What Pyodide's start-up asks of its package loader."""


class _Folder:
    """A plain string would reach JavaScript without its `__str__`."""

    def __str__(self) -> str:
        return "/usr/lib"


SITE_PACKAGES = DSO_DIR = _Folder()


def init_loaded_packages() -> None:
    pass
