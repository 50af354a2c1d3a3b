"""nflverse's schedule file: downloaded once, and kept in the data folder. Never call these inside a transaction."""

from pathlib import Path
from random import Random
from time import time

from django.conf import settings

from games.errors import InputError
from games.season.download import fetch
from games.season.league import Matchup
from games.season.plan import Plan
from games.season.readers import read_file
from games.season.real_plans import real_plan
from games.season.schedules import year_layout

FIRST_DOWNLOAD_YEAR = 1999
SECONDS = 20
_HOSTED_REST = 600  # seconds after a download in which a hosted site's visitors cannot cause another


def plan_real_year(year: int, rng: Random, *, download: bool) -> tuple[Plan, str]:
    """The plan, and a notice if the real schedule was asked for and a generated one has taken its place."""
    if not download or year < FIRST_DOWNLOAD_YEAR:
        return real_plan(year, rng), ""
    try:
        return real_plan(year, rng, real_games(year)), ""
    except InputError as error:
        return real_plan(year, rng), f"{error} This season has a generated schedule instead."


def real_games(year: int, *, refresh: bool = False) -> tuple[Matchup, ...]:
    path: Path = settings.HMF_DATA_DIR / "games.csv"
    if path.exists():
        try:
            if not refresh or (settings.HMF_URL and time() - path.stat().st_mtime < _HOSTED_REST):
                return _read(path, year)
        except InputError:
            pass  # the kept file is damaged, or older than that season
    if settings.HMF_SCHEDULE_URL == "offline":
        raise InputError("The real schedule could not be downloaded, because this site is set to stay offline.")
    fetch(settings.HMF_SCHEDULE_URL, path, seconds=SECONDS)
    return _read(path, year)


def _read(path: Path, year: int) -> tuple[Matchup, ...]:
    reading = read_file(path.read_bytes(), season=year)
    if set(reading.teams) != set(year_layout(year).teams):
        raise InputError(f"The downloaded schedule's teams are not those of {year}.")
    return reading.games
