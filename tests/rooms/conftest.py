import pytest

from tests.rooms.players import OPEN_SOCKETS
from tools.serving import tilenook_server


@pytest.fixture(scope="module")
def address():
    with tilenook_server() as address:
        yield address


@pytest.fixture(autouse=True)
def _hang_up():
    with OPEN_SOCKETS:
        yield
