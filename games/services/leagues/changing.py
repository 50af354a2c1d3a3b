"""The ways into a change to a league or a season: who is let in, which lock is taken, and what is saved at the end."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager

from django.db.models import QuerySet
from django.utils import timezone

from games import access
from games.errors import InputError, StaleVersionError
from games.models import League, Season
from games.selectors.leagues.state import season_state
from games.services.leagues.earlier_states import remembering_settings
from games.services.leagues.log import results_of
from games.services.leagues.season_edit import SeasonEdit
from games.services.leagues.weeks import ChangeReporter
from games.services.locks import writing_league
from hmf.accounts.models import User

LEAGUE_GONE = "That league has been deleted, or is no longer yours to change."


@contextmanager
def changing_league(leagues: QuerySet[League], league_id: str) -> Iterator[League]:
    """One of `leagues`, which `access` gives, as it is under its lock. Its open pages then catch up."""
    with writing_league(league_id):
        league = leagues.filter(pk=league_id).first()
        if league is None:
            raise InputError(LEAGUE_GONE)
        yield league
        League.objects.filter(pk=league_id).update(updated_at=timezone.now())


def changing(owner: User, season_id: str, version: int | None = None) -> AbstractContextManager[SeasonEdit]:
    """Change a league's latest season as its commissioner, all or nothing.

    Give a `version` where a repeat would do harm.
    """
    return _changing(access.leagues_run_by(owner), owner, season_id, version)


def changing_as_member(player: User, season_id: str) -> AbstractContextManager[SeasonEdit]:
    """Like `changing`, but managers are let in too. The caller asks `access` whether they may do this."""
    return _changing(access.leagues_open_to(player), player, season_id, None)


def changing_at_deadline(season_id: str) -> AbstractContextManager[SeasonEdit]:
    return _changing(League.objects.all(), None, season_id, None)


@contextmanager
def working_out(owner: User, season_id: str, version: int) -> Iterator[SeasonEdit]:
    """Like `changing`, for work that takes seconds. Write nothing inside it.

    No lock is taken until the work is done, since on SQLite everyone's rolls would wait for it. If the season has
    moved on by then, nothing is saved.
    """
    leagues = access.leagues_run_by(owner)
    edit = SeasonEdit(season_state(_season_to_change(leagues, season_id, version)))
    reporter = ChangeReporter(edit.state, owner)
    yield edit
    edit.settle()
    with writing_league(edit.season.league_id):
        _commit(edit, _season_to_change(leagues, season_id, version).league, reporter)


@contextmanager
def _changing(
    leagues: QuerySet[League], player: User | None, season_id: str, version: int | None
) -> Iterator[SeasonEdit]:
    with writing_league(*Season.objects.filter(pk=season_id).values_list("league", flat=True)):
        edit = SeasonEdit(season_state(_season_to_change(leagues, season_id, version)))
        reporter = ChangeReporter(edit.state, player)
        with remembering_settings(edit.season):
            yield edit
        if results_of(edit.state) != reporter.results or edit.season.offseason:
            edit.season.last_stretch = None
        _commit(edit, edit.season.league, reporter)


def _season_to_change(leagues: QuerySet[League], season_id: str, version: int | None) -> Season:
    seasons = Season.objects.filter(league__in=leagues).select_related("league__owner").defer("league__history")
    season = seasons.filter(pk=season_id).first()
    if season is None:
        raise InputError(LEAGUE_GONE)
    if version is not None and version != season.version:
        raise StaleVersionError
    if Season.objects.filter(league=season.league_id, number__gt=season.number).exists():
        raise InputError("This season is history now that the next one has begun, so it cannot be changed.")
    return season


def _commit(edit: SeasonEdit, league: League, reporter: ChangeReporter) -> None:
    edit.season.version += 1
    edit.save()
    League.objects.filter(pk=league.pk).update(updated_at=timezone.now())
    reporter.report(league)
