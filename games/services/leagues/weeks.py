"""What follows a change to a league that has members or a deadline. The caller holds the league's lock."""

from datetime import timedelta

from django.conf import settings
from django.db import transaction
from django.utils import timezone

from games import access
from games.models import League, Season
from games.selectors.leagues.lookup import latest_season
from games.selectors.leagues.state import SeasonState
from games.services.leagues.log import changes_to_log, results_of, write_log
from games.services.leagues.week_mail import mail_week
from games.services.seats import reseat
from hmf.accounts.models import User


class ChangeReporter:
    """Sees a season before a change, and afterwards writes the log and opens the next week."""

    def __init__(self, state: SeasonState, player: User | None) -> None:
        self.state, self.player = state, player
        self.results = results_of(state)
        self.week = (state.season.number, state.season.stage)

    def report(self, league: League) -> None:
        members = list(league.members.all())
        if members:
            managers = access.managers_among(members, league)
            write_log(league, self.player, list(changes_to_log(self.state, self.results, managers)))
            if self._reopened_a_game():
                reseat(league)  # the managers may have changed since that game ended
        if members or league.deadline or league.days_per_week:
            season = latest_season(league)
            if (season.number, season.stage) != self.week:
                _open_week(league, season)

    def _reopened_a_game(self) -> bool:
        were_over = {fixture for fixture, result in self.results.items() if result.score}
        return any(fixture.game_id and fixture in were_over for fixture in self.state.unplayed)


def _open_week(league: League, season: Season) -> None:
    league.deadline = None
    if league.days_per_week and not season.finished:
        league.deadline = timezone.now() + timedelta(days=league.days_per_week)
    league.save(update_fields=["deadline"])
    if settings.EMAIL_HOST and not season.finished:
        transaction.on_commit(lambda: mail_week(league=league, season=season), robust=True)
