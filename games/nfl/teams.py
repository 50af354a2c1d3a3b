"""Every real team-season since 1960, and the shape of each real season."""

import csv
from functools import cache
from itertools import groupby
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from games.engine.club import Club
from games.engine.tables import TABLES, read_table
from games.errors import InputError
from games.season.league import Division, Layout
from games.season.ratings import league_scoring

_COMPASS = ("East", "Capitol", "Century", "Coastal", "North", "Central", "South", "West")


class TeamSeason(Struct, frozen=True, kw_only=True):
    club: Club
    year: int
    division: str
    division_rank: int | None  # known from 2002
    seed: int | None
    finish: str

    @property
    def points_for(self) -> int:
        return self.club.points_for or 0

    @property
    def points_against(self) -> int:
        return self.club.points_against or 0

    @property
    def key(self) -> str:
        """Names this team-season in forms and addresses, as in "1985-CHI"."""
        return f"{self.year}-{self.club.code}"


@cache
def team_seasons() -> dict[str, TeamSeason]:
    """All of them by key, oldest first."""
    colours = read_table("teams/colours.toml")
    with (TABLES / "teams" / "records.csv").open(encoding="utf-8", newline="") as file:
        teams = [_team_season(row, colours) for row in csv.DictReader(file)]
    found = {}
    for _, of_one_league in groupby(teams, lambda team: (team.year, team.division.startswith("AFL"))):
        league = list(of_one_league)
        scoring = league_scoring(team.club for team in league)
        for team in league:
            found[team.key] = replace(team, club=replace(team.club, league_scoring=scoring))
    return found


@cache
def aliases() -> dict[str, Any]:
    """Other ways of writing each franchise, and some cities."""
    return read_table("teams/aliases.toml")


@cache
def real_years() -> range:
    years = [team.year for team in team_seasons().values()]
    return range(min(years), max(years) + 1)


def nearest_on_record(year: int) -> int:
    """A year still to come has the teams and divisions of the latest one."""
    return min(year, real_years()[-1])


@cache
def real_season(year: int) -> dict[str, TeamSeason]:
    """One year's teams by code."""
    years = real_years()
    if year not in years:
        raise InputError(f"There is no {year} season here: the real seasons run from {years[0]} to {years[-1]}.")
    return {team.club.code: team for team in team_seasons().values() if team.year == year}


@cache
def real_layout(year: int) -> Layout:
    teams = real_season(year)
    names = sorted({team.division for team in teams.values()}, key=lambda name: (name[:3], _COMPASS.index(name[4:])))
    divisions = tuple(
        Division(name, name[:3], tuple(sorted(code for code, team in teams.items() if team.division == name)))
        for name in names
    )
    games = max(team.club.wins + team.club.losses + team.club.ties for team in teams.values())
    return Layout(divisions, games, 0).in_year(year)


def _team_season(row: dict[str, str], colours: dict[str, Any]) -> TeamSeason:
    primary, secondary = colours["franchises"][row["franchise"]]
    for first, last, *worn in colours["earlier"].get(row["franchise"], ()):
        if first <= int(row["season"]) <= last:
            primary, secondary = worn
    club = Club(
        code=row["team"],
        city=row["city"],
        nickname=row["nickname"],
        franchise=row["franchise"],
        season=int(row["season"]),
        primary=primary,
        secondary=secondary,
        wins=int(row["wins"]),
        losses=int(row["losses"]),
        ties=int(row["ties"]),
        points_for=int(row["points_for"]),
        points_against=int(row["points_against"]),
    )
    return TeamSeason(
        club=club,
        year=int(row["season"]),
        division=row["division"],
        division_rank=int(row["division_rank"]) if row["division_rank"] else None,
        seed=int(row["seed"]) if row["seed"] else None,
        finish=row["finish"],
    )
