"""A week's deadline. No process waits for it: pages check it when they are read, and so does `hmf deadlines`."""

from datetime import datetime

from django.db.models import QuerySet
from django.utils import timezone

from games import access
from games.errors import InputError
from games.models import League
from games.selectors.leagues.lookup import latest_season
from games.services.leagues.changing import changing_league
from games.services.leagues.log import write_log
from games.services.leagues.play import play_week_at_deadline
from games.services.locks import writing_league
from hmf.accounts.models import User


def set_deadline(*, owner: User, league_id: str, deadline: datetime | None, days_per_week: int | None) -> None:
    """`deadline` is the current week's, and each later week gets `days_per_week` from when it opens.

    Later deadlines fall at the same time of day, in the time zone that is in use now.
    """
    with changing_league(access.leagues_run_by(owner), league_id) as league:
        season = latest_season(league)
        if deadline and season.finished:
            raise InputError("This season is over, so no week is open. Start the next season first.")
        if deadline and deadline <= timezone.now():
            raise InputError("That time has already passed. Choose a later one.")
        if deadline != league.deadline:
            write_log(league, owner, [f"{'set a' if deadline else 'lifted the'} deadline for {season.stage}."])
        league.deadline, league.days_per_week = deadline, days_per_week
        league.deadline_time = timezone.localtime(deadline).time() if deadline else None
        league.deadline_zone = timezone.get_current_timezone_name()
        league.save(update_fields=["deadline", "days_per_week", "deadline_time", "deadline_zone"])


def keep_deadline(*, league: League) -> bool:
    """Play the week if its time is up. True if it was up, whoever got the lock first: read the league again."""
    if not league.overdue:
        return False
    with writing_league(league.pk):
        if League.objects.filter(pk=league.pk, deadline__lte=timezone.now()).exists():
            play_week_at_deadline(season_id=latest_season(league).pk)
    return True


def keep_deadlines(*, leagues: QuerySet[League]) -> int:
    """Play the overdue week of each of these leagues, and count them."""
    overdue = leagues.filter(deadline__lte=timezone.now())
    return sum(keep_deadline(league=league) for league in overdue)
