"""A commissioner who manages a team follows that team. The caller holds the league's lock."""

from msgspec.structs import replace

from games import access
from games.models import Invitation, League, Member, Season
from games.selectors.leagues.lookup import latest_season
from games.services.leagues.earlier_states import remembering_settings
from games.services.seats import reseat


def after_change_of_managers(league: League) -> None:
    _follow_own_team(league, latest_season(league))
    reseat(league)


def after_change_of_season(league: League, season: Season) -> None:
    """While no friend has a team, the commissioner may follow any other, and it becomes theirs."""
    if access.managers_of(league):
        _follow_own_team(league, season)
    elif commissioner := _managing_commissioner(league):
        team = team_to_keep(league, season)
        if team != commissioner.franchise:
            Member.objects.filter(pk=commissioner.pk).update(franchise=team)
            reseat(league)


def team_to_keep(league: League, season: Season) -> str:
    """The followed team's franchise, unless that is about to retire or is on offer to a friend."""
    followed = next((club.franchise for club in season.clubs if club.code == season.scope.team), "")
    on_offer = league.invitations.filter(franchise=followed, state=Invitation.State.OPEN).exists()
    return "" if on_offer or followed in season.retiring else followed


def _follow_own_team(league: League, season: Season) -> None:
    commissioner = _managing_commissioner(league)
    codes = {club.franchise: club.code for club in season.clubs}
    own = codes.get(commissioner.franchise) if commissioner else None
    if own and own != season.scope.team:
        with remembering_settings(season):
            season.scope = replace(season.scope, team=own)
        season.version += 1
        season.save(update_fields=["scope", "version"])


def _managing_commissioner(league: League) -> Member | None:
    return league.members.filter(player=league.owner_id).exclude(franchise="").first()
