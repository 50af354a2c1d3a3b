"""Changes to the database as a whole, and the locks that keep them apart."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path

from django.conf import settings
from django.core.management import call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from filelock import FileLock, ReadWriteLock, Timeout

from hmf import backups
from hmf.refusals import InputError

_ADVISORY_LOCK = int.from_bytes(b"hmf")


def migrate() -> None:
    """Bring the database up to date."""
    with schema_lock():
        executor = MigrationExecutor(connection)
        if backups.from_a_newer_version(set(executor.loader.applied_migrations)):
            raise InputError("The database was last used by a newer version of Highlight Maker Football. Upgrade.")
        if executor.migration_plan(executor.loader.graph.leaf_nodes()):
            call_command("migrate", verbosity=0, interactive=False, skip_checks=True)


def restore(source: Path) -> Path | None:
    """Put a backup in place of the database. Returns the copy of what it replaced."""
    with schema_lock():
        if _being_served():
            raise InputError("The site is running, so nothing was restored. Stop it, restore, and start it again.")
        kept = backups.restore(source)
        migrate()
    return kept


def require_existing() -> None:
    """For a command that has no use for a new database. Merely connecting would make an SQLite file."""
    if connection.vendor == "sqlite":
        place = str(backups.live_file())
        present = backups.live_file().is_file() and backups.live_file().stat().st_size > 0
    else:
        place, present = "DATABASE_URL", True
    if not present or "accounts_user" not in connection.introspection.table_names():
        raise InputError(
            f"There is no Highlight Maker Football database at {place}, so nothing was done. "
            "Check that HMF_DATA_DIR and DATABASE_URL are the same as the site's."
        )


def require_sqlite(advice: str) -> None:
    if connection.vendor != "sqlite":
        raise InputError(f"This command is for SQLite, and DATABASE_URL selects PostgreSQL. {advice}")


@contextmanager
def schema_lock() -> Iterator[None]:
    """Held by one process at a time, on whatever machine. It can be nested, and dies with its holder."""
    if connection.vendor == "sqlite":
        with FileLock(settings.HMF_DATA_DIR / "migrate.lock", is_singleton=True):
            yield
        return
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_advisory_lock(%s)", [_ADVISORY_LOCK])
        try:
            yield
        finally:
            cursor.execute("SELECT pg_advisory_unlock(%s)", [_ADVISORY_LOCK])


def serving() -> AbstractContextManager[None]:
    """Marks the database as in use. Several servers can hold the mark, and it dies with the last."""
    return _serving_lock().read_lock()


def _being_served() -> bool:
    try:
        with _serving_lock().write_lock(blocking=False):
            return False
    except Timeout:
        return True


def _serving_lock() -> ReadWriteLock:
    return ReadWriteLock(settings.HMF_DATA_DIR / "serving.lock", is_singleton=False)
