"""Solve a setup's table once, and keep those that have been used lately. Safe to call from any thread."""

from concurrent.futures import ThreadPoolExecutor
from operator import attrgetter
from pathlib import Path
from threading import Lock

from cachetools import LRUCache

from games.engine.odds import files
from games.engine.odds.table import OddsTable, as_solved
from games.engine.setup import Setup

TABLE_BYTES = 48 * 2**20
_tables: LRUCache[Setup, OddsTable] = LRUCache(TABLE_BYTES, getsizeof=attrgetter("size"))
_lock = Lock()
# Solving takes tens of megabytes, which the allocator keeps for the thread that used them. So one thread does it all.
_solver = ThreadPoolExecutor(1, "odds")


def table_for(setup: Setup, cache_dir: Path | None = None) -> OddsTable:
    """The table from memory, else from `cache_dir`, else solved now and saved there."""
    return warm_table(setup, cache_dir) or _solver.submit(_solve, as_solved(setup), cache_dir).result()


def warm_table(setup: Setup, cache_dir: Path | None = None) -> OddsTable | None:
    """The table if memory or `cache_dir` has it. Never solves, and never waits for a thread that does."""
    setup = as_solved(setup)
    with _lock:
        table = _tables.get(setup)
    if not table and cache_dir and (table := files.load(setup, cache_dir)):
        _keep(setup, table)
    return table


def forget_tables() -> None:
    """Empty the memory, as in a new process. Files stay."""
    with _lock:
        _tables.clear()


def _solve(setup: Setup, cache_dir: Path | None) -> OddsTable:
    if table := warm_table(setup, cache_dir):  # it was asked for twice
        return table
    table = files.shipped(setup)
    if table is None:
        from games.engine.odds.backward import solve_table  # NumPy is slow to import, and most games never need it

        table = solve_table(setup)
    _keep(setup, table)
    if cache_dir:
        files.save(table, setup, cache_dir)
    return table


def _keep(setup: Setup, table: OddsTable) -> None:
    with _lock:
        _tables[setup] = table
