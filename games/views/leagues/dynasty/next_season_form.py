"""The ways to go on from a finished season."""

from typing import Any

from django import forms

from games.models import Season
from games.nfl.sequels import next_real_year
from games.selectors.leagues.offseason import next_clubs
from games.views.leagues.forms import ScopeForm, real_schedule_field


class NextSeasonForm(ScopeForm):
    ratings = forms.ChoiceField(label="Which teams?", widget=forms.RadioSelect)
    download = real_schedule_field()

    def __init__(self, data: Any, season: Season) -> None:
        clubs, scope = next_clubs(season), season.scope
        team = next((club.franchise for club in clubs if club.code == scope.team), "")
        initial = {
            "ratings": "offseason" if season.offseason else "same",
            "team": team,
            "others": scope.others if team else "by-hand",
            "first_week": scope.first_week if scope.first_week > 1 else None,
            "last_week": scope.last_week,
            "no_playoffs": not scope.playoffs,
        }
        super().__init__(data, initial=initial)
        self.offer(clubs)
        self.real_year = next_real_year(season.clubs, season.year)
        ways = {
            "offseason": "After the offseason, with the book making any choice still open",
            "same": "The same teams again, with the same players and ratings",
        }
        if self.real_year:
            ways["real"] = f"The real {self.real_year} season, with its own teams, divisions and length"
        else:
            del self.fields["download"]
        self.fields["ratings"].choices = list(ways.items())  # type: ignore[attr-defined]

    @property
    def scope_fields(self) -> list[forms.BoundField]:
        return [self[name] for name in ScopeForm.base_fields]
