"""A generated schedule for a real year. The same random state always gives the same one."""

from collections.abc import Mapping
from random import Random

from games.nfl.formula import FIRST_FORMULA_YEAR, formula_schedule
from games.nfl.teams import nearest_on_record, real_layout, real_season
from games.season.league import Layout, Matchup
from games.season.schedules import fair_schedule
from games.season.schedules.fair import two_leagues_schedule


def year_layout(year: int) -> Layout:
    """A real year's layout. Years still to come keep the latest one."""
    return real_layout(nearest_on_record(year))


def real_year_schedule(year: int, rng: Random, ranks: Mapping[str, int] | None = None) -> list[Matchup]:
    """A regular season for that year's teams: by the league's formula from 2003, and a fair one before.

    `ranks` gives the previous season's places in the divisions, by team code or franchise, in place of the real ones.
    """
    if year_layout(year).rules.afl:
        games = {team.division[:3]: team.club.games for team in real_season(year).values()}
        return two_leagues_schedule(year_layout(year), games, rng)
    if year < FIRST_FORMULA_YEAR:
        return fair_schedule(year_layout(year), rng)
    return formula_schedule(year, rng, ranks or {})
