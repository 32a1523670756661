import pytest

from tools.services import find_program, postgres


@pytest.fixture(scope="module", params=["sqlite", "postgresql"])
def database(request, tmp_path_factory):
    if request.param == "sqlite":
        yield f"sqlite:///{tmp_path_factory.mktemp('copies')}/rooms.db"
    elif not find_program("initdb"):
        pytest.skip("PostgreSQL is not installed")
    else:
        with postgres() as server:
            yield server.url
