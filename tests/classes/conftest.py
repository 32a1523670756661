import pytest

from tests.rooms.conftest import _hang_up, address
from tests.sync.conftest import database
from tools.serving import server_process

__all__ = ["_hang_up", "address", "database"]


@pytest.fixture(scope="module")
def servers(database):
    """Two servers that share PostgreSQL, or twice the one that has SQLite."""
    with server_process("--database", database) as (_, first):
        if database.startswith("sqlite"):
            yield first, first
        else:
            with server_process("--database", database) as (_, second):
                yield first, second
