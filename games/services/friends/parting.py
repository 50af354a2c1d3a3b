"""What becomes of shared games and leagues when an account goes, or a guest's things move into one.

The caller holds the player's lock.
"""

from games import access
from games.models import Game, League
from games.services.friends.members import depart, pass_to, team_name
from games.services.leagues.own_team import after_change_of_managers
from games.services.locks import writing_game, writing_league
from games.services.seats import give_up_seats
from hmf.accounts.models import User


def part_with_friends(*, player: User) -> None:
    """Leave to the others all that is theirs too. A league passes to the manager who has been in it longest."""
    with writing_league(*access.leagues_open_to(player).values_list("pk", flat=True)):
        for league in access.leagues_open_to(player).filter(members__player=player):
            if league.owner_id == player.pk:
                heir = league.members.exclude(player=player).order_by("joined_at").first()
                if heir is None:
                    continue
                pass_to(league, heir)
            depart(league, player)
        challenges = Game.objects.filter(seats__player=player, kind=Game.Kind.SINGLE).distinct().defer("story")
        with writing_game(*challenges.values_list("pk", flat=True)):
            for game in challenges.select_related("scoresheet"):
                give_up_seats(game, player.pk)


def merge_memberships(*, guest: User, account: User) -> list[str]:
    """An account has one team in a league, so it keeps its own. Gives a notice for each that the guest had as well."""
    notices = []
    with writing_league(*access.leagues_open_to(guest).values_list("pk", flat=True)):
        for league in League.objects.filter(members__player=guest).filter(members__player=account).defer("history"):
            as_guest, member = league.members.get(player=guest), league.members.get(player=account)
            if league.owner_id == guest.pk:
                league.owner = account
                league.save(update_fields=["owner"])
            if member.franchise and as_guest.franchise:
                kept, lost = team_name(league, member.franchise), team_name(league, as_guest.franchise)
                notices.append(
                    f"In {league.name}, your account already manages the {kept}. So the {lost}, whom you managed as "
                    "a guest, have gone back to the computer until the commissioner invites someone for them."
                )
                depart(league, guest)
            else:
                as_guest.delete()
                member.franchise = member.franchise or as_guest.franchise
                member.save(update_fields=["franchise"])
                after_change_of_managers(league)
    return notices
