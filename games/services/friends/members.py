"""Who is in a league: inviting, joining, leaving, replacing and handing over."""

from games import access
from games.errors import InputError
from games.models import Game, Invitation, League, Member, Seat
from games.selectors.leagues.lookup import latest_season
from games.services.invitations import spend, withdraw
from games.services.leagues.changing import changing_league
from games.services.leagues.log import write_log
from games.services.leagues.own_team import after_change_of_managers, team_to_keep
from games.services.writing import writing_for
from games.words import the, the_capital
from hmf.accounts.models import User

ONE_TEAM_ONLY = "This season has only one team's games. Managers can join a season in which all teams play."


def invite_manager(*, owner: User, league_id: str, franchise: str) -> None:
    """A link that still works is kept, so a repeat changes nothing."""
    with changing_league(access.leagues_run_by(owner), league_id) as league:
        _invite(league, franchise)


def withdraw_invitation(*, owner: User, league_id: str, franchise: str) -> None:
    with changing_league(access.leagues_run_by(owner), league_id) as league:
        if franchise and league.members.filter(franchise=franchise).exists():
            raise InputError("Your friend has already joined. To free the team, choose Replace or remove.")
        withdraw(league.invitations.filter(franchise=franchise))


def join_league(*, player: User, invitation: Invitation, name: str) -> None:
    assert invitation.league_id is not None
    with writing_for(player), changing_league(League.objects.defer("history"), invitation.league_id) as league:
        spend(invitation)
        member = league.members.filter(player=player).first() or Member(league=league, player=player)
        if member.franchise:
            raise InputError("You already manage a team in this league. This link is for someone else.")
        member.name = name or member.name
        _give_team(league, member, invitation.franchise)
        write_log(league, player, [f"took charge of {the(team_name(league, member.franchise))}."])


def choose_own_team(*, owner: User, league_id: str, franchise: str) -> None:
    """The team that the commissioner manages, or none."""
    with changing_league(access.leagues_run_by(owner), league_id) as league:
        member = _commissioner(league)
        if member.franchise != franchise:
            _give_team(league, member, franchise)
            deed = f"took charge of {the(team_name(league, franchise))}." if franchise else "stopped managing a team."
            write_log(league, owner, [deed])


def set_member_details(*, player: User, league_id: str, name: str, wants_mail: bool) -> None:
    with changing_league(access.leagues_open_to(player), league_id) as league:
        member = league.members.filter(player=player).first() or _commissioner(league)
        member.name, member.wants_mail = name, wants_mail
        member.save()


def remove_manager(*, owner: User, league_id: str, member_id: str, replace: bool) -> None:
    """The computer has the team until someone else joins. With `replace` there is a new link for it."""
    with changing_league(access.leagues_run_by(owner), league_id) as league:
        member = league.members.exclude(player=owner).filter(pk=member_id).first()
        if member is None:
            return
        write_log(league, owner, [f"removed the manager of {the(team_name(league, member.franchise))}."])
        drop_member(league, member)
        if replace:
            _invite(league, member.franchise)


def leave_league(*, player: User, league_id: str) -> None:
    with changing_league(access.leagues_open_to(player), league_id) as league:
        if access.league_role(player, league).runs:
            raise InputError("A commissioner cannot leave. Hand the league over first, or delete it.")
        depart(league, player)


def hand_over_league(*, owner: User, league_id: str, member_id: str) -> None:
    """The old commissioner stays on as a manager, if they have a team."""
    with changing_league(access.leagues_run_by(owner), league_id) as league:
        heir = league.members.exclude(player=owner).filter(pk=member_id).first()
        if heir is None:
            raise InputError("That manager has left the league, so it is still yours.")
        pass_to(league, heir)
        league.members.filter(player=owner, franchise="").delete()
        after_change_of_managers(league)


def pass_to(league: League, heir: Member) -> None:
    """The caller holds the league's lock, as for `depart` and `drop_member`."""
    write_log(league, league.owner, [f"handed the league to the manager of {the(team_name(league, heir.franchise))}."])
    league.owner, league.import_key = heir.player, ""
    league.save(update_fields=["owner", "import_key"])
    Game.objects.filter(fixture__season__league=league).update(owner=heir.player)


def depart(league: League, player: User) -> None:
    member = league.members.get(player=player)
    if member.franchise:
        write_log(league, player, [f"left, and {the(team_name(league, member.franchise))} went back to the computer."])
    drop_member(league, member)


def drop_member(league: League, member: Member) -> None:
    """The league keeps their games, and nothing that says who played them."""
    Member.objects.filter(pk=member.pk).delete()
    after_change_of_managers(league)
    Seat.objects.filter(player=member.player_id, game__fixture__season__league=league).delete()


def team_name(league: League, franchise: str) -> str:
    """A team that has left the league is known only by its franchise."""
    return next((club.title for club in latest_season(league).clubs if club.franchise == franchise), franchise)


def _commissioner(league: League, *, not_for: str = "") -> Member:
    """They become a member with the first invitation, and manage the team that they follow."""
    if member := league.members.filter(player=league.owner_id).first():
        return member
    followed = team_to_keep(league, latest_season(league))
    return league.members.create(player_id=league.owner_id, franchise="" if followed == not_for else followed)


def _invite(league: League, franchise: str) -> None:
    if latest_season(league).scope.alone:
        raise InputError(ONE_TEAM_ONLY)
    _commissioner(league, not_for=franchise)
    _check_free(league, franchise)
    current = league.invitations.filter(franchise=franchise, state=Invitation.State.OPEN).first()
    if current is None or current.expired:
        withdraw(league.invitations.filter(franchise=franchise))
        league.invitations.create(franchise=franchise)


def _give_team(league: League, member: Member, franchise: str) -> None:
    if franchise:
        if latest_season(league).scope.alone:
            raise InputError(ONE_TEAM_ONLY)
        _check_free(league, franchise)
        withdraw(league.invitations.filter(franchise=franchise))
    member.franchise = franchise
    member.save()
    after_change_of_managers(league)


def _check_free(league: League, franchise: str) -> None:
    season = latest_season(league)
    if all(club.franchise != franchise for club in season.clubs):
        raise InputError("That team is not in this season of the league.")
    if franchise in season.retiring:
        raise InputError(
            f"{the_capital(team_name(league, franchise))} retire after this season, so nobody can manage them."
        )
    if league.members.filter(franchise=franchise).exists():
        raise InputError(f"{the_capital(team_name(league, franchise))} already have a manager.")
