"""A desktop of its own: an X server, a session bus, Orca and Chromium."""

import json
import os
import shutil
import signal
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp
from typing import NamedTuple

from tools.chromium import on_path
from tools.packages import apt_install

_PROGRAMS = {"orca": "orca", "Xvfb": "xvfb", "dbus-daemon": "dbus", "xdotool": "xdotool"}

# All else is as Orca comes. Reading a whole page aloud at once would leave the caret at its end.
_ORCA_SETTINGS = {
    "speechServerFactory": "voice",
    "enableBraille": False,
    "enableSound": False,
    "sayAllOnLoad": False,
}

_CHROMIUM_FLAGS = (
    "--force-renderer-accessibility",
    "--no-first-run",
    "--disable-gpu",
    "--disable-background-networking",
    "--disable-component-update",
    "--no-proxy-server",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--password-store=basic",
    "--window-position=0,0",
    "--window-size=1280,900",
    # As root it starts only without its sandbox. The second flag spares the warning about that.
    *(("--no-sandbox", "--test-type") if os.geteuid() == 0 else ()),
)


class Desktop(NamedTuple):
    environment: dict[str, str]
    speech: Path

    def xdotool(self, *arguments: str) -> None:
        subprocess.run(["xdotool", *arguments], env=self.environment, check=True, timeout=90)

    @contextmanager
    def browser(self, address: str) -> Iterator[None]:
        """Open a page in a new profile, in a window that has no controls of its own."""
        profile = mkdtemp(dir=self.environment["HOME"])
        flags = (*_CHROMIUM_FLAGS, f"--user-data-dir={profile}", f"--app={address}")
        with _running(self.environment, on_path() or "chromium", *flags):
            # There is no window manager to give it the keyboard.
            self.xdotool("search", "--sync", "--onlyvisible", "--class", "chromium", "windowfocus")
            yield


def install() -> None:
    if not all(map(shutil.which, _PROGRAMS)):
        apt_install(*_PROGRAMS.values(), "at-spi2-core", "procps")
    if missing := [name for name in _PROGRAMS if not shutil.which(name)]:
        sys.exit(f"Install {', '.join(missing)} first.")


@contextmanager
def _running(environment: dict[str, str], *command: str) -> Iterator[subprocess.Popen[str]]:
    with subprocess.Popen(
        command,
        env=environment,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        text=True,
        start_new_session=True,
    ) as process:
        try:
            yield process
        finally:
            # Xvfb is given the time to remove its socket.
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL if command[0] != "Xvfb" else signal.SIGTERM)


@contextmanager
def desktop() -> Iterator[Desktop]:
    with TemporaryDirectory(ignore_cleanup_errors=True) as home, ExitStack() as started:
        speech, settings = Path(home, "speech"), Path(home, "orca")
        speech.touch()
        settings.mkdir()
        shutil.copy(Path(__file__).with_name("voice.py"), settings)
        profiles = {"default": {"profile": ["Default", "default"]}}
        stored = {"general": _ORCA_SETTINGS, "profiles": profiles}
        stored |= {"pronunciations": {}, "keybindings": {}}
        (settings / "user-settings.conf").write_text(json.dumps(stored))
        environment = {
            **dict.fromkeys(("HOME", "TMPDIR", "XDG_RUNTIME_DIR"), home),
            "PATH": os.environ["PATH"],
            "PYTHONPATH": str(settings),
            "LANG": "C.UTF-8",
            "ACCESSIBILITY_ENABLED": "1",
            "GSETTINGS_BACKEND": "memory",
            "SPEECH_FILE": str(speech),
        }

        def start(*command: str) -> subprocess.Popen[str]:
            return started.enter_context(_running(environment, *command))

        def first_line(*command: str) -> str:
            output = start(*command).stdout
            assert output is not None
            return str(output.readline().strip())

        display = first_line("Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", "1280x900x24")
        environment["DISPLAY"] = f":{display}"
        environment["DBUS_SESSION_BUS_ADDRESS"] = first_line(
            "dbus-daemon", "--session", "--print-address", f"--address=unix:dir={home}"
        )
        orca = start("orca", "--user-prefs", str(settings))
        while "Screen reader on" not in speech.read_text():
            if orca.poll() is not None:
                sys.exit("Orca did not start. It will not while you have another one running.")
            time.sleep(0.1)
        yield Desktop(environment, speech)
