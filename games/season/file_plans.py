"""Seasons and ratings from what was read in a player's own files."""

from collections.abc import Sequence
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from games.engine.club import Club
from games.season.league import Matchup
from games.season.plan import Plan
from games.season.readers import Reading
from games.season.readers.teams import teams_year
from games.season.real_plans import playable_years, rated_so_far
from games.season.records import real_years
from games.season.schedules import fair_schedule, real_year_schedule, year_layout
from games.season.standings import Record, rank, with_records


class Ratings(Struct, frozen=True):
    records: dict[str, Record]  # by the code of the team that takes it
    left_over: list[Club]  # the file's teams that are none of those


def file_plan(reading: Reading, rng: Random, ratings: Reading | None = None) -> Plan:
    """A schedule is played as it stands. Standings get a generated one."""
    year = reading.season
    return Plan(
        clubs=rated_clubs(reading, ratings),
        layout=reading.layout,
        matchups=reading.games or tuple(_generated(reading, rng)),
        year=year,
        real=bool(year and year in playable_years() and set(reading.teams) == set(year_layout(year).teams)),
        source="file" if reading.games else "generated",
    )


def rated_clubs(reading: Reading, ratings: Reading | None = None) -> tuple[Club, ...]:
    """By the ratings file first, then by a real team's record of that year, and then by the schedule's scores."""
    clubs, year = list(reading.teams.values()), reading.season
    if reading.games:
        if year and year > real_years()[-1]:
            clubs = rated_so_far(clubs, reading.layout, reading.games)
        rows = rank(reading.layout, reading.games, toss_seed=0).teams
        clubs = with_records(clubs, {code: rows[code].record for code in reading.new_teams})
    if ratings:
        clubs = with_records(clubs, match_ratings(ratings, clubs).records)
    return tuple(replace(club, season=year or club.season) for club in clubs)


def match_ratings(ratings: Reading, clubs: Sequence[Club]) -> Ratings:
    """Each file makes up its own codes, so teams are matched by name. A name that fits two teams fits neither."""
    records: dict[str, Record] = {}
    left = list(ratings.teams.values())
    for likeness in (_title, _name, _franchise, _short_names):
        for given in list(left):
            if likeness is _franchise and given.code in ratings.new_teams:
                continue
            wanted = {given.name.casefold()} if likeness is _short_names else likeness(given)
            fits = [club for club in clubs if club.code not in records and wanted & likeness(club)]
            if len(fits) == 1:
                records[fits[0].code] = Record(given.wins, given.losses, given.ties)
                left.remove(given)
    return Ratings(records, left)


def _title(club: Club) -> set[str]:
    return {club.title.casefold()}


def _name(club: Club) -> set[str]:
    return {club.name.casefold()}


def _franchise(club: Club) -> set[str]:
    return {club.franchise}


def _short_names(club: Club) -> set[str]:
    return {name.casefold() for name in (club.title, club.nickname, club.city, club.code)}


def _generated(reading: Reading, rng: Random) -> list[Matchup]:
    year = teams_year(reading.season)
    if year and reading.layout == year_layout(year):
        return real_year_schedule(reading.season or year, rng)
    return fair_schedule(reading.layout, rng)
