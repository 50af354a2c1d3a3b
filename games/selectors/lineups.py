"""The men whom a team brings to a game or to a new season."""

from collections.abc import Iterable

from games.engine.club import Club
from games.models import Team
from games.nfl.real_players import real_key
from games.season.players.made_up import open_roles
from games.telling.stored.roster import Lineup
from hmf.accounts.models import User


def team_lineup(team: Team) -> Lineup:
    return team.lineup or Lineup(real=real_key(team.club))


def lineups_of(owner: User, clubs: Iterable[Club]) -> dict[Club, Lineup]:
    """For teams that the owner has picked. It asks the database only if one has a roster of its own."""
    clubs, own = list(clubs), {}
    if any(club.roster_key for club in clubs):
        own = {team.club.roster_key: team.lineup for team in Team.objects.filter(owner=owner) if team.lineup}
    return {club: own.get(club.roster_key) or Lineup(real=real_key(club)) for club in clubs}


def can_be_made_up(club: Club, lineup: Lineup) -> bool:
    """Whether it is an invented team with a role to fill. A real team never gets a made-up name."""
    return not real_key(club) and not lineup.real and bool(open_roles(lineup.roster))
