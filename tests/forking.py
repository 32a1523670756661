"""Starts the tests' servers as copies of a process that has done their imports.

Importing costs more than all that a usual test asks of its server. One that is given another
command, or a place for its errors, still starts from nothing.
"""

import multiprocessing
import os
import subprocess
import sys
from runpy import run_module

_FORKS = multiprocessing.get_context("forkserver")
_FORKS.set_forkserver_preload(
    [
        "tilenook.cli",
        "tilenook.server.running",
        "alembic.command",
        "alembic.config",
        "psycopg",
        "uvicorn.protocols.websockets.auto",
    ]
)


def spawn(arguments, *, stdout, text, **launch):
    """Stands in for `subprocess.Popen`."""
    if arguments[:3] == [sys.executable, "-m", "tilenook"] and launch.keys() <= {"env"}:
        return _Forked(arguments[2:], dict(launch.get("env", os.environ)))
    return subprocess.Popen(arguments, stdout=stdout, text=text, **launch)


def _run(arguments, environment, output):
    sys.stdout = os.fdopen(os.dup(output.fileno()), "w")
    os.environ.clear()
    os.environ.update(environment)
    sys.argv = arguments
    run_module("tilenook", run_name="__main__")


class _Forked:
    def __init__(self, arguments, environment):
        reader, writer = _FORKS.Pipe(duplex=False)
        with reader, writer:
            process = _FORKS.Process(target=_run, args=(arguments, environment, writer))
            process.start()
            self.stdout = os.fdopen(os.dup(reader.fileno()), encoding="utf-8")
        self.kill, self.terminate, self.wait = process.kill, process.terminate, process.join

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.stdout.close()
        self.wait()
