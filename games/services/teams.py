"""A player's own teams."""

from games.engine.club import Club
from games.errors import InputError
from games.models import Team
from games.services.writing import writing_for
from hmf.accounts.models import User


def save_team(*, owner: User, club: Club, team_id: str | None = None) -> Team:
    """Make a team, or change one. Games and seasons keep the team as it was when they started."""
    with writing_for(owner):
        teams = {team.pk: team for team in Team.objects.filter(owner=owner)}
        team = teams.pop(team_id, None) if team_id else Team(owner=owner)
        if team is None:
            raise InputError("That team has been deleted.")
        if any(other.club.title.casefold() == club.title.casefold() for other in teams.values()):
            raise InputError(f"You already have a team called {club.title}. Change its name or its year.")
        team.club = club
        team.save()
    return team


def delete_team(*, owner: User, team: Team) -> None:
    with writing_for(owner):
        Team.objects.filter(owner=owner, pk=team.pk).delete()
