"""The season after a replay: the same teams, divisions and length, but for any changes that were asked for."""

from collections.abc import Sequence
from random import Random

from msgspec.structs import replace

from games.engine.club import Club
from games.nfl.formula import FIRST_FORMULA_YEAR
from games.nfl.moving_on import changed_clubs
from games.nfl.plans import playable_years
from games.nfl.schedules import real_year_schedule, year_layout
from games.nfl.teams import nearest_on_record, real_season, real_years
from games.season.changes import LeagueChanges
from games.season.league import Layout, Matchup
from games.season.plan import Plan
from games.season.schedules import fair_schedule
from games.season.standings import Standings

_CYCLE = 12  # years until the formula's opponents come round again
_LAST_YEAR = 9999


def sequel(
    *,
    clubs: Sequence[Club],
    layout: Layout,
    year: int | None,
    standings: Standings,
    rng: Random,
    changes: LeagueChanges | None = None,
) -> Plan:
    next_year = year + 1 if year and year < _LAST_YEAR else None

    def moved_on(club: Club) -> Club:
        return replace(club, season=next_year) if year and club.season == year else club

    plan = Plan(clubs=tuple(map(moved_on, clubs)), layout=_a_year_on(layout, next_year), matchups=(), year=next_year)
    if changes:
        changed, lineups = changed_clubs(changes, last=clubs, rated=plan.clubs)
        plan = replace(plan, clubs=changed, layout=changes.layout, lineups=lineups)
    matchups = []
    if next_year and _groups(plan.layout) == _groups(layout):
        ranks = {club.franchise: standings.teams[club.code].division_rank for club in clubs}
        matchups = _by_formula(clubs, plan.layout, next_year, ranks, rng)
    return replace(plan, matchups=tuple(matchups or fair_schedule(plan.layout, rng)))


def _a_year_on(layout: Layout, year: int | None) -> Layout:
    """A replay follows the real league's tiebreakers and home fields, for as long as it has that league's shape."""
    if not year or layout.year != year - 1:
        return layout
    real = year_layout(year)
    same_divisions = [each.name for each in real.divisions] == [each.name for each in layout.divisions]
    return layout.in_year(year) if same_divisions and real.playoff_teams == layout.playoff_teams else layout


def next_real_year(clubs: Sequence[Club], year: int | None) -> int | None:
    """The real season that can follow, for a league of NFL teams."""
    franchises = {team.club.franchise for team in real_season(real_years()[-1]).values()}
    if year and year + 1 in playable_years() and all(club.franchise in franchises for club in clubs):
        return year + 1
    return None


def _by_formula(clubs: Sequence[Club], layout: Layout, year: int, ranks: dict[str, int], rng: Random) -> list[Matchup]:
    """Empty unless the league has the NFL's divisions. One that stays at 16 games goes back round the cycle."""
    while year >= FIRST_FORMULA_YEAR and year_layout(year).games != layout.games:
        year -= _CYCLE
    if year < FIRST_FORMULA_YEAR:
        return []
    ours = {club.franchise: club.code for club in clubs}
    codes = {code: ours.get(team.club.franchise, "") for code, team in real_season(nearest_on_record(year)).items()}
    real = {frozenset(codes[code] for code in division.teams) for division in year_layout(year).divisions}
    if real != _groups(layout):
        return []
    schedule = real_year_schedule(year, rng, ranks)
    return [replace(game, away=codes[game.away], home=codes[game.home]) for game in schedule]


def _groups(layout: Layout) -> set[frozenset[str]]:
    return {frozenset(division.teams) for division in layout.divisions}
