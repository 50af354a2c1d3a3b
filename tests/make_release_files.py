"""Keeps a database and an export made by this version in tests/data/releases/VERSION, for every later one to open.

Run `python -m tests.make_release_files` once, when a release is final, and never change that folder or its pins.
"""

import benchmarks.scratch  # noqa: F401

# isort: split

import gzip
import json
import tomllib
from random import Random

from django.conf import settings
from django.db import connection

from games.services import writing
from games.telling.stored.totals import Totals
from hmf.accounts.identity import local_player
from tests.archive.facts import facts
from tests.archive.pins import fingerprints, pin, player_figures
from tests.archive.release_world import build_release_world
from tests.archive.shapes import shapes, stored_types
from tests.archive.world import exported
from tests.servers import ROOT


def main():
    version = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]["version"]
    folder = ROOT / "tests" / "data" / "releases" / version.rpartition(".")[0]
    folder.mkdir(parents=True, exist_ok=True)
    dice = Random(2005)
    writing.server_dice = lambda: dice
    build_release_world(player := local_player())
    copy = settings.HMF_DATA_DIR / "copy"
    connection.cursor().execute("VACUUM INTO %s", [str(copy)])
    (folder / "database.gz").write_bytes(gzip.compress(copy.read_bytes(), mtime=0))
    (folder / "export.json.gz").write_bytes(gzip.compress(exported(player), mtime=0))
    (folder / "facts.json").write_text(json.dumps(facts(player), indent=1) + "\n", encoding="utf-8")
    names = Totals.__struct_fields__
    pin(folder.name, "players", {"names": names, "figures": player_figures(player, names)})
    pin(folder.name, "shapes", shapes(stored_types()))
    pin(folder.name, "fingerprints", fingerprints(folder.name))
    print(f"Wrote {folder.relative_to(ROOT)}")


if __name__ == "__main__":
    main()
