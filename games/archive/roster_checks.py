"""Checks on rosters: that each is one which could have been made on a site."""

from games.archive.faults import require
from games.archive.format import SeasonEntry, TeamEntry
from games.nfl.real_players import real_roster
from games.season.players.roster_lines import roster_key
from games.telling.stored.roster import Lineup, Player


def check_team_roster(team: TeamEntry) -> None:
    require(team.club.roster_key == roster_key(team.lineup), "Its roster is not the one that was exported with it.")
    if team.lineup:
        check_lineup(team.lineup)


def check_season_rosters(season: SeasonEntry) -> None:
    require(season.lineups.keys() <= set(season.layout.teams), "It has a roster for a team that is not in it.")
    for trade in season.trades:
        require(len(set(trade.teams) & set(season.layout.teams)) == 2, "A trade is not between two of its teams.")
    for lineup in season.lineups.values():
        check_lineup(lineup)


def check_lineup(lineup: Lineup) -> None:
    require(
        not lineup.real or (real_roster(lineup.real) and not lineup.roster), "A real roster that it names is unknown."
    )
    require(not lineup.starter, "A roster names a starter, as only a game's can.")
    require(len({player.id for player in lineup.roster}) == len(lineup.roster), "A roster lists one player twice.")
    for player in lineup.roster:
        check_roles(player)


def check_roles(player: Player) -> None:
    roles = [share.role for share in player.shares]
    require(roles and len(set(roles)) == len(roles), "A player has no role, or the same role twice.")
