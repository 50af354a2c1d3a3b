"""Checks on what follows a season: its offseason, and the changes that wait for the next."""

from collections.abc import Collection, Sequence

from msgspec.structs import replace

from games.archive.faults import require
from games.archive.format import SeasonEntry
from games.archive.roster_checks import check_lineup, check_roles
from games.archive.season_checks import check_season
from games.season.changes import LeagueChanges
from games.season.league import Matchup
from games.season.offseason.facts import Offseason, TeamOffseason
from games.season.offseason.strength import STRENGTH_LIMIT
from games.season.plan import Scope
from games.telling.stored.roster import Lineup


def check_what_follows(season: SeasonEntry, games: Sequence[Matchup], *, latest: bool) -> None:
    if season.offseason:
        require(all(game.played for game in games), "It has an offseason, though it is unfinished.")
        _check_offseason(season.offseason, season.layout.teams)
        require(latest or season.offseason.drafted, "Its draft was never held, though a later season has begun.")
    if season.changes:
        _check_changes(season.changes, season)


def _check_offseason(offseason: Offseason, codes: Sequence[str]) -> None:
    staying = sorted(team.code for team in offseason.teams if not team.joining)
    everyone = {team.code for team in offseason.teams}
    require(
        staying == sorted(codes) and len(everyone) == len(offseason.teams), "Its offseason is not of its own teams."
    )
    require(len({(bool(team.roster), bool(team.played)) for team in offseason.teams}) == 1, "Its draft is incomplete.")
    require(offseason.drafted or offseason.is_half_rolled or offseason.turns, "Its draft is incomplete.")
    for arrival in (*offseason.market, *(each for team in offseason.teams for each in team.arrivals)):
        require(arrival.came_from in ("", *everyone), "A newcomer comes from no known team.")
        check_roles(arrival.player)
    for prospect in offseason.prospects:
        check_roles(prospect.player)
    for team in offseason.teams:
        _check_team(team, everyone)


def _check_team(team: TeamOffseason, codes: Collection[str]) -> None:
    strengths = (team.before, *(move.change for move in team.moves))
    parts = (team.form, *(each.offense for each in strengths), *(each.defense for each in strengths))
    require(max(map(abs, parts)) <= STRENGTH_LIMIT, "A team's strength is out of range.")
    check_lineup(Lineup(roster=team.roster))
    require(
        {player.id for player in team.roster} >= set(team.free), "A player who is free to leave is not on his team."
    )
    require(not team.offer or team.offer.team in codes, "An offer comes from no known team.")
    require(len({each.player.id for each in team.arrivals}) == len(team.arrivals), "A newcomer joins one team twice.")
    for departure in team.departures:
        require(departure.player or departure.job, "A departure is from no known job.")
        if departure.player:
            check_roles(departure.player)


def _check_changes(changes: LeagueChanges, season: SeasonEntry) -> None:
    """The league that they make must be one that a season could have."""
    check_season(
        replace(season, clubs=changes.clubs, layout=changes.layout, real=False, scope=Scope(), real_playoffs=())
    )
    codes = {club.franchise: club.code for club in season.clubs}
    for club in changes.clubs:
        is_new = club.franchise not in codes and club.code not in codes.values()
        require(is_new or codes.get(club.franchise) == club.code, "Its changes mix up two of its teams.")
    require(set(changes.moving_on) <= set(codes.values()), "A team that is to move on is not one of its own.")
