"""The commissioner's notes on a week."""

from games import access
from games.archive.comparing import note_fingerprint
from games.models import Season, WeekNote
from games.services.leagues.changing import changing_league
from games.services.leagues.earlier_states import remember_earlier
from hmf.accounts.models import User


def set_week_note(*, owner: User, season: Season, week: int, text: str) -> None:
    """Empty text removes the note."""
    with changing_league(access.leagues_run_by(owner), season.league_id) as league:
        note = season.notes.filter(week=week).first()
        if text == (note.text if note else ""):
            return
        if note:
            remember_earlier(league, note_fingerprint(week, note.text))
            note.delete()
        if text:
            WeekNote.objects.create(season=season, week=week, text=text)
