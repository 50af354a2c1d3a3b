"""`hmf backup`, `hmf restore` and the backup before a migration, on real files."""

import gzip
import json
import shutil
import sqlite3
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from tests.servers import ROOT, Site, Visitor

pytestmark = pytest.mark.slow


def sql(path, statement):
    with closing(sqlite3.connect(path)) as database, database:
        return database.execute(statement).fetchall()


def games_in(path):
    return sql(path, "SELECT count(*) FROM games_game")[0][0]


def live(site):
    return site.folder / "hmf.sqlite3"


def assert_refused(done, words):
    assert done.returncode != 0
    assert words in done.stderr
    assert done.stderr.count("\n") == 1


@pytest.fixture(scope="module")
def saved(tmp_path_factory):
    """The backup, made while serving, of a site with one finished game."""
    folder = tmp_path_factory.mktemp("saved")
    with Site(folder) as site:
        visitor = Visitor(site.serve().url)
        visitor.press(visitor.press(visitor.get("/"), "Quick game"), "To the end")
        assert json.loads(site.run("backup", "saved #1?.sqlite3", "--json").stdout)["bytes"] > 0
    return folder / "saved #1?.sqlite3"


@pytest.fixture
def used(site, saved):
    shutil.copy(saved, live(site))
    return site


def test_a_backup_is_one_private_file(saved):
    assert [path.name for path in saved.parent.glob("*saved*")] == [saved.name]
    assert not list(saved.parent.glob(".hmf-*"))
    assert saved.stat().st_mode & 0o077 == 0
    assert games_in(saved) == 1


def test_restore_keeps_what_it_replaces(used, saved):
    sql(live(used), "UPDATE games_game SET occasion = 'later'")
    kept = json.loads(used.run("restore", saved, "--json").stdout)["kept"]
    assert sql(live(used), "SELECT occasion FROM games_game") == [("",)]
    assert sql(kept, "SELECT occasion FROM games_game") == [("later",)]


def test_restore_mends_a_database_that_will_not_open(site, saved):
    live(site).write_bytes(b"not a database" * 1000)
    assert site.run("restore", saved).returncode == 0
    assert games_in(live(site)) == 1
    assert [path.read_bytes() for path in site.folder.glob("backups/*.sqlite3")] == [b"not a database" * 1000]


def cut_short(path):
    path.write_bytes(path.read_bytes()[:-5000])


def garble_a_story(path):
    ((story,),) = sql(path, "SELECT story FROM games_game")
    assert story[100:120] in path.read_bytes() or story[-40:-20] in path.read_bytes()
    path.write_bytes(path.read_bytes().replace(story[100:120], bytes(20)).replace(story[-40:-20], bytes(20)))


def from_another_program(path):
    path.unlink()
    sql(path, "CREATE TABLE recipes (name)")


def from_the_future(path):
    sql(path, "INSERT INTO django_migrations (app, name, applied) VALUES ('games', '9999_later', '2099-01-01')")


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (cut_short, "is damaged"),
        (garble_a_story, "is damaged"),
        (lambda path: sql(path, "DROP TABLE games_team"), "is damaged"),
        (lambda path: sql(path, "DELETE FROM accounts_user"), "is damaged"),
        (from_another_program, "not a Highlight Maker Football database"),
        (from_the_future, "newer version"),
        (lambda path: path.write_text('{"version": 1}'), "use `hmf import`"),
        (lambda path: path.write_text(""), "not a backup"),
        (lambda path: path.unlink(), "No such file"),
    ],
)
def test_restore_refuses_a_bad_file_and_changes_nothing(used, saved, tmp_path, spoil, words):
    bad = shutil.copy(saved, tmp_path / "bad.sqlite3")
    spoil(bad)
    assert_refused(used.run("restore", bad), words)
    assert live(used).read_bytes() == saved.read_bytes()
    assert not list(used.folder.glob("backups/*"))


@pytest.mark.parametrize(
    ("target", "words"), [("hmf.sqlite3", "database itself"), ("secret-key", "not a backup"), ("no/b", "no folder")]
)
def test_backup_overwrites_nothing_but_a_backup(used, target, words):
    assert_refused(used.run("backup", target), words)


def test_a_damaged_database_never_replaces_a_good_backup(used, saved, tmp_path):
    good = shutil.copy(saved, tmp_path / "good.sqlite3")
    garble_a_story(live(used))
    assert_refused(used.run("backup", good), "is damaged")
    assert good.read_bytes() == saved.read_bytes()


@pytest.mark.parametrize(("command", "advice"), [("backup", "pg_dump"), ("restore", "pg_restore")])
def test_on_postgresql_they_say_what_to_use(tmp_path, command, advice):
    assert_refused(Site(tmp_path, DATABASE_URL="postgres://127.0.0.1:1/never-opened").run(command, "file"), advice)


def test_a_newer_database_is_not_touched(used):
    from_the_future(live(used))
    assert_refused(used.run("clearguests"), "newer version")


def test_restore_is_refused_while_serving_but_not_after_a_crash(used, saved):
    server = used.serve()
    assert_refused(used.run("restore", saved), "Stop it")
    used.stop(server, 9)
    assert used.run("restore", saved).returncode == 0


def test_backups_taken_during_play_restore(used, tmp_path):
    visitor = Visitor(used.serve().url)
    with ThreadPoolExecutor(1) as pool:
        backup = pool.submit(used.run, "backup", tmp_path / "busy.sqlite3")
        for _ in range(2000):
            assert visitor.press(visitor.get("/"), "Quick game").status == 200
            if backup.done():
                break
    other = Site(tmp_path / "other")
    assert other.run("restore", tmp_path / "busy.sqlite3").returncode == 0
    assert 1 < games_in(live(other)) <= games_in(live(used))


@pytest.mark.parametrize("command", ["migrate", "clearguests"])
def test_every_migration_of_a_used_file_is_backed_up_first(used, command):
    def copies_with_sessions():
        copies = sorted(used.folder.glob("backups/before-migration-*"), key=lambda path: path.stat().st_mtime)
        assert all(games_in(copy) == 1 for copy in copies)
        return [bool(sql(copy, "SELECT 1 FROM sqlite_master WHERE name = 'django_session'")) for copy in copies]

    used.run("migrate", "sessions", "zero")
    assert copies_with_sessions() == [True]
    for _ in range(2):
        assert used.run(command).returncode == 0
        assert copies_with_sessions() == [True, False]


KILLED_MIDWAY = """
import os, sys
sys.path.insert(0, sys.argv.pop(1))
from django.db.migrations.executor import MigrationExecutor
from hmf import cli
apply = MigrationExecutor.apply_migration
def until_killed(self, state, migration, **options):
    if migration.name.startswith("0005"):
        os._exit(9)
    return apply(self, state, migration, **options)
MigrationExecutor.apply_migration = until_killed
cli.main()
"""


def test_after_a_killed_upgrade_the_copy_from_before_it_is_the_one_announced(site):
    live(site).write_bytes(gzip.decompress((ROOT / "tests/data/releases/1.0/database.gz").read_bytes()))
    before = sql(live(site), "SELECT app, name FROM django_migrations")
    dying = Site(site.folder, [sys.executable, "-c", KILLED_MIDWAY, str(ROOT)])
    runs = [dying.run("migrate"), dying.run("migrate"), site.run("migrate")]
    assert [done.returncode for done in runs] == [9, 9, 0]
    (announced,) = {done.stderr.split()[-1] for done in runs}
    assert sql(announced, "SELECT app, name FROM django_migrations") == before
    assert [str(path) for path in site.folder.glob("backups/before-migration-*")] == [announced]
    assert "cut short" in runs[2].stderr
    assert announced not in site.run("migrate", "sessions", "zero").stderr


def test_a_link_that_was_withdrawn_since_the_backup_stays_closed(used, saved):
    ((link,),) = sql(live(used), "SELECT reel_link FROM games_game")
    sql(live(used), f"INSERT INTO games_withdrawnlink VALUES ('{link}')")
    assert used.run("restore", saved).returncode == 0
    assert sql(live(used), "SELECT reel_link FROM games_game") == [(None,)]


def test_a_new_database_needs_no_backup(site):
    done = site.run("migrate")
    assert (done.returncode, done.stderr) == (0, "")
    assert not list(site.folder.glob("backups/*"))


@pytest.mark.parametrize(("migrated", "words"), [(False, "There is no"), (True, "has nothing in it")])
def test_an_empty_database_never_replaces_a_good_backup(site, saved, tmp_path, migrated, words):
    good = shutil.copy(saved, tmp_path / "good.sqlite3")
    live(site).touch()
    if migrated:
        site.run("migrate")
    assert_refused(site.run("backup", good), words)
    assert good.read_bytes() == saved.read_bytes()


def test_a_backup_leaves_an_older_database_as_it_is(site):
    live(site).write_bytes(gzip.decompress((ROOT / "tests/data/releases/1.0/database.gz").read_bytes()))
    before = sql(live(site), "SELECT app, name FROM django_migrations")
    assert site.run("backup", "old.sqlite3").returncode == 0
    for path in (live(site), site.folder / "old.sqlite3"):
        assert sql(path, "SELECT app, name FROM django_migrations") == before
