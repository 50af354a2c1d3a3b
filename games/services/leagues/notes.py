"""The commissioner's notes on a week."""

from django.utils import timezone

from games import access
from games.archive.comparing import note_fingerprint
from games.errors import InputError
from games.models import League, Season, WeekNote
from games.services.leagues.changing import LEAGUE_GONE
from games.services.locks import writing_league
from games.services.transfer.copies import remember_earlier
from hmf.accounts.models import User


def set_week_note(*, owner: User, season: Season, week: int, text: str) -> None:
    """Empty text removes the note."""
    with writing_league(season.league_id):
        league = access.leagues_run_by(owner).filter(pk=season.league_id).first()
        if league is None:
            raise InputError(LEAGUE_GONE)
        note = season.notes.filter(week=week).first()
        if text == (note.text if note else ""):
            return
        if note:
            remember_earlier(league, note_fingerprint(week, note.text))
            note.delete()
        if text:
            WeekNote.objects.create(season=season, week=week, text=text)
        League.objects.filter(pk=league.pk).update(updated_at=timezone.now())
