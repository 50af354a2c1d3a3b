"""Speed and memory of a whole-season forecast, and the time of a league page's standings and clinch marks.

The forecast is that of `hmf forecast 2024`, playoffs included, with the exact game odds already cached.
"""

import benchmarks.scratch  # noqa: F401

# isort: split

import argparse
import tracemalloc
from collections.abc import Callable
from functools import partial
from random import Random
from statistics import median
from time import process_time
from timeit import repeat

from msgspec.structs import replace

from games.season.clinch import marks
from games.season.forecast import forecast
from games.season.plan import HouseRules
from games.season.real_plans import real_plan
from games.season.standings import rank
from games.selectors.leagues.odds import game_odds

YEAR = 2024


def cpu_seconds(work: Callable[[], object], runs: int) -> float:
    return median(repeat(work, "gc.enable()", timer=process_time, repeat=runs, number=1))


def peak_megabytes(work: Callable[[], object]) -> float:
    tracemalloc.start()
    work()
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return peak / 1e6


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seasons", type=int, default=10_000)
    seasons = parser.parse_args().seasons
    random = Random(1)
    plan = real_plan(YEAR, random)
    layout, schedule = plan.layout, plan.matchups
    run = partial(forecast, layout, schedule, odds=game_odds(plan.clubs, HouseRules()), seed=1)
    print(f"first forecast, with every setup cold: {cpu_seconds(partial(run, seasons=seasons), 1):.1f} s of CPU time")
    print(f"forecast: {seasons / cpu_seconds(partial(run, seasons=seasons), 3):,.0f} seasons a second of CPU time")
    for number in (max(seasons // 10, 1), seasons):
        print(f"peak allocated for {number:,} seasons: {peak_megabytes(partial(run, seasons=number)):.1f} MB")
    for week in (1, 16):
        games = [
            replace(game, away_score=random.randrange(45), home_score=random.randrange(45))
            if game.week <= week
            else game
            for game in schedule
        ]
        for name, work in (("standings", rank), ("clinch marks", marks)):
            seconds = cpu_seconds(partial(work, layout, games, toss_seed=1), 21)
            print(f"{name} after week {week}: {seconds * 1000:.1f} ms")


if __name__ == "__main__":
    main()
