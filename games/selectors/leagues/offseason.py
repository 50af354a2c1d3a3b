"""What follows a finished season: who chooses in its offseason, and the plan for the next."""

from random import Random
from typing import Literal

from msgspec.structs import replace

from games import access
from games.access import LeagueRole
from games.engine.club import Club
from games.models import League, Season
from games.nfl.real_players import roster_of
from games.nfl.sequels import sequel
from games.season.offseason.moves import roster_after
from games.season.offseason.strength import rated_after
from games.season.plan import Plan
from games.season.players.made_up import NameMaker, filled_out
from games.season.players.trading import with_someone_in_each_role
from games.selectors.leagues.roster_sources import in_league, league_roster
from games.selectors.leagues.state import SeasonState
from games.selectors.lineups import lineups_of
from games.telling.stored.roster import Lineup, Player, Roster

Ratings = Literal["offseason", "same"]


def team_to_choose_for(season: Season, role: LeagueRole) -> str:
    """A code, or "". A commissioner who manages no team chooses for the followed one, unless that has a manager."""
    codes = {club.franchise: club.code for club in season.clubs}
    if role.franchise in role.managers:
        return codes.get(role.franchise, "")
    managed = {codes.get(franchise) for franchise in role.managers}
    return season.scope.team if role.runs and season.scope.team not in managed else ""


def players_teams(season: Season) -> set[str]:
    """The codes of those that the computer does not choose for."""
    league = season.league
    commissioner = access.league_role(league.owner, league)
    managed = {club.code for club in season.clubs if club.franchise in commissioner.managers}
    return (managed | {team_to_choose_for(season, commissioner)}) - {""}


def joining_rosters(season: Season) -> dict[Club, Roster]:
    """The teams that are new next season, each with the players that it brings, under their ids in the league."""
    codes, year = {club.code for club in season.clubs}, season.year and season.year + 1
    joining = [club for club in next_clubs(season) if club.code not in codes]
    lineups = lineups_of(season.league.owner, joining)
    return {club: in_league(roster_of(lineups[club]), club, year) for club in joining}


def next_clubs(season: Season) -> tuple[Club, ...]:
    """For their names."""
    return season.changes.clubs if season.changes else season.clubs


def last_offseason_before(league: League, number: int) -> int | None:
    """The number of the season that it followed."""
    seasons = league.seasons.filter(number__lt=number, offseason__isnull=False)
    return seasons.order_by("-number").values_list("number", flat=True).first()


def is_a_dynasty(league: League) -> bool:
    """Whether its players age and retire."""
    return league.seasons.filter(offseason__isnull=False).exists()


def next_plan(state: SeasonState, ratings: Ratings, rng: Random) -> Plan:
    """The same league, with any changes that are waiting. An offseason must be over."""
    season = state.season
    clubs, changes, rosters = list(season.clubs), season.changes, {}
    joining = joining_rosters(season)
    if ratings == "offseason":
        assert season.offseason
        assert season.offseason.drafted
        clubs = rated_after(season.clubs, season.offseason)
        for team in season.offseason.teams:
            if not team.joining:
                rosters[team.code] = roster_after(team, league_roster(state, team.code))
            elif any((club.code, club.franchise) == (team.code, team.joining.franchise) for club in joining):
                rosters[team.code] = team.roster
        if changes:
            drafted = [club for club in joining if club.code in rosters]
            rated = {club.code: club for club in rated_after([*season.clubs, *drafted], season.offseason)}
            changes = replace(
                changes, clubs=tuple(rated[each.code] if each in drafted else each for each in changes.clubs)
            )
    plan = sequel(
        clubs=clubs, layout=season.layout, year=season.year, standings=state.standings, rng=rng, changes=changes
    )
    plan = replace(plan, lineups={code: Lineup(roster=roster) for code, roster in rosters.items()} | plan.lineups)
    new = {club.code: roster for club, roster in joining.items() if club.code not in rosters}
    return _with_new_rosters(plan, state, new, rng)


def _with_new_rosters(plan: Plan, state: SeasonState, joining: dict[str, Roster], rng: Random) -> Plan:
    """A team that joins, or moves on to a real year, gets no player whom another has. One with none gets some."""
    clubs, new = {club.code: club for club in plan.clubs}, dict(joining)
    for code, lineup in plan.lineups.items():
        if lineup.real:
            new[code] = in_league(roster_of(lineup), clubs[code], plan.year)
    taken: list[Player] = []
    for code in clubs.keys() - new.keys():
        taken += plan.lineups[code].roster if code in plan.lineups else league_roster(state, code)
    lineups, ids = dict(plan.lineups), {player.id for player in taken}
    for code, roster in new.items():
        free = [player for player in roster if player.id not in ids]
        if taken and (not roster or len(free) < len(roster)):
            maker = NameMaker(rng, (player.name for player in taken))
            lineups[code] = Lineup(roster=filled_out(with_someone_in_each_role(free), maker))
    return replace(plan, lineups=lineups)
