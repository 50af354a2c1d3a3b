import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path
from threading import Event

import pytest
from cachetools import LRUCache
from msgspec.structs import astuple, replace

from games.engine import Setup, odds, start
from games.engine.chaos import start_alone
from games.engine.charts import Effect, charts
from games.engine.odds import backward, files
from games.engine.odds import cache as memory
from games.engine.odds.backward import solve_table
from games.engine.odds.table import key_of

SETUP = Setup(chaos=True)
solve_once = cache(backward.solve_table)


@pytest.fixture(autouse=True)
def solves(cold, monkeypatch):
    """The setups that the cache has asked to have solved."""
    asked = []
    monkeypatch.setattr(backward, "solve_table", lambda setup: asked.append(setup) or solve_once(setup))
    yield asked
    files.rules_key.cache_clear()


@pytest.fixture
def folder(tmp_path, solves):
    """A cache as an earlier process left it."""
    odds.table_for(SETUP, tmp_path / "odds")
    odds.forget_tables()
    solves.clear()
    return tmp_path / "odds"


def test_a_table_is_solved_once_and_only_on_request(solves, tmp_path):
    assert odds.warm_table(SETUP) is odds.warm_table(SETUP, tmp_path) is None
    assert solves == []
    assert odds.table_for(SETUP) is odds.table_for(SETUP) is odds.warm_table(SETUP)
    assert solves == [SETUP]


@pytest.mark.parametrize("get", [odds.table_for, odds.warm_table])
def test_a_table_comes_back_from_disk(get, folder, solves):
    assert astuple(get(SETUP, folder)) == astuple(solve_once(SETUP))
    assert get(SETUP, folder) is odds.warm_table(SETUP)
    assert solves == []
    assert sorted(path.suffix for path in folder.iterdir()) == [".oddstable"]


def test_memory_keeps_only_the_tables_used_lately(monkeypatch):
    table = solve_once(SETUP)
    monkeypatch.setattr(backward, "solve_table", lambda setup: table)
    monkeypatch.setattr(memory, "_tables", LRUCache(3 * table.size, memory._tables.getsizeof))
    for marks in (1, 2, 3, 1, 4):
        odds.table_for(Setup(marks=(marks, 0)))
    assert [marks for marks in (1, 2, 3, 4) if odds.warm_table(Setup(marks=(marks, 0)))] == [1, 3, 4]


def test_the_disk_keeps_only_the_files_used_lately(tmp_path, monkeypatch):
    table, setups = solve_once(SETUP), [Setup(marks=(marks, 0)) for marks in range(4)]
    for age, setup in enumerate(setups[:3]):
        files.save(table, setup, tmp_path)
        os.utime(files._path(setup, tmp_path), (age, age))
    monkeypatch.setattr(files, "FOLDER_BYTES", 3.5 * files._path(setups[0], tmp_path).stat().st_size)
    files.load(setups[0], tmp_path)
    files.save(table, setups[3], tmp_path)
    assert [files.load(setup, tmp_path) is not None for setup in setups] == [True, False, True, True]


def test_another_process_reads_the_cache_without_numpy(folder):
    script = (
        "import pathlib, sys; from games.engine import Setup, odds, start; setup = Setup(chaos=True);"
        "print(odds.warm_table(setup, pathlib.Path(sys.argv[1])).chances(start(setup)), 'numpy' in sys.modules)"
    )
    printed = subprocess.check_output([sys.executable, "-c", script, folder], cwd=Path(__file__).parents[3], text=True)
    assert printed == f"{solve_once(SETUP).chances(start(SETUP))} False\n"


def test_a_position_has_one_key_however_its_injuries_are_ordered():
    injuries = [(side, play) for side in range(20) for play in ("pass", "run")]  # enough to collide in a set
    first, second = (replace(start(SETUP), hurt=frozenset(order)) for order in (injuries, injuries[::-1]))
    assert key_of(first) == key_of(second)


@pytest.mark.parametrize(
    "damage",
    [
        lambda _: b"",
        lambda _: b"not odds\n\xc1",
        lambda whole: whole[:-9],
        lambda whole: whole[:-1] + bytes([whole[-1] ^ 1]),
    ],
)
def test_a_damaged_cache_is_solved_again_and_mended(damage, folder, solves):
    for path in folder.iterdir():
        path.write_bytes(damage(path.read_bytes()))
    assert odds.warm_table(SETUP, folder) is None
    assert odds.table_for(SETUP, folder).chances(start_alone(50)) == solve_once(SETUP).chances(start_alone(50))
    assert solves == [SETUP]


def test_a_file_under_the_name_of_another_setup_is_ignored(folder):
    for path in list(folder.iterdir()):
        path.rename(path.with_stem(files._path(Setup(), folder).stem))
    assert odds.warm_table(Setup(), folder) is None


def test_a_folder_that_cannot_be_made_does_no_harm(tmp_path):
    (tmp_path / "file").touch()
    assert odds.table_for(SETUP, tmp_path / "file" / "odds") is solve_once(SETUP)


def test_a_failed_write_leaves_nothing_behind(folder):
    paths = sorted(folder.iterdir())
    for path in paths:
        path.unlink()
        path.mkdir()
    assert odds.table_for(SETUP, folder) is solve_once(SETUP)
    assert sorted(folder.iterdir()) == paths


@pytest.mark.parametrize("version", ["RULES_VERSION", "FORMAT"])
def test_a_new_version_outdates_the_cache(version, folder, monkeypatch):
    monkeypatch.setattr(files, version, getattr(files, version) + 1)
    files.rules_key.cache_clear()
    assert odds.warm_table(SETUP, folder) is None


@pytest.mark.parametrize(
    ("change", "kept"),
    [
        ({"effect": Effect(does="safety")}, False),
        ({"play": "punt_return"}, False),
        ({"on_downs": True}, False),
        ({"heavy_favorite": 66}, False),
        ({"label": "New", "calls": ("New words.",), "yards": (1, 2)}, True),
    ],
)
def test_only_a_change_of_mechanics_outdates_the_cache(change, kept, folder, monkeypatch):
    chart = charts()["highlight-03"]
    touchdown = next(row for row in chart.rows if row.effect.does == "touchdown" and row.play == "pass")
    rows = tuple(replace(row, **change) if row is touchdown else row for row in chart.rows)
    monkeypatch.setitem(charts(), chart.key, replace(chart, rows=rows))
    files.rules_key.cache_clear()
    assert (odds.warm_table(SETUP, folder) is not None) == kept


def test_an_equal_setup_finds_the_same_odds_however_it_was_made(tmp_path):
    """An encoder leaves a default out only if it is the very same object, which one from a form is not."""
    typed = replace(SETUP, edge="EVEN".lower(), overtime="SUDDEN".lower())
    files.save(solve_table(typed), typed, tmp_path)
    assert odds.warm_table(SETUP, tmp_path).chances(start(SETUP)) == solve_once(SETUP).chances(start(SETUP))


def test_threads_share_one_solve_and_what_is_known_does_not_wait_for_it(solves, monkeypatch):
    began, may_finish, solve = Event(), Event(), backward.solve_table

    def held(setup):
        began.set()
        assert may_finish.wait(60)
        return solve(setup)

    known = odds.table_for(Setup())
    monkeypatch.setattr(backward, "solve_table", held)
    with ThreadPoolExecutor(4) as threads:
        waiting = [threads.submit(odds.table_for, SETUP) for _ in range(4)]
        assert began.wait(60)
        meanwhile = odds.warm_table(SETUP), odds.table_for(Setup())
        may_finish.set()
    assert meanwhile == (None, known)
    assert {future.result() for future in waiting} == {solve_once(SETUP)}
    assert solves == [Setup(), SETUP]
