"""Finding leagues and seasons."""

from django.db.models import Exists, OuterRef, QuerySet

from games.models import League, Season
from hmf.accounts.models import User


def leagues_of(owner: User) -> QuerySet[League]:
    return League.objects.filter(owner=owner).defer("history")


def public_leagues() -> QuerySet[League]:
    return League.objects.filter(public_link__isnull=False).defer("history")


def latest_season(league: League) -> Season:
    return league.seasons.latest("number")


def latest_seasons(owner: User) -> QuerySet[Season]:
    """One for each league, the most recently played first."""
    later = Season.objects.filter(league=OuterRef("league"), number=OuterRef("number") + 1)
    seasons = Season.objects.filter(~Exists(later), league__owner=owner).select_related("league")
    return seasons.defer("league__history", "forecast", "summary").order_by("-league__updated_at", "pk")
