"""Reads the settings that come from the environment, and says plainly what is wrong with them."""

import os
import secrets
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import dj_database_url
from django.core.exceptions import ImproperlyConfigured
from filelock import FileLock
from platformdirs import user_data_path


def data_dir() -> Path:
    given = os.environ.get("HMF_DATA_DIR")
    path = Path(given).expanduser().resolve() if given else user_data_path("highlight-maker-football", appauthor=False)
    try:
        path.mkdir(parents=True, exist_ok=True, mode=0o700)
    except OSError as error:
        raise ImproperlyConfigured(f"The data folder {path} cannot be used: {error.strerror}.") from error
    return path


def secret_key(folder: Path) -> str:
    """The key that was given, or one that is made once and kept in the data folder."""
    if given := os.environ.get("HMF_SECRET_KEY"):
        return given
    path = folder / "secret-key"
    try:
        with FileLock(folder / "secret-key.lock"):
            if not path.exists() or not path.read_text().strip():
                path.touch(mode=0o600)
                path.write_text(secrets.token_urlsafe(50))
            return path.read_text().strip()
    except OSError as error:
        raise ImproperlyConfigured(f"The data folder {folder} cannot be used: {error.strerror}.") from error


def public_url() -> str:
    """The site's address with no trailing slash; empty on a local site."""
    given = os.environ.get("HMF_URL", "").strip().rstrip("/")
    if not given:
        return ""
    try:
        parts = urlsplit(given)
        valid = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        valid = False
    if not valid or parts.path or parts.query or parts.fragment or parts.username:
        raise ImproperlyConfigured(f"HMF_URL must be an address like https://football.example, not {given!r}.")
    return f"{parts.scheme}://{parts.netloc.lower()}"


def database(folder: Path) -> dict[str, Any]:
    if url := os.environ.get("DATABASE_URL"):
        if not url.startswith(("postgres://", "postgresql://")):
            raise ImproperlyConfigured("DATABASE_URL must start with postgres://. Leave it unset to use SQLite.")
        try:
            return dict(dj_database_url.parse(url, conn_max_age=600, conn_health_checks=True))
        except ValueError as error:
            raise ImproperlyConfigured("DATABASE_URL is not a valid address; percent-encode its password.") from error
    return {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": folder / "hmf.sqlite3",
        "CONN_MAX_AGE": None,
        "OPTIONS": {"transaction_mode": "IMMEDIATE", "timeout": 30, "init_command": "PRAGMA journal_mode=WAL"},
    }
