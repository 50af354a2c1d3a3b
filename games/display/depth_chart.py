"""A roster as a depth chart, and where it came from."""

from dataclasses import dataclass

from games.engine.club import Club
from games.nfl.real_players import roster_year
from games.season.players.roster_lines import ROLES
from games.telling.stored.roster import Lineup, Player, Role, Roster

ROLE_NAMES: dict[Role, str] = {
    "coach": "Coach",
    "passer": "Passers",
    "rusher": "Rushers",
    "receiver": "Receivers",
    "kicker": "Kickers",
    "punter": "Punters",
    "returner": "Returners",
    "sacker": "Pass rushers",
    "interceptor": "Interceptors",
}


@dataclass(frozen=True)
class RosterPlace:
    player: Player
    plays: int  # per cent of his role's, as is the next
    scores: int


def depth_chart(roster: Roster) -> dict[Role, list[RosterPlace]]:
    """The roles that have anyone, each with its busiest man first."""
    chart = {}
    for role in ROLES:
        men = [(player, share) for player in roster for share in player.shares if share.role == role]
        plays, scores = sum(share.plays for _, share in men) or 1, sum(share.scores for _, share in men) or 1
        found = [
            RosterPlace(player, round(100 * share.plays / plays), round(100 * share.scores / scores))
            for player, share in men
        ]
        if found:
            chart[role] = sorted(found, key=lambda place: -place.plays)
    return chart


def borrowed_note(club: Club, lineup: Lineup) -> str:
    """Empty unless these are the real players of another year than the team's."""
    year = lineup.real.partition("-")[0]
    if not year or not club.season or year == str(club.season):
        return ""
    if club.season > roster_year(club.season):
        return f"There is no table of {club.season} players yet, so the real players of {year} stand in."
    return f"The real players of {year} have been kept for {club.season}."
