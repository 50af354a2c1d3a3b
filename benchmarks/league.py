"""A 32-team season played and saved, and every league page with 10 and with 100 such seasons stored.

The two leagues have a database each, and their pages are asked for in turn, so that noise falls on both alike.
"""

import benchmarks.scratch  # noqa: F401

# isort: split

import argparse
import shutil
from collections.abc import Callable
from pathlib import Path
from random import Random
from statistics import median
from time import perf_counter, process_time

from django.conf import settings
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from games.management.base import progress, table
from games.models import League
from games.nfl.plans import real_plan
from games.nfl.sequels import sequel
from games.season.plan import Scope
from games.selectors.leagues.lookup import latest_season
from games.selectors.leagues.state import season_state
from games.services.leagues.create import create_league, start_next_season
from games.services.leagues.play import Stretch, play_on
from hmf.accounts.identity import local_player

FEW = 10
ROUNDS, REQUESTS = 5, 3
SCOPE = Scope(team="DET")
PAGES = {
    "league": "",
    "league-print": "",
    "league-standings": "",
    "league-playoffs": "",
    "league-forecast": "",
    "league-reality": "?season=1",
    "league-leaders": "",
    "league-players": "",
    "league-awards": "",
    "league-player": "?player=5636",  # Detroit's passer, who plays in every season
    "league-player-records": "?span=career",
    "league-roster": "?team=DET",
    "league-history": "",
    "league-records": "",
    "league-team": "?team=DET",
    "league-rivalry": "?team=DET&against=GB",
    "league-settings": "",
}


def play(league: League, stretch: Stretch, rng: Random) -> None:
    season = latest_season(league)
    play_on(owner=league.owner, season_id=season.pk, version=season.version, stretch=stretch, rng=rng)


def next_season(league: League, rng: Random) -> None:
    season = latest_season(league)
    plan = sequel(
        clubs=season.clubs,
        layout=season.layout,
        year=season.year,
        standings=season_state(season).standings,
        rng=rng,
    )
    start_next_season(owner=league.owner, season_id=season.pk, version=season.version, plan=plan, scope=SCOPE)


def timed(work: Callable[[], object]) -> tuple[float, float]:
    """Seconds of CPU time, and by the clock."""
    cpu, wall = process_time(), perf_counter()
    work()
    return process_time() - cpu, perf_counter() - wall


def keep_database(name: str) -> Path:
    connection.close()
    return Path(shutil.copy(connection.settings_dict["NAME"], settings.HMF_DATA_DIR / name))


def build(seasons: int) -> tuple[League, list[Path]]:
    """A league's databases after few seasons and after many, with its latest season at the playoffs."""
    rng, databases, times = Random(1), [], []
    league = create_league(owner=local_player(), name="Benchmark", plan=real_plan(2024, rng), scope=SCOPE, rng=rng)
    with progress(seasons, "season") as bar:
        for number in range(1, seasons + 1):
            if number in (FEW, seasons):
                play(league, "playoffs", rng)
                databases.append(keep_database(f"{number}.sqlite3"))
                play(league, "end", rng)
            else:
                times.append(timed(lambda: play(league, "end", rng)))
            next_season(league, rng)
            bar.update()
    cpu, wall = (median(column) for column in zip(*times, strict=True))
    print(f"285 games played and saved: {cpu:.2f} s of CPU time, {wall:.2f} s by the clock (medians of {len(times)})")
    print(f"database with {seasons} seasons: {databases[-1].stat().st_size / 1e6:.0f} MB\n")
    return league, databases


def measure(url: str, databases: list[Path]) -> list[tuple[float, int]]:
    """For each database, the median CPU time in milliseconds and the number of queries."""
    client = Client(headers={"Host": "localhost"})
    times: dict[Path, list[float]] = {path: [] for path in databases}
    queries = {}
    for path in databases * ROUNDS:
        connection.close()
        connection.settings_dict["NAME"] = path
        with CaptureQueriesContext(connection) as captured:
            assert client.get(url).status_code == 200
        queries[path] = len(captured)
        times[path] += [timed(lambda: client.get(url))[0] for _ in range(REQUESTS)]
    return [(1000 * median(times[path]), queries[path]) for path in databases]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seasons", type=int, default=100, help=f"more than {FEW}")
    seasons = max(parser.parse_args().seasons, FEW + 1)
    league, databases = build(seasons)
    urls = {name: reverse(name, args=[league.pk]) + query for name, query in PAGES.items()}
    urls |= {"league, a full week": f"{urls['league']}?week=18", "leagues": reverse("leagues")}
    urls["league-players, a full table"] = f"{urls['league-players']}?table=scoring"
    rows = []
    for name, url in urls.items():
        (few, few_queries), (many, many_queries) = measure(url, databases)
        rows.append((name, f"{few:.1f}", f"{many:.1f}", f"{many / few:.2f}", few_queries, many_queries))
    print(table(("Page", f"ms, {FEW}", f"ms, {seasons}", "Ratio", f"Queries, {FEW}", f"Queries, {seasons}"), rows))


if __name__ == "__main__":
    main()
