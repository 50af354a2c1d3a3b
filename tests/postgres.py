"""A throwaway PostgreSQL cluster on loopback. `python -m tests.postgres COMMAND ...` runs a command against one."""

import os
import secrets
import shutil
import signal
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any, Self

from tests.servers import free_port

_AS_ROOT = hasattr(os, "geteuid") and os.geteuid() == 0
_ACCOUNT = "postgres"  # PostgreSQL refuses to run as root


def programs() -> Path | None:
    """The folder of PostgreSQL's server programs. Debian keeps them off PATH."""
    if on_path := shutil.which("initdb"):
        return Path(on_path).resolve().parent
    found = Path("/usr/lib/postgresql").glob("*/bin/initdb")
    return max((path.parent for path in found), key=lambda folder: float(folder.parent.name), default=None)


class Cluster:
    """Without `durable` it skips fsync, which matters only if the machine itself goes down."""

    def __init__(self, *, durable: bool = False) -> None:
        if not (folder := programs()):
            raise FileNotFoundError("PostgreSQL's server programs are not installed.")
        self.programs, self.durable = folder, durable
        self.port, self._password = free_port(), secrets.token_hex(16)

    def __enter__(self) -> Self:
        self.folder = Path(tempfile.mkdtemp(prefix="hmf-postgres-"))
        try:
            self._create()
            self.start()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_: object) -> None:
        if (self.folder / "data" / "postmaster.pid").exists():
            self.stop("immediate")
        shutil.rmtree(self.folder)

    def start(self) -> None:
        self._run("pg_ctl", "start", "--wait", "-D", "data", "-l", "log")

    def stop(self, mode: str = "fast") -> None:
        self._run("pg_ctl", "stop", "--wait", "-D", "data", "-m", mode)

    def new_database(self) -> str:
        """The address of a new, empty database."""
        name = f"hmf_{secrets.token_hex(4)}"
        self._run("createdb", "-h", "127.0.0.1", "-p", str(self.port), "-U", "hmf", name)
        return f"postgres://hmf:{self._password}@127.0.0.1:{self.port}/{name}"

    def _create(self) -> None:
        (self.folder / "password").write_text(self._password)
        if _AS_ROOT:
            for path in (self.folder, self.folder / "password"):
                shutil.chown(path, _ACCOUNT)
        access = ("-U", "hmf", "--auth=md5", "--pwfile=password")
        self._run("initdb", "-D", "data", "--encoding=UTF8", "--no-locale", "--no-sync", *access)
        with (self.folder / "data" / "postgresql.conf").open("a") as settings:
            settings.write(f"listen_addresses = '127.0.0.1'\nport = {self.port}\nunix_socket_directories = ''\n")
            settings.write(f"fsync = {'on' if self.durable else 'off'}\n")

    def _run(self, program: str, *arguments: str) -> None:
        account: dict[str, Any] = {"user": _ACCOUNT, "group": _ACCOUNT, "extra_groups": []} if _AS_ROOT else {}
        env = {"PATH": os.defpath, "LC_ALL": "C", "PGPASSWORD": self._password}
        command = [str(self.programs / program), *arguments]
        done = subprocess.run(command, cwd=self.folder, env=env, capture_output=True, text=True, **account)
        if done.returncode:
            log = self.folder / "log"
            raise RuntimeError(f"{program} failed:\n{done.stderr}{log.read_text()[-2000:] if log.exists() else ''}")


def main(command: list[str]) -> int:
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(128 + signal.SIGTERM))  # so that the cluster is still stopped
    with Cluster() as cluster:
        return subprocess.call(command, env={**os.environ, "DATABASE_URL": cluster.new_database()})


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
