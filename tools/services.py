"""PostgreSQL, PgBouncer, nginx and Caddy for tests. Run as a module, it installs them."""

import os
import shutil
import socket
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from tools.packages import apt_install
from tools.serving import free_port


def find_program(name: str) -> str | None:
    folders = [*sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True), "/usr/sbin"]
    return shutil.which(name) or shutil.which(name, path=os.pathsep.join(map(str, folders)))


class Postgres:
    def __init__(self, folder: str) -> None:
        self._folder = folder
        self.port = free_port()
        self.url = f"postgresql://tilenook@127.0.0.1:{self.port}/postgres"

    def run(self, program: str, *arguments: str) -> None:
        # PostgreSQL refuses to run as root.
        user = "nobody" if os.geteuid() == 0 else None
        if user:
            shutil.chown(self._folder, user)
        command = [find_program(program) or program, "-D", f"{self._folder}/data", *arguments]
        subprocess.run(command, check=True, user=user, cwd=self._folder, stdout=subprocess.DEVNULL)

    def start(self) -> None:
        options = f"-h 127.0.0.1 -p {self.port} -k {self._folder}"
        self.run("pg_ctl", "start", "--wait", "-o", options, "--log", f"{self._folder}/log")

    def stop(self) -> None:
        self.run("pg_ctl", "stop", "--wait", "--mode", "immediate")


@cache
def _empty_cluster() -> TemporaryDirectory[str]:
    """Copying this is several times cheaper than running initdb again."""
    folder = TemporaryDirectory()
    options = ("--username=tilenook", "--auth=trust", "--no-sync", "--encoding=UTF8")
    Postgres(folder.name).run("initdb", *options)
    return folder


@contextmanager
def postgres() -> Iterator[Postgres]:
    with TemporaryDirectory() as folder:
        # Unlike shutil, cp keeps the files' owner.
        subprocess.run(["cp", "-Rp", f"{_empty_cluster().name}/data", folder], check=True)
        server = Postgres(folder)
        server.start()
        try:
            yield server
        finally:
            server.stop()


@contextmanager
def pgbouncer(database: Postgres) -> Iterator[str]:
    """Give the database's address by way of a pooler in transaction mode."""
    port = free_port()
    with TemporaryDirectory() as folder:
        settings = Path(folder, "pgbouncer.ini")
        settings.write_text(
            f"[databases]\npostgres = host=127.0.0.1 port={database.port} user=tilenook\n"
            f"[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =\n"
            "auth_type = any\npool_mode = transaction\ndefault_pool_size = 3\n"
            "server_round_robin = 1\n"
        )
        # It reads its settings first, and refuses to go on as root.
        user = ["--user", "nobody"] if os.geteuid() == 0 else []
        command = [find_program("pgbouncer") or "pgbouncer", "--quiet", *user, str(settings)]
        with subprocess.Popen(command) as process:
            try:
                while process.poll() is None and not _is_listening(port):
                    time.sleep(0.02)
                yield f"postgresql://tilenook@127.0.0.1:{port}/postgres"
            finally:
                process.kill()


def _is_listening(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@contextmanager
def nginx(folder: Path, server: str) -> Iterator[None]:
    """Run nginx in the folder, with these directives in its one `server` block."""
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    scratch = "".join(f"{kind}_temp_path {kind};" for kind in kinds)
    (folder / "conf").write_text(
        "daemon off; master_process off; pid pid; events {}"
        f"http {{ access_log off; {scratch} server {{ {server} }} }}"
    )
    command = [find_program("nginx") or "nginx", "-p", str(folder), "-c", "conf", "-e", "stderr"]
    with subprocess.Popen(command) as process:
        try:
            # It writes this file once it is listening.
            while process.poll() is None and not (folder / "pid").exists():
                time.sleep(0.02)
            yield
        finally:
            process.terminate()


@contextmanager
def caddy(folder: Path, sites: str) -> Iterator[Path]:
    """Run Caddy on loopback, and give the root certificate of its own authority.

    It asks no other authority, and adds nothing to this machine's trusted certificates.
    """
    options = "admin off\nlocal_certs\nskip_install_trust\nauto_https disable_redirects"
    (folder / "Caddyfile").write_text(f"{{\n{options}\ndefault_bind 127.0.0.1\n}}\n{sites}")
    command = [find_program("caddy") or "caddy", "run"]
    home = {"HOME": str(folder), "XDG_DATA_HOME": str(folder)}
    with subprocess.Popen(command, cwd=folder, env=home) as process:
        try:
            for _ in range(300):
                time.sleep(0.1)
                if process.poll() is not None or any(folder.glob("caddy/certificates/**/*.json")):
                    break
            yield folder / "caddy/pki/authorities/local/root.crt"
        finally:
            process.terminate()


def main() -> None:
    wanted = {
        "postgresql": "initdb",
        "nginx-light": "nginx",
        "caddy": "caddy",
        "pgbouncer": "pgbouncer",
        "openssl": "openssl",
    }
    if missing := [package for package, program in wanted.items() if not find_program(program)]:
        apt_install(*missing)


if __name__ == "__main__":
    main()
