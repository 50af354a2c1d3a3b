"""Seasons and ratings from what was read in a player's own files."""

from collections.abc import Sequence
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from games.engine.club import Club
from games.nfl.plans import playable_years, rated_so_far
from games.nfl.schedules import real_year_schedule, year_layout
from games.nfl.teams import real_years
from games.readers.cells.reading import Reading
from games.readers.cells.real_names import folded
from games.readers.clubs.teams import teams_year
from games.season.league import Matchup
from games.season.plan import Plan
from games.season.ratings import league_scoring, record_of, scored_records, with_records
from games.season.schedules import fair_schedule
from games.season.standings import Record, rank

_UNTRIED = Record(8, 8, 0)  # a new team with no results


class Ratings(Struct, frozen=True):
    records: dict[str, Record]  # by the code of the team that takes it
    left_over: list[Club]  # the file's teams that are none of those
    left_out: list[Club]  # the teams that take none


def file_plan(reading: Reading, rng: Random, ratings: Reading | None = None) -> Plan:
    """A schedule is played as it stands. Standings get a generated one."""
    year = reading.season
    return Plan(
        clubs=rated_clubs(reading, ratings),
        layout=reading.layout,
        matchups=reading.games or tuple(_generated(reading, rng)),
        year=year,
        real=_is_real(reading),
        source="file" if reading.games else "generated",
    )


def rated_clubs(reading: Reading, ratings: Reading | None = None) -> tuple[Club, ...]:
    """By the ratings file first, then by a real team's record of that year, and then by the schedule's scores."""
    year = reading.season
    clubs = [
        club if club.code in reading.other_years else replace(club, season=year or club.season)
        for club in _clubs(reading)
    ]
    if reading.games:
        if year and year > real_years()[-1]:
            this_years = [club for club in clubs if club.code not in reading.other_years]
            so_far = {club.code: club for club in rated_so_far(this_years, reading.layout, reading.games)}
            clubs = [so_far.get(club.code, club) for club in clubs]
        records = scored_records(rank(reading.layout, reading.games, toss_seed=0))
        clubs = with_records(clubs, {code: records.get(code, _UNTRIED) for code in reading.new_teams})
    if ratings:
        clubs = with_records(clubs, match_ratings(ratings, clubs).records)
    return tuple(clubs)


def match_ratings(ratings: Reading, clubs: Sequence[Club]) -> Ratings:
    """Each file makes up its own codes, so teams are matched by name. A name that fits two teams fits neither."""
    records: dict[str, Record] = {}
    left = _clubs(ratings)
    for likeness in (_title, _name, _franchise, _short_names):
        for given in list(left):
            if likeness is _franchise and given.code in ratings.new_teams:
                continue
            wanted = {folded(given.name)} if likeness is _short_names else likeness(given)
            fits = [club for club in clubs if club.code not in records and wanted & likeness(club)]
            if len(fits) == 1:
                records[fits[0].code] = record_of(given)
                left.remove(given)
    left_out = [club for club in clubs if club.code not in records]
    return Ratings(records, left, sorted(left_out, key=lambda club: club.name))


def _is_real(reading: Reading) -> bool:
    year = reading.season
    if not year or year not in playable_years() or reading.other_years:
        return False
    return set(reading.teams) == set(year_layout(year).teams)


def _clubs(reading: Reading) -> list[Club]:
    """Where standings give points, their teams are the league that those are measured against."""
    clubs = list(reading.teams.values())
    scoring = league_scoring(clubs)
    return [
        club if club.points_for is None or club.league_scoring else replace(club, league_scoring=scoring)
        for club in clubs
    ]


def _title(club: Club) -> set[str]:
    return {folded(club.title)}


def _name(club: Club) -> set[str]:
    return {folded(club.name)}


def _franchise(club: Club) -> set[str]:
    return {club.franchise}


def _short_names(club: Club) -> set[str]:
    return {folded(name) for name in (club.title, club.nickname, club.city, club.code)}


def _generated(reading: Reading, rng: Random) -> list[Matchup]:
    year = teams_year(reading.season)
    if year and reading.layout == year_layout(year):
        return real_year_schedule(reading.season or year, rng)
    return fair_schedule(reading.layout, rng)
