"""Solve each setup once, and keep it. Safe to call from any thread."""

from pathlib import Path
from threading import Lock

from games.engine.odds import files
from games.engine.odds.table import Chances, OddsTable, Outlook
from games.engine.setup import Setup

_tables: dict[Setup, OddsTable] = {}
_solving: dict[Setup, Lock] = {}


def table_for(setup: Setup, cache_dir: Path | None = None) -> OddsTable:
    """The table from memory, else from `cache_dir`, else solved now and saved there."""
    if table := _tables.get(setup):
        return table
    with _solving.setdefault(setup, Lock()):
        return warm_table(setup, cache_dir) or _solve(setup, cache_dir)


def warm_table(setup: Setup, cache_dir: Path | None = None) -> OddsTable | None:
    """The table if memory or `cache_dir` has it. Never solves, and never waits for a thread that does."""
    if setup not in _tables and cache_dir and (table := files.load(OddsTable, setup, cache_dir)):
        return _tables.setdefault(setup, table)
    return _tables.get(setup)


def kickoff_outlook(setup: Setup, cache_dir: Path | None = None) -> Outlook:
    """It has a small file of its own, so that a forecast need not load whole tables."""
    if table := _tables.get(setup):
        return table.outlook
    return (cache_dir and files.load(Outlook, setup, cache_dir)) or table_for(setup, cache_dir).outlook


def kickoff_chances(setup: Setup, cache_dir: Path | None = None) -> Chances:
    return kickoff_outlook(setup, cache_dir).chances


def forget_tables() -> None:
    """Empty the memory, as in a new process. Files stay."""
    _tables.clear()


def _solve(setup: Setup, cache_dir: Path | None) -> OddsTable:
    from games.engine.odds.solver import solve  # NumPy is slow to import, and a warm process never needs it

    table = _tables[setup] = solve(setup)
    if cache_dir:
        files.save(table, setup, cache_dir)
        files.save(table.outlook, setup, cache_dir)
    return table
