"""What follows a change to a league that has members or a deadline. The caller holds the league's lock."""

from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from django.conf import settings
from django.db import transaction
from django.utils import timezone

from games import access
from games.models import League, Season
from games.selectors.leagues.lookup import latest_season
from games.selectors.leagues.state import SeasonState
from games.services.leagues.log import changes_to_log, results_of, write_log
from games.services.leagues.own_team import after_change_of_season
from games.services.leagues.week_mail import mail_week
from games.services.seats import reseat
from hmf.accounts.models import User


class ChangeReporter:
    """Sees a season before a change, and afterwards writes the log and opens the next week."""

    def __init__(self, state: SeasonState, player: User | None) -> None:
        self.state, self.player = state, player
        self.results = results_of(state)
        self.stage = state.season.stage
        state.season.furthest_week = max(state.season.furthest_week, state.week)

    def report(self, league: League) -> None:
        members = list(league.members.all())
        if members:
            managers = access.managers_among(members, league)
            write_log(league, self.player, list(changes_to_log(self.state, self.results, managers)))
            if self._reopened_a_game():
                reseat(league)  # the managers may have changed since that game ended
        if members or league.deadline or league.days_per_week:
            season = latest_season(league)
            after_change_of_season(league, season)
            self._keep_the_calendar(league, season)

    def _keep_the_calendar(self, league: League, season: Season) -> None:
        """A week opens once. Going back to mend a result, and coming forward again, leaves its deadline as it is."""
        is_next_season = season.number != self.state.season.number
        if season.stage == self.stage and not is_next_season:
            return
        is_new_week = is_next_season or self.state.week > season.furthest_week
        was_finished = not self.stage
        if is_new_week or was_finished or season.finished or league.overdue:
            league.deadline = None if season.finished else next_deadline(league, timezone.now())
            league.save(update_fields=["deadline"])
        if settings.EMAIL_HOST and is_new_week and not season.finished:
            transaction.on_commit(lambda: mail_week(league=league, season=season), robust=True)

    def _reopened_a_game(self) -> bool:
        were_over = {fixture for fixture, result in self.results.items() if result.score}
        return any(fixture.game_id and fixture in were_over for fixture in self.state.unplayed)


def next_deadline(league: League, now: datetime) -> datetime | None:
    """For a week that opens now: so many days from now, at the nearest time of day that the league keeps to."""
    if not league.days_per_week:
        return None
    due = now + timedelta(days=league.days_per_week)
    if league.deadline_time is None:
        return due
    zone = ZoneInfo(league.deadline_zone)
    that_day = datetime.combine(due.astimezone(zone).date(), league.deadline_time, zone)
    days_around = [that_day + timedelta(days=days) for days in (-1, 0, 1)]
    return min(days_around, key=lambda deadline: abs(deadline - due))
