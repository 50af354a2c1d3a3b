"""Whatever any release saved must open whole in this one. tests/make_release_files.py makes the folders."""

import gzip
import subprocess
import sys

import pytest

from tests.servers import ROOT

RELEASES = sorted((ROOT / "tests" / "data" / "releases").iterdir())

pytestmark = pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)


def assert_opens_whole(site, release):
    command = [sys.executable, "-m", "tests.archive.open_release", release / "facts.json"]
    env = site.env | {"DJANGO_SETTINGS_MODULE": "hmf.settings"}
    done = subprocess.run(command, env=env, cwd=ROOT, capture_output=True, text=True, timeout=300)
    assert done.returncode == 0, done.stderr


def test_its_database_opens_whole(site, release):
    (site.folder / "hmf.sqlite3").write_bytes(gzip.decompress((release / "database.gz").read_bytes()))
    assert_opens_whole(site, release)


def test_its_export_opens_whole(site, release):
    done = site.run("import", release / "export.json.gz")
    assert done.returncode == 0, done.stderr
    assert_opens_whole(site, release)
