"""The real schedules: downloaded once, and kept in the data folder. Never call these inside a transaction."""

from dataclasses import dataclass
from functools import partial
from pathlib import Path
from random import Random
from time import time

from django.conf import settings

from games.errors import InputError
from games.nfl.completeness import check_whole, has_every_result
from games.nfl.download import fetch
from games.nfl.plans import real_plan
from games.readers import Choices, Form, read_file
from games.season.league import Matchup
from games.season.plan import Plan
from games.words import counted
from hmf.serving import pool

SECONDS = 20
_FIRST_NFLVERSE_YEAR = 1999
_DAY = 24 * 3600
_HOSTED_REST = 600  # seconds after a download in which a hosted site's visitors cannot cause another

Games = tuple[Matchup, ...]


@dataclass(frozen=True)
class Publisher:
    name: str
    form: Form
    url: str
    path: Path  # of our copy

    @property
    def age(self) -> float:
        """Of our copy, in seconds."""
        return time() - self.path.stat().st_mtime


def publisher_of(year: int) -> Publisher:
    folder = settings.HMF_DATA_DIR
    if year < _FIRST_NFLVERSE_YEAR:
        url = settings.HMF_EARLY_SCHEDULE_URL
        return Publisher("FiveThirtyEight", Form.FIVETHIRTYEIGHT, url, folder / "early-games.csv")
    return Publisher("nflverse", Form.NFLVERSE, settings.HMF_SCHEDULE_URL, folder / "games.csv")


def plan_real_year(year: int, rng: Random, *, download: bool) -> tuple[Plan, str]:
    """The plan, and what went wrong if the real schedule was asked for and an old or a generated one took its place."""
    if not download:
        return real_plan(year, rng), ""
    publisher = publisher_of(year)
    kept = kept_games(year)
    if kept and (has_every_result(year, kept) or publisher.age < _DAY):
        return real_plan(year, rng, kept), ""
    try:
        return real_plan(year, rng, _fresh_games(publisher, year)), ""
    except InputError as error:
        return real_plan(year, rng, kept or None), str(error)


def stand_in_notice(plan: Plan, problem: str) -> str:
    """For a season that has been started in spite of a problem from `plan_real_year`."""
    if plan.source == "generated" or plan.year is None:
        return f"{problem} This season has a generated schedule instead."
    age = counted(int(publisher_of(plan.year).age // _DAY), "day")
    return f"{problem} This season starts from our copy, which is {age} old."


def latest_games(year: int) -> Games:
    publisher = publisher_of(year)
    kept = kept_games(year) if settings.HMF_URL else ()
    if kept and publisher.age < _HOSTED_REST:
        return kept
    return _fresh_games(publisher, year)


def kept_games(year: int) -> Games:
    """From our copy, with no download. Empty where that is missing, damaged, cut off or older than that season."""
    publisher = publisher_of(year)
    try:
        return read_games(publisher, year, publisher.path.read_bytes())
    except (OSError, InputError):
        return ()


def read_games(publisher: Publisher, year: int, body: bytes) -> Games:
    """Refuses a file that is not this publisher's, or does not have the whole of that year's schedule."""
    problem = f"What arrived is not {publisher.name}'s schedule file with the whole of {year}."
    try:
        reading = read_file(body, season=year, choices=Choices(despite_doubts=True))  # there is no player to ask
        if reading.form is not publisher.form:
            raise InputError(f"It has another form ({reading.form}).")
        check_whole(year, reading.games)
    except InputError as error:
        raise InputError(f"{problem} {error}") from error
    return reading.games


def _fresh_games(publisher: Publisher, year: int) -> Games:
    if "offline" in (settings.HMF_SCHEDULE_URL, publisher.url):
        raise InputError("The real schedule could not be downloaded, because this site is set to stay offline.")
    with pool.waiting():
        return fetch(publisher.url, publisher.path, seconds=SECONDS, read=partial(read_games, publisher, year))
