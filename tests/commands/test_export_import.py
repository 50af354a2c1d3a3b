import gzip
import json

import pytest
from django.core.management import call_command

from games.errors import InputError
from games.management.commands import export
from tests.archive.world import build_world, exported


@pytest.fixture
def local(player, monkeypatch):
    """Commands run in this process, on the test database."""
    monkeypatch.setattr("games.management.upgrading.bring_up_to_date", lambda: None)
    build_world(player)
    return player


def test_an_export_moves_to_another_site_and_comes_out_the_same(local, site, tmp_path, capsys):
    call_command("export", tmp_path / "here.json.gz", json=True)
    counts = {"teams": 1, "games": 3, "slates": 2, "leagues": 1}
    assert json.loads(capsys.readouterr().out).items() >= counts.items()
    assert json.loads(site.run("import", tmp_path / "here.json.gz", "--json").stdout)["added"] == counts
    assert "Wrote there.json" in site.run("export", "there.json").stdout
    there = (site.folder / "there.json").read_bytes()
    assert there == gzip.decompress((tmp_path / "here.json.gz").read_bytes()) == exported(local)
    call_command("import", site.folder / "there.json")
    assert ["leagues", "0", "0", "1"] in [line.split() for line in capsys.readouterr().out.splitlines()]


def test_a_damaged_file_gets_one_line(site):
    (site.folder / "cut.json").write_text('{"format":"highlight-maker-football","version":1,"contents":[\n{"ty')
    done = site.run("import", "cut.json")
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (1, "", 1)
    assert "breaks off at line 2" in done.stderr


def test_a_failed_export_leaves_the_earlier_file_and_nothing_else(local, tmp_path, monkeypatch):
    target, everything = tmp_path / "mine.json", export.everything
    for _ in range(2):
        call_command("export", target)

    def interrupted(owner):
        yield from everything(owner)
        raise KeyboardInterrupt

    monkeypatch.setattr(export, "everything", interrupted)
    with pytest.raises(KeyboardInterrupt):
        call_command("export", target)
    assert list(tmp_path.iterdir()) == [target]
    assert target.read_bytes() == exported(local)


@pytest.mark.parametrize(
    ("name", "message"), [("notes.txt", "is not an export"), (".", "exists"), ("a/b", "no folder")]
)
def test_an_export_replaces_nothing_but_an_export(db, monkeypatch, tmp_path, name, message):
    monkeypatch.setattr("games.management.upgrading.bring_up_to_date", lambda: None)
    (tmp_path / "notes.txt").write_text("mine")
    with pytest.raises(InputError, match=message):
        call_command("export", tmp_path / name)
    assert (tmp_path / "notes.txt").read_text() == "mine"


def test_an_export_of_nothing_replaces_no_earlier_one(local, tmp_path):
    target = tmp_path / "mine.json"
    call_command("export", target)
    earlier = target.read_bytes()
    local.delete()
    with pytest.raises(InputError, match="nothing to export"):
        call_command("export", target)
    assert target.read_bytes() == earlier
