"""How long the exact odds take, cold and warm, and the memory of a process that works through many setups.

Run as `python -m benchmarks.odds`. All times are CPU time. Each cold setup has a new process and an empty cache, and
its time includes reading the charts and importing NumPy.
"""

import resource
import sys
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from functools import partial
from importlib import import_module
from itertools import product
from multiprocessing import get_context
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from time import process_time

from msgspec.structs import replace
from tabulate import tabulate
from tqdm import tqdm

from games.engine import Setup, State, odds, start, step
from games.engine.chaos import FIELD, start_alone
from games.engine.play import next_input
from games.engine.setup import EDGES, SHEETS

SETUPS = [Setup(sheet, edge, ties=False, chaos=True) for sheet, edge in product(SHEETS, EDGES)]  # the slowest kind
# More tables than memory keeps, of the largest kind.
MATCHUPS = [Setup(4, ties=False, overtime="both", marks=(marks, -marks)) for marks in range(-21, 22, 2)]
FAMILIES = [Setup(sheet, ties=ties, overtime="both", marks=(0, 0)) for sheet in SHEETS for ties in (True, False)]
GAMES = 50
REPEATS = 10


def seconds(work: Callable[[], object], repeats: int = 1) -> float:
    began = process_time()
    for _ in range(repeats):
        work()
    return (process_time() - began) / repeats


def cold_seconds(setup: Setup, folder: Path) -> float:
    return seconds(partial(odds.table_for, setup, folder))


def peak_megabytes(folder: Path) -> float:
    """With the whole site loaded, as in a worker, and eight requests at a time."""
    import_module("benchmarks.scratch")
    import_module("hmf.urls")
    with ThreadPoolExecutor(8) as threads:
        for _ in threads.map(partial(odds.table_for, cache_dir=folder), SETUPS + MATCHUPS):
            pass  # a list would keep every table in memory
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)


def states_from(state: State, rng: Random) -> list[State]:
    states = []
    while not state.over:
        states.append(state)
        state = step(state, next_input(state, rng))[0]
    return states


def row(what: str, times: Sequence[float]) -> tuple[str, float, float]:
    return what, 1000 * median(times), 1000 * max(times)


def warm_rows(folder: Path) -> list[tuple[str, float, float]]:
    rng, setup = Random(1), Setup(chaos=True)
    table = odds.table_for(setup, folder)
    odds.forget_tables()
    rows = [
        row("Kickoff odds from disk", [seconds(partial(odds.kickoff_outlook, each)) for each in FAMILIES]),
        row("A table from disk", [seconds(partial(odds.warm_table, each, folder)) for each in SETUPS]),
    ]
    for name, firsts in ("a game", [start(setup)] * GAMES), ("a Chaos play", map(start_alone, range(1, FIELD))):
        states = [state for first in firsts for state in states_from(first, rng)]
        for what, ask in ("One state", table.chances), ("Every input", table.after_each):
            rows.append(row(f"{what} in {name}", [seconds(partial(ask, state), REPEATS) for state in states]))
    return rows


def main() -> None:
    new_processes = ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1)
    with TemporaryDirectory() as name, new_processes:
        folder = Path(name)
        rows = []
        for what, work, setups in (
            ("A cold table by the book", cold_seconds, SETUPS),
            ("A cold table with marks", cold_seconds, [replace(each, marks=(12, -9)) for each in FAMILIES]),
        ):
            times = [new_processes.submit(work, setup, folder).result() for setup in tqdm(setups, disable=None)]
            rows.append(row(what, times))
        print(tabulate([*rows, *warm_rows(folder)], ("", "median ms", "worst ms"), floatfmt=".3f"))
        peak = new_processes.submit(peak_megabytes, folder / "cold").result()
        print(f"\nPeak memory over {len(SETUPS + MATCHUPS)} tables: {peak:.0f} MB")
        print(f"On disk: {sum(path.stat().st_size for path in (folder / 'cold').iterdir()) / 2**20:.0f} MB")


if __name__ == "__main__":
    main()
