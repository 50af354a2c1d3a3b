"""Copies of the SQLite database: making, checking and restoring them."""

import hashlib
import sqlite3
import zlib
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import date
from pathlib import Path

import msgspec
from django.apps import apps
from django.conf import settings
from django.db import connection
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder

from hmf.refusals import InputError
from hmf.saving import draft_in, put_in_place, save_whole

_HEADER = b"SQLite format 3\0"
_OUR_TABLES = {"django_migrations", "accounts_user", "games_game", "games_scoresheet"}
_COMPANIONS = ("", "-wal", "-shm")
_BUSY_SECONDS = 30


def live_file() -> Path:
    return Path(connection.settings_dict["NAME"])


def back_up(target: Path) -> None:
    """Safe while serving. An earlier backup at `target` is replaced only by a whole and sound one."""
    if not target.parent.is_dir():
        raise InputError(f"There is no folder {target.parent}.")
    if target.resolve() in _live_files():
        raise InputError(f"{target} is the database itself. Name another file for the backup.")
    if target.exists() and not (target.is_file() and _first_bytes(target) in (b"", _HEADER)):
        raise InputError(f"{target} exists and is not a backup. Name a new file.")
    with _snapshot(live_file(), target.parent) as copy:
        _check(copy, "The database")
        if target.exists() and _is_unused(copy) and not _is_unused(target):
            raise InputError(
                f"The database at {live_file()} has nothing in it, and {target} does, so it was not replaced. "
                "Check HMF_DATA_DIR, or name a new file."
            )
        put_in_place(copy, target)


def keep_copy(reason: str) -> Path:
    """Copy the database into the data folder. The same content has the same name, so a retry fills no disk."""
    with _snapshot(live_file(), _folder()) as copy:
        return put_in_place(copy, _kept_name(reason, copy))


def keep_before_migrating() -> str:
    """Keeps a copy, and says where the database as it was can be found. Call `migrating_is_over` afterwards."""
    if first := _copy_before_interrupted_migration():
        keep_copy("resuming-half-migrated")
        return f"An update of the database was cut short, and now goes on. A copy from before it began is at {first}"
    kept = keep_copy("migration")
    save_whole([kept.name.encode()], _migration_mark())
    return f"The database is about to be updated. A copy of it as it was is at {kept}"


def migrating_is_over() -> None:
    _migration_mark().unlink(missing_ok=True)


def _migration_mark() -> Path:
    """While a migration is under way, it names the copy from before."""
    folder: Path = settings.HMF_DATA_DIR
    return folder / "migrating"


def _copy_before_interrupted_migration() -> Path | None:
    """None if the database is no further on than that copy, as when someone has put it back and played on."""
    if not _migration_mark().exists():
        return None
    copy = _folder() / _migration_mark().read_text()
    applied_then = len(column_in(copy, "django_migrations", "name"))
    applied_now = len(MigrationRecorder(connection).applied_migrations())
    return copy if 0 < applied_then < applied_now else None


def restore(source: Path) -> Path | None:
    """Replace the database, in one transaction. Returns the copy of what was there, if anything was."""
    if source.resolve() in _live_files():
        raise InputError(f"{source} is the database itself, not a backup of it.")
    if _first_bytes(source) != _HEADER:
        raise InputError(f"{source} is not a backup made by `hmf backup`. For an export, use `hmf import`.")
    with _snapshot(source, _folder()) as copy:
        _check(copy, str(source))
        connection.close()
        kept = _keep_what_is_replaced() if live_file().exists() else None
        _copy(copy, live_file())
    migrating_is_over()
    return kept


def column_in(copy: Path, table: str, column: str) -> list[str]:
    """From a copy that we have kept, which is left untouched. Empty if it is gone, damaged or older than the table."""
    try:
        with closing(sqlite3.connect(f"{copy.as_uri()}?mode=ro&immutable=1", uri=True)) as database:
            return [value for (value,) in database.execute(f'SELECT "{column}" FROM "{table}"')]
    except sqlite3.DatabaseError:
        return []


def _keep_what_is_replaced() -> Path:
    try:
        return keep_copy("restore")
    except _DamagedError:  # the usual reason for restoring: keep it byte for byte
        kept = _kept_name("restore-damaged", live_file())
        for suffix, path in zip(_COMPANIONS, _live_files(), strict=True):
            if path.exists():
                path.replace(f"{kept}{suffix}")
        return kept


class _DamagedError(InputError):
    def __init__(self, name: object, cause: object) -> None:
        super().__init__(f"{name} is damaged ({str(cause)[:100]}), so nothing was changed.")


@contextmanager
def _snapshot(source: Path, folder: Path) -> Iterator[Path]:
    """A consistent copy as one file, which is removed unless the caller has moved it."""
    with draft_in(folder, private=True) as copy:
        _copy(source, copy)
        yield copy


def _copy(source: Path, target: Path) -> None:
    try:
        with _open(source) as reader, _open(target) as writer:
            reader.backup(writer)
            if target != live_file():
                writer.execute("PRAGMA journal_mode=DELETE")
    except sqlite3.OperationalError as error:  # a full disk, say, and no fault of the file's
        raise InputError(f"{source} could not be copied: {error}.") from error
    except sqlite3.DatabaseError as error:
        raise _DamagedError(source, error) from error


def _check(path: Path, name: str) -> None:
    try:
        with _open(path) as database:
            if (verdict := database.execute("PRAGMA integrity_check(1)").fetchone()[0]) != "ok":
                raise _DamagedError(name, verdict)
            _check_schema(database, name)
            if orphan := database.execute("PRAGMA foreign_key_check").fetchone():
                raise _DamagedError(name, f"a row of {orphan[0]} refers to one that is missing")
            _check_values(database, name)
    except (sqlite3.DatabaseError, UnicodeDecodeError) as error:
        raise _DamagedError(name, error) from error


def _check_schema(database: sqlite3.Connection, name: str) -> None:
    tables = {table for (table,) in database.execute("SELECT name FROM sqlite_master")}
    if not tables >= _OUR_TABLES:
        raise InputError(f"{name} is not a Highlight Maker Football database.")
    applied = set(database.execute("SELECT app, name FROM django_migrations"))
    if from_a_newer_version(applied):
        raise InputError(f"{name} was made by a newer version of Highlight Maker Football. Upgrade first.")
    missing = {model._meta.db_table for model in apps.get_models()} - tables
    if missing and applied >= _known_migrations():
        raise _DamagedError(name, f"it has no table {min(missing)}")


def _check_values(database: sqlite3.Connection, name: str) -> None:
    """SQLite checks only its own structure, and most of the file is our JSON."""
    for model in apps.get_models():
        table = model._meta.db_table
        present = {column for (column,) in database.execute("SELECT name FROM pragma_table_info(?)", [table])}
        ours = {field.column for field in model._meta.fields if getattr(field, "holds_json", False)}
        for column in present & ours:
            for (value,) in database.execute(f'SELECT "{column}" FROM "{table}" WHERE "{column}" IS NOT NULL'):
                try:
                    msgspec.json.decode(zlib.decompress(value) if isinstance(value, bytes) else value, type=msgspec.Raw)
                except (msgspec.DecodeError, TypeError, zlib.error) as error:
                    raise _DamagedError(name, f"a row of {table} cannot be read") from error


def _is_unused(path: Path) -> bool:
    """Nobody has an account in it, or anything saved. What cannot be read is not taken to be empty."""
    try:
        with _open(path) as database:
            tables = [table for (table,) in database.execute("SELECT name FROM sqlite_master WHERE type = 'table'")]
            questions = [f'SELECT 1 FROM "{table}"' for table in tables if table.startswith("games_")]
            if "accounts_user" in tables:
                questions.append("SELECT 1 FROM accounts_user WHERE kind = 'member'")
            return not any(database.execute(question).fetchone() for question in questions)
    except sqlite3.DatabaseError:
        return False


def from_a_newer_version(applied: set[tuple[str, str]]) -> bool:
    return any(app in ("accounts", "games") for app, _ in applied - _known_migrations())


def _known_migrations() -> set[tuple[str, str]]:
    migrations = MigrationLoader(None).disk_migrations
    return {*migrations, *(name for migration in migrations.values() for name in migration.replaces)}


def _open(path: Path) -> closing[sqlite3.Connection]:
    return closing(sqlite3.connect(path, timeout=_BUSY_SECONDS))


def _first_bytes(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(len(_HEADER))


def _live_files() -> list[Path]:
    return [Path(f"{live_file().resolve()}{suffix}") for suffix in _COMPANIONS]


def _folder() -> Path:
    folder: Path = settings.HMF_DATA_DIR / "backups"
    folder.mkdir(exist_ok=True)
    return folder


def _kept_name(reason: str, content: Path) -> Path:
    with content.open("rb") as file:
        digest = hashlib.file_digest(file, "sha256").hexdigest()[:10]
    return _folder() / f"before-{reason}-{date.today()}-{digest}.sqlite3"
