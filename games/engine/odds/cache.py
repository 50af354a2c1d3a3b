"""Solve a setup once, and keep what has been used lately. Safe to call from any thread."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from operator import attrgetter
from pathlib import Path
from threading import Lock
from typing import Generic

from cachetools import LRUCache

from games.engine.odds import files
from games.engine.odds.files import Stored
from games.engine.odds.outlooks import Outlook, Outlooks, family_of
from games.engine.odds.table import OddsTable, as_solved
from games.engine.setup import Setup

TABLE_BYTES = 48 * 2**20
OUTLOOK_BYTES = 4 * 2**20
# Solving takes tens of megabytes, which the allocator keeps for the thread that used them. So one thread does it all.
_solver = ThreadPoolExecutor(1, "odds")


class _Shelf(Generic[Stored]):
    """One kind of odds, in so many bytes of memory."""

    def __init__(self, kind: type[Stored], solve: Callable[[Setup], Stored], limit: int) -> None:
        self._kind: type[Stored] = kind
        self._solve: Callable[[Setup], Stored] = solve
        self._kept: LRUCache[Setup, Stored] = LRUCache(limit, getsizeof=attrgetter("size"))
        self._lock = Lock()

    def get(self, setup: Setup, folder: Path | None) -> Stored:
        return self.warm(setup, folder) or _solver.submit(self._make, setup, folder).result()

    def warm(self, setup: Setup, folder: Path | None) -> Stored | None:
        with self._lock:
            stored = self._kept.get(setup)
        if not stored and folder and (stored := files.load(self._kind, setup, folder)):
            self._keep(setup, stored)
        return stored

    def clear(self) -> None:
        with self._lock:
            self._kept.clear()

    def _make(self, setup: Setup, folder: Path | None) -> Stored:
        if stored := self.warm(setup, folder):  # it was asked for twice
            return stored
        stored = self._solve(setup)
        self._keep(setup, stored)
        if folder:
            files.save(stored, setup, folder)
        return stored

    def _keep(self, setup: Setup, stored: Stored) -> None:
        with self._lock:
            self._kept[setup] = stored


def _solve_table(setup: Setup) -> OddsTable:
    from games.engine.odds.backward import solve_table  # NumPy is slow to import, and a warm process never needs it

    return solve_table(setup)


def _solve_outlooks(family: Setup) -> Outlooks:
    from games.engine.odds.forward import solve_outlooks  # so is SciPy

    return solve_outlooks(family)


_tables = _Shelf(OddsTable, _solve_table, TABLE_BYTES)
_outlooks = _Shelf(Outlooks, _solve_outlooks, OUTLOOK_BYTES)


def table_for(setup: Setup, cache_dir: Path | None = None) -> OddsTable:
    """The table from memory, else from `cache_dir`, else solved now and saved there."""
    return _tables.get(as_solved(setup), cache_dir)


def warm_table(setup: Setup, cache_dir: Path | None = None) -> OddsTable | None:
    """The table if memory or `cache_dir` has it. Never solves, and never waits for a thread that does."""
    return _tables.warm(as_solved(setup), cache_dir)


def kickoff_outlook(setup: Setup, cache_dir: Path | None = None) -> Outlook:
    """It needs no table, and once it is known so is that of every other pair of marks."""
    return _outlooks.get(family_of(setup), cache_dir).of(setup)


def warm_outlook(setup: Setup, cache_dir: Path | None = None) -> Outlook | None:
    outlooks = _outlooks.warm(family_of(setup), cache_dir)
    return outlooks.of(setup) if outlooks else None


def forget_tables() -> None:
    """Empty the memory, as in a new process. Files stay."""
    _tables.clear()
    _outlooks.clear()
