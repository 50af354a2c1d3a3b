"""Challenges, invitations and leagues with managers, as their pages need them."""

from collections.abc import Collection

from django.db.models import Count, Exists, OuterRef, Q, QuerySet, Subquery, prefetch_related_objects
from django.utils import timezone

from games import access
from games.models import Fixture, ForwardedLink, Game, Invitation, League, LogEntry, Member, Season
from hmf.accounts.models import User


def find_invitation(link: str) -> Invitation | None:
    return Invitation.objects.select_related("game__scoresheet", "league").filter(pk=link).first()


def working_invitations() -> QuerySet[Invitation]:
    return Invitation.objects.filter(state=Invitation.State.OPEN, expires_at__gt=timezone.now())


def invitation_to(game: Game) -> Invitation | None:
    return working_invitations().filter(game=game).first()


def rematch_offer(game: Game) -> Invitation | None:
    """The offer that is waiting for an answer, or that was accepted and whose game both still have."""
    waiting = Q(state=Invitation.State.OPEN, expires_at__gt=timezone.now())
    accepted = Q(state=Invitation.State.USED, seats_taken=2)
    offers = game.rematch_offers.alias(seats_taken=Count("game__seats")).filter(waiting | accepted)
    return offers.select_related("game__scoresheet").first()


def rematches_offered_to(player: User) -> QuerySet[Invitation]:
    offers = working_invitations().filter(rematch_of__seats__player=player).exclude(game__owner=player)
    return offers.select_related("game").order_by("-expires_at")


def was_declined(game: Game) -> bool:
    """Whether the last link to its free seat was a rematch that the opponent turned down."""
    last = Invitation.objects.filter(game=game).order_by("expires_at").last()
    return last is not None and last.state == Invitation.State.DECLINED


def open_invitations(league: League) -> QuerySet[Invitation]:
    """Those that have expired too, so that the commissioner sees who never answered."""
    return league.invitations.filter(state=Invitation.State.OPEN)


def members_in_order(league: League) -> QuerySet[Member]:
    return league.members.order_by("joined_at")


def roles_in(seasons: list[Season], player: User | None) -> dict[Season, access.LeagueRole]:
    """The player's in each season's league, in one query."""
    prefetch_related_objects(seasons, "league__members")
    return {season: access.league_role(player, season.league) for season in seasons}


def league_log(league: League) -> QuerySet[LogEntry]:
    return league.log.select_related("member").order_by("-pk")


def games_in_progress(season: Season) -> dict[str, Game]:
    """By fixture."""
    begun = season.fixtures.filter(how=Fixture.How.UNPLAYED, game__finished_at=None, game__isnull=False)
    begun = begun.select_related("game__scoresheet").defer("game__story")
    return {fixture.pk: fixture.game for fixture in begun if fixture.game}


def open_fixtures(seasons: Collection[Season]) -> list[Fixture]:
    """What is left of each season's open week."""
    unplayed = Fixture.objects.filter(how=Fixture.How.UNPLAYED)
    open_week = unplayed.filter(season=OuterRef("season")).order_by("week").values("week")[:1]
    return list(unplayed.filter(season__in=seasons, week=Subquery(open_week)).order_by("number"))


def leagues_to_hand_over(owner: User) -> QuerySet[League]:
    """Those that the player runs for others too."""
    others = Member.objects.exclude(player=owner).filter(league=OuterRef("pk"))
    return access.leagues_run_by(owner).filter(Exists(others)).order_by("name")


def league_of(game: Game) -> QuerySet[League]:
    return League.objects.filter(seasons__fixtures__game=game).only("owner", "deadline")


def forwarded_link(link: str) -> ForwardedLink | None:
    return ForwardedLink.objects.filter(link=link).first()
