from tests.rooms.conftest import _hang_up
from tests.sync.conftest import database

__all__ = ["_hang_up", "database"]
