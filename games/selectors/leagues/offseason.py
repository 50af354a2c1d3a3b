"""What follows a finished season: who chooses in its offseason, and the plan for the next."""

from random import Random
from typing import Literal

from msgspec.structs import replace

from games.access import LeagueRole
from games.engine.club import Club
from games.models import League, Season
from games.nfl.sequels import sequel
from games.season.offseason.signings import roster_after
from games.season.offseason.strength import rated_after
from games.season.plan import Plan
from games.selectors.leagues.roster_sources import league_roster
from games.selectors.leagues.state import SeasonState
from games.telling.stored.roster import Lineup

Ratings = Literal["offseason", "replay", "same"]


def team_to_choose_for(season: Season, role: LeagueRole) -> str:
    """A code, or "". A commissioner who manages no team chooses for the followed one, unless that has a manager."""
    codes = {club.franchise: club.code for club in season.clubs}
    if role.franchise in role.managers:
        return codes.get(role.franchise, "")
    managed = {codes.get(franchise) for franchise in role.managers}
    return season.scope.team if role.runs and season.scope.team not in managed else ""


def next_clubs(season: Season) -> tuple[Club, ...]:
    """For their names."""
    return season.changes.clubs if season.changes else season.clubs


def last_offseason_before(league: League, number: int) -> int | None:
    """The number of the season that it followed."""
    seasons = league.seasons.filter(number__lt=number, offseason__isnull=False)
    return seasons.order_by("-number").values_list("number", flat=True).first()


def next_plan(state: SeasonState, ratings: Ratings, rng: Random) -> Plan:
    """The same league, with any changes that are waiting. An offseason's draft must have been held."""
    season = state.season
    clubs, lineups = list(season.clubs), {}
    rerated: tuple[str, ...] = ()
    if ratings == "replay":
        rerated = (season.scope.team,) if season.scope.alone else season.layout.teams
    elif ratings == "offseason":
        assert season.offseason
        assert season.offseason.drafted
        clubs = rated_after(season.clubs, season.offseason)
        for team in season.offseason.teams:
            lineups[team.code] = Lineup(roster=roster_after(league_roster(state, team.code), team))
    plan = sequel(
        clubs=clubs,
        layout=season.layout,
        year=season.year,
        standings=state.standings,
        rerated=rerated,
        rng=rng,
        changes=season.changes,
    )
    return replace(plan, lineups=lineups | plan.lineups)
