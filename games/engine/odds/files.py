"""Odds on disk. A file that is missing, damaged, out of date or unwritable only means solving again."""

import zlib
from contextlib import suppress
from functools import cache
from hashlib import blake2b
from pathlib import Path
from typing import TypeVar
from uuid import uuid4

import msgspec

from games.engine import coach
from games.engine.charts import Row, charts
from games.engine.odds.table import OddsTable, Outlook
from games.engine.rules import RULES_VERSION
from games.engine.scoresheet import printed_slots
from games.engine.setup import SHEETS, Setup
from games.engine.state import State

# Raise this whenever the same rules would give another file.
FORMAT = 1

Stored = TypeVar("Stored", OddsTable, Outlook)


def load(kind: type[Stored], setup: Setup, folder: Path) -> Stored | None:
    path = _path(kind, setup, folder)
    try:
        seal, _, body = path.read_bytes().partition(b"\n")
        return msgspec.msgpack.decode(body, type=kind) if seal == _seal(path, body) else None
    except (OSError, msgspec.DecodeError):
        return None


def save(stored: Stored, setup: Setup, folder: Path) -> None:
    """Readers see the old file or the new one, never a part."""
    path, body = _path(type(stored), setup, folder), msgspec.msgpack.encode(stored)
    draft = path.with_suffix(f".{uuid4().hex}.part")
    try:
        folder.mkdir(parents=True, exist_ok=True)
        draft.write_bytes(_seal(path, body) + b"\n" + body)
        draft.replace(path)
    except OSError:
        with suppress(OSError):
            draft.unlink()


@cache
def rules_key() -> str:
    """Changes with all that the odds depend on, and not with the charts' words."""
    rows = {key: [chart.reading, *map(_mechanics, chart.rows)] for key, chart in charts().items()}
    slots = [printed_slots(sheet) for sheet in SHEETS]
    book = Path(coach.__file__).read_bytes()  # it can change without a new RULES_VERSION
    facts = (FORMAT, RULES_VERSION, State.__struct_fields__, rows, slots, book)
    return blake2b(msgspec.msgpack.encode(facts), digest_size=16).hexdigest()


def _mechanics(row: Row) -> tuple[object, ...]:
    play = row.play if row.effect.does == "touchdown" else None  # an injury may stop it
    instead = row.instead and _mechanics(row.instead)
    return row.rolls, row.effect, row.when, row.heavy_favorite, row.heavy_underdog, play, instead


def _path(kind: type, setup: Setup, folder: Path) -> Path:
    """The key is inside the file and not in its name, so that new rules leave no old files behind."""
    name = f"sheet{setup.sheet}-{setup.edge}{'' if setup.ties else '-no-ties'}{'-chaos' if setup.chaos else ''}"
    return folder / f"{name}.{kind.__name__.lower()}"


def _seal(path: Path, body: bytes) -> bytes:
    return f"{path.name} {rules_key()} {zlib.crc32(body)}".encode()
