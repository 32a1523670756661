import subprocess

from tools.serving import TILENOOK


def tilenook(*arguments, **launch):
    command = [*TILENOOK, *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, timeout=120, **launch)


def complaint(*arguments, **launch):
    """Run a command that must fail, and return its one line of error."""
    result = tilenook(*arguments, **launch)
    assert result.returncode != 0
    assert result.stdout == ""
    (line,) = result.stderr.splitlines()
    return line
