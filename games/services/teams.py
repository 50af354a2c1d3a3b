"""A player's own teams."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from msgspec.structs import replace

from games.archive.comparing import team_fingerprint, with_earlier
from games.engine.club import Club
from games.errors import InputError
from games.models import Team
from games.nfl.real_players import real_key, real_roster, roster_of
from games.season.players.made_up import NameMaker, filled_out
from games.season.players.roster_lines import RosterLine, roster_from, roster_key, same_roster
from games.selectors.archive import team_entry
from games.selectors.lineups import can_be_made_up, team_lineup
from games.services import writing
from games.services.writing import writing_for
from games.telling.stored.roster import Lineup
from hmf.accounts.models import User

_DELETED = "That team has been deleted."


def save_team(*, owner: User, club: Club, team_id: str | None = None, lineup: Lineup | None = None) -> Team:
    """Make a team, or change one. Games and seasons keep the team as it was when they started.

    It keeps its roster unless it is given a `lineup`.
    """
    with writing_for(owner):
        teams = {team.pk: team for team in Team.objects.filter(owner=owner)}
        team = teams.pop(team_id, None) if team_id else Team(owner=owner)
        if team is None:
            raise InputError(_DELETED)
        if any(other.club.title.casefold() == club.title.casefold() for other in teams.values()):
            raise InputError(f"You already have a team called {club.title}. Change its name or its year.")
        if team_id:
            _remember(team)
        team.lineup = lineup or team.lineup
        team.club = replace(club, roster_key=roster_key(team.lineup))
        team.save()
    return team


def set_team_roster(*, owner: User, team_id: str, lines: Sequence[RosterLine]) -> None:
    with _changing_roster(owner, team_id) as team:
        before = roster_of(team_lineup(team))
        roster = roster_from(lines, before, writing.server_dice(), real_roster(real_key(team.club)))
        if not same_roster(roster, before):
            team.lineup = Lineup(roster=roster)


def make_up_team_roster(*, owner: User, team_id: str) -> None:
    """Fill the empty roles of an invented team."""
    with _changing_roster(owner, team_id) as team:
        lineup = team_lineup(team)
        if can_be_made_up(team.club, lineup):
            maker = NameMaker(writing.server_dice(), (player.name for player in lineup.roster))
            team.lineup = Lineup(roster=filled_out(lineup.roster, maker))


def use_real_team_roster(*, owner: User, team_id: str) -> None:
    with _changing_roster(owner, team_id) as team:
        if key := real_key(team.club):
            team.lineup = Lineup(real=key)


@contextmanager
def _changing_roster(owner: User, team_id: str) -> Iterator[Team]:
    with writing_for(owner):
        team = Team.objects.filter(owner=owner, pk=team_id).first()
        if team is None:
            raise InputError(_DELETED)
        _remember(team)
        yield team
        if team.lineup:
            team.club = replace(team.club, roster_key=roster_key(team.lineup))
            team.save()


def _remember(team: Team) -> None:
    """So that an import knows the team as it is now for an earlier state of it."""
    team.earlier = with_earlier(team.earlier, team_fingerprint(team_entry(team)))


def delete_team(*, owner: User, team: Team) -> None:
    with writing_for(owner):
        Team.objects.filter(owner=owner, pk=team.pk).delete()
