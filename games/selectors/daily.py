"""The daily card, as its pages need it."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import UTC, date, datetime, timedelta

from django.db.models import Count, QuerySet
from django.utils import timezone

from games import access
from games.engine.rules import RULES_VERSION
from games.models import Slate
from games.models.daily import today
from games.selectors.gambler import finished_slates
from hmf.accounts.models import User

_DAY = timedelta(days=1)


@dataclass(frozen=True)
class Streak:
    """Days in a row with a finished daily card."""

    days: int
    best: int


def todays_attempt(player: User) -> Slate | None:
    attempts = access.slates_run_by(player).filter(daily__day=today(), rules_version=RULES_VERSION)
    return attempts.order_by("created_at", "pk").first()


def finished_dailies(player: User) -> QuerySet[Slate]:
    return finished_slates(player).filter(day__isnull=False).order_by("-day", "created_at", "pk")


def streak_of(player: User) -> Streak:
    return streak_among(finished_dailies(player).values_list("created_at", flat=True), timezone.now())


def streak_among(begun: Iterable[datetime], now: datetime) -> Streak:
    """A streak that reached yesterday is still alive, since today's card can yet be played."""
    days = best = 0
    last = None
    for moment in sorted(begun):
        if last is None or not _follows(last, moment):
            days = 1
        elif _card_day(moment) != _card_day(last):
            days += 1
        best, last = max(best, days), moment
    return Streak(days if last and _follows(last, now) else 0, best)


def _follows(earlier: datetime, later: datetime) -> bool:
    """By the cards' days or by the player's own, since two of those running can skip a card."""
    by_cards = _card_day(later) - _card_day(earlier)
    return min(by_cards, timezone.localdate(later) - timezone.localdate(earlier)) <= _DAY


def _card_day(moment: datetime) -> date:
    return moment.astimezone(UTC).date()


def ranked_scores(daily_id: int) -> dict[int, int]:
    """How many finished first attempts made each score."""
    attempts = Slate.objects.filter(daily=daily_id, ranked=True, finished_at__isnull=False)
    return dict(attempts.values_list("score").annotate(Count("pk")).order_by())
