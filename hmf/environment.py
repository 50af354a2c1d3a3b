"""Reads the settings that come from the environment, and says plainly what is wrong with them."""

import os
import re
import secrets
import sys
from importlib import import_module
from ipaddress import IPv4Network, IPv6Network, ip_network
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import unquote, urlsplit

import dj_database_url
from django.core.exceptions import ImproperlyConfigured
from dotenv import load_dotenv
from filelock import FileLock
from platformdirs import user_data_path

from hmf.saving import save_whole

_DEFAULT_PORTS = {"http": 80, "https": 443, "smtp": 25, "smtp+tls": 587, "smtps": 465}
_GENERATED_KEY = re.compile(r"[A-Za-z0-9_-]{67}")
_SQLITE_FILE = "hmf.sqlite3"


class MailServer(NamedTuple):
    host: str = ""  # empty where no mail is configured
    port: int = 25
    user: str = ""
    password: str = ""
    starttls: bool = False
    ssl: bool = False


def load_file() -> None:
    """Adds the variables in HMF_ENV_FILE that are not set already. No shell reads it, so `&` and `$` are only text."""
    if not (name := os.environ.get("HMF_ENV_FILE")):
        return
    try:
        with Path(name).expanduser().open(encoding="utf-8-sig") as file:
            load_dotenv(stream=file, interpolate=False)
    except OSError as error:
        raise ImproperlyConfigured(f"HMF_ENV_FILE, {name}, cannot be read: {error.strerror}.") from error
    except ValueError as error:
        raise ImproperlyConfigured(f"HMF_ENV_FILE, {name}, is not UTF-8 text.") from error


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
            if not path.exists():
                _make_secret_key(path)
            key = path.read_text(encoding="ascii", errors="replace").strip()
    except OSError as error:
        raise ImproperlyConfigured(f"The secret key {path} cannot be used: {error.strerror}.") from error
    if not _GENERATED_KEY.fullmatch(key):
        raise ImproperlyConfigured(
            f"The secret key in {path} is {'damaged' if key else 'empty'}. Put your copy of it back, or delete the "
            "file to have a new one made. A local site loses nothing by that; on a hosted one everyone is signed "
            "out, and guests lose their things. A key of your own belongs in HMF_SECRET_KEY."
        )
    return key


def _make_secret_key(path: Path) -> None:
    save_whole([secrets.token_urlsafe(50).encode()], path, private=True)
    if path.with_name(_SQLITE_FILE).exists() and os.environ.get("HMF_URL"):
        print(
            f"hmf: There was no secret key at {path}, so a new one was made. If the site had one, everyone is "
            "signed out until you put it back and restart.",
            file=sys.stderr,
        )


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
    # As a browser spells it in Origin, with which it is compared.
    return f"{parts.scheme}://{parts.netloc.lower()}".removesuffix(f":{_DEFAULT_PORTS[parts.scheme]}")


def switch(name: str, *, default: bool) -> bool:
    given = os.environ.get(name, "").strip().lower()
    if given not in ("", "on", "yes", "true", "1", "off", "no", "false", "0"):
        raise ImproperlyConfigured(f"{name} must be on or off, not {given!r}.")
    return given in ("on", "yes", "true", "1") if given else default


def megabytes(name: str, *, default: int) -> int:
    given = os.environ.get(name, "").strip() or str(default)
    if not re.fullmatch(r"[0-9]{1,9}", given):
        raise ImproperlyConfigured(f"{name} must be a whole number of megabytes, or 0 for no limit, not {given!r}.")
    return int(given)


def trusted_proxies() -> tuple[IPv4Network | IPv6Network, ...]:
    names = os.environ.get("HMF_TRUSTED_PROXIES", "").replace(",", " ").split()
    try:
        return tuple(ip_network(name, strict=False) for name in names)
    except ValueError as error:
        raise ImproperlyConfigured(f"HMF_TRUSTED_PROXIES must list addresses or networks: {error}.") from error


def mail_server() -> MailServer:
    if not (given := os.environ.get("HMF_MAIL_URL", "").strip()):
        return MailServer()
    wrong = ImproperlyConfigured(
        "HMF_MAIL_URL must be like smtp+tls://user:password@mail.example:587, or start with smtps:// or smtp://. "
        "Percent-encode its password."
    )
    try:
        parts = urlsplit(given)
        port = parts.port
    except ValueError:
        raise wrong from None
    if parts.scheme not in ("smtp", "smtp+tls", "smtps") or not parts.hostname:
        raise wrong
    return MailServer(
        host=parts.hostname,
        port=port or _DEFAULT_PORTS[parts.scheme],
        user=unquote(parts.username or ""),
        password=unquote(parts.password or ""),
        starttls=parts.scheme == "smtp+tls",
        ssl=parts.scheme == "smtps",
    )


def database(folder: Path) -> dict[str, Any]:
    if url := os.environ.get("DATABASE_URL"):
        if not url.startswith(("postgres://", "postgresql://")):
            raise ImproperlyConfigured("DATABASE_URL must start with postgres://. Leave it unset to use SQLite.")
        _require_postgres_driver()
        try:
            config = dj_database_url.parse(url, conn_max_age=600, conn_health_checks=True)
        except ValueError as error:
            raise ImproperlyConfigured("DATABASE_URL is not a valid address; percent-encode its password.") from error
        return {**config, "OPTIONS": {"connect_timeout": 5, **(config.get("OPTIONS") or {})}}
    return {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": folder / _SQLITE_FILE,
        "CONN_MAX_AGE": None,
        "OPTIONS": {
            "transaction_mode": "IMMEDIATE",
            "timeout": 30,
            "init_command": "PRAGMA journal_mode=WAL; PRAGMA journal_size_limit=8000000",
        },
    }


def _require_postgres_driver() -> None:
    """Where psycopg has no binary wheel it is installed without one, and then needs the system's own library."""
    try:
        import_module("psycopg")
    except ImportError as error:
        raise ImproperlyConfigured(
            "DATABASE_URL asks for PostgreSQL, but its client library, libpq, cannot be loaded on this machine. "
            "Install it (on Debian: apt install libpq5), or leave DATABASE_URL unset to use SQLite."
        ) from error
