import socket

import pytest

from tests.cli.commands import complaint, tilenook
from tilenook import __version__


def test_version():
    assert tilenook("--version").stdout == f"tilenook {__version__}\n"


def test_a_taken_port_is_named():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"Port {port} is already in use" in complaint("--port", port, "--no-browser")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [(["serve", "--port", "99999"], "--port"), (["dance"], "dance"), (["export"], "DIR")],
)
def test_bad_arguments_get_one_sentence(arguments, cause):
    assert cause in complaint(*arguments)


def test_a_folder_that_cannot_be_made_is_named(tmp_path):
    (tmp_path / "file").touch()
    assert "Not a directory" in complaint("export", tmp_path / "file/site")
