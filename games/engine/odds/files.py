"""Odds on disk. A file that is missing, damaged, out of date or unwritable only means solving again."""

import os
import zlib
from contextlib import suppress
from functools import cache
from hashlib import blake2b
from pathlib import Path
from zipfile import ZipFile

import msgspec

from games.engine import coach
from games.engine.charts import Row, charts
from games.engine.odds.outlooks import name_of
from games.engine.odds.table import OddsTable
from games.engine.rules import RULES_VERSION
from games.engine.scoresheet import slots_of
from games.engine.setup import SHEETS, Setup
from games.engine.state import State
from games.engine.tables import TABLES
from hmf.saving import save_whole

# Raise this whenever the same rules would give another file.
FORMAT = 3
FOLDER_BYTES = 200 * 2**20
SHIPPED_TABLES = TABLES / "odds" / "gambler-tables.zip"  # `make odds` writes it


def shipped(setup: Setup) -> OddsTable | None:
    with ZipFile(SHIPPED_TABLES) as tables:
        if name_of(setup) not in tables.namelist():
            return None
        return msgspec.msgpack.decode(tables.read(name_of(setup)), type=OddsTable)


def load(setup: Setup, folder: Path) -> OddsTable | None:
    path = _path(setup, folder)
    try:
        seal, _, body = path.read_bytes().partition(b"\n")
        stored = msgspec.msgpack.decode(body, type=OddsTable) if seal == _seal(path, body) else None
    except (OSError, msgspec.DecodeError):
        return None
    with suppress(OSError):
        os.utime(path)  # it has been used, so it is among the last to go
    return stored


def save(stored: OddsTable, setup: Setup, folder: Path) -> None:
    """Readers see the old file or the new one, never a part."""
    path, body = _path(setup, folder), msgspec.msgpack.encode(stored)
    with suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
        save_whole([_seal(path, body), b"\n", body], path)
        _trim(folder)


def _trim(folder: Path) -> None:
    """Remove the files that have gone unused for longest, until the rest fit."""
    found = []
    for path in folder.iterdir():
        with suppress(FileNotFoundError):  # another process may be trimming too
            if path.is_file():
                facts = path.stat()
                found.append((facts.st_mtime_ns, facts.st_size, path))
    total = 0
    for _, size, path in sorted(found, reverse=True):
        total += size
        if total > FOLDER_BYTES:
            path.unlink(missing_ok=True)


@cache
def rules_key() -> str:
    """Changes with all that the odds depend on, and not with the charts' words."""
    rows = {key: [chart.reading, *map(_mechanics, chart.rows)] for key, chart in charts().items()}
    slots = [slots_of(setup) for sheet in SHEETS for setup in (Setup(sheet, "heavy"), Setup(sheet, marks=(0, 0)))]
    book = Path(coach.__file__).read_bytes()  # it can change without a new RULES_VERSION
    facts = (FORMAT, RULES_VERSION, State.__struct_fields__, rows, slots, book)
    return blake2b(msgspec.msgpack.encode(facts), digest_size=16).hexdigest()


def _mechanics(row: Row) -> tuple[object, ...]:
    # Injuries go by the kind of play, and an answer in overtime by that and by how the ball was lost.
    tags = row.play, row.on_downs, "takeaway" in row.opponent_stats
    instead = row.instead and _mechanics(row.instead)
    return row.rolls, row.effect, row.when, row.heavy_favorite, row.heavy_underdog, tags, instead


def _path(setup: Setup, folder: Path) -> Path:
    """The key is inside the file and not in its name, so that new rules leave no old files behind."""
    name = blake2b(repr(setup).encode(), digest_size=10).hexdigest()
    return folder / f"{name}.oddstable"


def _seal(path: Path, body: bytes) -> bytes:
    return f"{path.name} {rules_key()} {zlib.crc32(body)}".encode()
